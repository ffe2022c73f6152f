"""A made-up library catalogue: records of several rows, and long text that seldom repeats."""

import random
from collections.abc import Iterator
from typing import Any

from workload import Workload, untidy, word

HEADER = "shelfmark title author imprint extent language subject".split()
LANGUAGES = "eng eng eng ger fre spa lat ita".split()

SQL = r"""
    with numbered as (select *, rowid n, count(shelfmark) over (order by rowid) record from t),
    joined as (
        select record, any_value(shelfmark) shelfmark, any_value(title) title,
            any_value(author) author, any_value(imprint) imprint, any_value(extent) extent,
            any_value("language") "language", string_agg(subject, '; ' order by n) subject
        from numbered group by record)
    select shelfmark,
        regexp_replace(regexp_replace(title, '\s+', ' ', 'g'), '\s*[/:.]$', '') title,
        regexp_replace(trim(author), '^([^,]+), (.+)$', '\2 \1') author, imprint,
        regexp_extract(imprint, '\d{4}')::int "year",
        regexp_extract(extent, '(\d+) p', 1) extent, "language", subject
    from joined order by "year", record"""


def rows(count: int, rng: random.Random) -> Iterator[list[object]]:
    words = [word(rng, 1, 4) for _ in range(50000)]
    authors = [
        f"{word(rng, 2, 4).title()}, {word(rng, 2, 3).title()}" for _ in range(count // 8 + 1)
    ]
    for index in range(count):
        subject = f"{rng.choice(words[:3000]).title()} -- {rng.choice(words[:40])}"
        if index and rng.random() < 0.4:
            yield [*[""] * 6, subject]
            continue
        title = "".join(
            w + rng.choice("   \t") * rng.choice([1, 1, 1, 2])
            for w in rng.choices(words, k=rng.randint(2, 12))
        )
        preface = rng.choice(["", "xii, ", "iv, "])
        year = rng.choice(["{}", "c{}", "[{}?]"]).format(rng.randint(1700, 2024))
        yield [
            f"{rng.choice('ABCDEFGH')}{index:08}",
            title.capitalize() + rng.choice("/:.x"),
            untidy(rng, rng.choice(authors)),
            f"{rng.choice(words[:500]).title()} : {rng.choice(words).title()}, {year}.",
            f"{preface}{rng.randint(8, 1200)} p. ; {rng.randint(15, 40)} cm",
            rng.choice(LANGUAGES),
            subject,
        ]


def in_polars(frame: Any) -> Any:
    from polars import Int64, col

    return (
        frame.group_by(record=col("shelfmark").is_not_null().cum_sum())
        .agg(col(HEADER[:-1]).first(), col("subject").str.join("; "))
        .with_columns(
            col("title").str.replace_all(r"\s+", " ").str.replace(r"\s*[/:.]$", ""),
            col("author").str.strip_chars().str.replace(r"^([^,]+), (.+)$", "$2 $1"),
            col("extent").str.extract(r"(\d+) p"),
            year=col("imprint").str.extract(r"(\d{4})").cast(Int64),
        )
        .sort("year", "record")
        .select(*HEADER[:4], "year", *HEADER[4:])
    )


CATALOGUE = Workload(
    name="catalogue",
    header=HEADER,
    rows=rows,
    facets=["language", "extent"],
    clicks=["eng", "ger", "fre", "lat"],
    swap="%swap 2 3",
    undo_buried="%undo 2",
    sql=SQL,
    polars=in_polars,
    clustered="author",
)
