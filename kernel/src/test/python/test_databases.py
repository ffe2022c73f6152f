"""Scripts of SQL in real databases, through the shells that users give them to."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time

import pytest
from frontend import PATIENCE

pytestmark = pytest.mark.slow

TEXTS = [
    "a\\",
    "); DROP TABLE witness; -- ",
    "\\'); DROP TABLE witness; -- ",
    "中\\'); DROP TABLE witness; -- ",
    "C:\\new\\\\~table\\",
    "two\r\nlines\r~\r",
    "\n\\q\n;\n.quit\n",
    "köln 😀",
]
HEXES = [text.encode().hex() for text in TEXTS]
DECIMALS = [
    12345678.5,
    0.00009,
    1.2345678901234567e-20,
    9.87654321e25,
    1e300,
    5e-300,
    1 - 1e-16,
    7.0,
]


def run(command, script="", check=True, **options):
    done = subprocess.run(
        command, input=script.encode(), capture_output=True, timeout=PATIENCE, **options
    )
    assert not check or done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().lower().split()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return str(listener.getsockname()[1])


def serve(server, client, **options):
    """Yields the client's command once the server answers it."""
    with subprocess.Popen(server, stderr=subprocess.DEVNULL, **options) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while run(client, "SELECT 1;", check=False) != ["1"]:
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.2)
            yield client
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def mysql_server(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("mysql"), free_port()
    server = ["mysqld", "--no-defaults", f"--datadir={folder}/data", "--socket=socket"]
    server += ["--user=root"] if os.geteuid() == 0 else []
    run([*server, "--initialize-insecure"])
    server += ["--bind-address=127.0.0.1", f"--port={port}", "--mysqlx=OFF"]
    client = ["mysql", "--no-defaults", "-h127.0.0.1", f"-P{port}", "-uroot", "-N"]
    yield from serve(server, client)


@pytest.fixture
def mysql(mysql_server):
    """An empty database, but for a table that an injected statement would drop."""
    run(
        mysql_server, "DROP DATABASE IF EXISTS d; CREATE DATABASE d; CREATE TABLE d.witness (n INT)"
    )
    return [*mysql_server, "--database=d", "--default-character-set=utf8mb4"]


@pytest.fixture
def postgresql():
    """It does not start as root, whose tests give it to the user nobody."""
    user, port = "nobody" if os.geteuid() == 0 else None, free_port()
    with tempfile.TemporaryDirectory() as data:
        if user:
            shutil.chown(data, user)
        create = ["initdb", "-D", data, "-U", "test", "-E", "UTF8", "--no-locale", "--no-sync"]
        try:
            run(create, user=user, cwd=data)
        except PermissionError:
            pytest.skip("PostgreSQL is installed where only root can run it")
        server = ["postgres", "-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""]
        address = f"postgresql://test@127.0.0.1:{port}/postgres?client_encoding=UTF8"
        client = ["psql", "-XqAt", "-v", "ON_ERROR_STOP=1", address]
        yield from serve(server, client, user=user, cwd=data)


@pytest.fixture
def script(kernel, tmp_path):
    """Exports the texts and decimals as the table t, with some options."""
    kernel.run("%%load --as hostile --header-row 1\nv,n\n" + "x,1\n" * len(TEXTS))
    kernel.run(f"%%transform v\n{json.dumps(TEXTS, ensure_ascii=False)}[rowIndex]")
    kernel.run(f"%transform n = {json.dumps(list(map(repr, DECIMALS)))}[rowIndex].toNumber()")

    def export(options=""):
        done = kernel.run(f"%export '{tmp_path / 't.sql'}' {options}")
        assert done.reply["status"] == "ok", done.reply
        return (tmp_path / "t.sql").read_bytes().decode()

    return export


def assert_exact(client, hexes):
    assert run(client, f"SELECT {hexes} FROM t;") == HEXES
    assert list(map(float, run(client, "SELECT n FROM t;"))) == DECIMALS


@pytest.mark.parametrize("charset", ["utf8mb4", "gbk"])
@pytest.mark.parametrize("mode", ["", "ANSI_QUOTES", "ANSI,NO_BACKSLASH_ESCAPES"])
def test_the_default_script_makes_no_statement_of_text_in_mysql(mysql, script, mode, charset):
    stubborn = [*mysql, "--force", f"--default-character-set={charset}"]
    run(stubborn, f"SET sql_mode = '{mode}';\n{script()}", check=False)
    assert "witness" in run(mysql, "SHOW TABLES")
    if mode and charset == "utf8mb4":
        assert_exact(mysql, "hex(v)")


def test_a_script_that_leaves_backslashes_alone_does_drop_the_witness(mysql, script):
    run([*mysql, "--force"], script("--dialect sqlite"), check=False)
    assert "witness" not in run(mysql, "SHOW TABLES")


def test_mysql_gets_every_value_from_its_own_dialect(mysql, script, kernel):
    run(mysql, script("--dialect mysql"))
    assert_exact(mysql, "hex(v)")
    kernel.run("%rename v 'v\\'")
    run(mysql, script("--dialect mysql --table named"))
    assert run(mysql, "SELECT hex(`v\\`) FROM named") == HEXES


@pytest.mark.parametrize("options", ["", "--dialect postgresql"])
def test_postgresql_gets_every_value(postgresql, script, options):
    run(postgresql, script(options))
    assert_exact(postgresql, "encode(convert_to(v, 'UTF8'), 'hex')")


@pytest.mark.parametrize("options", ["", "--dialect duckdb"])
def test_duckdb_gets_every_value(script, tmp_path, options):
    duckdb = ["duckdb", "-bail", "-noheader", "-list", tmp_path / "t.duckdb"]
    run(duckdb, script(options))
    assert_exact(duckdb, "hex(v)")
