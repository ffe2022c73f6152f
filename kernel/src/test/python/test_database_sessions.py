"""Reads, logins and transactions on real databases, also beside another session."""

import subprocess
import time
from contextlib import contextmanager

import pytest
from database_client import SERVERS, on
from database_servers import PASSWORD, USER, free_port
from frontend import PATIENCE

pytestmark = pytest.mark.slow


def test_ranges_of_a_key_hold_every_row_once(db):
    keys = [*range(-5, 30), 9223372036854775807, -9223372036854775808]
    rows = ", ".join(f"({key}, {'NULL' if key % 4 == 0 else key % 13})" for key in keys)
    db.sql(f"CREATE TABLE t (id BIGINT PRIMARY KEY, n INTEGER); INSERT INTO t VALUES {rows}")
    assert [row[0] for row in db.load("")] == sorted(keys)
    by_n = sorted(keys, key=lambda key: (key % 13 if key % 4 else 99, key))
    assert [row[0] for row in db.load("--split-by n")] == by_n
    assert [row[0] for row in db.load("--limit 2")] == sorted(keys)[:2]


def test_a_query_reads_and_cannot_write(db):
    db.sql("CREATE TABLE t (id INTEGER); INSERT INTO t VALUES (1), (2)")
    db.run(
        "%%load DB --as t --query\n-- the last; first\nSELECT id, ';', id FROM t\nORDER BY 1 DESC;"
    )
    assert db.rows() == [[2, ";", 2], [1, ";", 1]]
    assert "only a query that reads" in db.refusal("%load DB --query 'DROP TABLE t'")
    assert "has several" in db.refusal("%load DB --query 'SELECT 1; COMMIT; DELETE FROM t'")
    assert "the database" in db.refusal(
        "%load DB --query 'WITH x AS (SELECT 1) DELETE FROM t RETURNING id'"
    )
    assert db.sql("SELECT count(*) FROM t") == ["2"]


@on(*SERVERS)
def test_a_login_or_a_server_that_fails_is_named(db):
    address = db.place.split()[0] + ("&" if "?" in db.place else "?") + f"user={USER}"
    db.paste("id\n1")
    for magic in ["%load", "%export"]:
        assert "not accept the login" in db.refusal(f"{magic} {address} --table t --auth BAD")
        assert "not accept the login" in db.refusal(f"{magic} {address} --table t")
        assert "holds credentials" in db.refusal(f"{magic} {address}&password={PASSWORD} --table t")
    assert "connection failed" in db.refusal(f"%load jdbc:{db.kind}://127.0.0.1:{free_port()}/d")


@on("postgresql", "mariadb")
def test_a_function_cannot_write_in_a_query(db):
    db.sql("CREATE SEQUENCE s")
    query = "SELECT nextval(s)" if db.kind == "mariadb" else "SELECT nextval('s')"
    assert "only for reading" in db.refusal(f"%%load DB --query\n{query}")


@contextmanager
def holding(db, locks):
    """Another session, which commits when the block ends."""
    with subprocess.Popen(
        db.client, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as other:
        other.stdin.write(f"BEGIN; {locks}; SELECT 'held';\n")
        other.stdin.flush()
        while other.stdout.readline() != "held\n":
            assert other.poll() is None
        try:
            yield
        finally:
            other.communicate("COMMIT;\n")


def start_until_blocked(db, code):
    """Gives the request, and the server's process that waits for a lock."""
    request = db.kernel.send("execute_request", code=code.replace("DB", db.place))
    deadline = time.monotonic() + PATIENCE
    while not (waiting := db.sql("SELECT pid FROM pg_locks WHERE NOT granted")):
        assert not db.kernel.client.shell_channel.msg_ready(), db.kernel.finish(request).reply
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return request, waiting[0]


@on("postgresql")
def test_parallel_reads_see_one_moment(db):
    db.sql("CREATE TABLE t AS SELECT id, 0 AS v FROM generate_series(1, 30) id")
    db.sql("ALTER TABLE t ADD PRIMARY KEY (id)")
    # The lock on the index stops the load after it has its snapshot, and before any task starts.
    with holding(db, "UPDATE t SET v = 1; REINDEX INDEX t_pkey"):
        request, _ = start_until_blocked(db, "%load DB --as t")
    assert db.kernel.finish(request).reply["status"] == "ok"
    assert db.rows() == [[key, 0] for key in range(1, 31)]


@on("postgresql")
@pytest.mark.parametrize("ending", ["lost", "interrupted"])
def test_an_export_that_is_cut_off_changes_nothing(db, ending):
    db.sql("CREATE TABLE t (id INT PRIMARY KEY); INSERT INTO t VALUES (0)")
    db.paste("id\n1\n2\n3\n4\n5")
    with holding(db, "INSERT INTO t VALUES (5)"):
        request, process = start_until_blocked(db, "%export DB --table t --replace")
        if ending == "lost":
            db.sql(f"SELECT pg_terminate_backend({process})")
        else:
            db.kernel.manager.interrupt_kernel()
        message = db.kernel.finish(request).reply["evalue"]
    assert ("connection failed" if ending == "lost" else "Interrupted") in message
    assert db.sql("SELECT id FROM t ORDER BY id") == ["0", "5"]
