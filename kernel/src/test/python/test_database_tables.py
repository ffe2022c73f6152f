"""An export changes a real database's table only as asked, as the database's own shell shows."""

import sqlite3
from contextlib import closing

import pytest
from database_client import SERVERS, on

pytestmark = pytest.mark.slow


def test_a_table_changes_only_as_asked(db):
    db.paste("id,city\na,Lyon\nA,Köln")
    db.run("%export DB --table t --key id")
    assert "exists already" in db.refusal("%export DB --table t")
    db.paste("ID,city\nb,Graz")
    db.run("%export DB --table t --append")
    assert "may have run before" in db.refusal("%export DB --table t --append")
    db.paste("city,id\nBrno,a\nOslo,c")
    assert 'Updated 1 row of the table "t", and added 1.' in db.run("%export DB --table t --upsert")
    assert sorted(db.sql("SELECT * FROM t")) == ["A|Köln", "a|Brno", "b|Graz", "c|Oslo"]
    assert "Replaced the rows" in db.run("%export DB --table t --replace")
    assert db.sql("SELECT * FROM t ORDER BY id") == ["a|Brno", "c|Oslo"]
    db.run("%transform city = value.length()")
    assert "made it anew" in db.run("%export DB --table t --replace")
    assert db.load("--table t") == [[4, "a"], [4, "c"]]
    assert "is loaded from" in db.refusal("%export DB --table t --replace")


def test_an_export_that_fails_late_leaves_the_database_as_it_was(db):
    db.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT); INSERT INTO t VALUES (1, 'old')")
    db.paste("id,v\n1,new\n2,b\n3,c\n4,d\n5,e\n5,f")
    assert "breaks a rule" in db.refusal("%export DB --table t --replace")
    assert "breaks a rule" in db.refusal("%export DB --table t --replace --columns id")
    assert "breaks a rule" in db.refusal("%export DB --table other --key id")
    assert 'the key "5" is in several' in db.refusal("%export DB --table t --upsert")
    db.run('%transform id = if(rowIndex == 5, "", value)')
    assert "row 6 is part of the key" in db.refusal("%export DB --table t --upsert")
    assert db.load("") == [[1, "old"]]


def test_an_upsert_changes_only_its_columns_and_matches_only_by_its_key(db):
    db.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, mail VARCHAR(9) UNIQUE, name TEXT NOT NULL)")
    db.sql("INSERT INTO t VALUES (1, 'a@x', 'Ann'), (2, 'b@x', 'Bo')")
    db.paste("id,mail\n2,c@x")
    db.run("%export DB --table t --upsert")
    db.paste("id,mail,name\n3,a@x,Cy")
    assert "breaks a rule" in db.refusal("%export DB --table t --upsert")
    assert db.sql("SELECT * FROM t ORDER BY id") == ["1|a@x|Ann", "2|c@x|Bo"]


def test_rows_that_other_tables_point_to_are_not_replaced(db):
    db.sql("CREATE TABLE t (id INTEGER PRIMARY KEY); INSERT INTO t VALUES (1)")
    db.sql("CREATE TABLE u (id INTEGER, FOREIGN KEY (id) REFERENCES t (id))")
    db.paste("other\n1")
    assert "a foreign key points to" in db.refusal("%export DB --table t --replace")
    assert "could lose part" in db.refusal("%export DB --table u --replace")


def test_an_upsert_takes_no_key_for_another(db):
    key, other = {
        "sqlite": ("TEXT COLLATE NOCASE", "A"),
        "duckdb": ("TEXT COLLATE NOCASE", "A"),
        "postgresql": ("TEXT COLLATE loose", "A"),
        "mariadb": ("VARCHAR(9) COLLATE utf8mb4_bin", "a "),
        "mysql": ("VARCHAR(9)", "á"),
    }[db.kind]
    if db.kind == "postgresql":
        rules = "provider = icu, locale = 'und-u-ks-level1', deterministic = false"
        db.sql(f"CREATE COLLATION loose ({rules})")
    db.sql(f"CREATE TABLE t (id {key} PRIMARY KEY, v TEXT); INSERT INTO t VALUES ('a', 'old')")
    db.paste(f'id,v\n"{other}",new')
    assert f'takes the key "{other}" for "a"' in db.refusal("%export DB --table t --upsert")
    assert db.sql("SELECT * FROM t") == ["a|old"]


def test_a_table_with_more_than_columns_and_a_key_is_never_dropped(db):
    plain = "CREATE TABLE {0} (n BIGINT); "
    trigger = plain + "CREATE TRIGGER g BEFORE UPDATE ON {0} FOR EACH ROW "
    scripts = [
        *(
            f"CREATE TABLE {{0}} (n BIGINT {rule})"
            for rule in ["DEFAULT 1", "CHECK (n > 0)", "NOT NULL"]
        ),
        plain + "CREATE INDEX i ON {0} (n)",
        *{
            "sqlite": [],
            "duckdb": [plain + "COMMENT ON COLUMN {0}.n IS 'euros'"],
            "postgresql": [
                trigger + "EXECUTE FUNCTION suppress_redundant_updates_trigger()",
                plain + "GRANT SELECT ON {0} TO PUBLIC",
                "CREATE TABLE {0} (n BIGINT) PARTITION BY RANGE (n)",
            ],
        }.get(db.kind, [trigger + "SET NEW.n = 1"]),
    ]
    db.sql("; ".join(script.format(f"t{i}") for i, script in enumerate(scripts)))
    if db.kind == "sqlite":
        with closing(sqlite3.connect(db.client[0])) as connection:
            connection.executescript(trigger.format(f"t{len(scripts)}") + "BEGIN SELECT 1; END")
        scripts.append(trigger)
    db.paste("n,default\n5,x")
    for i, script in enumerate(scripts):
        assert "could lose part" in db.refusal(f"%export DB --table t{i} --replace"), script
    assert "Replaced the rows" in db.run("%export DB --table t0 --replace --columns n")
    db.run("%export DB --table own --key n default")
    assert "made it anew" in db.run("%export DB --table own --replace --columns n")


@on(*SERVERS)
def test_a_name_that_the_server_would_cut_is_refused(db):
    db.paste(f"{'é' * 65}\n1")
    assert "éé" in db.refusal("%export DB --table t")
    assert "has no tables" in db.refusal("%load DB")


@on("mariadb")
def test_a_table_without_transactions_is_not_written(db):
    db.sql("CREATE TABLE t (id INT) ENGINE MyISAM")
    db.paste("id\n1")
    assert "cannot undo" in db.refusal("%export DB --table t --append")


@on("postgresql")
def test_a_table_in_another_schema_is_named_with_a_dot(db):
    db.sql("DROP SCHEMA IF EXISTS sales CASCADE; CREATE SCHEMA sales")
    db.paste("id\n1")
    assert 'no schema "sale"' in db.refusal("%export DB --table sale.t")
    db.run("%export DB --table sales.t")
    assert db.load("--table Sales.T") == [["1"]]
    assert db.sql("SELECT * FROM sales.t; DROP SCHEMA sales CASCADE") == ["1"]
