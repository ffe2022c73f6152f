#!/bin/sh
# Starts IRefine. Put your own JVM options in IREFINE_JAVA_OPTS.
set -f

# `irefine install` fixes these two.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
jars=$(dirname -- "$(readlink -f -- "$0")")/../lib/irefine

# An upgrade may have moved the Java that installed this.
cache=$jars/irefine.aot
command -v "$java" >/dev/null || java=java cache='' # An older Java would reject the cache's options.
command -v "$java" >/dev/null || {
  echo "Cannot start IRefine: Java was not found. Install version 17 or later." >&2
  exit 1
}

# Java encodes file names by the locale, whatever file.encoding says.
[ "$(locale charmap 2>/dev/null)" = UTF-8 ] || export LC_ALL=C.UTF-8

# A later option overrides an earlier one, but two collectors stop the JVM.
case ${IREFINE_JAVA_OPTS-} in
  *-XX:+Use*GC*) collector= ;;
  *) collector=-XX:+UseParallelGC ;;
esac

# Java also stops if the cache is combined with these.
case ${IREFINE_JAVA_OPTS-} in
  *-Xshare* | *SharedArchiveFile*) cache='' ;;
esac

pages='' archive='' quiet=''
[ ! -d /sys/kernel/mm/transparent_hugepage ] || pages=-XX:+UseTransparentHugePages
if [ -f "$cache" ]; then
  archive=-XX:AOTCache=$cache quiet='-Xlog:aot*=off'
elif [ -f "$jars/irefine.jsa" ]; then
  archive=-XX:SharedArchiveFile=$jars/irefine.jsa
elif "$java" -version 2>&1 | grep -Eq 'version "(1|9|1[0-6])[."]'; then # Too slow for every start.
  echo "Cannot start IRefine: $java is older than version 17. Set JAVA_HOME to a later Java." >&2
  exit 1
fi

# The commands that manage plugins or the installation must work even if a plugin is broken.
case ${1-} in
  plugin | install | uninstall | warm-up) plugins= ;;
  *) plugins=":${IREFINE_HOME:-${HOME-}/.irefine}/plugins/*" ;;
esac

# shellcheck disable=SC2086 # The options are split into words on purpose.
exec "$java" "@$jars/jvm.options" $collector $pages ${archive:+"$archive"} $quiet \
  ${IREFINE_JAVA_OPTS-} -cp "$jars/irefine.jar$plugins" dev.irefine.kernel.command.Irefine "$@"
