"""The same notebook on a standalone master with two workers."""

import gzip
import json
import os
import socket
import urllib.request
from ipaddress import ip_address

import psutil
import pytest
from cluster import standalone, until
from frontend import started
from service import LOAD, ROWS, serving

pytestmark = pytest.mark.slow

TABLE = "id,city,tags\n" + "".join(
    f"{row}, city {row * 7919 % 101} ,<b>t{row % 7}</b>|t{row % 3}\n" for row in range(4000)
)

BEFORE_THE_LOSS = """%load {folder}/table.csv
%transform city = value.trim().toTitlecase()
%transform tags = value.parseHtml().htmlText()
%sort city --type text
%add-column twins --from city = value.cross('', 'city').length()
%split-cells tags --separator |
%sort twins --mode records"""

KILL_THE_EXECUTOR_ONCE = """%%transform id
jython:import os, java.lang.Runtime
if rowIndex == 7000 and os.path.exists('{folder}/fuse'):
    os.remove('{folder}/fuse')
    java.lang.Runtime.getRuntime().halt(137)
return value"""

AFTER_THE_LOSS = """%fill-down city
%save {folder}/saved
%open {folder}/saved --no-history
%export {folder}/clean.csv"""


@pytest.fixture(scope="module")
def remote(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with standalone(folder) as url:
        environment = {
            **os.environ,
            "IREFINE_SPARK_MASTER": url,
            "IREFINE_BLOCK_ROWS": "500",
            "IREFINE_JAVA_OPTS": "-Dspark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1"
            " -Dspark.shuffle.io.retryWait=1s",
        }
        with started(folder, env=environment) as kernel:
            until(lambda: len(kernel.run("%spark").data("spark")["executors"]) == 2)
            yield kernel


def export(kernel, folder, *cells):
    (folder / "table.csv").write_text(TABLE)
    for cell in cells:
        reply = kernel.run(cell.format(folder=folder)).reply
        assert reply["status"] == "ok", reply
    return (folder / "clean.csv").read_text()


def test_a_new_column_is_computed_where_its_block_is(remote):
    # With no preference, Spark offers each task to the executors in a random order.
    remote.run("%%load\ncity\nLyon")
    for number in range(12):
        remote.run(f"%add-column new{number} --from city = value + {number}")

    homes = [column["byExecutor"] for column in remote.run("%spark").data("spark")["columns"]]

    assert sorted(homes[0].values()) == [0, 1]
    assert homes == [homes[0]] * 13


def test_a_streamed_file_passes_its_pages_between_executors(remote, tmp_path):
    records = [{"id": row, "city": f"city {row % 101}"} for row in range(4000)]
    (tmp_path / "table.json.gz").write_bytes(gzip.compress(json.dumps(records).encode()))

    cell = remote.run(f"%load {tmp_path}/table.json.gz\n%export {tmp_path}/again.json")

    assert cell.reply["status"] == "ok", cell.reply
    assert json.loads((tmp_path / "again.json").read_text()) == records


def test_the_answers_that_the_kernel_gets_reach_the_executors(remote):
    with serving() as service:
        service.opened.set()
        remote.run(LOAD)
        remote.run(service.fetch(""))

    rows = remote.run(f"%show --rows {ROWS}").data("table")["rows"]
    assert rows == [[str(row), str(row)] for row in range(ROWS)]


@pytest.mark.parametrize(
    "method", ["metaphone3", "daitch-mokotoff", "beider-morse", "ppm --radius 2 --block 3"]
)
def test_the_libraries_of_clustering_work_on_the_executors(remote, kernel, method):
    def clusters(of):
        of.run("%%load\nname\nPhilip Schwartz\nFilip Schwartz\nPhilipp Schwartz\nAda Young")
        return of.run(f"%cluster name --method {method}").data("clusters")["clusters"]

    assert clusters(remote) == clusters(kernel) != []


def test_a_killed_executor_changes_no_cell(remote, kernel, tmp_path_factory):
    here, there = tmp_path_factory.mktemp("local"), tmp_path_factory.mktemp("remote")
    (there / "fuse").touch()

    survived = export(remote, there, BEFORE_THE_LOSS, KILL_THE_EXECUTOR_ONCE, AFTER_THE_LOSS)

    assert not (there / "fuse").exists()
    assert survived == export(kernel, here, BEFORE_THE_LOSS, AFTER_THE_LOSS)


def test_the_web_pages_start_on_request_and_all_stays_on_loopback(remote):
    assert remote.run("%spark").data("spark")["ui"] is None
    address = remote.run("%spark --ui").data("spark")["ui"]

    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert b"IRefine" in direct.open(address + "jobs/").read()
    sockets = psutil.Process(remote.manager.provisioner.pid).net_connections()
    hosts = [ip_address(s.laddr.ip) for s in sockets if s.status == psutil.CONN_LISTEN]
    assert all((getattr(host, "ipv4_mapped", None) or host).is_loopback for host in hosts), hosts


def test_an_absent_master_is_named(tmp_path):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        url = f"spark://127.0.0.1:{unlistening.getsockname()[1]}"
        with started(tmp_path, env={**os.environ, "IREFINE_SPARK_MASTER": url}) as kernel:
            assert f"no master answers at {url}." in kernel.run("%spark").reply["evalue"]
