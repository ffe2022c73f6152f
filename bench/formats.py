"""Exports and loads the orders in each format at two sizes, to show how the cost grows."""

import argparse
import filecmp
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import psutil  # type: ignore[import-untyped, unused-ignore]
from orders import ORDERS

from kernel import Kernel, started

READ_BACK = ["jsonl", "xlsx", "ods", "parquet"]
WRITTEN = ["csv", "csv.gz", "html", "md", "sql", *READ_BACK]
TEMPLATE = '%%template out.txt\n${id}: {{cells.name.value.escape("xml")}} of ${city}'


def processor_seconds(kernel: Kernel, cell: str) -> float:
    """Of all threads. Unlike time on the clock, it hardly depends on the machine's other work."""
    process = psutil.Process(getattr(kernel.manager.provisioner, "pid", None))
    before = sum(process.cpu_times()[:2])
    kernel.run(cell)
    return float(sum(process.cpu_times()[:2]) - before)


def measure(kernel: Kernel, folder: Path, rows: int) -> Iterator[tuple[str, float]]:
    kernel.run(f'%load "{ORDERS.file(rows)}" --as orders')
    for ending in WRITTEN:
        yield f"export {ending}", processor_seconds(kernel, f"%export out.{ending}")
    yield "template", processor_seconds(kernel, TEMPLATE)
    for ending in READ_BACK:
        yield f"load {ending}", processor_seconds(kernel, f"%load out.{ending} --as orders")
        kernel.run("%export again.csv")
        if not filecmp.cmp(folder / "out.csv", folder / "again.csv", shallow=False):
            sys.exit(f"The table came back changed from {ending}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs=2, default=[100_000, 1_000_000])
    small, large = parser.parse_args().rows
    with tempfile.TemporaryDirectory() as name, started(Path(name)) as kernel:
        dict(measure(kernel, Path(name), small))  # Warms the compiler.
        fewer, more = (dict(measure(kernel, Path(name), rows)) for rows in (small, large))
    print(f"{'processor seconds':20} {small:>9,} {large:>9,} {'ratio':>6}")
    for work, cost in fewer.items():
        print(f"{work:20} {cost:9.2f} {more[work]:9.2f} {more[work] / cost:6.1f}")


if __name__ == "__main__":
    main()
