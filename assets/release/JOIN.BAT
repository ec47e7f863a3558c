@ECHO OFF
REM Joins a link in DOSBox-X. README.TXT has the steps.
IF NOT "%1"=="" GOTO CONNECT
ECHO When your friend has started host.conf, type JOIN and their address:
ECHO.
ECHO   JOIN 192.168.1.20
GOTO END
:CONNECT
IPXNET CONNECT %1 19930
ECHO.
ECHO If that timed out, close this window, check the address and start again.
PAUSE
PLAY /JOIN %2 %3 %4 %5 %6 %7 %8 %9
:END
