"""Other programs find the right values, dictionaries and statistics in a Parquet export."""

import random
from datetime import UTC, date, datetime, timedelta

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import pytest

PIECES = ["", "a", "B", " ", "é", "😀", "\uffff", "z" * 40]
VALUES = {
    "text": lambda rng: "".join(rng.choices(PIECES, k=rng.randrange(8))),
    "whole": lambda rng: rng.randrange(-(2**63), 2**63),
    "real": lambda rng: rng.gauss(0, 1),
    "truth": lambda rng: rng.random() < 0.5,
    "day": lambda rng: date(1970, 1, 1) + timedelta(rng.randrange(-100_000, 100_000)),
    "moment": lambda rng: (
        datetime(1970, 1, 1, tzinfo=UTC) + timedelta(microseconds=rng.randrange(-(2**50), 2**50))
    ),
}


def random_table(rng, rows):
    """Each type with one value, with a few, and with many."""
    columns = {"kept": [rng.random() < 0.8 for _ in range(rows)]}
    for name, value in VALUES.items():
        for distinct in (1, 9, rows):
            choices = [value(rng) for _ in range(distinct)] + [None] * (distinct // 4)
            columns[f"{name}{distinct}"] = rng.choices(choices, k=rows)
    return pa.table(columns)


def assert_statistics_hold(file):
    for index in range(file.num_row_groups):
        for position, values in enumerate(file.read_row_group(index).columns):
            stated = file.metadata.row_group(index).column(position).statistics
            assert stated.null_count == values.null_count
            assert {"min": stated.min, "max": stated.max} == pc.min_max(values).as_py()


@pytest.mark.slow
@pytest.mark.parametrize(("rows", "codec"), [(300, "gzip"), (70_000, "snappy")])
def test_the_live_rows_come_back_with_true_statistics(kernel, tmp_path, rows, codec):
    table = random_table(random.Random(rows), rows)
    pq.write_table(table, tmp_path / "in.parquet")
    kernel.run(f"%load '{tmp_path}/in.parquet'")
    kernel.run("%keep-rows --where 'cells.kept.value'")
    kernel.run(f"%export '{tmp_path}/out.parquet' --codec {codec}")
    file = pq.ParquetFile(tmp_path / "out.parquet")
    assert file.read().equals(table.filter(table["kept"]))
    assert_statistics_hold(file)


def test_a_dictionary_has_each_value_once_and_nothing_of_a_removed_row(kernel, tmp_path):
    kernel.run("%%load --as trees\ntree,gone\n" + "ash,\nAsh,\nelm,\nsecret,x\n" * 3)
    kernel.run("%transform tree = value.toLowercase()")
    kernel.run("%keep-rows --where 'isBlank(cells.gone.value)'")
    kernel.run(f"%export '{tmp_path}/t.parquet' --codec none")
    assert b"secret" not in (tmp_path / "t.parquet").read_bytes()
    table = pq.read_table(tmp_path / "t.parquet", read_dictionary=["tree"])
    assert table.to_pydict() == {"tree": ["ash", "ash", "elm"] * 3, "gone": [None] * 9}
    assert_statistics_hold(pq.ParquetFile(tmp_path / "t.parquet"))


def test_every_error_is_counted_and_the_first_by_row_is_named(kernel, tmp_path):
    kernel.run("%%load --as errors\na,b\n1,x\nx,x\nx,1\n1,1")
    for column in "ab":
        kernel.run(f"%transform {column} --on-error store = value.toNumber()")
    said = kernel.run(f"%export '{tmp_path}/t.parquet'").content("display_data")["data"][
        "text/plain"
    ]
    assert 'null in 4 cells. The first is "b" in exported row 1.' in said


@pytest.mark.parametrize("repeats", [1, 3])
def test_no_range_is_stated_that_would_leave_out_a_nan(kernel, tmp_path, repeats):
    pq.write_table(pa.table({"n": [float("nan"), 2.5, -1.5] * repeats}), tmp_path / "in.parquet")
    kernel.run(f"%load '{tmp_path}/in.parquet'")
    kernel.run(f"%export '{tmp_path}/out.parquet'")
    file = pq.ParquetFile(tmp_path / "out.parquet")
    assert str(file.read()["n"].to_pylist()) == str([float("nan"), 2.5, -1.5] * repeats)
    assert not file.metadata.row_group(0).column(0).is_stats_set
