@echo off
rem Starts Podium on Windows. Here --memory sets the budget of the run; PODIUM_JAVA_OPTS=-Xmx... limits the heap.
setlocal
set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%JAVA%" where /q java.exe || (
  echo podium: Java was not found. Install Java 17 or later, and put it on the PATH or set JAVA_HOME. 1>&2
  exit /b 1
)
"%JAVA%" "@%~dp0..\lib\jvm.options" -XX:MaxRAMPercentage=60 -Xlog:disable -XX:+DisplayVMOutputToStderr --enable-native-access=ALL-UNNAMED %PODIUM_JAVA_OPTS% -cp "%~dp0..\lib\podium-cli.jar;%~dp0..\lib\podium-core.jar;%~dp0..\lib\*" dev.podium.cli.Main %*
exit /b %ERRORLEVEL%
