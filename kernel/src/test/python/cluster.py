"""A standalone Spark master and its workers on loopback, from the installed kernel's jars."""

import os
import re
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
from frontend import PATIENCE, launcher

OURS = (
    "irefine",
    "main",  # OpenRefine's
    "arithcode",
    "jsoup",
    "icu4j",
    "jython",
    "jgrapht",
    "commons-csv",
    "jena",
    "poi",
    "language-detector",
)
"""Jars that the cluster is denied, so that it works only if the kernel sends them."""


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


@contextmanager
def standalone(folder, workers=2):
    """Yields the master's URL. Each worker offers one core."""
    jars = folder / "jars"
    jars.mkdir(parents=True)
    for jar in Path(launcher()).parent.parent.rglob("*.jar"):
        if not jar.name.startswith(OURS):
            (jars / jar.name).symlink_to(jar)
    with ExitStack() as running:
        log = running.enter_context(daemon(folder, "master", "master.Master"))
        url = until(lambda: re.search(r"master at (spark://\S+)", log.read_text()))[1]
        for name in (f"worker{number}" for number in range(workers)):
            options = ["--cores", "1", "--memory", "1g", "--work-dir", folder / name, url]
            running.enter_context(daemon(folder, name, "worker.Worker", *options))
        yield url


@contextmanager
def daemon(folder, name, main, *options):
    environment = {
        **os.environ,
        "SPARK_HOME": str(folder),
        "SPARK_SCALA_VERSION": "2.13",
        "SPARK_LOCAL_IP": "127.0.0.1",
        "SPARK_LOCAL_DIRS": str(folder / "scratch"),
    }
    java = ["java", "-Xmx256m", "-XX:TieredStopAtLevel=1", "-Dspark.master.rest.enabled=false"]
    address = ["--host", "127.0.0.1", "--port", "0", "--webui-port", "0"]
    command = [*java, "-cp", folder / "jars/*", f"org.apache.spark.deploy.{main}", *address]
    log = folder / f"{name}.log"
    with log.open("w") as out:
        process = psutil.Popen(
            [*command, *options], env=environment, stdout=out, stderr=subprocess.STDOUT
        )
    try:
        yield log
    finally:
        for member in [process, *process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                member.kill()
        process.wait()
