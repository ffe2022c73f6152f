"""Times every operation, facet and key-collision method against `%load`, the slowest first.

Each takes a column that suits it badly, mostly one in which no value repeats.
"""

import argparse
import re
import statistics
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import psutil  # type: ignore[import-untyped, unused-ignore]
from orders import ORDERS

from kernel import Kernel, in_full, started

BOUND = 5
WARM_UP_ROWS = 100_000
SHIPPED = "'cells.status.value == \"shipped\"'"
PHONETIC = ["metaphone3", "cologne-phonetic", "daitch-mokotoff", "beider-morse"]

# Only the last line of a case is timed. Any before it prepare the table.
CASES = [
    "%transform comment = value.trim().toTitlecase().replace(/\\s+/, ' ')",
    "%transform ordered = value.toDate().toString('d MMM yyyy')",
    "%transform email --repeat 10 = value.replace('a', '')",
    "%add-column domain --from email = value.split('@')[1]",
    "%add-column times --from phone = facetCount(value, 'value', 'phone')",
    "%add-column twin --from email = cross(value, 'other', 'email')[0].cells.city.value",
    "%mass-edit email --from a --to b",
    "%edit 5 email a",
    "%fill-down comment",
    "%blank-down email",
    "%split-cells comment --separator ' '",
    "%split-cells tags --separator |\n%join-cells tags",
    "%split-cells tags --separator |\n%denormalize",
    "%split-cells tags --separator |\n%transform email = row.record.cells.tags.value.join(',')",
    "%split-column comment --separator ' ' --guess-types",
    "%join-columns name email comment",
    "%rename email address",
    "%remove-columns email",
    "%move-column email first",
    "%reorder-columns email id",
    f"%remove-rows --where {SHIPPED}",
    f"%keep-rows --where {SHIPPED}",
    f"%star --where {SHIPPED}",
    f"%flag --where {SHIPPED}",
    "%add-rows 1 --at 1",
    "%dedupe",
    "%sort email",
    "%sort city --then amount --type number --reverse",
    "%split-cells tags --separator |\n%sort comment --mode records",
    "%columns-to-rows phone comment --fill-down",
    "%rows-to-columns email 2",
    "%columnize country_code amount",
    "%append other",
    "%remove-columns comment\n%lookup other --on id --take comment",
    "%describe",
    "%facet email",
    "%facet amount --type number = value.toNumber()",
    "%facet ordered --type date = value.toDate()",
    "%facet comment --type search --regex --query 'a.+o$'",
    "%transform id amount = value.toNumber()\n%facet id amount --type scatter",
    "%facet comment --type word",
    "%facet email --type duplicates",
    "%facet comment --type length",
    "%facet comment --type blank",
    f"%star --where {SHIPPED}\n%facet --type star",
    f"%flag --where {SHIPPED}\n%facet --type flag",
    *(f"%cluster email --method {key}" for key in ["fingerprint", "ngram-fingerprint"]),
    *(f"%cluster name --method {key}" for key in PHONETIC),
    "%cluster email --method custom-key = value.split('@')[0]",
    "%cluster city --merge",
]


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    """Of all threads, so it hardly depends on the machine's other work."""


def timed(kernel: Kernel, cell: str) -> Cost:
    process = psutil.Process(kernel.pid)
    before = sum(process.cpu_times()[:2])
    seconds = kernel.run(cell)
    return Cost(seconds, sum(process.cpu_times()[:2]) - before)


def median(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


class Result(NamedTuple):
    cell: str
    cost: Cost
    load: Cost

    @property
    def ratio(self) -> float:
        return self.cost.seconds / self.load.seconds

    @property
    def is_too_slow(self) -> bool:
        """A phonetic method takes as long as its library does, and has no bound."""
        return self.ratio > BOUND and not self.cell.endswith(tuple(PHONETIC))


def load(kernel: Kernel, rows: int, name: str) -> Cost:
    return timed(kernel, f'%load "{ORDERS.file(rows)}" --as {name}')


def attempt(kernel: Kernel, case: str) -> tuple[str, Cost]:
    *preparation, cell = case.split("\n")
    kernel.run(*preparation)
    return cell, timed(kernel, in_full(cell))


def in_turn(kernel: Kernel, rows: int, cases: list[str]) -> list[Result]:
    """Against the median load."""
    loads = [load(kernel, rows, name) for name in ("other", "orders")]
    costs = []
    for case in cases:
        if case.startswith("%cluster"):  # Or else it would find its distinct values counted.
            loads.append(load(kernel, rows, "orders"))
        costs.append(attempt(kernel, case))
        kernel.run("%unfacet --all", "%undo --to 0")
    usual = median(loads)
    return [Result(cell, cost, usual) for cell, cost in costs]


def warm(folder: Path, rows: int, cases: list[str]) -> list[Result]:
    with started(folder) as kernel:
        in_turn(kernel, WARM_UP_ROWS, cases)
        return in_turn(kernel, rows, cases)


def fresh(folder: Path, rows: int, case: str) -> Result:
    """Against the load before it, in a kernel that has run neither."""
    with started(folder) as kernel:
        kernel.run("%%load\na,b\n1,2", "%facet a")  # Waits for Spark to start.
        first = load(kernel, rows, "orders")
        if "other" in case:
            load(kernel, rows, "other")
            kernel.run("%use orders")
        return Result(*attempt(kernel, case), first)


def measure(rows: int, cases: list[str], new_kernels: bool) -> list[Result]:
    with tempfile.TemporaryDirectory() as name:
        if new_kernels:
            return [fresh(Path(name), rows, case) for case in cases]
        return warm(Path(name), rows, cases)


def typical(runs: tuple[Result, ...]) -> Result:
    cells, costs, loads = zip(*runs, strict=True)
    return Result(cells[0], median(costs), median(loads))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=1, help="how many to take the median of")
    parser.add_argument("--only", metavar="REGEX", default="", help="the cases to run")
    parser.add_argument("--fresh", action="store_true", help="a new kernel for each case")
    arguments = parser.parse_args()
    cases = [case for case in CASES if re.search(arguments.only, case)]
    runs = [measure(arguments.rows, cases, arguments.fresh) for _ in range(arguments.runs)]
    results = [typical(case) for case in zip(*runs, strict=True)]
    print(f"{'seconds':>7} {'load':>5} {'ratio':>5} {'processor':>9} {'load':>5}")
    for result in sorted(results, key=lambda result: -result.ratio):
        cell, cost, base = result
        wall = f"{cost.seconds:7.2f} {base.seconds:5.2f} {result.ratio:5.1f}"
        print(f"{wall} {cost.processor_seconds:9.2f} {base.processor_seconds:5.2f}  {cell}")
    if any(result.is_too_slow for result in results):
        sys.exit(f"Some take over {BOUND} times as long as %load.")


if __name__ == "__main__":
    main()
