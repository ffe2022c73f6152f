"""Times %suggest beside a new kernel's first %load of the orders, and checks its counts."""

import argparse
import csv
import os
import sys
import tempfile
from pathlib import Path

from orders import ORDERS

from kernel import started

MAX_RATIO = 3


def true_counts(orders: Path) -> dict[tuple[str, str], int]:
    """Some of the counts, by kind and column, worked out without the kernel."""
    spaced = ("name", "city", "country_code")
    counts = {("spaces", column): 0 for column in spaced} | {("placeholder", "amount"): 0}
    with orders.open(encoding="utf-8", newline="") as text:
        for order in csv.DictReader(text):
            counts["placeholder", "amount"] += order["amount"] == "n/a"
            for column in spaced:
                counts["spaces", column] += order[column] != order[column].strip()
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--heap", default="1g")
    arguments = parser.parse_args()
    orders = ORDERS.file(arguments.rows)
    environment = os.environ | {"IREFINE_JAVA_OPTS": f"-Xmx{arguments.heap}"}
    with tempfile.TemporaryDirectory() as folder, started(Path(folder), env=environment) as kernel:
        kernel.run("%%load\na,b\n1,2", "%facet a")  # Waits for Spark to start.
        load = kernel.run(f"%load '{orders}'")
        suggest = kernel.run("%suggest")
        found = kernel.json("suggestions")["suggestions"]
        sure = {(one["kind"], one["column"]): one["count"] for one in found if one["sure"]}
        faults = [
            f"wrong count for {key}" for key, n in true_counts(orders).items() if sure.get(key) != n
        ]
        for one in found:
            print("sure" if one["sure"] else "    ", one["sentence"])
            if one["sure"]:
                kernel.run(one["cell"])
                if f" {one['count']:,} cell" not in kernel.shown[-1]["text/plain"]:
                    faults.append(f"another count from {one['cell'][:60]}")
    print(f"%load {load:.1f} s, %suggest {suggest:.1f} s: {suggest / load:.1f} times as long")
    if suggest > MAX_RATIO * load:
        faults.append(f"over {MAX_RATIO} times as long")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
