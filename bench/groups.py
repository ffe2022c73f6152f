"""Times `%group` and `%join` beside DuckDB, with few and with many distinct keys.

Both start from typed tables in memory and make a whole new table. IRefine keeps the order of the
rows, and DuckDB is not asked to.
"""

import argparse
import re
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import duckdb
from peers import seconds

from kernel import Kernel, started

BOUND = 2
STATES = 50


class Case(NamedTuple):
    name: str
    magic: str
    query: str


def grouping(name: str, key: str, options: str, aggregates: str) -> Case:
    return Case(
        name,
        f"%group {key} {options} --as result",
        f"select {key}, {aggregates} from sales group by all",
    )


def joining(name: str, other: str, key: str, how: str) -> Case:
    return Case(
        name,
        f"%join {other} --on {key} --how {how} --max-rows 100000000",
        f"from sales {how} join {other} using ({key})",
    )


SUMS = "--count --sum amount --mean items", "count(*), sum(amount), avg(items)"
MEDIANS = "--median amount --distinct items", "median(amount), count(distinct items)"
CASES = [
    grouping("count, sum and mean, few keys", "state", *SUMS),
    grouping("count, sum and mean, many keys", "customer", *SUMS),
    grouping("median and distinct, few keys", "state", *MEDIANS),
    grouping("median and distinct, many keys", "customer", *MEDIANS),
    joining("left join, few keys", "states", "state", "left"),
    joining("left join, many keys", "customers", "customer", "left"),
    joining("inner join that doubles the rows, many keys", "phones", "customer", "inner"),
]


def write_tables(db: duckdb.DuckDBPyConnection, folder: Path, rows: int) -> None:
    """Half as many customers as sales. A tenth of them are missing from `customers`."""
    tables = {
        "sales": f"""select 'S' || hash(i, 1) % {STATES} as state,
            'C' || hash(i + {rows}) % {rows // 2} as customer,
            (hash(i + {2 * rows}) % 100000)::int / 100 as amount,
            (hash(i + {3 * rows}) % 20)::bigint as items from range({rows}) t(i)""",
        "states": f"select 'S' || i as state, 'Capital ' || i as capital from range({STATES}) t(i)",
        "customers": f"""select 'C' || i as customer, 'Name ' || hash(i) as name
            from range({rows // 2}) t(i) where i % 10 > 0""",
        "phones": f"select 'C' || i % {rows // 2} as customer, i as phone from range({rows}) t(i)",
    }
    for name, query in tables.items():
        db.execute(f"create table {name} as {query}")
        db.table(name).write_parquet(str(folder / f"{name}.parquet"))


def in_both(db: duckdb.DuckDBPyConnection, kernel: Kernel, case: Case) -> tuple[float, float]:
    """IRefine's seconds and DuckDB's. The tables are loaded anew, so that no result is cached."""
    for name in [*re.findall(r"%join (\w+)", case.magic), "sales"]:
        kernel.run(f"%load {name}.parquet")
    in_duckdb = partial(db.execute, f"create or replace table result as {case.query}")
    return kernel.run(case.magic), seconds(in_duckdb)


def warm_up(db: duckdb.DuckDBPyConnection, kernel: Kernel, case: Case, duration: float) -> float:
    """Repeats a case for some seconds, and returns IRefine's time in the first run."""
    end = time.monotonic() + duration
    first, _ = in_both(db, kernel, case)
    while time.monotonic() < end:
        in_both(db, kernel, case)
    return first


def is_same_table(db: duckdb.DuckDBPyConnection, kernel: Kernel, folder: Path) -> bool:
    kernel.run("%export result.parquet")
    mine = db.read_parquet(str(folder / "result.parquet"))
    return checksum(mine) == checksum(db.table("result"))


def checksum(table: duckdb.DuckDBPyRelation) -> object:
    """Of the rows in any order. Decimals are rounded, since DuckDB's sums are not exact."""
    cells = [
        f'round("{name}", 6)' if str(kind) == "DOUBLE" else f'"{name}"::varchar'
        for name, kind in zip(table.columns, table.types, strict=True)
    ]
    return table.aggregate(f"count(*), sum(hash({', '.join(cells)}))").fetchall()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=15, help="how many to take the median of")
    parser.add_argument("--warm-up", type=float, default=30, help="seconds to repeat a case first")
    parser.add_argument("--only", metavar="REGEX", default="", help="the cases to run")
    arguments = parser.parse_args()
    db = duckdb.connect(config={"autoinstall_known_extensions": False})
    too_slow = False
    with tempfile.TemporaryDirectory() as name, started(Path(name)) as kernel:
        write_tables(db, Path(name), arguments.rows)
        print(f"{'first':>7} {'IRefine':>7} {'DuckDB':>7} {'ratio':>5}")
        for case in (case for case in CASES if re.search(arguments.only, case.name)):
            first = warm_up(db, kernel, case, arguments.warm_up)
            runs = [in_both(db, kernel, case) for _ in range(arguments.runs)]
            if not is_same_table(db, kernel, Path(name)):
                sys.exit(f"The tables differ: {case.name}.")
            mine, theirs = map(statistics.median, zip(*runs, strict=True))
            print(f"{first:7.3f} {mine:7.3f} {theirs:7.3f} {mine / theirs:5.1f}  {case.name}")
            too_slow |= mine > BOUND * theirs
    if too_slow:
        sys.exit(f"Some take over {BOUND} times as long as in DuckDB.")


if __name__ == "__main__":
    main()
