"""Loads the orders from each kind of text at two sizes, to show how time and memory grow."""

import argparse
import csv
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape

from formats import processor_seconds
from orders import HEADER, ORDERS

from kernel import Kernel, started

EXPORTED = ["csv", "csv.gz", "jsonl", "json"]
WIDTHS = [9, 28, 48, 16, 14, 8, 11, 10, 12, 16, 28, 0]


def write_others(folder: Path) -> list[str]:
    """The kinds that IRefine reads but does not write."""
    table = folder / "t.csv"
    with zipfile.ZipFile(folder / "t.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.write(table, table.name)
    with (
        table.open(encoding="utf-8", newline="") as source,
        (folder / "t.xml").open("w", encoding="utf-8") as xml,
        (folder / "t.fwf").open("w", encoding="utf-8") as fixed,
        (folder / "t.log").open("w", encoding="utf-8") as log,
    ):
        xml.write("<orders>\n")
        for number, row in enumerate(csv.reader(source)):
            padded = (cell.strip().ljust(width) for cell, width in zip(row, WIDTHS, strict=True))
            fixed.write("".join(padded).replace("\n", " ") + "\n")
            if number > 0:
                log.write(" ".join(row).replace("\n", " ") + "\n")
                cells = zip(HEADER, map(escape, row), strict=True)
                xml.write("<order>" + "".join(f"<{n}>{v}</{n}>" for n, v in cells) + "</order>\n")
        xml.write("</orders>\n")
    return ["zip", "xml", "fwf", "log"]


def measure(kernel: Kernel, folder: Path, rows: int) -> Iterator[tuple[str, tuple[float, float]]]:
    """Processor seconds, and the megabytes that the table takes in Spark."""
    kernel.run(f'%load "{ORDERS.file(rows)}" --as orders')
    kernel.run(*(f"%export t.{ending} --force" for ending in EXPORTED))
    for ending in EXPORTED + write_others(folder):
        seconds = processor_seconds(kernel, f"%load t.{ending} --as orders")
        if kernel.json("table")["total"] != rows:
            raise SystemExit(f"Rows were lost or added in {ending}.")
        kernel.run("%spark")
        stored = sum(each["memory"] + each["disk"] for each in kernel.json("spark")["columns"])
        yield ending, (seconds, stored / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs=2, default=[100_000, 1_000_000])
    small, large = parser.parse_args().rows
    with tempfile.TemporaryDirectory() as name, started(Path(name)) as kernel:
        dict(measure(kernel, Path(name), small))  # Warms the compiler.
        fewer, more = (dict(measure(kernel, Path(name), rows)) for rows in (small, large))
    print(f"{'':8} processor seconds, then MB, for {small:,} and {large:,} rows")
    for ending, (seconds, size) in fewer.items():
        print(
            f"{ending:8} {seconds:7.2f} {more[ending][0]:7.2f} {size:7.0f} {more[ending][1]:7.0f}"
        )


if __name__ == "__main__":
    main()
