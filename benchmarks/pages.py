"""Requests a second beside an empty view, and each page with ten times the usual data."""

import json
import socket
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from tests.processes import ROOT, Install

ROUNDS = 9
LEAGUE = "/leagues/county"
STANDINGS = "/api/v1/leagues/county/competitions/{competition}/standings/"
TABLE = LEAGUE + "/competitions/{competition}/"
PAGES = {
    "home": LEAGUE + "/",
    "table": TABLE,
    "fixtures": TABLE + "fixtures/",
    "match": LEAGUE + "/matches/{match}/",
    "grid": TABLE + "grid/",
    "positions": TABLE + "weeks/",
    "week": LEAGUE + "/weeks/2025-02-03/",
    "team": LEAGUE + "/teams/{team}/",
    "teams head-to-head": LEAGUE + "/teams/{team}/v/{rival}/",
    "player": LEAGUE + "/players/{player}/",
    "players head-to-head": LEAGUE + "/players/{player}/v/{opponent}/",
    "club": LEAGUE + "/clubs/{club}/",
    "averages": LEAGUE + "/averages/",
    "honours": LEAGUE + "/seasons/",
    "search": LEAGUE + "/search/?q=Team",
}


class Site:
    """A running `matador serve`, and a client too light to be the bottleneck."""

    def __init__(self, years: int, leaving: ExitStack) -> None:
        folder = Path(leaving.enter_context(tempfile.TemporaryDirectory()))
        install = Install(
            folder,
            DJANGO_SETTINGS_MODULE="benchmarks._site",
            PYTHONPATH=str(ROOT),
            MATADOR_RATE_LIMIT="10000000",
        )
        leaving.callback(install.kill)
        install.output_of("migrate")
        build = f"from benchmarks._leagues import with_history; with_history({years})"
        self.ids = json.loads(install.output_of("shell", "-v0", "-c", build))
        install.serve()
        self.socket = leaving.enter_context(socket.create_connection(("127.0.0.1", install.port)))
        self.replies = leaving.enter_context(self.socket.makefile("rb"))

    def get(self, path: str, cookie: str = "") -> int:
        """The size of the reply."""
        self.socket.sendall(
            f"GET {path.format(**self.ids)} HTTP/1.1\r\nHost: localhost\r\n{cookie}\r\n".encode()
        )
        status, size = self.replies.readline(), 0
        assert b" 200 " in status, (path, status)
        while header := self.replies.readline().strip():
            if header.lower().startswith(b"content-length:"):
                size = int(header.split()[1])
        return len(self.replies.read(size))

    def seconds(self, path: str, times: int, cookie: str = "") -> float:
        began = time.perf_counter()
        for _ in range(times):
            self.get(path, cookie)
        return (time.perf_counter() - began) / times


def main() -> None:
    uncached = "Cookie: any=thing\r\n"
    with ExitStack() as leaving:
        usual, tenfold = Site(1, leaving), Site(10, leaving)
        routes = {
            "empty view": ("/empty/", ""),
            "standings route": (STANDINGS, ""),
            "table page": (TABLE, ""),
        }
        routes["table page, not from the cache"] = (TABLE, uncached)
        rounds = [
            {name: usual.seconds(path, 100, cookie) for name, (path, cookie) in routes.items()}
            for _ in range(ROUNDS)
        ]
        print(f"{'':32}{'a second':>9}{'of empty':>10}")
        for name in routes:
            rate, share = (
                median(1 / r[name] for r in rounds),
                median(r["empty view"] / r[name] for r in rounds),
            )
            print(f"{name:32}{rate:9.0f}{share:10.2f}")

        print(f"\n{'not from the cache':20}{'ms':>7}{'with 10x':>10}{'ratio':>7}{'KB':>6}")
        for name, path in PAGES.items():
            pairs = [[site.seconds(path, 4, uncached) for site in (usual, tenfold)] for _ in range(ROUNDS)]
            small, large = (1000 * median(column) for column in zip(*pairs, strict=True))
            ratio, size = median(b / a for a, b in pairs), tenfold.get(path) / 1000
            print(f"{name:20}{small:7.1f}{large:10.1f}{ratio:7.2f}{size:6.0f}")


if __name__ == "__main__":
    main()
