"""The same notebook on a standalone master with two workers."""

import gzip
import json
import os
import socket
import urllib.request
from ipaddress import ip_address

import psutil
import pytest
from cluster import standalone, until, worker
from cluster_cells import (
    ACROSS_ROWS,
    AFTER_THE_LOSS,
    BEFORE_THE_LOSS,
    EXPORT,
    JOIN_AND_RECORDS,
    KILL_THE_EXECUTOR_ONCE,
    LOG_EACH_BLOCK,
    TABLE,
)
from frontend import started
from service import LOAD, ROWS, serving

pytestmark = pytest.mark.slow


def environment(url, *settings):
    return {
        **os.environ,
        "IREFINE_SPARK_MASTER": url,
        "IREFINE_BLOCK_ROWS": "500",
        "IREFINE_JAVA_OPTS": " ".join(
            f"-Dspark.{setting}"
            for setting in [
                "executor.extraJavaOptions=-XX:TieredStopAtLevel=1",
                "shuffle.io.retryWait=1s",
                *settings,
            ]
        ),
    }


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with standalone(folder) as url:
        yield folder, url


@pytest.fixture(scope="module")
def remote(cluster):
    folder, url = cluster
    with started(folder, env=environment(url)) as kernel:
        until(lambda: len(executors(kernel)) == 2)
        yield kernel


def executors(kernel):
    return {executor["id"] for executor in kernel.run("%spark").data("spark")["executors"]}


def homes(kernel):
    """For each column, how many of its blocks each executor holds, once Spark has reported all."""

    def reported():
        columns = kernel.run("%spark").data("spark")["columns"]
        return all(column["cached"] >= column["blocks"] for column in columns) and columns

    return [column["byExecutor"] for column in until(reported)]


def run(kernel, folder, *cells):
    if not (folder / "table.csv").exists():
        (folder / "table.csv").write_text(TABLE)
    for cell in cells:
        reply = kernel.run(cell.format(folder=folder)).reply
        assert reply["status"] == "ok", reply


def export(kernel, folder, *cells):
    run(kernel, folder, *cells)
    return (folder / "clean.csv").read_text()


def test_a_new_column_is_computed_where_its_block_is(remote):
    # With no preference, Spark offers each task to the executors in a random order.
    remote.run("%%load\ncity\nLyon")
    for number in range(12):
        remote.run(f"%add-column new{number} --from city = value + {number}")

    first, *others = homes(remote)

    assert sorted(first.values()) == [0, 1]
    assert others == [first] * 12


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


def test_a_lost_executor_costs_only_its_own_blocks(remote, tmp_path):
    def computed():
        return [line.split() for line in (tmp_path / "computed").read_text().splitlines()]

    def load_is_shared():
        """A new executor is listed while it still fetches its jars, and takes no task till then."""
        run(remote, tmp_path, "%load {folder}/table.csv")
        return sum(blocks > 0 for blocks in homes(remote)[0].values()) == 2

    until(load_is_shared)
    whole = export(remote, tmp_path, LOG_EACH_BLOCK, "%sort city --type text", EXPORT)
    before = computed()
    victim = before[0][0]
    lost = {block for pid, block in before if pid == victim}
    (tmp_path / "clean.csv").unlink()

    psutil.Process(int(victim)).kill()

    assert export(remote, tmp_path, EXPORT) == whole
    assert len(lost) < 8
    assert {block for _, block in computed()[len(before) :]} <= lost


def test_work_across_rows_gives_the_same_table(remote, kernel, tmp_path_factory):
    here, there = tmp_path_factory.mktemp("local"), tmp_path_factory.mktemp("remote")
    assert export(remote, there, ACROSS_ROWS, EXPORT) == export(kernel, here, ACROSS_ROWS, EXPORT)


def test_a_worker_that_joins_late_gets_its_share_and_may_leave_again(
    cluster, remote, kernel, tmp_path_factory
):
    folder, url = cluster
    here, there = tmp_path_factory.mktemp("local"), tmp_path_factory.mktemp("remote")
    first = {"op": "core/text-transform", "columnName": "city", "onError": "keep-original"}
    steps = [first | {"expression": f"value.substring(1) + {n % 10}"} for n in range(300)]
    recipe = "%%apply\n" + json.dumps(steps).replace("{", "{{").replace("}", "}}")
    early = [JOIN_AND_RECORDS, recipe]
    sorts = []
    run(remote, there, *early)
    founders = until(lambda: len(ids := executors(remote)) == 2 and ids)

    with worker(folder, url, "late"):
        [newcomer] = until(lambda: executors(remote) - founders)

        def sort():
            sorts.append("%sort city --type text --mode records")
            run(remote, there, sorts[-1])
            return homes(remote)[0][newcomer]

        # An executor is listed before it has fetched our jars, and takes tasks only then.
        until(sort)

    buried = 6 + len(steps) + len(sorts) + 1
    last = ["%transform tags = value + '?'", "%transform parts = 0", f"%undo {buried}", EXPORT]
    assert export(remote, there, *last) == export(kernel, here, *early, *sorts, *last)


def test_dynamic_allocation_may_take_every_executor_away(kernel, tmp_path_factory):
    here, there = tmp_path_factory.mktemp("local"), tmp_path_factory.mktemp("remote")
    steps = "%load {folder}/table.csv\n%transform city = value.trim()\n%sort city --type text"
    timeouts = ["executorIdleTimeout", "cachedExecutorIdleTimeout", "shuffleTracking.timeout"]
    dynamic = [f"dynamicAllocation.{timeout}=5s" for timeout in timeouts]
    with (
        standalone(there / "cluster", workers=1) as url,
        started(there, env=environment(url, "dynamicAllocation.enabled=true", *dynamic)) as remote,
    ):
        run(remote, there, steps)
        until(lambda: not executors(remote))

        assert export(remote, there, EXPORT) == export(kernel, here, steps, EXPORT)


def test_the_web_pages_stay_off_and_all_stays_on_loopback(remote):
    assert remote.run("%spark").data("spark")["ui"] is None
    assert "-Dspark.ui.enabled=true" in remote.run("%spark --ui").reply["evalue"]
    assert_on_loopback(remote)


def test_a_local_kernel_starts_the_web_pages_on_request(tmp_path):
    with started(tmp_path) as local:
        address = local.run("%spark --ui").data("spark")["ui"]

        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b"IRefine" in direct.open(address + "jobs/").read()
        assert_on_loopback(local)


def assert_on_loopback(kernel):
    sockets = psutil.Process(kernel.manager.provisioner.pid).net_connections()
    hosts = [ip_address(s.laddr.ip) for s in sockets if s.status == psutil.CONN_LISTEN]
    assert all((getattr(host, "ipv4_mapped", None) or host).is_loopback for host in hosts), hosts


def test_an_absent_master_is_named(tmp_path):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        url = f"spark://127.0.0.1:{unlistening.getsockname()[1]}"
        with started(tmp_path, env={**os.environ, "IREFINE_SPARK_MASTER": url}) as kernel:
            assert f"no master answers at {url}." in kernel.run("%spark").reply["evalue"]
