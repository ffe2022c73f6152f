#!/usr/bin/env python3
"""Times %fetch against a service on loopback, beside a serial loop."""

import argparse
import asyncio
import http.client
import os
import tempfile
import threading
import time
from pathlib import Path

from kernel import Kernel, started

CONCURRENCY = 32
LATENCY_MS = 200


class Service:
    """Replies to /MILLISECONDS/ANYTHING after that time, and counts the requests in hand."""

    def __init__(self) -> None:
        self.in_hand = self.peak = self.requests = 0
        loop = asyncio.new_event_loop()
        listening = asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=1024)
        self._server = loop.run_until_complete(listening)
        self.port: int = self._server.sockets[0].getsockname()[1]
        threading.Thread(target=loop.run_forever, daemon=True).start()

    def fetch(self, name: str, options: str, latency: int = LATENCY_MS) -> str:
        """A magic whose addresses no other name shares, so that no answer is reused."""
        address = f'"http://127.0.0.1:{self.port}/{latency}/{name}/" + value'
        return f"%fetch {name} --from n {options} = {address}"

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
                self.requests += 1
                self.in_hand += 1
                self.peak = max(self.peak, self.in_hand)
                await asyncio.sleep(int(path.split(b"/")[1]) / 1000)
                self.in_hand -= 1
                body = b'{"path": "%b"}' % path
                head = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d"
                writer.write(head % len(body) + b"\r\n\r\n" + body)
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()


def load(kernel: Kernel, folder: Path, rows: int) -> None:
    (folder / f"{rows}.csv").write_text("n\n" + "".join(f"{row}\n" for row in range(rows)))
    kernel.run(f"%load {rows}.csv")


def serial_loop(service: Service, rows: int) -> float:
    connection = http.client.HTTPConnection("127.0.0.1", service.port)
    start = time.perf_counter()
    for row in range(rows):
        connection.request("GET", f"/{LATENCY_MS}/loop/{row}")
        connection.getresponse().read()
    return time.perf_counter() - start


def against_a_loop(kernel: Kernel, rows: int, sample: int) -> None:
    service = Service()
    parallel = kernel.run(service.fetch("parallel", f"--concurrency {CONCURRENCY}"))
    print(f"%fetch: {parallel:.1f} s for {service.requests:,} requests, {service.peak} at once")
    serial = serial_loop(service, sample) * rows / sample
    print(f"a serial loop, timed on {sample:,}: {serial:.1f} s, {serial / parallel:.1f} times that")


def in_the_background(kernel: Kernel) -> None:
    service = Service()
    options = f"--concurrency {CONCURRENCY} --background"
    alone = kernel.run(service.fetch("alone", options), "%wait")
    slow, quick = service.fetch("slow", options), service.fetch("quick", options, 150)
    both = kernel.run(slow, quick, "%wait")
    print(f"two background steps: {both:.1f} s, {both / alone:.2f} of the slower one alone")


def memory(folder: Path, rows: int) -> None:
    service = Service()
    with started(folder, env={**os.environ, "IREFINE_JAVA_OPTS": "-Xmx1g"}) as kernel:
        load(kernel, folder, rows)
        seconds = kernel.run(service.fetch("many", "--concurrency 256", latency=0))
        print(f"{service.requests:,} requests in a heap of 1 GB: {seconds:.0f} s")
        print(f"{kernel.live_bytes() >> 20} MB live afterwards; {kernel.json('table')['message']}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Times web requests beside a serial loop.")
    parser.add_argument("--rows", type=int, default=3000, help="distinct requests")
    parser.add_argument("--sample", type=int, help="time the loop on so many, and scale it")
    parser.add_argument("--memory", action="store_true", help="instead, fetch them in a small heap")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if arguments.memory:
            memory(folder, arguments.rows)
        else:
            with started(folder) as kernel:
                load(kernel, folder, arguments.rows)
                against_a_loop(kernel, arguments.rows, arguments.sample or arguments.rows)
                in_the_background(kernel)


if __name__ == "__main__":
    main()
