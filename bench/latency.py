"""What a user feels beside throughput: start-up, small steps, long histories and memory."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

from jupyter_client.kernelspec import get_kernel_spec
from orders import ORDERS

from kernel import Kernel, started

SMALL = 1000

# The cheapest job that Spark can run: one task, no data, and no lambda to clean.
EMPTY_JOBS = """%%java
class Nothing extends scala.runtime.AbstractFunction2<
    org.apache.spark.TaskContext, scala.collection.Iterator<Object>, Object>
    implements java.io.Serializable {
  public Object apply(org.apache.spark.TaskContext task, scala.collection.Iterator<Object> rows) {
    return 0;
  }
}
var none = IRefine.spark().parallelize(List.of(), 1).rdd();
DoubleStream.generate(() -> {
  long start = System.nanoTime();
  none.context().runJob(none, new Nothing(), none.elementClassTag());
  return (System.nanoTime() - start) / 1e9;
}).limit(51).sorted().skip(25).findFirst().getAsDouble()"""


def report(what: str, measured: float, against: float, unit: str) -> None:
    print(f"{what:58}{measured:9.3f} /{against:9.3f} {unit:3} = {measured / against:5.2f}")


def step(kernel: Kernel, number: int) -> float:
    return kernel.run(f"%transform name = value.substring(1) + '{number % 10}'")


def start_up(folder: Path) -> None:
    def seconds(options: str) -> float:
        begun = time.perf_counter()
        with started(folder, env=os.environ | {"IREFINE_JAVA_OPTS": options}) as kernel:
            kernel.run("%%load\na,b\n1,2", "%facet a")
            return time.perf_counter() - begun

    # With no file named, Java falls back on the archive of its own classes.
    rounds = [(seconds(""), seconds("-XX:SharedArchiveFile=")) for _ in range(3)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    report("start with the archive / without", medians[0], medians[1], "s")


def batch_run(folder: Path) -> None:
    """A whole process, so that no cost can hide before the first cell or after the last."""

    def seconds(rows: int) -> float:
        paths = [ORDERS.recipe, ORDERS.file(rows), folder / f"{uuid.uuid4()}.csv"]
        begun = time.perf_counter()
        subprocess.check_output([get_kernel_spec("irefine").argv[0], "run", *paths])
        return time.perf_counter() - begun

    rounds = [(seconds(1_000_000), seconds(SMALL)) for _ in range(3)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    report("irefine run, launch to exit: a million rows / 1,000", medians[0], medians[1], "s")


def long_history(folder: Path) -> None:
    with started(folder) as kernel:
        kernel.run(f'%load "{ORDERS.file(SMALL)}"')
        times = [1000 * step(kernel, number) for number in range(100)]
        kernel.run(EMPTY_JOBS)
        empty = 1000 * float(kernel.json("message")["text"])
        times += [1000 * step(kernel, number) for number in range(100, 1025)]
    early, late = statistics.median(times[50:100]), statistics.median(times[-50:])
    report("a step on 1,000 rows / an empty Spark job", early, empty, "ms")
    report("step 1,000 / step 75", late, early, "ms")


def long_recipe(folder: Path) -> None:
    first = json.loads(ORDERS.recipe.read_text())[0]
    steps = [
        first | {"columnName": ORDERS.header[n % 12], "expression": f"value + '{n % 10}'"}
        for n in range(2500)
    ]
    with started(folder) as kernel:
        kernel.run(f'%load "{ORDERS.file(SMALL)}"')
        cells = [f"%%apply\n{json.dumps(steps)}", "%history", "%undo 2490", "%undo --to 0"]
        for cell in cells:
            print(f"{'2,500 steps: ' + cell.splitlines()[0]:58}{kernel.run(cell):9.3f} s")


def memory(folder: Path, rows: int) -> None:
    source = ORDERS.file(rows)
    with started(folder) as kernel:
        kernel.run(f'%load "{source}"')
        report(
            "heap once loaded / CSV", kernel.live_bytes() / 1e6, source.stat().st_size / 1e6, "MB"
        )
    with started(folder) as kernel:
        kernel.run(f'%load "{ORDERS.file(10 * SMALL)}"')
        heap = []
        for number in range(1, 1001):
            kernel.run(f"%transform name = value + '{number}'", "%undo")
            if number in (100, 1000):
                heap.append(kernel.live_bytes() / 1e6)
        report("heap after 1,000 edits and undos / after 100", heap[1], heap[0], "MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000, help="for the heap once loaded")
    rows = parser.parse_args().rows
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        start_up(folder)
        batch_run(folder)
        long_history(folder)
        long_recipe(folder)
        memory(folder, rows)


if __name__ == "__main__":
    main()
