"""These tests drive the `irefine` kernel that Jupyter finds; `install/test` installs one first."""

import os

import database_servers
import pytest
from database_client import SERVERS, Database
from database_servers import PASSWORD, USER, program, shell
from frontend import started


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only in `install/test --all`")


@pytest.fixture(scope="session")
def terminal(tmp_path_factory):
    """A file of all that the shared kernel writes to the terminal that started Jupyter."""
    return tmp_path_factory.mktemp("terminal") / "output.txt"


@pytest.fixture(scope="session")
def kernel(tmp_path_factory, terminal):
    """One kernel for every test that leaves it running, since a start takes seconds."""
    folder = tmp_path_factory.mktemp("notebook")
    with terminal.open("w") as output, started(folder, stdout=output, stderr=output) as frontend:
        yield frontend


@pytest.fixture(scope="session")
def postgresql_server():
    with database_servers.postgresql() as server:
        yield server


@pytest.fixture(scope="session")
def mariadb_server(tmp_path_factory):
    with database_servers.mariadb(tmp_path_factory.mktemp("mariadb")) as server:
        yield server


@pytest.fixture(scope="session")
def mysql_server(tmp_path_factory):
    with database_servers.mysql(tmp_path_factory.mktemp("mysql")) as server:
        yield server


@pytest.fixture(scope="module")
def database_kernel(tmp_path_factory):
    """Its blocks are small, and its zone has an hour that never happens and one that repeats."""
    secrets = {
        "IREFINE_SECRET_ANN": f"{USER}:{PASSWORD}",
        "IREFINE_SECRET_BAD": f"{USER}:{PASSWORD}x",
    }
    settings = {
        "IREFINE_BLOCK_ROWS": "3",
        "IREFINE_SPARK_MASTER": "local[3]",
        "TZ": "Pacific/Chatham",
    }
    with started(tmp_path_factory.mktemp("tables"), env=os.environ | secrets | settings) as kernel:
        yield kernel


@pytest.fixture(params=["sqlite", "duckdb", *SERVERS])
def db(request, database_kernel, tmp_path):
    kind = request.param
    if kind not in SERVERS:
        file = tmp_path / f"my shop%20#.{kind}"
        client = (
            [file] if kind == "sqlite" else [program("duckdb"), "-bail", "-noheader", "-list", file]
        )
        return Database(kind, database_kernel, f"'{file}'", client)
    port, client = request.getfixturevalue(f"{kind}_server")
    if kind == "postgresql":
        shell(client, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        name = "postgres"
    else:
        shell(client, "DROP DATABASE IF EXISTS d; CREATE DATABASE d")
        name = "d?sslMode=trust" if kind == "mysql" else "d"
        client = [*client, "--database=d", "--default-character-set=utf8mb4"]
    return Database(
        kind, database_kernel, f"jdbc:{kind}://127.0.0.1:{port}/{name} --auth ANN", client
    )


@pytest.fixture
def cities(kernel):
    """The shared kernel, with a fresh project."""
    loaded = kernel.run("%%load --as cities\ncity,country\nlyon,FR\nköln,DE\n")
    assert loaded.reply["status"] == "ok", loaded.reply
    return kernel


@pytest.fixture
def typed(kernel):
    """The shared kernel, with a column of each type. The last row has only blanks and an error."""
    kernel.run(
        """%%load --as typed --keep-blank-rows
code,whole,real,truth,day,moment,mixed
0071,1,7,y,2021-03-01,2021-03-01T00:00:00Z,1
=1+1,-9223372036854775808,7.5,n,1969-12-31,2021-03-01T09:30:00Z,n/a
,?,,,,,
"""
    )
    changed = kernel.run(
        """%transform whole --on-error store = value.toNumber()
%transform real mixed = value.toNumber()
%transform truth = forNonBlank(value, v, v == "y", "")
%transform day moment = value.toDate()"""
    )
    assert changed.reply["status"] == "ok", changed.reply
    return kernel


@pytest.fixture(scope="session")
def frames(tmp_path_factory):
    """A kernel whose Python has pandas and Polars, and takes tables of up to 1 MB."""
    python = {"IREFINE_PYTHON": os.environ["DATA_FRAMES_PYTHON"], "IREFINE_PYTHON_MAX_MB": "1"}
    with started(tmp_path_factory.mktemp("frames"), env={**os.environ, **python}) as frontend:
        yield frontend
