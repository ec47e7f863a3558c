@ECHO OFF
REM Hosts a link in DOSBox-X. README.TXT has the steps.
IPXNET STARTSERVER 19930
ECHO.
ECHO Your friend starts join.conf and types JOIN with this computer's address.
ECHO Go on once they are connected. If nobody answers, type HOST to try again.
PAUSE
PLAY /HOST %1 %2 %3 %4 %5 %6 %7 %8
