"""Times the installed kernel beside its peers, and fails unless all export the same table."""

import argparse
import csv
import hashlib
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import chart
import peers
from catalogue import CATALOGUE
from orders import ORDERS
from workload import Workload

from kernel import started

PHASES = """start load facet_click other_facet cluster recipe_export whole_job undo_all swap
    undo_buried""".split()
WORKLOADS = {work.name: work for work in (ORDERS, CATALOGUE)}


def irefine(work: Workload, source: Path, target: Path, pause: float = 0) -> dict[str, float]:
    first, *clicks = (f"%%facets\n{work.engine_config(click)}" for click in work.clicks)
    begun = time.perf_counter()
    with started(target.parent) as kernel:
        kernel.run("%%load\na,b\n1,2", "%facet a")
        times = {"start": time.perf_counter() - begun}
        time.sleep(pause)
        times["load"] = kernel.run(f'%load "{source}"', first)
        times["facet_click"] = statistics.median(kernel.run(click) for click in clicks)
        # Unlike those, the first click in a facet has to count rows.
        times["other_facet"] = kernel.run(f"%facet {work.facets[1]} --blank --invert\n%facets")
        kernel.run("%unfacet --all")
        if work.clustered:
            times["cluster"] = kernel.run(f"%cluster {work.clustered} --method fingerprint")
        times["recipe_export"] = kernel.run(f'%apply "{work.recipe}"', f'%export "{target}"')
        times["undo_all"] = kernel.run("%undo --to 0", "%show")
        kernel.run(f"%redo --to {len(json.loads(work.recipe.read_text()))}", first)
        times["swap"] = kernel.run(work.swap, "%show", "%facets")
        times["undo_buried"] = kernel.run(work.undo_buried, "%show", "%facets")
    return times


def after_pause(work: Workload, source: Path, target: Path) -> dict[str, float]:
    """IRefine as a person meets it, who takes long enough over a first cell for it to warm up."""
    return irefine(work, source, target, pause=15)


def openrefine(work: Workload, source: Path, target: Path) -> dict[str, float]:
    built = Path(__file__).resolve().with_name("openrefine") / "target"
    subprocess.run(["mvn", "-B", "-q", "compile"], cwd=built.parent, check=True)
    classes = f"{built / 'classes'}:{(built / 'classpath').read_text()}"
    java = ["java", "-Xmx12g", "-Dfile.encoding=UTF-8", "-Duser.timezone=UTC", "-cp", classes]
    arguments = [str(source), str(work.recipe), str(target), *map(work.engine_config, work.clicks)]
    printed = subprocess.check_output([*java, "dev.irefine.bench.Bench", *arguments])
    return dict(json.loads(printed.splitlines()[-1]))


RUNS: list[Callable[[Workload, Path, Path], dict[str, float]]] = [
    irefine,
    after_pause,
    openrefine,
    peers.duckdb,
    peers.polars,
]
SYSTEMS = {run.__name__: run for run in RUNS}


def digest(path: Path) -> str:
    """A hash of the parsed fields, so that the style of quoting does not count."""
    total = hashlib.sha256()
    with path.open(newline="", encoding="utf-8") as text:
        for row in csv.reader(text):
            total.update("\0".join(row).encode() + b"\1")
    return total.hexdigest()[:12]


def measure(system: str, work: Workload, source: Path) -> tuple[dict[str, float], str]:
    """In a new process, so that no round warms the next."""
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as process:
        target = Path(folder) / "out.csv"
        times = process.submit(SYSTEMS[system], work, source, target).result()
        return times | {"whole_job": times["load"] + times["recipe_export"]}, digest(target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workload", choices=WORKLOADS, default="orders")
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=1, help="interleaved; medians are reported")
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=list(SYSTEMS))
    parser.add_argument("--chart", type=Path, help="an SVG file for the whole job")
    options = parser.parse_args()
    work = WORKLOADS[options.workload]
    source = work.file(options.rows, options.seed)
    rounds: dict[str, list[dict[str, float]]] = {system: [] for system in options.systems}
    digests: dict[str, set[str]] = {system: set() for system in rounds}
    for _ in range(options.runs):
        for system, measured in rounds.items():
            times, table = measure(system, work, source)
            measured.append(times)
            digests[system].add(table)
    print(f"{'seconds':14}", *(f"{system:>13}" for system in rounds))
    for phase in PHASES:
        medians = (
            f"{statistics.median(run[phase] for run in runs):.3f}" if phase in runs[0] else "-"
            for runs in rounds.values()
        )
        print(f"{phase:14}", *(f"{median:>13}" for median in medians))
    print(f"{'output':14}", *(f"{'/'.join(found):>13}" for found in digests.values()))
    if options.chart:
        whole = {
            system: statistics.median(run["whole_job"] for run in runs)
            for system, runs in rounds.items()
            if system != after_pause.__name__
        }
        options.chart.write_text(chart.bars(f"Load, clean and export {options.rows:,} rows", whole))
    if len(set().union(*digests.values())) > 1:
        sys.exit("The exported tables differ.")


if __name__ == "__main__":
    main()
