"""A front end for tests: jupyter_client, with everything that a request caused gathered up."""

import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass

import psutil
from jupyter_client.kernelspec import get_kernel_spec
from jupyter_client.manager import KernelManager

PATIENCE = 120
"""Seconds. Only a broken kernel comes near it, so no test depends on the machine's speed."""

ENDLESS_STEP = """%%transform city
forRange(0, 9999, 1, i, forRange(0, 9999, 1, j, forRange(0, 9999, 1, k, value.length() + k)
  .length()).length()).length()"""


@dataclass
class Exchange:
    reply: dict
    broadcasts: list

    @property
    def types(self):
        return [message["msg_type"] for message in self.broadcasts]

    def content(self, msg_type):
        return [m["content"] for m in self.broadcasts if m["msg_type"] == msg_type][-1]

    def data(self, kind):
        assert self.reply["status"] == "ok", self.reply
        mime = f"application/vnd.irefine.{kind}+json"
        bundles = [message["content"].get("data", {}) for message in self.broadcasts]
        return [bundle[mime] for bundle in bundles if mime in bundle][-1]


class Frontend:
    def __init__(self, manager):
        self.manager = manager
        self.client = manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(PATIENCE)

    def send(self, msg_type, channel="shell", metadata=None, **content):
        message = self.client.session.msg(msg_type, content, metadata=metadata)
        getattr(self.client, f"{channel}_channel").send(message)
        return message["header"]["msg_id"]

    def next_from(self, channel, request):
        """The next message on the channel that the request caused. Others are skipped."""
        while True:
            message = getattr(self.client, f"{channel}_channel").get_msg(timeout=PATIENCE)
            if message["parent_header"].get("msg_id") == request:
                return message

    def until_idle(self, request):
        broadcasts = [self.next_from("iopub", request)]
        while broadcasts[-1]["content"].get("execution_state") != "idle":
            broadcasts.append(self.next_from("iopub", request))
        return broadcasts

    def finish(self, request, channel="shell"):
        return Exchange(self.next_from(channel, request)["content"], self.until_idle(request))

    def ask(self, msg_type, channel="shell", **content):
        return self.finish(self.send(msg_type, channel, **content), channel)

    def run(self, code, **options):
        return self.ask("execute_request", code=code, **options)

    def start_endless_step(self):
        """Returns the request once the kernel has spent processor time on it."""
        process = psutil.Process(self.manager.provisioner.pid)
        request = self.send("execute_request", code=ENDLESS_STEP)
        self.next_from("iopub", request)
        enough, deadline = process.cpu_times().user + 1.5, time.monotonic() + PATIENCE
        while process.cpu_times().user < enough:
            assert not self.client.shell_channel.msg_ready(), self.next_from("shell", request)
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return request


@contextmanager
def started(folder, manager=None, **launch):
    manager = manager or KernelManager(kernel_name="irefine")
    manager.start_kernel(cwd=str(folder), **launch)
    try:
        frontend = Frontend(manager)
        try:
            yield frontend
        finally:
            frontend.client.stop_channels()
    finally:
        manager.shutdown_kernel()


def launcher():
    return get_kernel_spec("irefine").argv[0]


def irefine(*arguments, command=None, **options):
    return subprocess.run(
        [command or launcher(), *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        **options,
    )
