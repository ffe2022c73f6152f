"""Web services from a real kernel: one that is killed, and one that asks between cells."""

import signal

import pytest
from frontend import started
from service import LOAD, ROWS, serving


@pytest.fixture
def service():
    with serving() as server:
        yield server


@pytest.mark.slow
def test_a_killed_kernel_leaves_only_the_unanswered_to_ask(service, tmp_path):
    fetch = service.fetch("--concurrency 4")
    with started(tmp_path) as first:
        first.run(LOAD)
        first.send("execute_request", code=fetch)
        service.await_held(4)
        first.manager.provisioner.process.send_signal(signal.SIGKILL)
        first.manager.provisioner.process.wait()
    unanswered = {f"/{row}" for row in range(ROWS)} - set(service.answered)
    service.answered.clear()
    service.tickets.release(ROWS)

    with started(tmp_path) as second:
        second.run(LOAD)
        second.run(fetch)
        rows = second.run(f"%show --rows {ROWS}").data("table")["rows"]
    assert rows == [[str(row), str(row)] for row in range(ROWS)]
    assert len(unanswered) == ROWS // 2
    assert sorted(service.answered) == sorted(unanswered)


def test_a_background_step_reports_under_its_cell_after_that_has_ended(service, kernel):
    kernel.run(LOAD)
    request = kernel.send("execute_request", code=service.fetch("--background"))
    assert "pending" in kernel.finish(request).data("message")["message"]

    def await_text(start):
        text = ""
        while start not in text:
            text = kernel.next_from("iopub", request)["content"]["data"]["text/plain"]
        return text

    assert "a second, 0 failed, about" in await_text(f"{ROWS // 2} of {ROWS}")
    service.opened.set()
    await_text(f"Finished: sent {ROWS} requests")
    assert kernel.run("%show").data("table")["rows"][3] == ["3", "3"]
