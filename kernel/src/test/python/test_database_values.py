"""Values go to and from real databases exactly, or are refused."""

import pytest
from database_client import SERVERS, on

pytestmark = pytest.mark.slow


TYPED = """%%load --as typed --keep-blank-rows --header-row 1
id,"the ""code"" ?`",whole,real,truth,day,moment
1,0071,9223372036854775807,0.1,y,1500-03-01,2021-09-26T03:00:00.123456Z
2,köln 😀 \\'); --,-9223372036854775808,1e-300,n,1969-12-31,2021-04-03T13:30:00Z
3,=,0,0.30000000000000004,y,9999-12-31,0001-01-01T00:00:01Z
4,,,,,,
"""
TYPES = """%transform id whole real = value.toNumber()
%transform truth = forNonBlank(value, v, v == "y", null)
%transform day moment = value.toDate()
%transform 'the "code" ?`' = if(value == "=", "", value)"""


def test_every_type_comes_back_as_it_went(db):
    db.run(TYPED)
    db.run(TYPES)
    sent = db.rows()
    assert 'Created the table "Order lines"' in db.run("%export DB --table 'Order lines' --key id")
    assert db.load("--table 'Order lines'") == sent
    assert [row[1] for row in sent] == ["0071", "köln 😀 \\'); --", "", None]
    table = "`Order lines`" if db.kind in ("mariadb", "mysql") else '"Order lines"'
    moment = "moment = '2021-04-03 13:30:00" + ("'" if "`" in table else "+00:00'")
    assert db.sql(f"SELECT whole, day FROM {table} WHERE {moment}") == [
        "-9223372036854775808|1969-12-31"
    ]
    assert "already has 4 of these" in db.refusal("%export DB --table 'Order lines' --append")
    assert "Updated 4 rows" in db.run("%export DB --table 'Order lines' --upsert")
    assert db.load("--table 'Order lines'") == sent


def test_no_value_is_rounded_or_cut_to_fit_a_column(db):
    moment = {"postgresql": "TIMESTAMP(0)", "duckdb": "TIMESTAMP_S"}.get(db.kind, "DATETIME")
    db.sql(
        f"CREATE TABLE t (n INTEGER, price DECIMAL(9, 2), code VARCHAR(3), day DATE, seen {moment})"
    )
    misfits = [("n", "007"), ("price", "1234567.00000000000000001")]
    if db.kind != "sqlite":
        misfits += [
            ("n", "1.5"),
            ("price", "1.005"),
            ("day", "2020-01-01 10:00"),
            ("day", "1/2/2020"),
        ]
        misfits += [("seen", "2020-01-01 10:00:00.5")]
    if db.kind in SERVERS:
        misfits += [("code", "abc ")]
    for column, text in misfits:
        db.paste(f'{column}\n"{text}"')
        assert "cannot hold exactly" in db.refusal("%export DB --table t --append"), text
    db.paste("n,price,code,day,seen\n7,1.50,007,2020-01-01,2020-01-01T10:00:00+02:00")
    db.run("%export DB --table t --append")
    dates = [{"date": "2020-01-01T00:00:00Z"}, {"date": "2020-01-01T08:00:00Z"}]
    assert db.load("") == [[7, 1.5, "007", *dates]]


ALTERED = {
    "postgresql": [
        ("money", "1.005", "1000.5", "$1,000.50"),
        ("time(0)", "10:00:00.6", "9:30", "09:30:00"),
        ("numeric(3, 1)[]", "{1.25}", "{1.2}", "{1.2}"),
        ("jsonb", '{"a":1,"a":2}', '{"b":1.5,"a":2}', '{"a": 2, "b": 1.5}'),
        ("name", "n" * 64, "n", "n"),
        ("char(3)", None, "a", "a  "),
        (
            "uuid",
            None,
            "-".join("A" * n for n in (8, 4, 4, 4, 12)),
            "-".join("a" * n for n in (8, 4, 4, 4, 12)),
        ),
    ],
    "mariadb": [
        ("ENUM('a', 'b')", "1", "b", "b"),
        ("YEAR", "69", "1969", 1969),
        ("TIME", "10:00:00.6", "9:30", "09:30:00"),
        ("CHAR(3)", "a ", "a", "a"),
        ("BINARY(2)", "0x01", "0x01FF", "0x01ff"),
    ],
    "duckdb": [
        ("TIME", "10:00:00.1234567", "9:30", "09:30:00"),
        ("INTEGER[]", "[1.5]", "[1, 2]", "[1, 2]"),
    ],
}
ALTERED["mysql"] = [*ALTERED["mariadb"], ("JSON", '{"a":1,"a":2}', '{"a":1}', '{"a": 1}')]


@on(*ALTERED)
def test_a_value_that_the_database_would_alter_is_refused_and_a_respelt_one_is_not(db):
    types, altered, kept, stored = zip(*ALTERED[db.kind], strict=True)
    names = [f"c{i}" for i in range(len(types))]
    db.sql(f"CREATE TABLE t ({', '.join(map(' '.join, zip(names, types, strict=True)))})")
    rows = [names, kept, [text or "" for text in altered]]
    db.paste("\n".join(",".join('"' + c.replace('"', '""') + '"' for c in row) for row in rows))
    for name, text in zip(names, altered, strict=True):
        if text:
            refusal = db.refusal(f"%export DB --table t --append --columns {name}")
            assert f'would store "{text}" as' in refusal
    db.run("%export DB --table t --append --where 'rowIndex == 0'")
    assert "would store" in db.refusal("%export DB --table t --replace")
    assert db.load("") == [list(stored)]


@on("sqlite")
def test_any_keeps_a_code_only_in_a_strict_table(db):
    db.sql("CREATE TABLE t (code ANY); CREATE TABLE u (code ANY) STRICT")
    db.paste("code\n007")
    assert "cannot hold exactly" in db.refusal("%export DB --table t --append")
    db.run("%export DB --table u --append")
    assert db.load("--table u") == [["007"]]


@on("sqlite")
def test_bytes_outside_a_blob_column_do_not_go_back_as_text(db):
    db.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v); INSERT INTO t VALUES (1, x'00ff')")
    db.load("--table t")
    for mode in ["--upsert", "--replace --force"]:
        assert "not declared BLOB" in db.refusal(f"%export DB --table t {mode}")
    db.run("%export DB --table t --upsert --columns id")
    assert db.sql("SELECT typeof(v) FROM t") == ["blob"]


@on("mariadb", "mysql")
def test_a_double_with_fixed_places_is_not_rounded(db):
    db.sql("CREATE TABLE t (n DOUBLE(7, 2))")
    db.paste("n\n1.005")
    assert "with 2 decimal places" in db.refusal("%export DB --table t --append")


OWN_TYPES = {
    "postgresql": [
        ("numeric", "12345678901234567890.10", "12345678901234567890.10"),
        ("numeric", "'NaN'", "NaN"),
        ("real", "0.1", 0.1),
        ("timestamp", "'2021-09-26 03:00'", {"date": "2021-09-26T03:00:00Z"}),
        ("timestamptz", "'infinity'", "infinity"),
        ("bytea", "'\\x00ff'", "0x00ff"),
        ("json", "'{\"a\": 1}'", '{"a": 1}'),
        ("int[]", "'{1,2}'", "{1,2}"),
        ("bit(3)", "'101'", "101"),
        ("money", "1000", "$1,000.00"),
        ("time", "'24:00'", "24:00:00"),
    ],
    "mariadb": [
        ("BIGINT UNSIGNED", "18446744073709551615", "18446744073709551615"),
        ("INT UNSIGNED", "4294967295", 4294967295),
        ("TINYINT(1)", "5", 5),
        ("FLOAT", "1234567", 1234567.0),
        ("DATE", "'0000-00-00'", "0000-00-00"),
        ("DATETIME", "'0000-00-00'", "0000-00-00 00:00:00"),
        ("TIMESTAMP NULL", "'2021-09-25 23:30'", {"date": "2021-09-26T03:00:00Z"}),
        ("TEXT", "repeat('a', 20000)", "a" * 20000),
        ("YEAR", "1999", 1999),
        ("TIME", "'-100:00:01'", "-100:00:01"),
        ("BIT(9)", "257", "0x0101"),
        ("BIT", "1", True),
        ("BLOB", "x'00ff'", "0x00ff"),
        ("ENUM('a', 'b')", "'b'", "b"),
    ],
    "duckdb": [
        ("UBIGINT", "18446744073709551615", "18446744073709551615"),
        ("DECIMAL(38, 20)", "0.00000000000000000001", 1e-20),
        ("FLOAT", "0.1", 0.1),
        (
            "TIMESTAMP_NS",
            "'2021-09-26 03:00:00.123456789'",
            {"date": "2021-09-26T03:00:00.123456789Z"},
        ),
        ("DATE", "'infinity'", "infinity"),
        ("BLOB", "'\\x00\\xFF'", "0x00ff"),
        ("STRUCT(a TEXT)", "{'a': 'x, y'}", "{'a': 'x, y'}"),
        ("MAP(INT, INT)", "MAP {1: 2}", "{1=2}"),
    ],
    "sqlite": [
        ("INTEGER", "'n/a'", "n/a"),
        ("INTEGER", "1.5", 1.5),
        ("", "'007'", "007"),
        ("NUMERIC", "9007199254740993", 9007199254740993),
        ("BOOLEAN", "2", 2),
        ("DATE", "1600000000", 1600000000),
        ("DATE", "'2021-02-30'", "2021-02-30"),
        ("BLOB", "x'00ff'", "0x00ff"),
    ],
}
OWN_TYPES["mysql"] = OWN_TYPES["mariadb"]


def test_a_database_s_own_types_load_exactly_and_go_back_unchanged(db):
    types, values, cells = zip(*OWN_TYPES[db.kind], strict=True)
    columns = ", ".join(f"c{i} {name}" for i, name in enumerate(types))
    db.sql(f"CREATE TABLE t ({columns}); CREATE TABLE u ({columns})")
    db.sql(f"INSERT INTO t VALUES ({', '.join(values)}), ({', '.join(['NULL'] * len(values))})")
    assert db.load("--table t") == [list(cells), [None] * len(cells)]
    db.run("%export DB --table u --append")
    assert db.load("--table u") == [list(cells), [None] * len(cells)]
