"""A workload in DuckDB and in Polars."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from workload import Workload

FINGERPRINT = r"""
    select count(*) from (
        select 1 from (select distinct {0} v from t where {0} is not null)
        group by list_sort(list_distinct(string_split(
            regexp_replace(strip_accents(lower(trim(v))), '[[:punct:]]', '', 'g'), ' ')))
        having count(*) > 1)"""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def time_facets(
    load: Callable[[], object], count: Callable[[str], object], clicks: list[str]
) -> dict[str, float]:
    return {
        "load": seconds(load) + seconds(partial(count, clicks[0])),
        "facet_click": statistics.median(seconds(partial(count, click)) for click in clicks[1:]),
    }


def duckdb(work: Workload, source: Path, target: Path) -> dict[str, float]:
    import duckdb

    db = duckdb.connect(config={"autoinstall_known_extensions": False})
    db.execute("set enable_progress_bar = false")
    first, *others = work.facets

    def load() -> None:
        table = "create table t as from read_csv(?, all_varchar = true, header = true)"
        db.execute(table, [str(source)])

    def count(click: str) -> None:
        db.execute(f"select {first}, count(*) from t group by 1").fetchall()
        for name in others:
            query = f"select {name}, count(*) from t where {first} = ? group by 1"
            db.execute(query, [click]).fetchall()

    times = time_facets(load, count, work.clicks)
    if work.clustered:
        times["cluster"] = seconds(lambda: db.sql(FINGERPRINT.format(work.clustered)).fetchall())
    return times | {"recipe_export": seconds(lambda: db.sql(work.sql).write_csv(str(target)))}


def polars(work: Workload, source: Path, target: Path) -> dict[str, float]:
    import polars

    first, *others = work.facets
    rows = polars.LazyFrame()

    def load() -> None:
        nonlocal rows
        rows = polars.read_csv(source, infer_schema=False).lazy()

    def count(click: str) -> None:
        chosen = rows.filter(polars.col(first) == click)
        polars.collect_all(
            [rows.group_by(first).len(), *(chosen.group_by(name).len() for name in others)]
        )

    times = time_facets(load, count, work.clicks)
    return times | {"recipe_export": seconds(lambda: work.polars(rows).sink_csv(target))}
