"""Checks that cost follows the data, in the kernel's processor seconds.

`blocks` sorts the same orders in 200 and in 2,000 blocks.
`rows` loads, sorts and exports narrow rows under a 2 GB heap, and then ten times as many.
`shortcut` compares a local kernel with one that works as it would on a cluster.
"""

import argparse
import os
import statistics
import sys
import tempfile
from contextlib import AbstractContextManager
from pathlib import Path

import duckdb
import psutil
from orders import ORDERS

from kernel import Kernel, in_full, started

BLOCKS_BOUND = 1.5
ROWS_BOUND = 12


def kernel_with(folder: Path, options: str = "", **settings: str) -> AbstractContextManager[Kernel]:
    options = f"{os.environ.get('IREFINE_JAVA_OPTS', '')} {options}"
    return started(folder, env=os.environ | {"IREFINE_JAVA_OPTS": options} | settings)


def cost(kernel: Kernel, *cells: str) -> float:
    process = psutil.Process(kernel.pid)
    before = sum(process.cpu_times()[:2])
    kernel.run(*map(in_full, cells))
    return float(sum(process.cpu_times()[:2]) - before)


def sort_in_blocks(folder: Path, rows: int, blocks: int) -> float:
    """The fourth sort, since Java is still compiling the code during the first three."""
    with kernel_with(folder, IREFINE_BLOCK_ROWS=str(rows // blocks)) as kernel:
        kernel.run(f'%load "{ORDERS.file(rows)}"')
        sorts = [cost(kernel, f"%sort {column} --type text") for column in 2 * ["name", "email"]]
        seconds = sorts[-1]
        kernel.run("%spark")
        made = kernel.json("spark")["columns"][0]["blocks"]
        earlier = ", ".join(f"{sort:.2f}" for sort in sorts[:-1])
        print(f"{seconds:8.2f} s in {made:,} blocks, after {earlier}")
        return seconds


def load_sort_export(folder: Path, rows: int) -> float:
    db = duckdb.connect(config={"autoinstall_known_extensions": False})
    db.sql(
        f"""select i as id, hash(i) % 1000000000 as amount, 'S' || hash(i + {rows}) % 50 as state
        from range({rows}) t(i)"""
    ).write_csv(str(folder / "narrow.csv"))
    cells = ["%load narrow.csv", "%sort amount --type number", "%export sorted.csv"]
    with kernel_with(folder, "-Xmx2g") as kernel:
        phases = [cost(kernel, cell) for cell in cells]
    found = db.sql(
        f"""select count(*), count(*) filter (amount < previous)
        from (select amount, lag(amount) over () as previous from '{folder / "sorted.csv"}')"""
    ).fetchone()
    if found != (rows, 0):
        sys.exit(f"The export is not the sorted table: rows, and rows out of order, are {found}.")
    (folder / "sorted.csv").unlink()
    parts = " + ".join(f"{seconds:.1f}" for seconds in phases)
    print(f"{sum(phases):8.1f} s for {rows:,} rows: {parts} to load, sort and export")
    return sum(phases)


def steps_and_clicks(folder: Path, rows: int, shortcut: str) -> None:
    """These are wall times, since they are what a user waits for."""
    with kernel_with(folder, f"-Dspark.irefine.localShortcut={shortcut}") as kernel:
        kernel.run(f'%load "{ORDERS.file(1000)}"')
        steps = [kernel.run(f"%transform name = value.substring(1) + {n % 10}") for n in range(100)]
        kernel.run(f'%load "{ORDERS.file(rows)}"', "%facet city")
        # With a facet of numbers open, every click runs a job.
        kernel.run("%facet amount --type number = value.toNumber()")
        clicks = [kernel.run(f"%facet status --select {click}") for click in ORDERS.clicks][1:]
    step, click = (1000 * statistics.median(times) for times in (steps[50:], clicks))
    print(f"shortcut {shortcut:5}: {step:5.0f} ms a step on 1,000 rows, {click:5.0f} ms a click")


def require(ratio: float, bound: float) -> None:
    print(f"{ratio:8.2f} times, against a bound of {bound}")
    if ratio > bound:
        sys.exit("That is over the bound.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["blocks", "rows", "shortcut"])
    parser.add_argument("--rows", type=int, help="a million; for `rows`, ten million to begin with")
    arguments = parser.parse_args()
    rows = arguments.rows or (10_000_000 if arguments.check == "rows" else 1_000_000)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if arguments.check == "blocks":
            few, many = (sort_in_blocks(folder, rows, blocks) for blocks in (200, 2000))
            require(many / few, BLOCKS_BOUND)
        elif arguments.check == "rows":
            few, many = (load_sort_export(folder, count) for count in (rows, 10 * rows))
            require(many / few, ROWS_BOUND)
        else:
            for shortcut in ("true", "false"):
                steps_and_clicks(folder, rows, shortcut)


if __name__ == "__main__":
    main()
