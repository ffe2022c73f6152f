"""A web service on loopback that a test can stall halfway."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from frontend import PATIENCE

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


@contextmanager
def serving():
    with Service() as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.opened.set()
            server.shutdown()
