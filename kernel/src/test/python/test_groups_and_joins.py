"""Groups and joins of seeded random tables, beside what DuckDB makes of the same files."""

import csv
import json
import os
import random
import subprocess

import pytest
from frontend import PATIENCE, started

pytestmark = pytest.mark.slow

SEEDS = range(int(os.environ.get("SEEDS", 4)))

# The row number `n` breaks ties, as the order of the rows does in IRefine.
AGGREGATES = {
    "--count": "count(*)",
    "--count word": "count(word)",
    "--sum real": "sum(real::decimal(18, 2))::double",
    "--sum whole": "sum(whole::bigint)::bigint",
    "--mean real": "avg(real::double)",
    "--median real": "median(real::double)",
    "--median whole": "median(whole::bigint)",
    "--min whole": "min(whole::bigint)",
    "--max real": "max(real::double)",
    "--min word": "min(word)",
    "--max word": "max(word)",
    "--distinct word": "count(distinct word)",
    "--commonest word": "first(word order by times desc, n) filter (word is not null)",
    "--longest word": "first(word order by length(word) desc, n) filter (word is not null)",
    "--first word": "first(word order by n) filter (word is not null)",
    "--last word": "last(word order by n) filter (word is not null)",
    "--join word": "string_agg(word, ', ' order by n)",
}


@pytest.fixture(scope="module")
def small_blocks(tmp_path_factory):
    """A kernel in which a hundred rows need shuffles, and one key can be too large for a task."""
    folder = tmp_path_factory.mktemp("small")
    with started(folder, env=os.environ | {"IREFINE_BLOCK_ROWS": "3"}) as frontend:
        yield frontend


@pytest.fixture(params=SEEDS)
def trial(request, tmp_path):
    kernel = request.getfixturevalue("small_blocks" if request.param % 2 else "kernel")
    return Trial(kernel, tmp_path, random.Random(request.param))


class Trial:
    def __init__(self, kernel, folder, chance):
        self.kernel, self.folder, self.chance = kernel, folder, chance
        self.views = ""

    def load(self, name, rows):
        """A table with blanks in every column, and a key that may have most of the rows."""
        chance = self.chance
        keys, hot = chance.choice([2, 10, 200]), chance.choice([0, 0, 0.8])
        makers = {
            "a": lambda: "hot" if chance.random() < hot else f"k{chance.randrange(keys)}",
            "b": lambda: chance.randrange(3),
            "real": lambda: f"{chance.randrange(-9999, 9999) / 100:.2f}",
            "whole": lambda: chance.randrange(-50, 50),
            "word": lambda: "".join(chance.choices("abc", k=chance.randint(1, 3))),
        }
        path = self.folder / f"{name}.csv"
        with path.open("w", newline="") as file:
            out = csv.writer(file)
            out.writerow(["id", *makers])
            for n in range(rows):
                out.writerow([n, *(m() if chance.random() > 0.1 else "" for m in makers.values())])
        self.kernel.run(f"%load '{path}' --separator , --header-row 1").data("table")
        self.views += f"""create view {name} as select *, id::int as n
            from read_csv('{path}', all_varchar = true, header = true);"""

    def check(self, magic, query):
        reply = self.kernel.run(magic).reply
        assert reply["status"] == "ok", reply
        rows = self.kernel.run("%show --rows 10000").data("table")["rows"]
        result = self.folder / "result.jsonl"
        script = f"{self.views} copy ({query}) to '{result}' (format json)"
        subprocess.run(["duckdb", "-bail", "-c", script], check=True, timeout=PATIENCE)
        theirs = [list(json.loads(line).values()) for line in result.read_text().splitlines()]
        mine = [[None if cell == "" else cell for cell in row] for row in rows]
        assert mine == [pytest.approx(row, rel=1e-12) for row in theirs], magic


def test_groups_equal_duckdbs(trial):
    trial.load("t", trial.chance.choice([0, 30, 90, 90, 90]))
    for keys in (["a"], ["b", "a"]):
        options = trial.chance.sample(sorted(AGGREGATES), 9)
        columns = ", ".join(keys)
        trial.check(
            f"%group {' '.join(keys + options)} --as groups",
            f"""select {columns}, {", ".join(AGGREGATES[option] for option in options)}
            from (select *, count(*) over (partition by {columns}, word) as times from t)
            group by {columns} order by min(n)""",
        )
        trial.kernel.run("%use t")


def test_pivots_equal_duckdbs(trial):
    trial.load("t", 60)
    trial.check(
        "%group a --across b --count --max whole --as groups",
        """select p.* from (pivot (select a, coalesce(b, 'blank') as b, whole::int as w from t)
        on b using count(*), max(w) group by a) p
        order by (select min(n) from t where t.a is not distinct from p.a)""",
    )


def test_joins_equal_duckdbs(trial):
    trial.load("r", trial.chance.choice([0, 6, 60, 60]))
    trial.load("l", 12)
    for how in ("inner", "left", "full", "anti"):
        keys = trial.chance.choice([["a"], ["a", "b"], ["id"]])
        mine = [name if name in keys else f"l.{name}" for name in "id a b real whole word".split()]
        take, theirs, order = (
            ("", "", "") if how == "anti" else ("--take real", ", r.real as theirs", ", r.n")
        )
        trial.check(
            f"%join r --how {how} {take} " + " ".join(f"--on {key}" for key in keys),
            f"""select {", ".join(mine)} {theirs} from l {how} join r using ({", ".join(keys)})
            order by l.n {order}""",
        )
        trial.kernel.run("%undo")
