#!/bin/sh
# Starts IRefine. `irefine install` writes this file; put your own JVM options in IREFINE_JAVA_OPTS.
set -f

java=@JAVA@
jar=@JAR@

# An upgrade may have moved the JDK that installed this.
[ -x "$java" ] || java=java

# Java encodes file names by the locale, whatever file.encoding says.
[ "$(locale charmap 2>/dev/null)" = UTF-8 ] || export LC_ALL=C.UTF-8

# A later option overrides an earlier one, but two collectors stop the JVM.
case ${IREFINE_JAVA_OPTS-} in
  *-XX:+Use*GC*) collector= ;;
  *) collector=-XX:+UseParallelGC ;;
esac

# shellcheck disable=SC2086 # The options are split into words on purpose.
exec "$java" -XX:MaxRAMPercentage=50 $collector -Dfile.encoding=UTF-8 ${IREFINE_JAVA_OPTS-} \
  -jar "$jar" "$@"
