"""A database that a test reaches both through the kernel and through its own shell."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import pytest
from database_servers import PASSWORD, shell

SERVERS = ["postgresql", "mariadb", "mysql"]


@dataclass
class Database:
    kind: str
    kernel: object
    place: str
    client: list

    def sql(self, script):
        """The rows, with a bar between their values."""
        if self.kind != "sqlite":
            return shell(self.client, script + ";").replace("\t", "|").splitlines()
        with closing(sqlite3.connect(self.client[0], autocommit=True)) as connection:
            rows = [row for one in script.split(";") for row in connection.execute(one)]
        return ["|".join(map(str, row)) for row in rows]

    def run(self, code):
        done = self.kernel.run(code.replace("DB", self.place))
        assert done.reply["status"] == "ok", done.reply["evalue"]
        return "\n".join(
            m["content"].get("data", {}).get("text/plain", "") for m in done.broadcasts
        )

    def refusal(self, code):
        done = self.kernel.run(code.replace("DB", self.place))
        assert done.reply["status"] == "error"
        assert PASSWORD not in json.dumps([done.reply, done.content("error")])
        return done.reply["evalue"]

    def paste(self, csv):
        self.run(f"%%load --as t --separator , --header-row 1 --keep-blank-rows\n{csv}")

    def rows(self):
        return self.kernel.run("%show --rows 1000").data("table")["rows"]

    def load(self, options):
        self.run(f"%load DB --as t {options}")
        return self.rows()


def on(*kinds):
    return pytest.mark.parametrize("db", kinds, indirect=True)
