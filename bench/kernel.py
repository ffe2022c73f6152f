"""Drives the installed kernel as a front end would, and times its cells."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jupyter_client.manager import KernelManager

PATIENCE = 3600
READ_EVERY_COLUMN = "%assert = if(row.index < 0, isNull(cells[row.index + '']), true)"


def in_full(cell: str) -> str:
    """A sort moves each column only when it is read, so a check that reads them all follows it."""
    return f"{cell}\n{READ_EVERY_COLUMN}" if cell.startswith("%sort") else cell


class Kernel:
    def __init__(self, manager: KernelManager) -> None:
        self.manager = manager
        self.pid = int(getattr(manager.provisioner, "pid", 0))
        self.client = manager.blocking_client()
        self.client.start_channels()
        self.client.wait_for_ready(PATIENCE)
        self.shown: list[dict[str, Any]] = []
        """The bundles that the last cell displayed."""

    def run(self, *cells: str) -> float:
        """The seconds that the cells take, from each request to its `idle`."""
        return sum(self._run(cell) for cell in cells)

    def json(self, kind: str) -> Any:
        mime = f"application/vnd.irefine.{kind}+json"
        return [bundle[mime] for bundle in self.shown if mime in bundle][-1]

    def live_bytes(self) -> int:
        """The heap in use after a full collection."""
        histogram = subprocess.check_output(
            ["jcmd", str(self.pid), "GC.class_histogram"], text=True
        )
        return int(histogram.split()[-1])

    def _run(self, code: str) -> float:
        self.shown = []
        start = time.perf_counter()
        request = self.client.execute(code)
        while True:
            message = self.client.get_iopub_msg(timeout=PATIENCE)
            if message["parent_header"].get("msg_id") != request:
                continue
            if message["content"].get("execution_state") == "idle":
                break
            if message["msg_type"] in ("display_data", "execute_result"):
                self.shown.append(message["content"]["data"])
        seconds = time.perf_counter() - start
        while (reply := self.client.get_shell_msg())["parent_header"]["msg_id"] != request:
            pass
        if reply["content"]["status"] != "ok":
            raise RuntimeError(reply["content"]["evalue"])
        return seconds


@contextmanager
def started(folder: Path, **launch: Any) -> Iterator[Kernel]:
    manager = KernelManager(kernel_name="irefine")
    manager.start_kernel(cwd=str(folder), stdout=subprocess.DEVNULL, **launch)
    try:
        kernel = Kernel(manager)
        yield kernel
        kernel.client.stop_channels()
    finally:
        manager.shutdown_kernel()
