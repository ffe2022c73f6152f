"""The example plugin, built outside the checkout against the installed jars."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest
from cluster import standalone
from frontend import irefine, launcher, started

SOURCES = Path(__file__).parents[1] / "java/org/example/books"
SERVICES = "META-INF/services/dev.irefine.model.plugin.Plugin"

REFERENCES = """TI  - Crime and Punishment
SN  - 0-14-044913-2
ER  -
TI  - Crime & Punishment
SN  - 978-0-14-044913-6
ER  -
TI  - Untraced
AU  - Lane, Ada
AU  - Moss, Ben
SN  - 0-14-044913-3
ER  -
"""

CLEANING = """%load books.ris
%add-column checked --from SN = value.isbn13()
%isbn SN
%rename SN code
%facet code --type isbn --valid
%star --selected"""

CLEAN = [
    ["Crime and Punishment", "9780140449136", "9780140449136", None],
    ["Crime & Punishment", "9780140449136", "9780140449136", None],
]


def build(folder, *changes):
    """Builds the plugin as its author would, with each (old, new) replaced in its source."""
    shutil.copytree(SOURCES, folder / "src")
    sources = list((folder / "src").iterdir())
    for source in sources:
        for old, new in changes:
            source.write_text(source.read_text().replace(old, new))
    (folder / "classes" / SERVICES).parent.mkdir(parents=True)
    (folder / "classes" / SERVICES).write_text("org.example.books.BooksPlugin\n")
    installed = Path(launcher()).parents[1] / "lib/irefine/lib/*"
    javac = ["javac", "-J-XX:TieredStopAtLevel=1", "-proc:none", "-cp", installed, "-d", "classes"]
    subprocess.run([*javac, *sources], cwd=folder, check=True)
    subprocess.run(["jar", "cf", "books-1.0.jar", "-C", "classes", "."], cwd=folder, check=True)
    return folder / "books-1.0.jar"


def with_home(folder):
    return {**os.environ, "IREFINE_HOME": str(folder / "my home")}


@pytest.fixture(scope="module")
def jar(tmp_path_factory):
    return build(tmp_path_factory.mktemp("plugin"))


@pytest.fixture(scope="module")
def environment(tmp_path_factory, jar):
    environment = with_home(tmp_path_factory.mktemp("user"))
    added = irefine("plugin", "add", jar, env=environment)
    assert added.returncode == 0, added.stderr
    return environment


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    (folder / "books.ris").write_text(REFERENCES)
    return folder


@pytest.fixture(scope="module")
def extended(folder, environment):
    with started(folder, env=environment) as kernel:
        yield kernel


def rows(kernel, code):
    return kernel.run(f"{code}\n%show").data("table")["rows"]


def check_every_kind_of_extension(kernel, folder):
    load = f"%load {folder}/books.ris"
    clusters = kernel.run(f"{load}\n%cluster SN --method isbn").data("clusters")["clusters"]
    assert [len(cluster) for cluster in clusters] == [2]
    assert rows(kernel, CLEANING.replace("%load books.ris", load)) == CLEAN
    assert kernel.run("%facets").data("facets")["facets"][0]["lines"] == ["2 valid", "1 invalid"]
    assert rows(kernel, "%load isbn://97801404491 --limit 4")[3] == ["9780140449136"]


def test_it_works_in_a_notebook(extended, folder):
    check_every_kind_of_extension(extended, folder)


@pytest.mark.slow
def test_it_works_on_a_cluster(environment, folder, tmp_path):
    with standalone(tmp_path, workers=1) as url:
        remote = {**environment, "IREFINE_SPARK_MASTER": url, "IREFINE_BLOCK_ROWS": "2"}
        with started(folder, env=remote) as kernel:
            check_every_kind_of_extension(kernel, folder)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("%isb", "%isbn"),
        ("value.isbn", "isbn13"),
        ("%load x --format ri", "ris"),
        ("%cluster x --method isb", "isbn"),
        ("%facet x --type isb", "isbn"),
    ],
)
def test_tab_offers_its_names(extended, typed, offered):
    matches = extended.ask("complete_request", code=typed, cursor_pos=len(typed)).reply["matches"]
    assert matches == [offered]


@pytest.mark.parametrize(
    ("topic", "text"),
    [("", "Plugin books"), ("isbn", "Rewrites each valid"), ("isbn13", "The 13 digits")],
)
def test_help_explains_it(extended, topic, text):
    assert text in json.dumps([m["content"] for m in extended.run(f"%help {topic}").broadcasts])


def test_its_step_can_be_moved_undone_and_written_as_a_magic(extended, folder):
    extended.run(CLEANING)
    assert rows(extended, "%swap 2 3\n%recipe steps.ipynb --magics") == CLEAN
    written = (folder / "steps.ipynb").read_text()
    assert "%isbn code" in written
    assert "%facet code --type isbn --valid" in written
    assert rows(extended, "%undo\n%undo")[0][1] == "0-14-044913-2"


@pytest.mark.parametrize(
    "use",
    [
        "%isbn SN",
        "%transform SN = value.isbn13()",
        "%facet SN --type isbn",
        "%facet SN = value.isbn13()",
        "%facet SN --type isbn --valid\n%star --selected\n%unfacet --all",
    ],
)
def test_a_saved_project_names_the_plugin_that_it_needs(extended, kernel, tmp_path, use):
    saved = rows(extended, f"%load books.ris\n{use}\n%save {tmp_path}/p")

    assert rows(extended, f"%open {tmp_path}/p") == saved
    assert "needs the plugin books" in kernel.run(f"%open {tmp_path}/p").reply["evalue"]
    assert rows(kernel, f"%open {tmp_path}/p --no-history") == saved


def test_a_project_that_was_only_loaded_through_it_opens_anywhere(extended, kernel, tmp_path):
    saved = rows(extended, f"%load books.ris\n%transform TI = value.trim()\n%save {tmp_path}/p")
    assert rows(kernel, f"%open {tmp_path}/p") == saved


def test_a_recipe_names_the_plugin_that_it_needs(cities):
    refused = cities.run('%%apply\n[{"op": "books/isbn-normalization", "columnName": "city"}]')
    assert "needs the plugin books" in refused.reply["evalue"]


def test_it_can_be_replaced_listed_and_removed(jar, tmp_path):
    home = with_home(tmp_path)
    for _ in range(2):
        assert "Added the plugin books" in irefine("plugin", "add", jar, env=home).stdout
    assert irefine("plugin", "list", env=home).stdout.startswith("books\n  function isbn13\n")
    assert 'Did you mean "books"' in irefine("plugin", "remove", "book", env=home).stderr
    assert irefine("plugin", "remove", "books", env=home).returncode == 0
    assert "No plugin is installed" in irefine("plugin", "list", env=home).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (("isbn13(text)", "trim(text)"), "the function trim exists already"),
        (("books/isbn-normalization", "core/isbn"), "must start with books/"),
        (('return "books"', 'return "../books"'), "lower-case letters"),
        (('return "isbn"', 'return "word"'), "%facet --type word exists already"),
        (("new IsbnFacetView(),", ""), "no FacetView"),
        (('"books', '"library'), "the plugin books has the function isbn13 too"),
    ],
)
def test_a_plugin_that_would_clash_is_not_added(environment, tmp_path, change, reason):
    refused = irefine("plugin", "add", build(tmp_path, change), env=environment)
    assert (refused.returncode, reason in refused.stderr) == (1, True), refused.stderr
    assert os.listdir(Path(environment["IREFINE_HOME"]) / "plugins") == ["books.jar"]


def test_a_file_that_is_no_plugin_is_not_added(tmp_path):
    (tmp_path / "text.jar").write_text("hello")
    with ZipFile(tmp_path / "other.jar", "w") as other:
        other.writestr("readme.txt", "hello")
    for name, reason in [("text.jar", "not a whole jar"), ("other.jar", "not a plugin")]:
        assert reason in irefine("plugin", "add", tmp_path / name, env=with_home(tmp_path)).stderr


def test_a_plugin_that_no_longer_loads_stops_every_cell_and_can_be_removed(tmp_path):
    home = with_home(tmp_path)
    plugins = Path(home["IREFINE_HOME"]) / "plugins"
    plugins.mkdir(parents=True)
    with ZipFile(plugins / "old.jar", "w") as broken:
        broken.writestr(SERVICES, "org.example.Gone\n")

    with started(tmp_path, env=home) as kernel:
        assert "org.example.Gone" in kernel.run("1 + 1").reply["evalue"]
    assert irefine("plugin", "list", env=home).stdout.startswith("old\n  Cannot read the plugin")
    assert irefine("plugin", "remove", "old", env=home).returncode == 0


@pytest.mark.slow
def test_the_manuals_example_builds_as_the_manual_says(tmp_path):
    page = (Path(__file__).parents[4] / "docs/plugins.md").read_text()
    source, commands = re.findall(r"(?s)```\w+\n(.*?)```", page)
    (tmp_path / "ShoutPlugin.java").write_text(source)
    prefix = Path(launcher()).parents[1]
    path = f"{prefix}/bin:{os.environ['PATH']}"
    user = {**with_home(tmp_path), "PREFIX": str(prefix), "PATH": path}

    subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env=user, check=True)

    with started(tmp_path, env=user) as kernel:
        kernel.run("%%load\nword\nhi")
        assert rows(kernel, "%transform word = value.shout()") == [["hi!"]]
