"""Times %find-duplicates beside Splink on DuckDB, and scores both against the truth."""

import argparse
import csv
import logging
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Hashable, Iterable
from pathlib import Path

import people

from kernel import Kernel, started

MAX_GROWTH = 15
"""How many times longer ten times the rows may take."""

SPLINK_BLOCKING = [
    ["first_name", "surname"],
    ["surname", "dob"],
    ["first_name", "dob"],
    ["postcode"],
    ["dob", "town"],
    ["surname", "town"],
]
SPLINK_TRAINING = [["first_name", "surname"], ["postcode"]]


def pairs(labels: Iterable[Hashable]) -> int:
    return sum(size * (size - 1) // 2 for size in Counter(labels).values())


def report(name: str, seconds: float, found: list[str], truth: list[str]) -> None:
    right, claimed, wanted = pairs(zip(found, truth, strict=True)), pairs(found), pairs(truth)
    f1 = 2 * right / (claimed + wanted) if claimed + wanted else 1
    print(
        f"{name:28} {seconds:6.1f} s  F1 {f1:.3f}"
        f"  {claimed - right:,} wrong and {wanted - right:,} missed of {wanted:,} pairs",
        flush=True,
    )


def generate(file: Path, kind: str, size: int) -> list[str]:
    """Writes a table without its truth, and returns that."""
    rows = people.table(kind, size)
    truth = [row.pop("truth") for row in rows]
    people.write(file, rows)
    return truth


def irefine(kernel: Kernel, file: Path) -> tuple[float, list[str]]:
    seconds = kernel.run(f"%load {file.name}", "%find-duplicates --as found")
    kernel.run("%export found.csv")
    with open(file.with_name("found.csv"), encoding="utf-8", newline="") as found:
        return seconds, [row["found"] for row in csv.DictReader(found)]


def splink(file: Path) -> tuple[float, list[str]]:
    """Set up as Splink's tutorial on historical people is, but with narrower, faster blocking."""
    import duckdb
    import splink.comparison_library as compare
    from splink import DuckDBAPI, Linker, SettingsCreator, block_on

    start = time.perf_counter()
    database = duckdb.connect()
    database.execute(
        "CREATE TABLE people AS"
        " SELECT row_number() OVER () AS unique_id, * FROM read_csv(?, all_varchar = true)",
        [str(file)],
    )
    comparisons = [
        compare.NameComparison("first_name"),
        compare.NameComparison("surname"),
        compare.DateOfBirthComparison("dob", input_is_string=True),
        compare.PostcodeComparison("postcode"),
        compare.ExactMatch("town").configure(term_frequency_adjustments=True),
        compare.ExactMatch("occupation").configure(term_frequency_adjustments=True),
    ]
    rules = [block_on(*rule) for rule in SPLINK_BLOCKING]
    linker = Linker(
        "people", SettingsCreator("dedupe_only", comparisons, rules), DuckDBAPI(database)
    )
    logging.getLogger("splink").setLevel(logging.ERROR)
    linker.training.estimate_probability_two_random_records_match(
        [block_on("first_name", "surname", "dob")], recall=0.6
    )
    linker.training.estimate_u_using_random_sampling(max_pairs=2e6, seed=1)
    for rule in SPLINK_TRAINING:
        linker.training.estimate_parameters_using_expectation_maximisation(
            block_on(*rule), estimate_without_term_frequencies=True
        )
    predicted = linker.inference.predict(threshold_match_probability=0.9)
    groups = linker.clustering.cluster_pairwise_predictions_at_threshold(predicted, 0.9)
    seconds = time.perf_counter() - start
    ids = database.sql(f"SELECT cluster_id FROM {groups.physical_name} ORDER BY unique_id")
    return seconds, [str(row[0]) for row in ids.fetchall()]


def speed(folder: Path, rows: int) -> bool:
    file, seconds = folder / "people.csv", []
    for size in (rows // 10, rows):
        truth = generate(file, "people", size)
        with started(folder) as kernel:
            taken, found = irefine(kernel, file)
        report(f"IRefine, {size:,} people", taken, found, truth)
        seconds.append(taken)
    theirs, found = splink(file)
    report(f"Splink, {rows:,} people", theirs, found, truth)
    return seconds[1] <= min(theirs, MAX_GROWTH * seconds[0])


def quality(folder: Path, rows: int) -> None:
    with started(folder) as kernel:
        for kind in people.KINDS:
            truth = generate(folder / f"{kind}.csv", kind, rows)
            report(kind, *irefine(kernel, folder / f"{kind}.csv"), truth)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, help="by default a million, or 10,000 with --quality")
    parser.add_argument("--quality", action="store_true", help="score each kind of table instead")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if arguments.quality:
            quality(Path(folder), arguments.rows or 10_000)
        elif not speed(Path(folder), arguments.rows or 1_000_000):
            sys.exit(f"IRefine was slower than Splink, or its time grew over {MAX_GROWTH} times.")


if __name__ == "__main__":
    main()
