#!/usr/bin/env python3
"""A small reconciliation service on this machine, for services.ipynb: `gazetteer.py [PORT]`.

It prints its address, and then a line for each request. Its populations are rough.
"""

import json
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote


class City(NamedTuple):
    name: str
    country: str
    population: int
    rivers: tuple[str, ...]


CITIES = {
    "lyon": City("Lyon", "FR", 520_000, ("Rhône", "Saône")),
    "paris": City("Paris", "FR", 2_100_000, ("Seine",)),
    "paris-texas": City("Paris", "US", 25_000, ()),
    "porto": City("Porto", "PT", 230_000, ("Douro",)),
    "hum": City("Hum", "HR", 50, ()),
    "koblenz": City("Koblenz", "DE", 115_000, ("Rhine", "Moselle")),
    "frankfurt-main": City("Frankfurt am Main", "DE", 770_000, ("Main",)),
    "frankfurt-oder": City("Frankfurt (Oder)", "DE", 58_000, ("Oder",)),
}
MANIFEST = {
    "name": "Example gazetteer",
    "versions": ["0.2"],
    "identifierSpace": "urn:example:place:",
    "schemaSpace": "urn:example:property:",
    "defaultTypes": [{"id": "city", "name": "city"}],
    "extend": {},
}
SLOW_SECONDS = 0.5


def candidates(query: dict[str, Any]) -> list[dict[str, Any]]:
    text = query["query"].strip().lower()
    countries = [one["v"] for one in query.get("properties", []) if one["pid"] == "country"]
    scores = {
        key: (100 if text == city.name.lower() else 70)
        - 40 * (countries not in ([], [city.country]))
        for key, city in CITIES.items()
        if text in city.name.lower()
    }
    sure = list(scores.values()).count(100) == 1
    return [
        {"id": key, "name": CITIES[key].name, "score": score, "match": sure and score == 100}
        for key, score in scores.items()
    ]


def facts(city: City) -> dict[str, list[dict[str, Any]]]:
    return {
        "country": [{"str": city.country}],
        "population": [{"int": city.population}],
        "river": [{"id": river.lower(), "name": river} for river in city.rivers],
    }


def reconcile(form: dict[str, list[str]]) -> object:
    if "queries" in form:
        queries = json.loads(form["queries"][0])
        return {key: {"result": candidates(query)} for key, query in queries.items()}
    extension = json.loads(form["extend"][0])
    return {
        "meta": [{"id": one["id"], "name": one["id"]} for one in extension["properties"]],
        "rows": {key: facts(CITIES[key]) for key in extension["ids"] if key in CITIES},
    }


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        route, _, key = unquote(self.path).removeprefix("/").partition("/")
        if route == "reconcile":
            self.reply(MANIFEST)
        elif route == "place" and key in CITIES:
            time.sleep(SLOW_SECONDS)
            self.reply(CITIES[key]._asdict())
        else:
            self.send_error(404)

    def do_POST(self) -> None:
        form = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.reply(reconcile(parse_qs(form)))

    def reply(self, content: object) -> None:
        body = json.dumps(content).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    port = int(sys.argv[1]) if sys.argv[1:] else 8642
    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
