"""Times loading and exporting the orders as Parquet, beside DuckDB, each in a new process.

Both load DuckDB's file into a stored table, count a facet, and export the table with Snappy.
"""

import argparse
import multiprocessing
import statistics
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import duckdb
from orders import ORDERS
from peers import seconds

from kernel import started

BOUND = 1.5
FACET = ORDERS.facets[0]


def connect() -> duckdb.DuckDBPyConnection:
    db = duckdb.connect(config={"autoinstall_known_extensions": False})
    db.execute("set enable_progress_bar = false")
    return db


def in_irefine(folder: Path) -> tuple[float, float]:
    with started(folder) as kernel:
        kernel.run("%%load\na,b\n1,2", "%facet a")  # Waits for Spark to start.
        return (
            kernel.run("%load orders.parquet", f"%facet {FACET}"),
            kernel.run("%export irefine.parquet --codec snappy"),
        )


def in_duckdb(folder: Path) -> tuple[float, float]:
    db = connect()

    def load() -> None:
        db.execute("create table t as from read_parquet(?)", [str(folder / "orders.parquet")])
        db.execute(f"select {FACET}, count(*) from t group by 1").fetchall()

    def export() -> None:
        db.table("t").write_parquet(str(folder / "duckdb.parquet"), compression="snappy")

    return seconds(load), seconds(export)


def checksum(file: Path) -> object:
    """Of the names, the types, and each row with its position."""
    table = connect().read_parquet(str(file), file_row_number=True)
    cells = ", ".join(f'"{name}"' for name in table.columns)
    return table.columns, table.types, table.aggregate(f"sum(hash({cells}))").fetchall()


def run(folder: Path) -> tuple[float, ...]:
    mine = in_irefine(folder)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        theirs = process.submit(in_duckdb, folder).result()
    exports = [folder / "irefine.parquet", folder / "duckdb.parquet"]
    if checksum(exports[0]) != checksum(exports[1]):
        sys.exit("The exports differ.")
    megabytes = [file.stat().st_size / 1e6 for file in exports]
    for file in exports:
        file.unlink()
    return mine[0], theirs[0], mine[1], theirs[1], *megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=10_000_000)
    parser.add_argument("--runs", type=int, default=3, help="how many to take the median of")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        orders = connect().read_csv(str(ORDERS.file(arguments.rows)), all_varchar=True)
        orders.write_parquet(str(Path(name, "orders.parquet")))
        runs = [run(Path(name)) for _ in range(arguments.runs)]
    medians = [statistics.median(each) for each in zip(*runs, strict=True)]
    mine, theirs = medians[::2], medians[1::2]
    print(f"{'IRefine':>7} {'DuckDB':>7} {'ratio':>5}")
    for my, their, what in zip(mine, theirs, ["load, s", "export, s", "export, MB"], strict=True):
        print(f"{my:7.2f} {their:7.2f} {my / their:5.2f}  {what}")
    if any(my > BOUND * their for my, their in zip(mine, theirs, strict=True)):
        sys.exit(f"IRefine takes over {BOUND} times as much as DuckDB.")


if __name__ == "__main__":
    main()
