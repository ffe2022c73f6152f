"""Exports as other programs read them, and as they fare when the process or the disk fails."""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import closing
from pathlib import Path

import mistune
import psutil
import pytest
from bs4 import BeautifulSoup
from frontend import PATIENCE, launcher

AWKWARD = [
    "'); DROP TABLE t; --",
    "C:\\tmp\\",
    "a\\|b | c",
    "<script>alert(1)</script> &amp;",
    "*a* _b_ snake_case `c` ~~d~~ [e](f) ![g](h) $x$",
    "https://example.org www.example.org",
    "  padded\t",
    "two\nlines",
    "köln 😀",
]
GROW = "forRange(0, 100, 1, i, (value + i).sha1()).join('')"
NAME = 'the "text" | <b>'


@pytest.fixture
def awkward(kernel):
    kernel.run("%%load --as awkward\nn\n" + "1\n" * len(AWKWARD))
    kernel.run(f"%%transform n\n{json.dumps(AWKWARD, ensure_ascii=False)}[rowIndex]")
    kernel.run(f"%rename n '{NAME}'")
    return kernel


def export(kernel, file, options=""):
    done = kernel.run(f"%export '{file}' {options}")
    assert done.reply["status"] == "ok", done.reply
    return done.content("display_data")["data"]["text/plain"]


def run_sql(*files):
    with closing(sqlite3.connect(":memory:")) as database:
        for file in files:
            database.executescript(file.read_bytes().decode())
        rows = database.execute("SELECT * FROM t")
        return [column[0] for column in rows.description], rows.fetchall()


def texts_of_cells(html):
    """Fails if a cell holds any element but a line break."""
    cells = BeautifulSoup(html, "html.parser").select("th, td")
    assert {element.name for cell in cells for element in cell.find_all()} <= {"br"}
    return ["".join("\n" if part.name else part for part in cell.children) for cell in cells]


def test_sqlite_finds_real_types(typed, tmp_path):
    said = export(typed, tmp_path / "t.sql")
    assert run_sql(tmp_path / "t.sql")[1] == [
        ("0071", 1, 7.0, 1, "2021-03-01", "2021-03-01 00:00:00+00:00", "1"),
        ("=1+1", -(2**63), 7.5, 0, "1969-12-31", "2021-03-01 09:30:00+00:00", "n/a"),
        (None,) * 7,
    ]
    assert 'The cells of "mixed" have mixed types' in said
    assert "An error was written as null in 1 cell" in said


def test_text_stays_text_in_a_query(awkward, tmp_path):
    export(awkward, tmp_path / "t.sql")
    assert run_sql(tmp_path / "t.sql") == ([NAME], [(text,) for text in AWKWARD])


def test_a_script_can_add_any_number_of_rows_to_a_table(kernel, tmp_path):
    kernel.run("%%load --as many\nn\n" + "1\n" * 201)
    kernel.run('%transform n = rowIndex + forRange(0, 1100, 1, i, "\\r\\n").join("")')
    export(kernel, tmp_path / "none.sql", "--table t --where false")
    export(kernel, tmp_path / "all.sql", "--table t --no-create")
    _, rows = run_sql(tmp_path / "none.sql", tmp_path / "all.sql")
    assert rows == [(str(n) + "\r\n" * 1100,) for n in range(201)]


def test_text_stays_text_in_a_page(awkward, tmp_path):
    export(awkward, tmp_path / "t.html.gz")
    assert texts_of_cells(gzip.decompress((tmp_path / "t.html.gz").read_bytes())) == [
        NAME,
        *AWKWARD,
    ]


def test_text_stays_text_in_markdown(awkward, tmp_path):
    export(awkward, tmp_path / "t.md")
    render = mistune.create_markdown(
        escape=False, plugins=["table", "strikethrough", "url", "math"]
    )
    assert texts_of_cells(render((tmp_path / "t.md").read_text("utf-8"))) == [NAME, *AWKWARD]


@pytest.fixture
def folder(tmp_path):
    """An earlier export, and a small table that a recipe makes into a large one."""
    grow = {"op": "core/text-transform", "columnName": "n", "expression": GROW}
    (tmp_path / "recipe.json").write_text(json.dumps([grow]))
    (tmp_path / "in.csv").write_text("n\n" + "".join(f"{n}\n" for n in range(4000)))
    (tmp_path / "out.xlsx").write_text("earlier")
    return tmp_path


@pytest.mark.slow
def test_a_killed_export_leaves_a_whole_file(folder):
    command = [launcher(), "run", "recipe.json", "in.csv", "out.xlsx"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        deadline = time.monotonic() + PATIENCE
        while not any(folder.glob(".irefine-*/*")):
            assert process.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.01)
        process.kill()
    # On a busy machine the signal may come after the rename.
    earlier = (folder / "out.xlsx").read_bytes() == b"earlier"
    assert earlier or zipfile.ZipFile(folder / "out.xlsx").testzip() is None


@pytest.mark.skipif(sys.platform != "linux", reason="limits the files of another process")
@pytest.mark.parametrize("name", ["t.csv", "t.csv.gz", "t.xlsx", "t.parquet"])
def test_a_write_that_fails_leaves_the_earlier_file_and_holds_no_room(kernel, tmp_path, name):
    kernel.run("%%load --as large\nn\n" + "".join(f"{n}\n" for n in range(2000)))
    kernel.run(f"%transform n = {GROW}")
    (tmp_path / name).write_text("earlier")
    process = psutil.Process(kernel.manager.provisioner.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (2 << 20, hard))
    try:
        refusal = kernel.run(f"%export '{tmp_path / name}'").reply["evalue"]
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))
    assert "the disk has room" in refusal
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {name: "earlier"}
    held = [os.path.realpath(link) for link in Path(f"/proc/{process.pid}/fd").iterdir()]
    assert not [path for path in held if str(tmp_path) in path]
