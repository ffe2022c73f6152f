@echo off
rem Starts IRefine. Put your own JVM options in IREFINE_JAVA_OPTS.
setlocal DisableDelayedExpansion

rem `irefine install` fixes this.
set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%java%" set "java=java"

rem Never written into this file, where cmd would misread the accents in a user's name.
set "folder=%~dp0..\lib\irefine"

rem A later option overrides an earlier one, but two collectors stop the JVM. The options are piped,
rem because quotes in them would break an `if`.
set "collector=-XX:+UseParallelGC"
2>nul set IREFINE_JAVA_OPTS| findstr /r /c:"-XX:+Use[^ ]*GC" >nul && set "collector="

set "archive="
if exist "%folder%\irefine.jsa" set archive="-XX:SharedArchiveFile=%folder%\irefine.jsa"
if exist "%folder%\irefine.aot" if exist "%java%" set archive="-XX:AOTCache=%folder%\irefine.aot" "-Xlog:aot*=off"

rem The commands that manage plugins or the installation must work even if a plugin is broken.
set "plugins=;%USERPROFILE%\.irefine\plugins\*"
if defined HOME set "plugins=;%HOME%\.irefine\plugins\*"
if defined IREFINE_HOME set "plugins=;%IREFINE_HOME%\plugins\*"
for %%c in (plugin install uninstall warm-up) do if "%~1"=="%%c" set "plugins="

"%java%" "@%folder%\jvm.options" %collector% %archive% %IREFINE_JAVA_OPTS% -cp "%folder%\irefine.jar%plugins%" dev.irefine.kernel.command.Irefine %*
exit /b %ERRORLEVEL%
