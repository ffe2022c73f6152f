"""Runs each example notebook through nbconvert, and checks the values that it ends with."""

import csv
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pyarrow.parquet
import pytest
from frontend import PATIENCE

NOTEBOOKS = Path(__file__).parents[4] / "notebooks"
LEFTOVERS = shutil.ignore_patterns(".irefine-answers")


@dataclass
class Run:
    """The folder in which a notebook ran, and the outputs of all its cells."""

    folder: Path
    outputs: list

    def rows(self, name):
        with (self.folder / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    def displays(self, kind):
        mime = f"application/vnd.irefine.{kind}+json"
        return [output["data"][mime] for output in self.outputs if mime in output.get("data", {})]


@pytest.fixture
def run(tmp_path):
    """Executes a notebook in a copy of its folder, since it may write beside itself."""

    def execute(name, **parameters):
        folder = shutil.copytree(NOTEBOOKS, tmp_path / "notebooks", ignore=LEFTOVERS)
        notebook = folder / f"{name}.ipynb"
        command = ["jupyter", "nbconvert", "--execute", "--to", "notebook", "--inplace", notebook]
        env = os.environ | {f"IREFINE_PARAM_{key}": value for key, value in parameters.items()}
        done = subprocess.run(
            command, capture_output=True, text=True, timeout=5 * PATIENCE, env=env
        )
        assert done.returncode == 0, done.stderr
        cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
        return Run(folder, [output for cell in cells for output in cell.get("outputs", [])])

    return execute


@pytest.fixture
def site():
    """The address of the gazetteer that services.ipynb asks."""
    command = [sys.executable, NOTEBOOKS / "gazetteer.py", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as gazetteer:
        yield gazetteer.stdout.readline().strip()
        gazetteer.terminate()


def tidy_orders(run):
    """The rows of orders.csv, cleaned by Python as all its notebooks clean them."""
    orders = run.rows("orders.csv")
    for order in orders:
        order["city"] = order["city"].strip().title()
        order["place"] = f"{order['city']}, {order['country'].upper()}"
    return orders


def with_numbers(rows, column):
    return [row | {column: number_or_text(row[column])} for row in rows]


def number_or_text(text):
    return text if text in ("", "n/a") else float(text)


def after_the_recipe(order):
    amount = "" if order["amount"] == "n/a" else order["amount"]
    return order | {"status": order["status"].lower(), "amount": amount}


def test_every_notebook_has_a_test():
    tests = {f"test_{path.stem.replace('-', '_')}" for path in NOTEBOOKS.glob("*.ipynb")}
    assert "test_tour" in tests
    assert tests <= globals().keys()


def test_tour(run):
    tour = run("tour")
    expected = [order for order in tidy_orders(tour) if order["status"] != "cancelled"]
    for order in expected:
        order["contact"] = order.pop("email")
        order["country"] = order["country"].upper()
        order["status"] = order["status"].lower()
    exported = tour.rows("orders-clean.csv")
    assert with_numbers(exported, "amount") == with_numbers(expected, "amount")

    page = ["jupyter", "nbconvert", "--to", "html", "--stdout", tour.folder / "tour.ipynb"]
    assert ">Malmö, SE</span></td>" in subprocess.check_output(page, encoding="utf-8")


def test_monthly_job(run):
    job = run("monthly-job")
    expected = map(after_the_recipe, tidy_orders(job))
    assert with_numbers(job.rows("orders-clean.csv"), "amount") == with_numbers(expected, "amount")


@pytest.mark.slow
def test_from_openrefine(run):
    notebook = run("from-openrefine")
    expected = [after_the_recipe(order) for order in tidy_orders(notebook)]
    for order in expected:
        order["town"] = order.pop("city")
    exported = notebook.rows("orders-clean.csv")
    assert with_numbers(exported, "amount") == with_numbers(expected, "amount")

    steps = json.loads((notebook.folder / "my-recipe.json").read_text(encoding="utf-8"))
    assert len(steps) == 8
    assert {edit["to"] for edit in steps[1]["edits"]} == {order["town"] for order in expected}
    assert steps[-1]["expression"] == 'grel:cells.town.value + ", " + value.toUppercase()'


@pytest.mark.slow
def test_rewriting_history(run):
    notebook = run("rewriting-history")
    labels = [step.get("label") for step in notebook.displays("history")[-1]["steps"]]
    assert labels == ["tidy", None, "capitals", None, None]

    expected = [order for order in tidy_orders(notebook) if order["status"] != "cancelled"]
    for order in expected:
        order["language"] = order.pop("locale")
        order["country"] = order["country"].upper()
    table = notebook.displays("table")[-1]
    assert table["total"] == len(expected)
    assert [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]] == expected[:10]


@pytest.mark.slow
def test_services(run, site):
    rows = run("services", site=site).rows("cities-linked.csv")
    columns = ("city", "official_name", "population", "river", "country", "locale")
    assert [",".join(row[column] for column in columns) for row in rows] == [
        "Lyon,Lyon,520000,Rhône,FR,fr_FR",
        ",,,Saône,,",
        "Paris,Paris,2100000,Seine,FR,fr_FR",
        "Paris,Paris,25000,,US,en_US",
        "Porto,Porto,230000,Douro,PT,pt_PT",
        "Koblenz,Koblenz,115000,Rhine,DE,de_DE",
        ",,,Moselle,,",
        "Frankfurt (Oder),Frankfurt (Oder),,,DE,de_DE",
        "Atlantis,,,,GR,el_GR",
        "Lyon,Lyon,520000,Rhône,FR,fr_FR",
        ",,,Saône,,",
    ]


@pytest.mark.slow
def test_linked_data(run):
    assert run("linked-data").displays("table")[-1]["rows"] == [
        ["Jane Austen", 3, "1813"],
        ["Charlotte Brontë", 1, "1847"],
        ["George Eliot", 1, "1871"],
    ]


@pytest.mark.slow
def test_large_file(run):
    notebook = run("large-file", rows="100000")
    readings = notebook.rows("readings.csv")
    assert len(readings) == 100_000
    expected = [
        row | {"station": "Tromsø", "celsius": None if row["celsius"] == "n/a" else row["celsius"]}
        for row in with_numbers(readings, "celsius")
        if row["station"].lower() == "tromsø"
    ]
    assert pyarrow.parquet.read_table(notebook.folder / "tromso.parquet").to_pylist() == expected
