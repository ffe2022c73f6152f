@echo off
rem Starts IRefine. Put your own JVM options in IREFINE_JAVA_OPTS.
setlocal

rem `irefine install` fixes these two.
set "java=%JAVA_HOME%\bin\java.exe"
set "jars=%~dp0..\lib\irefine"

if not exist "%java%" set "java=java"

rem A later option overrides an earlier one, but two collectors stop the JVM.
set "collector=-XX:+UseParallelGC"
set "given=.%IREFINE_JAVA_OPTS%"
if not "%given:GC=%"=="%given%" set "collector="

set "archive="
if exist "%jars%\irefine.jsa" set archive="-XX:SharedArchiveFile=%jars%\irefine.jsa"

"%java%" "@%jars%\jvm.options" %collector% %archive% %IREFINE_JAVA_OPTS% -jar "%jars%\irefine.jar" %*
exit /b %ERRORLEVEL%
