"""The installed files, the launcher, and `irefine install` and `uninstall`."""

import json
import os
import re
import subprocess
from pathlib import Path

import psutil
import pytest
from frontend import irefine, launcher, started

FROM_ARCHIVE = "dev.irefine.kernel.command.Irefine source: shared objects file"
JAVA_25 = next(Path("/usr/lib/jvm").glob("*-25-*/bin/java"), None)


def jvm_flags(options):
    environment = {**os.environ, "IREFINE_JAVA_OPTS": f"-XX:+PrintFlagsFinal {options}"}
    printed = irefine("--version", env=environment).stdout
    return dict(re.findall(r"(\w+) +:?= (\S+)", printed))


def test_it_names_its_version():
    assert re.fullmatch(r"IRefine \d+\.\d+\.\d+\n", irefine("--version").stdout)


def test_the_jvm_gets_half_the_memory_and_the_parallel_collector():
    flags = jvm_flags("")
    assert (float(flags["MaxRAMPercentage"]), flags["UseParallelGC"]) == (50, "true")


def test_the_users_jvm_options_win():
    flags = jvm_flags("-Xmx256m -XX:+UseG1GC")
    assert (int(flags["MaxHeapSize"]), flags["UseG1GC"]) == (256 << 20, "true")


@pytest.mark.slow
def test_a_heap_grows_past_its_first_size_in_a_few_full_collections(tmp_path):
    environment = {**os.environ, "IREFINE_JAVA_OPTS": "-Xms128m -Xmx1g"}
    with started(tmp_path, env=environment) as small:
        counted = small.run(
            """%%java
var kept = new ArrayList<byte[]>();
while (kept.size() < 4000) kept.add(new byte[100_000]);
java.lang.management.ManagementFactory.getGarbageCollectorMXBeans().stream()
    .filter(collector -> collector.getName().equals("PS MarkSweep"))
    .findFirst().orElseThrow().getCollectionCount()"""
        )
        assert int(counted.data("message")["text"]) < 20


def test_the_launcher_opens_what_spark_needs_to_spill(kernel):
    opened = kernel.run(
        """%%java
for (String name : List.of("java.nio", "java.lang.invoke", "java.util")) {
  if (!Object.class.getModule().isOpen(name, IRefine.class.getModule())) throw new Error(name);
}"""
    )
    assert opened.reply["status"] == "ok", opened.reply


def test_a_running_kernel_reads_jars_from_its_prefix_alone(cities):
    files = psutil.Process(cities.manager.provisioner.pid).open_files()
    jars = [Path(file.path) for file in files if file.path.endswith(".jar")]
    assert any("spark-core" in jar.name for jar in jars)
    assert all(jar.is_relative_to(Path(launcher()).resolve().parents[1]) for jar in jars)


@pytest.fixture
def user(tmp_path):
    """The environment of a user whose home is empty."""
    return {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}


def test_a_users_installation_is_found_by_jupyter_renews_itself_and_leaves_no_file(user, tmp_path):
    assert irefine("install", "--quick", env=user).returncode == 0
    own = tmp_path / ".local/bin/irefine"
    assert irefine("install", "--quick", command=own, env=user).returncode == 0

    listed = subprocess.check_output(["jupyter", "kernelspec", "list", "--json"], env=user)
    assert json.loads(listed)["kernelspecs"]["irefine"]["spec"]["argv"][0] == str(own)

    assert irefine("uninstall", command=own, env=user).returncode == 0
    assert list(tmp_path.rglob("*irefine*")) == []


def test_classes_come_from_the_start_up_archive():
    environment = {**os.environ, "IREFINE_JAVA_OPTS": "-Xlog:class+load"}
    loaded = irefine("--version", env=environment).stdout
    # Java 17 leaves out our own classes if their path has a space. Its base layer is the JDK's.
    assert "source: shared objects file (top)" in loaded or FROM_ARCHIVE in loaded


@pytest.mark.slow
@pytest.mark.skipif(not JAVA_25, reason="It needs a second Java, of version 25.")
def test_java_25_starts_from_its_cache_and_is_silent_when_that_does_not_fit(user, tmp_path):
    jar = Path(launcher()).resolve().parents[1] / "lib/irefine/irefine.jar"
    main = "dev.irefine.kernel.command.Irefine"
    with_accents = user | {"LC_ALL": "C.UTF-8"}
    subprocess.run([JAVA_25, "-cp", jar, main, "install"], env=with_accents, check=True)

    def version(options):
        own = tmp_path / ".local/bin/irefine"
        return irefine("--version", command=own, env=user | {"IREFINE_JAVA_OPTS": options})

    assert (tmp_path / ".local/lib/irefine/irefine.aot").exists()
    assert FROM_ARCHIVE in version("-Xlog:class+load").stdout
    unfit = version("-XX:-UseCompressedOops")
    assert (unfit.stdout, unfit.stderr) == (irefine("--version").stdout, "")


@pytest.mark.slow
def test_the_doctor_passes_an_installation_and_says_how_to_mend_a_missing_one(user):
    well = irefine("doctor")
    assert (well.returncode, "FAULT" in well.stdout) == (0, False), well.stdout
    unwell = irefine("doctor", env=user)
    assert unwell.returncode == 1
    assert "FAULT Jupyter does not know the kernel. Run irefine install." in unwell.stdout


def test_the_log_goes_under_home_and_never_to_the_terminal(user, tmp_path):
    notebooks = Path(__file__).parents[4] / "notebooks"
    job = ["run", notebooks / "orders-recipe.json", notebooks / "orders.csv", tmp_path / "out.csv"]
    (tmp_path / ".irefine/irefine.log").mkdir(parents=True)  # So that even root cannot write it.
    done = irefine(*job, env=user)
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / ".irefine/scratch").is_dir()


def test_an_old_java_is_named(user, tmp_path):
    assert irefine("install", "--quick", env=user).returncode == 0
    java = tmp_path / "java"
    java.write_text("#!/bin/sh\necho 'openjdk version \"1.8.0_392\"' >&2\n")
    java.chmod(0o755)
    own = tmp_path / ".local/bin/irefine"
    own.write_text(re.sub("(?m)^java=.*", f"java='{java}'", own.read_text()))
    assert "is older than version 17" in irefine("--version", command=own, env=user).stderr
