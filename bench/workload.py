"""What a benchmark does: a generated table, three facets on it, and a recipe."""

import csv
import json
import random
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SYLLABLES = (
    "ba be bo da de di fa fo ga gu ha jo ka ki la le li lo ma me mi mo na ne no pa pe ra "
    "re ri ro sa se so ta te ti to va vi za lé mü ño"
).split()


def word(rng: random.Random, low: int, high: int) -> str:
    return "".join(rng.choices(SYLLABLES, k=rng.randint(low, high)))


def untidy(rng: random.Random, text: str) -> str:
    roll = rng.random()
    if roll < 0.85:
        return text
    return text.upper() if roll < 0.90 else text.lower() if roll < 0.95 else f" {text} "


@dataclass(frozen=True)
class Workload:
    name: str
    header: list[str]
    rows: Callable[[int, random.Random], Iterator[list[object]]]
    facets: list[str]
    """Columns. The first is selected, by each of `clicks` in turn."""
    clicks: list[str]
    swap: str
    undo_buried: str
    sql: str
    """The recipe's work for DuckDB, on the table `t`."""
    polars: Callable[[Any], Any]
    """The same, from a lazy frame to a lazy frame."""
    clustered: str | None = None
    """A column to cluster by fingerprint."""

    @property
    def recipe(self) -> Path:
        return Path(__file__).resolve().with_name(f"{self.name}.json")

    def engine_config(self, click: str) -> str:
        chosen = [{"v": {"v": click, "l": click}}]
        facets = [
            {"type": "list", "name": name, "columnName": name, "expression": "value"}
            | {"selection": [] if index else chosen}
            for index, name in enumerate(self.facets)
        ]
        return json.dumps({"mode": "row-based", "facets": facets})

    def file(self, rows: int, seed: int = 1) -> Path:
        """Generated on first use, in the temporary folder."""
        path = Path(tempfile.gettempdir()) / f"irefine-{self.name}-{rows}-{seed}.csv"
        if not path.exists():
            draft = path.with_suffix(".part")
            with draft.open("w", newline="", encoding="utf-8") as out:
                writer = csv.writer(out, lineterminator="\n")
                writer.writerow(self.header)
                writer.writerows(self.rows(rows, random.Random(seed)))
            draft.rename(path)
        return path
