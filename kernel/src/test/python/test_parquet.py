"""Parquet, against pyarrow: we read what it writes, and it reads what we write."""

import json
import uuid
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

MOMENT = datetime(1969, 12, 31, 23, 59, 58, 250000, UTC)
POINT = pa.struct([("x", pa.int32()), ("tags", pa.list_(pa.string()))])

# A column's name and type, a value, and the cell that it gives.
SCALARS = [
    ("text", pa.string(), " köln 😀", " köln 😀"),
    ("empty", pa.large_string(), "", ""),
    ("category", pa.dictionary(pa.int8(), pa.string()), "a", "a"),
    ("truth", pa.bool_(), False, False),
    ("int8", pa.int8(), -128, -128),
    ("int64", pa.int64(), -(2**63), -(2**63)),
    ("uint32", pa.uint32(), 2**32 - 1, 2**32 - 1),
    ("uint64", pa.uint64(), 2**64 - 1, "18446744073709551615"),
    ("half", pa.float16(), -1.5, -1.5),
    ("float", pa.float32(), 0.1, 0.1),
    ("infinity", pa.float64(), float("inf"), {"number": "Infinity"}),
    ("price", pa.decimal128(9, 2), Decimal("-19.99"), -19.99),
    ("exact", pa.decimal128(30, 2), Decimal("1234567890123456789.01"), "1234567890123456789.01"),
    ("day", pa.date32(), date(1500, 3, 1), {"date": "1500-03-01T00:00:00Z"}),
    ("millis", pa.timestamp("ms", "Asia/Tokyo"), MOMENT, {"date": "1969-12-31T23:59:58.25Z"}),
    ("nanos", pa.timestamp("ns"), 1, {"date": "1970-01-01T00:00:00.000000001Z"}),
    ("clock", pa.time64("us"), time(9, 30), "09:30:00"),
    ("took", pa.duration("s"), timedelta(minutes=90), "PT1H30M"),
    ("lag", pa.duration("ns"), -1, "PT-0.000000001S"),
    ("uuid", pa.uuid(), uuid.UUID(int=255).bytes, "00000000-0000-0000-0000-0000000000ff"),
    ("bytes", pa.binary(), b"\xff\x00", "0xff00"),
    ("nothing", pa.null(), None, None),
]


def load(kernel, folder, table, options="", **settings):
    pq.write_table(table, folder / "t.parquet", **settings)
    return kernel.run(f"%load '{folder}/t.parquet' {options}")


def shown(kernel):
    return kernel.run("%show --rows 10000").data("table")


# A large row group is read by column, and a small one by row.
@pytest.mark.parametrize("pairs", [1, pytest.param(10_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "settings",
    [
        {"compression": "snappy"},
        {"compression": "zstd", "data_page_version": "2.0", "store_decimal_as_integer": True},
        {"compression": "gzip", "use_dictionary": False, "write_page_checksum": True},
        {"compression": "lz4"},
        {
            "compression": "none",
            "use_dictionary": False,
            "column_encoding": {
                "text": "DELTA_LENGTH_BYTE_ARRAY",
                "int64": "DELTA_BINARY_PACKED",
                "float": "BYTE_STREAM_SPLIT",
            },
        },
    ],
    ids=lambda settings: settings["compression"],
)
def test_every_logical_type_loads_with_all_its_digits(kernel, tmp_path, settings, pairs):
    table = pa.table(
        {name: pa.array([value, None] * pairs, kind) for name, kind, value, _ in SCALARS}
    )
    said = load(kernel, tmp_path, table, **settings).content("display_data")["data"]["text/plain"]
    assert shown(kernel)["rows"][-2:] == [[cell for *_, cell in SCALARS], [None] * len(SCALARS)]
    assert '"exact" has numbers of more digits' in said
    assert '"bytes" has bytes that are not text' in said


def test_the_timestamps_of_older_spark_load(kernel, tmp_path):
    load(kernel, tmp_path, pa.table({"t": [MOMENT]}), use_deprecated_int96_timestamps=True)
    assert shown(kernel)["rows"] == [[{"date": "1969-12-31T23:59:58.25Z"}]]


def test_durations_and_periods_keep_their_units_at_any_depth(kernel, tmp_path):
    period = {"ARROW:extension:name": "pandas.period", "ARROW:extension:metadata": '{"freq": "M"}'}
    schema = pa.schema(
        [
            ("lap", pa.struct([("n", pa.int64()), ("times", pa.list_(pa.duration("ms")))])),
            pa.field("month", pa.int64(), metadata=period),
        ]
    )
    load(kernel, tmp_path, pa.table([[{"n": 1500, "times": [1500]}], [614]], schema=schema))
    assert shown(kernel)["rows"] == [[1500, '["PT1.5S"]', "2021-03"]]


@pytest.mark.parametrize(
    ("footer", "day"),
    [
        ({"version": "2.4.8"}, "01"),
        ({"version": "3.5.1", "legacyDateTime": "", "legacyINT96": "", "timeZone": "UTC"}, "01"),
        ({"version": "3.5.1"}, "10"),
    ],
)
@pytest.mark.parametrize("int96", [False, True])
def test_sparks_julian_days_give_the_dates_that_it_wrote(kernel, tmp_path, footer, day, int96):
    table = pa.table(
        {"d": [date(1500, 1, 10)], "t": [datetime(1500, 1, 10, 9, tzinfo=UTC)], "now": [MOMENT]},
        metadata={f"org.apache.spark.{key}": value for key, value in footer.items()},
    )
    load(kernel, tmp_path, table, use_deprecated_int96_timestamps=int96)
    assert [cell["date"] for cell in shown(kernel)["rows"][0]] == [
        f"1500-01-{day}T00:00:00Z",
        f"1500-01-{day}T09:00:00Z",
        "1969-12-31T23:59:58.25Z",
    ]


def test_bare_blocks_load_under_the_old_name_of_lz4(kernel, tmp_path):
    file = tmp_path / "t.parquet"
    pq.write_table(pa.table({"tree": ["ash", "elm"]}), file, compression="lz4")
    # In the footer, a column's codec follows its name: 7 is LZ4_RAW and 5 is LZ4, doubled.
    before, after = file.read_bytes().split(b"tree\x15\x0e")
    file.write_bytes(before + b"tree\x15\x0a" + after)
    kernel.run(f"%load '{file}'")
    assert shown(kernel)["rows"] == [["ash"], ["elm"]]


def test_a_struct_gives_columns_and_a_list_or_a_map_gives_json(kernel, tmp_path):
    point = {"x": 1, "tags": ["a", None]}
    table = pa.table(
        {
            "point": pa.array([point, None], POINT),
            "path": pa.array([[point, None], []], pa.list_(POINT)),
            "grid": [[[1], [], None], None],
            "days": pa.array([[(7, date(2021, 3, 1))], []], pa.map_(pa.int8(), pa.date32())),
        }
    )
    load(kernel, tmp_path, table)
    loaded = shown(kernel)
    assert loaded["columns"] == ["point.x", "point.tags", "path", "grid", "days"]
    full, empty = loaded["rows"]
    assert [full[0], *map(json.loads, full[1:])] == [
        1,
        ["a", None],
        [point, None],
        [[1], [], None],
        {"7": "2021-03-01T00:00:00Z"},
    ]
    assert empty == [None, None, "[]", None, "{}"]


@pytest.mark.parametrize(
    ("rows", "options", "kept"), [(0, "", 0), (999, "", 999), (999, "--limit 300", 300)]
)
def test_row_groups_keep_their_order(kernel, tmp_path, rows, options, kept):
    table = pa.table({"n": pa.array(range(rows), pa.int64())})
    load(kernel, tmp_path, table, options, row_group_size=7)
    loaded = shown(kernel)
    assert (loaded["columns"], loaded["rows"]) == (["n"], [[n] for n in range(kept)])


def test_a_partitioned_folder_gives_its_columns_back(kernel, tmp_path):
    table = pa.table({"n": [1, 2, 3], "place": ["a/b + ö", None, "c"], "year": [2024] * 3})
    pq.write_to_dataset(table, tmp_path / "t", partition_cols=["year", "place"])
    kernel.run(f"%load '{tmp_path}/t'")
    loaded = shown(kernel)
    assert loaded["columns"] == ["n", "year", "place"]
    assert sorted(loaded["rows"]) == [[1, "2024", "a/b + ö"], [2, "2024", None], [3, "2024", "c"]]


def test_what_cannot_be_read_is_named(kernel, tmp_path):
    table = pa.table({"word": ["marker"]})
    assert "BROTLI" in load(kernel, tmp_path, table, compression="brotli").reply["evalue"]
    long_list = pa.table({"list": [[0] * 1_000_000]})
    assert "1,000,000 nested values" in load(kernel, tmp_path, long_list).reply["evalue"]
    load(kernel, tmp_path, table, compression="none", write_page_checksum=True)
    file = tmp_path / "t.parquet"
    whole = file.read_bytes()
    for damaged, cause in [
        (whole[:-9], "it ends too early"),
        (whole.replace(b"marker", b"market", 1), "it is damaged"),
        (b"word\nmarker\n", "it is not Parquet"),
    ]:
        file.write_bytes(damaged)
        assert cause in kernel.run(f"%load '{file}'").reply["evalue"]


@pytest.mark.parametrize("codec", ["snappy", "zstd", "gzip", "none"])
def test_pyarrow_finds_real_types_in_an_export(typed, tmp_path, codec):
    typed.run(f"%export '{tmp_path}/t.parquet' --codec {codec}")
    file = pq.ParquetFile(tmp_path / "t.parquet")
    used = file.metadata.row_group(0).column(0).compression
    assert used == {"none": "UNCOMPRESSED"}.get(codec, codec.upper())
    assert file.read() == pa.table(
        {
            "code": ["0071", "=1+1", None],
            "whole": [1, -(2**63), None],
            "real": [7.0, 7.5, None],
            "truth": [True, False, None],
            "day": [date(2021, 3, 1), date(1969, 12, 31), None],
            "moment": [
                datetime(2021, 3, 1, tzinfo=UTC),
                datetime(2021, 3, 1, 9, 30, tzinfo=UTC),
                None,
            ],
            "mixed": ["1", "n/a", None],
        }
    )
