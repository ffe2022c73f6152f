"""Times nearest-neighbour clustering of the orders' first distinct names."""

import argparse
import csv
import tempfile
from pathlib import Path

from orders import ORDERS

from kernel import started


def write_names(target: Path, count: int) -> None:
    # Twice as many orders leave enough names once the repeats are gone.
    with open(ORDERS.file(2 * count), encoding="utf-8", newline="") as orders:
        names = list(dict.fromkeys(order["name"] for order in csv.DictReader(orders)))
    with target.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out).writerows([name] for name in ["name", *names[:count]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--values", type=int, default=100_000)
    values = parser.parse_args().values
    with tempfile.TemporaryDirectory() as name, started(Path(name)) as kernel:
        write_names(Path(name) / "names.csv", values)
        kernel.run("%load names.csv")
        for method in ("levenshtein", "ppm"):
            seconds = kernel.run(f"%cluster name --method {method}")
            print(f"{seconds:6.1f} s  {kernel.shown[-1]['text/plain'].splitlines()[0]}")


if __name__ == "__main__":
    main()
