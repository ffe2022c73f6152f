"""What a killed kernel, a full disk or a second kernel does to saves and scratch files."""

import os
import random
import sys
from pathlib import Path

import psutil
import pytest
from cluster import until
from frontend import PATIENCE, started

pytestmark = pytest.mark.slow

SORT = """{"op": "core/row-reorder",
           "sorting": {"criteria": [{"column": "city", "valueType": "string"}]}}"""


def rows(kernel):
    return kernel.run("%show").data("table")["rows"]


def scratch(kernel):
    return Path(kernel.run("%spark").data("spark")["scratch"])


def write_noise(file, count):
    noise = random.Random(1)
    file.write_text("city\n" + "".join(f"{noise.getrandbits(256):x}\n" for _ in range(count)))


def test_a_kill_during_a_save_loses_nothing_and_leaves_nothing(kernel, tmp_path):
    write_noise(tmp_path / "large.csv", 200_000)
    with started(tmp_path, env={**os.environ, "IREFINE_BLOCK_ROWS": "100"}) as doomed:
        doomed.run("%%load\ncity\nLyon")
        doomed.run("%save project\n%load large.csv")
        left = scratch(doomed)
        doomed.send("execute_request", code="%save project --force")
        until(lambda: any(Path(tmp_path, "project").glob(".irefine-saving/*/*.gz")))
        psutil.Process(doomed.manager.provisioner.pid).kill()
    assert left.exists()
    assert (tmp_path / "project/.irefine-saving").exists()

    small_machine = {**os.environ, "IREFINE_JAVA_OPTS": "-XX:MaxRAM=2g"}
    with started(tmp_path, env=small_machine) as successor:
        assert 0.8e9 < successor.run("%spark").data("spark")["heap"] < 1.1e9
        successor.run("%open project")
        assert rows(successor) == [["Lyon"]]
        successor.run("%save project")
        own = scratch(successor)
        assert not left.exists()
        assert scratch(kernel).exists()
        successor.ask("shutdown_request", "control")
        successor.manager.provisioner.process.wait(PATIENCE)
    assert len(list((tmp_path / "project").rglob("*"))) == 3
    assert not list(own.parent.glob(own.name + "*"))


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_a_disk_that_takes_no_more_spares_the_earlier_save_and_the_kernel(cities, tmp_path):
    write_noise(tmp_path / "large.csv", 140_000)  # Several blocks, so that a sort shuffles.
    cities.run(f"%save {tmp_path}/project\n%load {tmp_path}/large.csv")
    before = sorted(tmp_path.rglob("*"))
    process = psutil.Process(cities.manager.provisioner.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)

    process.rlimit(psutil.RLIMIT_FSIZE, (1_000_000, limits[1]))
    try:
        refusals = [
            cities.run(cell).reply["evalue"]
            for cell in (
                f"%save {tmp_path}/project --force",
                f"%save {tmp_path}/new",
                "%sort city",
                f"%%apply\n{SORT}",
                f"%%apply --partial\n{SORT}",
            )
        ]
        assert len(rows(cities)) == 10
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, limits)

    assert all("Check that the disk has room" in refusal for refusal in refusals), refusals
    assert not any("--partial" in refusal for refusal in refusals), refusals
    assert sorted(tmp_path.rglob("*")) == before
    assert cities.run("%sort city").reply["status"] == "ok"
    cities.run(f"%open {tmp_path}/project")
    assert rows(cities) == [["lyon", "FR"], ["köln", "DE"]]
