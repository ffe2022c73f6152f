"""Web services from a real kernel: one that is killed, and one that asks between cells."""

import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from frontend import PATIENCE, started

ROWS = 40
LOAD = "%%load --as numbers\nn\n" + "\n".join(map(str, range(ROWS)))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        service = self.server
        if not service.tickets.acquire(blocking=False):
            service.held.release()
            service.opened.wait(PATIENCE)
        service.answered.append(self.path)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(self.path[1:].encode())

    def log_message(self, *_):
        pass


class Service(ThreadingHTTPServer):
    """Answers the first half of the rows, and holds the other requests until it is opened."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.tickets = threading.Semaphore(ROWS // 2)
        self.held = threading.Semaphore(0)
        self.opened = threading.Event()
        self.answered = []

    def fetch(self, options):
        return f'%fetch reply --from n {options} = "http://127.0.0.1:{self.server_port}/" + value'

    def await_held(self, requests):
        assert all(self.held.acquire(timeout=PATIENCE) for _ in range(requests))


@pytest.fixture
def service():
    with Service() as server:
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.opened.set()
        server.shutdown()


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
