"""Made-up orders, whose twelve columns have from six values to one for each row."""

import itertools
import random
from collections.abc import Iterator
from typing import Any

from workload import Workload, untidy, word

HEADER = "id name email city country_code locale status amount ordered phone tags comment".split()
RESULT = "id name email domain city place country_code status amount ordered year phone tags note"
COUNTRIES = "us gb de fr es it nl se pl br mx jp in cn za ng au ca ar tr".split()
LOCALES = "en_US en_GB de_DE fr_FR es_ES pt_BR ja_JP nl_NL".split()
STATUSES = ["shipped", "Shipped", "SHIPPED", "pending", "cancelled", ""]

SQL = """
    create macro title(s) as array_to_string(list_transform(
        string_split(lower(trim(s)), ' '), lambda w: upper(w[1]) || w[2:]), ' ');
    select id, title(name) "name", email, split_part(email, '@', 2) "domain", title(city) city,
        title(city) || ', ' || upper(trim(country_code)) place,
        upper(trim(country_code)) country_code,
        if(status in ('Shipped', 'SHIPPED'), 'shipped', status) status,
        coalesce(try_cast(amount as double)::varchar, amount) amount, ordered,
        year(strptime(ordered, '%Y-%m-%d')) "year",
        regexp_replace(phone, '[^0-9]', '', 'g') phone, tags, comment note
    from t where t.status is distinct from 'cancelled'"""


def rows(count: int, rng: random.Random) -> Iterator[list[object]]:
    given = [word(rng, 2, 3).title() for _ in range(2000)]
    family = [word(rng, 2, 4).title() for _ in range(20000)]
    cities = [word(rng, 2, 4).title() for _ in range(400)]
    zipf = list(itertools.accumulate(1 / rank for rank in range(1, len(cities) + 1)))
    words = [word(rng, 1, 3) for _ in range(5000)]
    for index in range(count):
        first, last = rng.choice(given), rng.choice(family)
        comment = " ".join(rng.choices(words, k=rng.randint(2, 9))) if rng.random() < 0.7 else ""
        roll = rng.random()
        if roll < 0.05:
            comment += ', "as agreed"'
        elif roll < 0.06:
            comment += "!\nsee note, above"
        yield [
            index + 1,
            untidy(rng, f"{first} {last}"),
            f"{first}.{last}{rng.randrange(100)}@{rng.choice(words[:50])}.example".lower(),
            untidy(rng, rng.choices(cities, cum_weights=zipf)[0]),
            untidy(rng, rng.choice(COUNTRIES)),
            rng.choice(LOCALES),
            rng.choice(STATUSES),
            "n/a" if rng.random() < 0.02 else f"{rng.lognormvariate(4, 1):.2f}",
            f"{rng.randint(2015, 2024)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}",
            f"({rng.randint(200, 999)}) 555-{rng.randrange(10000):04}",
            "|".join(rng.sample(words[:30], rng.randint(0, 3))),
            comment,
        ]


def in_polars(frame: Any) -> Any:
    from polars import Float64, String, coalesce, col

    return (
        frame.with_columns(
            col("country_code").str.strip_chars().str.to_uppercase(),
            col("city", "name").str.strip_chars().str.to_titlecase(),
            col("status").replace({"Shipped": "shipped", "SHIPPED": "shipped"}),
            coalesce(col("amount").cast(Float64, strict=False).cast(String), "amount"),
            col("phone").str.replace_all("[^0-9]", ""),
            domain=col("email").str.split("@").list.get(1),
            year=col("ordered").str.to_date("%Y-%m-%d").dt.year(),
            note="comment",
        )
        .with_columns(place=col("city") + ", " + col("country_code"))
        .filter(col("status").ne_missing("cancelled"))
        .select(RESULT.split())
    )


ORDERS = Workload(
    name="orders",
    header=HEADER,
    rows=rows,
    facets=["status", "country_code", "city"],
    clicks=["shipped", "pending", "cancelled", "Shipped"],
    swap="%swap 2 3",
    undo_buried="%undo 6",
    sql=SQL,
    polars=in_polars,
)
