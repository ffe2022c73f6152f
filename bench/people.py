"""Generates messy lists of people and of products, with the truth in the last column."""

import csv
import random
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path

Record = dict[str, str]
KINDS = ["people", "messy", "households", "movers", "products", "distinct"]
ADDRESS = ["town", "postcode"]
LETTERS = "abcdefghijklmnopqrstuvwxyz"
SYLLABLES = [
    onset + vowel + coda
    for onset in ["", *"bcdfghjklmnprstvw", "br", "ch", "st", "th"]
    for vowel in "aeiou"
    for coda in ["", "", "l", "n", "r", "s", "ck"]
]


class Vocabulary:
    """Made-up words, of which a few are very common, as Zipf's law has it."""

    def __init__(self, rng: random.Random, size: int, flatness: int) -> None:
        self.rng = rng
        self.words = ["".join(rng.choices(SYLLABLES, k=rng.choice([2, 2, 3]))) for _ in range(size)]
        self.weights = list(accumulate(1 / (rank + flatness) for rank in range(size)))

    def draw(self) -> str:
        return self.rng.choices(self.words, cum_weights=self.weights)[0]


class Generator:
    """Makes records and damaged copies of them.

    `mess` is the chance that a copy has lost a value, and also that it has one wrong. `moves` is
    the chance that it has another address.
    """

    def __init__(self, seed: int, mess: float, moves: float) -> None:
        self.rng = rng = random.Random(seed)
        self.mess = mess
        self.moves = moves
        self.given = Vocabulary(rng, 3_000, 2)
        self.surnames = Vocabulary(rng, 60_000, 10)
        self.towns = Vocabulary(rng, 3_000, 2)
        self.jobs = Vocabulary(rng, 300, 1)

    def person(self) -> Record:
        rng, given, town = self.rng, self.given.draw(), self.towns.draw()
        born = date(1930, 1, 1) + timedelta(rng.randrange(27_000))
        district = f"{town[:2]}{sum(map(ord, town)) % 30}"
        return {
            "first_name": given,
            "middle": self.given.draw() if rng.random() < 0.4 else "",
            "surname": self.surnames.draw(),
            "dob": f"{born.year}-01-01" if rng.random() < 0.2 else born.isoformat(),
            "town": town,
            "postcode": f"{district} {rng.randrange(10)}{''.join(rng.choices(LETTERS, k=2))}",
            "gender": "female" if sum(map(ord, given)) % 4 == 0 else "male",
            "occupation": self.jobs.draw() if rng.random() < 0.6 else "",
        }

    def relative(self, person: Record) -> Record:
        return self.person() | {key: person[key] for key in ("surname", *ADDRESS)}

    def product(self) -> Record:
        rng = self.rng
        return {
            "title": " ".join(self.surnames.draw() for _ in range(rng.randint(3, 7))),
            "maker": self.jobs.draw(),
            "year": str(rng.randint(1995, 2025)),
            "price": f"{rng.lognormvariate(3, 1):.0f}.99",
        }

    def mistyped(self, text: str) -> str:
        rng = self.rng
        at = rng.randrange(len(text))
        other = rng.choice("0123456789" if text[at].isdigit() else LETTERS)
        return rng.choice(
            [
                text[:at] + other + text[at + 1 :],
                text[:at] + other + text[at:],
                text[:at] + text[at + 1 :],
                text[:at] + text[at + 1 : at + 2] + text[at] + text[at + 2 :],
            ]
        )

    def damaged(self, text: str, replacement: str) -> str:
        rng, words = self.rng, text.split()
        luck = rng.random() / self.mess
        if not text or luck >= 2:
            return text
        if luck < 1:
            return ""
        if luck < 1.2:
            return replacement
        if luck < 1.4:
            return " ".join(rng.sample(words, len(words) - 1)) or text[:3]
        return self.mistyped(text)

    def rows(
        self, make: Callable[[], Record], copies: Callable[[], int], relatives: float = 0
    ) -> Iterator[Record]:
        record, truth = make(), 0
        while True:
            record = self.relative(record) if self.rng.random() < relatives else make()
            truth += 1
            yield record | {"truth": str(truth)}
            for _ in range(copies()):
                wrong = make()
                copy = {key: self.damaged(text, wrong[key]) for key, text in record.items()}
                if self.rng.random() < self.moves:
                    copy |= {key: wrong[key] for key in ADDRESS}
                yield copy | {"truth": str(truth)}


def with_full_names(row: Record) -> Record:
    """Adds two columns that repeat the parts of the name."""
    names = [row["first_name"], row.pop("middle"), row["surname"]]
    return {
        "full_name": " ".join(filter(None, names)),
        "first_and_surname": " ".join(filter(None, names[::2])),
    } | row


def table(kind: str, size: int, seed: int = 1) -> list[Record]:
    generator = Generator(seed, 0.22 if kind == "messy" else 0.08, 0.25 if kind == "movers" else 0)
    most = {"messy": 19, "distinct": 0}.get(kind, 2)
    rows = generator.rows(
        generator.product if kind == "products" else generator.person,
        lambda: generator.rng.randint(0, most),
        relatives=0.4 if kind in ("households", "distinct") else 0,
    )
    taken = [next(rows) for _ in range(size)]
    generator.rng.shuffle(taken)
    return [with_full_names(row) for row in taken] if kind == "messy" else taken


def write(target: Path, rows: list[Record]) -> None:
    with target.open("w", encoding="utf-8", newline="") as out:
        writer = csv.DictWriter(out, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
