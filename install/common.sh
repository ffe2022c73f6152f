# shellcheck shell=bash
# What the set-up scripts share. Source it; it sets $root to the checkout.

# shellcheck disable=SC2034 # The scripts use it.
root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)

refuse() {
  echo "Cannot $1: $2" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# use_private_python NAME CONDA_ONLY PACKAGE...
# Puts an environment with the packages first on PATH. It is made on first use, and again when the
# list changes. CONDA_ONLY is one more package, or '', that a venv has to do without.
use_private_python() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/irefine/$1
  shift
  if [[ $(cat "$folder/packages.txt" 2>/dev/null) != "$*" ]]; then
    echo "Setting up Python tools in $folder"
    rm -rf "$folder"
    create_python "$folder" "$@" ||
      refuse "set up Python tools" "see the error above. Install ${*:2} yourself, on PATH."
    echo "$*" >"$folder/packages.txt"
  fi
  export PATH=$folder/bin:$PATH
}

create_python() {
  local folder=$1 conda_only=$2
  shift 2
  if find_conda >/dev/null; then
    create_conda "$folder" python=3.12 ${conda_only:+"$conda_only"} "$@"
    return
  fi
  has python3 || refuse "set up Jupyter" "there is no Python. Install Python 3 or micromamba."
  python3 -m venv "$folder" && "$folder/bin/python" -m pip install --quiet "$@"
}

find_conda() {
  command -v micromamba || command -v mamba || command -v conda
}

# create_conda FOLDER PACKAGE...: makes a new environment from conda-forge.
create_conda() {
  local conda
  conda=$(find_conda) || refuse "set up $1" "there is no conda. Install micromamba."
  rm -rf "$1"
  "$conda" create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}

# Ruff is pinned, so that a new release cannot fail an unchanged checkout.
use_test_tools() {
  use_private_python test-tools shellcheck 'jupyter_client>=8.10' jupyter_kernel_test nbconvert \
    jupyterlab notebook papermill psutil pyarrow 'pytest>=9' 'ruff==0.16.*' mypy
}

# Sets up MySQL, PostgreSQL and DuckDB in DATABASE_PROGRAMS, for the slow tests, which start their own
# servers. conda-forge has no MariaDB server, so that is the system's.
use_database_servers() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/irefine/databases
  if [[ ! -f $folder/installed ]]; then
    echo "Setting up database servers in $folder"
    create_conda "$folder" mysql-server mysql-client postgresql duckdb-cli
    touch "$folder/installed"
  fi
  export DATABASE_PROGRAMS=$folder/bin PATH=$PATH:$folder/bin:/usr/sbin
  has mariadbd ||
    refuse "test databases" "mariadbd was not found. Install MariaDB (Debian's mariadb-server-core)."
}

# Installs Spark 4.1, Hadoop's mini cluster and SeaweedFS for the slow tests, which start them.
use_cluster_servers() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/irefine/cluster
  if [[ ! -f $folder/installed ]]; then
    echo "Setting up Spark and SeaweedFS in $folder"
    # Only the jars and scripts of pyspark are used. Python decides the folder that they go in.
    create_conda "$folder" --no-deps python=3.12 pyspark=4.1 seaweedfs
    mvn --batch-mode --quiet --file "$root/install/cluster" -DoutputDirectory="$folder/jars" \
      -Dmdep.useSubDirectoryPerScope \
      -DexcludeGroupIds=io.netty,org.slf4j,commons-logging,commons-codec \
      org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies
    touch "$folder/installed"
  fi
}

# Names a Python with pandas, Polars, matplotlib and Altair, for the slow tests of %%python.
use_data_frames() {
  local path=$PATH
  use_private_python data-frames matplotlib-base ipython pyarrow pandas polars altair
  export DATA_FRAMES_PYTHON=${PATH%%:*}/python
  PATH=$path
}

# use_sandboxed_kernel INSTALLER...
# Installs IRefine in a temporary folder, $sandbox, and hides the user's own Jupyter files.
use_sandboxed_kernel() {
  sandbox=$(mktemp -d)
  trap 'rm -rf "$sandbox"' EXIT
  local prefix="$sandbox/it's a préfix" # Awkward on purpose.
  "$@" --prefix "$prefix"
  export JUPYTER_PATH=$prefix/share/jupyter JUPYTER_DATA_DIR=$sandbox/data
  export JUPYTER_CONFIG_DIR=$sandbox/config JUPYTER_RUNTIME_DIR=$sandbox/runtime
  export IREFINE_HOME=$sandbox/home
  export IREFINE_WARM_UP=off # It would only take the processor from other tests.
  unset IREFINE_SPARK_HOME IREFINE_SPARK_MASTER IREFINE_JAVA_OPTS
}

stage_ids=() stage_logs=()

# start_stage TITLE COMMAND...: runs the command in the background, and keeps its output.
start_stage() {
  local log
  log=$(mktemp)
  echo "Starting: $1"
  (
    echo "== $1"
    started=$SECONDS
    trap exit INT # Or a job in the background would ignore Ctrl-C.
    trap 'echo "== $1 ended with status $? after $((SECONDS - started)) seconds"' EXIT
    ("${@:2}")
  ) >"$log" 2>&1 &
  stage_ids+=($!) stage_logs+=("$log")
}

# Waits for every stage that was started, and prints their outputs. Fails if any stage did. Those
# come last, so that the end of a long log shows the cause.
finish_stages() {
  local stage passed=() failed=()
  for stage in "${!stage_ids[@]}"; do
    if wait "${stage_ids[stage]}"; then
      passed+=("${stage_logs[stage]}")
    else
      failed+=("${stage_logs[stage]}")
    fi
  done
  cat ${passed[@]+"${passed[@]}"} ${failed[@]+"${failed[@]}"}
  rm "${stage_logs[@]}"
  stage_ids=() stage_logs=()
  ((${#failed[@]} == 0))
}
