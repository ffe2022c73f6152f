"""Runs thousands of mixed cells with interrupts in one kernel, and prints what it holds on to."""

import argparse
import contextlib
import os
import random
import tempfile
import threading
from pathlib import Path

import psutil
from orders import ORDERS

from kernel import started

ROUND = 50
CELLS = [
    "%transform name = value + '{n}'",
    "%add-column c{n} --from email = value.length() * {n}",
    "%remove-rows --where 'rowIndex == {n}'",
    "%sort amount",
    "%dedupe city phone",
    "%split-cells tags --separator |",
    "%facet city",
    "%facet amount --type number = value.toNumber() + {n}\n%unfacet amount",
    "%cluster city --method fingerprint",
    "%show --page 2",
    "%history",
    "%undo",
    "%swap 1 2",
    "%export out.csv",
    "%transform nothing = value",
]
ENDLESS = (
    "%transform name = forRange(0, 99999, 1, i, forRange(0, 99999, 1, j, i).length()).length()"
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cells", type=int, default=5000)
    cells = parser.parse_args().cells
    rng = random.Random(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        started(Path(folder), env=os.environ | {"IREFINE_HOME": folder}) as kernel,
    ):
        process = psutil.Process(kernel.pid)
        print("cells  threads  open files  scratch files  heap MB")
        for number in range(cells + 1):
            if number % ROUND == 0:
                kernel.run(f'%load "{ORDERS.file(1000)}"')
                interrupt = threading.Timer(
                    0.05 + rng.random() / 10, kernel.manager.interrupt_kernel
                )
                interrupt.start()
                with contextlib.suppress(RuntimeError):
                    kernel.run(ENDLESS)
                interrupt.join()
            if number % (cells // 5) == 0:
                heap = kernel.live_bytes() / 1e6
                files = sum(path.is_file() for path in Path(folder).rglob("*"))
                print(
                    f"{number:5}{process.num_threads():9}{process.num_fds():12}{files:15}{heap:9.0f}"
                )
            try:
                kernel.run(rng.choice(CELLS).format(n=number))
            except RuntimeError as error:
                if not str(error).startswith("Cannot "):
                    raise


if __name__ == "__main__":
    main()
