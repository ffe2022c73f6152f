"""The kernel as a process: how it starts, is interrupted and ends, and what it lets out."""

import os
import subprocess
import sys
import time
from ipaddress import ip_address
from pathlib import Path

import psutil
import pytest
from frontend import PATIENCE, irefine, started
from jupyter_client.connect import write_connection_file

pytestmark = pytest.mark.slow


def test_an_interrupt_ends_a_spark_step_and_leaves_the_history_as_it_was(cities):
    cities.run("%transform city = value.toUppercase()")
    before = cities.run("%history").data("history")
    endless = cities.start_endless_step()
    queued = cities.send("execute_request", code="%remove-columns country")

    cities.manager.interrupt_kernel()

    assert cities.finish(endless).reply["ename"] == "Interruption"
    assert cities.finish(queued).reply["status"] == "aborted"
    assert cities.run("%history").data("history") == before
    cities.run("%transform country = value.toLowercase()")
    assert cities.run("%show").data("table")["rows"] == [["LYON", "fr"], ["KÖLN", "de"]]


def test_interrupted_steps_give_their_cores_back(cities):
    for _ in range(min(os.cpu_count(), 8)):
        endless = cities.start_endless_step()
        cities.manager.interrupt_kernel()
        cities.finish(endless)
    assert cities.run("%transform city = value + '!'").reply["status"] == "ok"


def test_an_interrupt_between_cells_harms_no_cell(cities):
    assert cities.ask("interrupt_request", "control").reply == {"status": "ok"}
    assert cities.run("%transform city = value.trim()").reply["status"] == "ok"


def test_the_warm_up_of_an_idle_kernel_changes_nothing_and_leaves_nothing(tmp_path):
    home, folder = tmp_path / "home", tmp_path / "notebook"
    folder.mkdir()

    def wait_until_it_has_an_export(present):
        deadline = time.monotonic() + 3 * PATIENCE
        while any("clean.csv" in names for _, _, names in os.walk(home)) != present:
            assert time.monotonic() < deadline
            time.sleep(0.05)

    settings = {"IREFINE_HOME": str(home), "IREFINE_WARM_UP": "on"}
    with started(folder, env=os.environ | settings) as kernel:
        kernel.run("%%load\ncity\nLyon")
        wait_until_it_has_an_export(True)
        assert kernel.run("%transform city = value + '!'").reply["execution_count"] == 2
        wait_until_it_has_an_export(False)
        assert kernel.run("%show").data("table")["rows"] == [["Lyon!"]]
        assert "sample" not in str(kernel.run("%projects").content("display_data"))
    assert list(folder.iterdir()) == []
    assert "warm-up" not in (home / "irefine.log").read_text()


def test_it_listens_on_loopback_only(cities):
    sockets = psutil.Process(cities.manager.provisioner.pid).net_connections()
    hosts = [ip_address(s.laddr.ip) for s in sockets if s.status == psutil.CONN_LISTEN]
    assert len(hosts) >= 5
    assert all((getattr(host, "ipv4_mapped", None) or host).is_loopback for host in hosts), hosts


def test_spark_logs_to_a_file_and_not_to_the_notebook_or_the_terminal(cities, terminal):
    assert "stream" not in cities.run("%facet city").types
    assert terminal.read_text() == ""
    assert list(Path(os.environ["IREFINE_HOME"]).rglob("*.log"))


def test_a_shutdown_request_is_answered_and_ends_the_process_even_mid_cell(tmp_path):
    with started(tmp_path) as kernel:
        kernel.run("%%load\ncity,country\nLyon,FR")
        kernel.start_endless_step()
        shutdown = kernel.ask("shutdown_request", "control", restart=True)
        assert shutdown.reply == {"status": "ok", "restart": True}
        assert kernel.manager.provisioner.process.wait(PATIENCE) == 0


def test_what_was_published_before_a_shutdown_still_arrives(tmp_path):
    with started(tmp_path) as kernel:
        requests = [kernel.send("kernel_info_request", "control") for _ in range(200)]
        requests.append(kernel.send("shutdown_request", "control"))
        assert all(len(kernel.until_idle(request)) == 2 for request in requests)


def test_it_exits_when_its_parent_does(tmp_path):
    wait_for_input = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with subprocess.Popen(wait_for_input, stdin=subprocess.PIPE) as parent:
        environment = {**os.environ, "JPY_PARENT_PID": str(parent.pid)}
        with started(tmp_path, env=environment, independent=True) as kernel:
            parent.communicate()
            assert kernel.manager.provisioner.process.wait(PATIENCE) == 0


def test_the_spark_master_is_read_at_each_start(tmp_path):
    with started(tmp_path, env={**os.environ, "IREFINE_SPARK_MASTER": "no-such-master"}) as kernel:
        assert "no-such-master" in kernel.run("%%load\ncity,country\nLyon,FR").reply["evalue"]


def test_the_ipc_transport_is_refused_with_the_remedy(tmp_path):
    file, _ = write_connection_file(str(tmp_path / "k.json"), ip="sockets", transport="ipc")
    refused = irefine("kernel", file, cwd=tmp_path)
    assert refused.returncode == 1
    assert refused.stderr == (
        "Cannot start the kernel: the ipc transport is not supported."
        " Start Jupyter with --KernelManager.transport=tcp.\n"
    )


def test_a_port_in_use_is_refused_by_name(kernel, tmp_path):
    refused = irefine("kernel", kernel.manager.connection_file, cwd=tmp_path)
    assert refused.returncode == 1
    assert f":{kernel.manager.iopub_port} is not available" in refused.stderr
