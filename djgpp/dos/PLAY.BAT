@ECHO OFF
REM Starts {TITLE} under CWSDPMI if it is here, or else under MINIDPMI.
REM The first test finds this folder unless DOS found it on the PATH.
IF EXIST %0\..\{NAME}.EXE GOTO NAMED
MINIDPMI /AUTO {NAME}.EXE %1 %2 %3 %4 %5 %6 %7 %8 %9
GOTO END
:NAMED
%0\..\MINIDPMI /AUTO {NAME}.EXE %1 %2 %3 %4 %5 %6 %7 %8 %9
:END
