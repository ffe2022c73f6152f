"""Checks that cost follows the job on awkward tables, under a 1 GB heap.

Each ratio compares processor seconds within this run.
"""

import argparse
import os
import random
import string
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from formats import processor_seconds
from orders import ORDERS

from kernel import Kernel, in_full, started

RANDOM = random.Random(1)


@contextmanager
def fresh(folder: Path) -> Iterator[Kernel]:
    with started(folder, env={**os.environ, "IREFINE_JAVA_OPTS": "-Xmx1g"}) as kernel:
        kernel.run("%spark")
        yield kernel


def write(file: Path, header: str, rows: Iterable[str]) -> None:
    with file.open("w", encoding="utf-8") as out:
        out.write(header + "\n")
        out.writelines(row + "\n" for row in rows)


def letters(count: int) -> str:
    return "".join(RANDOM.choices(string.ascii_lowercase, k=count))


def each_alone(kernel: Kernel, table: str, steps: Iterable[str]) -> None:
    print(f"{processor_seconds(kernel, f'%load {table}'):7.1f} s  %load {table}")
    for step in steps:
        print(f"{processor_seconds(kernel, in_full(step)):7.1f} s    {step[:60]}")
        kernel.run("%use " + Path(table).stem if " --as " in step else "%undo")


def wide_rows(folder: Path) -> None:
    """Steps that must end without running out of memory."""
    pool = " ".join(letters(99) for _ in range(10_000))
    starts = (RANDOM.randrange(len(pool) - 10_000) for _ in range(40_000))
    rows = (f"{i % 10_000},k{i // 10_000},{pool[at : at + 10_000]}" for i, at in enumerate(starts))
    write(folder / "long.csv", "id,key,text", rows)
    numbers = [str(RANDOM.randrange(100_000)) for _ in range(32_000)]
    names = ",".join(f"c{i}" for i in range(1999))
    rows = (f"k{i % 3}," + ",".join(numbers[i : i + 1999]) for i in range(30_000))
    write(folder / "wide.csv", "key," + names, rows)
    write(folder / "narrow.csv", "id,n", (f"{i % 10_000},{i}" for i in range(65_000)))
    with fresh(folder) as kernel:
        moves = ["%sort text", "%columnize key text", "%group id --join text --as groups"]
        each_alone(kernel, "long.csv", [*moves, "%split-cells text --separator ' '"])
        each_alone(kernel, "wide.csv", ["%sort c0", "%columnize key c0"])
        adds = [f"%add-column text --from n = value + '{letters(10_000)}'", "%join long --on id"]
        each_alone(kernel, "narrow.csv", adds)
        kernel.run(adds[0])
        for step in ("%export t.csv", "%export t.parquet", "%save t", "%sort id"):
            seconds = processor_seconds(kernel, in_full(step))
            print(f"{seconds:7.1f} s    with the cell added, {step}")


def small_files(folder: Path) -> None:
    """Each load is the first of its kernel."""

    def first_load(name: str) -> float:
        with fresh(folder) as kernel:
            return processor_seconds(kernel, f'%load "{name}"')

    with zipfile.ZipFile(folder / "10000.zip", "w", zipfile.ZIP_DEFLATED) as packed:
        for count in (1000, 10_000):
            (folder / str(count)).mkdir()
            for file in (folder / str(count) / f"{i}.csv" for i in range(count)):
                write(file, "id,name,city", (f"{i},{letters(8)},{letters(6)}" for i in range(5)))
                if count == 10_000:
                    packed.write(file, file.name)
    million = first_load(str(ORDERS.file(1_000_000)))
    for name, bound in (("1000", 1), ("10000", 4), ("10000.zip", 4)):
        ratio = first_load(name) / million
        print(f"{ratio:7.2f}    {name} against a million rows, which should be under {bound}")


def lookups(folder: Path) -> None:
    """Ten times the rows should cost about ten times as much."""
    cases: dict[str, tuple[int, Callable[[int], str]]] = {
        "cross(value, '', 'k')[0].cells.v.value + cells.v.value": (50_000, lambda i: str(i % 3)),
        "row.record.cells.v.value[0]": (50_000, lambda i: "" if i else "key"),
        "cross(value, '', 'k')[0].cells.v.value": (800_000, lambda i: str(i * 7919 % 10**9)),
    }
    with fresh(folder) as kernel:
        for expression, (rows, key) in cases.items():
            seconds = []
            for count in (rows, rows, 10 * rows):  # The first run warms the compiler.
                write(folder / "t.csv", "k,v", (f"{key(i)},{i:060}" for i in range(count)))
                kernel.run("%load t.csv")
                seconds.append(processor_seconds(kernel, f"%add-column x --from k = {expression}"))
            print(f"{seconds[2] / seconds[1]:7.1f}    {10 * rows:,} against {rows:,}: {expression}")


def main() -> None:
    parts = {part.__name__: part for part in (wide_rows, small_files, lookups)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts))
    only = parser.parse_args().only
    for name in [only] if only else parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
