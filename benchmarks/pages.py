"""Every public page beside an empty view, kept and not; the to-do page after an import; and the schema."""

import gzip
import json
import socket
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from statistics import median

from benchmarks.imports import results_file
from tests.processes import ROOT, Install

ROUNDS = 7
EMPTY, LEAGUE, API = "/empty/", "/leagues/county", "/api/v1/leagues/county"
TABLE = LEAGUE + "/competitions/{competition}/"
STANDINGS = API + "/competitions/{competition}/standings/"
SUMMARY = API + "/clubs/{club}/summary/"
PAGES = {
    "table": TABLE,
    "home": LEAGUE + "/",
    "fixtures": TABLE + "fixtures/",
    "match": LEAGUE + "/matches/{match}/",
    "game": LEAGUE + "/games/{game}/",
    "replay": LEAGUE + "/games/{game}/replay/",
    "grid": TABLE + "grid/",
    "positions": TABLE + "weeks/",
    "table after a week": TABLE + "weeks/20/",
    "week": LEAGUE + "/weeks/2025-02-03/",
    "team": LEAGUE + "/teams/{team}/",
    "teams head-to-head": LEAGUE + "/teams/{team}/v/{rival}/",
    "player": LEAGUE + "/players/{player}/",
    "players head-to-head": LEAGUE + "/players/{player}/v/{opponent}/",
    "clubs": LEAGUE + "/clubs/",
    "club": LEAGUE + "/clubs/{club}/",
    "averages": LEAGUE + "/averages/",
    "pairs' averages": LEAGUE + "/averages/pairs/",
    "ratings": LEAGUE + "/ratings/",
    "honours": LEAGUE + "/seasons/",
    "search": LEAGUE + "/search/?q=Team",
    "notices": LEAGUE + "/notices/",
    "notice": LEAGUE + "/notices/{notice}/",
    "rule book": LEAGUE + "/rule-book/",
    "bracket": LEAGUE + "/competitions/{cup}/",
    "Swiss table": LEAGUE + "/competitions/{day}/",
    "TV": LEAGUE + "/competitions/{day}/tv/",
    "find my table": LEAGUE + "/competitions/{day}/find-my-table/",
    "share": TABLE + "share/",
    "printed table": TABLE + "print/table/",
    "printed fixtures": TABLE + "print/fixtures/",
    "printed team": LEAGUE + "/teams/{team}/print/",
    "printed card": LEAGUE + "/matches/{match}/print/",
    "embedded table": LEAGUE + "/embed/competitions/{competition}/table/",
    "embedded fixtures": LEAGUE + "/embed/competitions/{competition}/fixtures/",
    "embedded team table": LEAGUE + "/embed/teams/{team}/table/",
    "embedded team": LEAGUE + "/embed/teams/{team}/fixtures/",
    "embedded club": LEAGUE + "/embed/clubs/{club}/",
    "games": "/rules/",
    "rules of a game": "/rules/matador/",
    "front, 1,000 leagues": "/",
    "front, searched": "/?q=league+12",
    "team's calendar": API + "/teams/{team}/fixtures.ics",
    "club's summary": SUMMARY,
}


class Site:
    """A running `matador serve`, and a client too light to be the bottleneck. It accepts gzip."""

    def __init__(self, years: int, leaving: ExitStack) -> None:
        self.folder = Path(leaving.enter_context(tempfile.TemporaryDirectory()))
        self.install = Install(
            self.folder,
            DJANGO_SETTINGS_MODULE="benchmarks._site",
            PYTHONPATH=str(ROOT),
            MATADOR_RATE_LIMIT="10000000",
        )
        leaving.callback(self.install.kill)
        self.install.output_of("migrate")
        self.ids = json.loads(self.shell("_leagues", f"with_history({years})"))
        self.ids |= json.loads(self.shell("_extras", f"the_rest({self.ids['team']})"))
        self._leaving, self._visits = leaving, count()
        self.etags: dict[str, str] = {}
        self.install.serve()

    def shell(self, module: str, call: str) -> str:
        code = f"from benchmarks import {module}; {module}.{call}"
        return self.install.output_of("shell", "-v0", "-c", code).strip()

    def connect(self) -> None:
        """The server closes a connection that is left idle."""
        self.socket = self._leaving.enter_context(socket.create_connection(("127.0.0.1", self.install.port)))
        self.replies = self._leaving.enter_context(self.socket.makefile("rb"))

    def get(self, path: str, cookie: str = "") -> bytes:
        """A path in `etags` is asked for on condition, and must be unchanged."""
        headers = "Host: localhost\r\nAccept-Encoding: gzip\r\n" + (cookie and f"Cookie: {cookie}\r\n")
        headers += f"If-None-Match: {self.etags[path]}\r\n" if path in self.etags else ""
        self.socket.sendall(f"GET {path.format(**self.ids)} HTTP/1.1\r\n{headers}\r\n".encode())
        status, size = self.replies.readline(), 0
        assert (b" 304 " if path in self.etags else b" 200 ") in status, (path, status)
        while header := self.replies.readline().strip():
            if header.lower().startswith(b"content-length:"):
                size = int(header.split()[1])
            elif header.lower().startswith(b"etag:"):
                self.last_etag = header.split()[1].decode()
        if path in self.etags:  # Waitress hangs up after a 304, so a new connection is part of its cost.
            self.replies.close()
            self.socket.close()
            self.connect()
        return self.replies.read(size)

    def seconds(self, path: str, times: int, cookie: str = "") -> float:
        began = time.perf_counter()
        for _ in range(times):
            self.get(path, cookie)
        return (time.perf_counter() - began) / times

    def seconds_uncached(self, path: str, times: int) -> float:
        """Each address is a new one, so its page is drawn, compressed and kept, as after a change."""
        joined = path + ("&" if "?" in path else "?")
        return sum(self.seconds(f"{joined}visit={next(self._visits)}", 1) for _ in range(times)) / times


def headline(site: Site) -> None:
    feed = f"{API}/feed/?after={json.loads(gzip.decompress(site.get(SUMMARY)))['feed_after']}"
    site.get(feed)
    site.etags[feed] = site.last_etag
    routes: dict[str, Callable[[], float]] = {
        "empty view": lambda: site.seconds(EMPTY, 100),
        "standings route": lambda: site.seconds(STANDINGS, 100),
        "table page": lambda: site.seconds(TABLE, 100),
        "table page, not from the cache": lambda: site.seconds_uncached(TABLE, 50),
        "club's summary": lambda: site.seconds(SUMMARY, 100),
        "summary, not from the cache": lambda: site.seconds_uncached(SUMMARY, 10),
        "unchanged feed": lambda: site.seconds(feed, 100),
        "feed, not from the cache": lambda: site.seconds_uncached(feed, 50),
    }
    rounds = [{name: measure() for name, measure in routes.items()} for _ in range(ROUNDS)]
    print(f"{'':32}{'a second':>9}{'of empty':>10}")
    for name in routes:
        rate, share = median(1 / r[name] for r in rounds), median(r["empty view"] / r[name] for r in rounds)
        print(f"{name:32}{rate:9.0f}{share:10.2f}")


def kept_share(site: Site, path: str, cookie: str) -> float:
    """Of an empty view's requests a second."""
    site.get(path, cookie)
    return median(site.seconds(EMPTY, 40, cookie) / site.seconds(path, 40, cookie) for _ in range(ROUNDS))


def every_page(usual: Site, tenfold: Site) -> None:
    """Each ratio is of two figures taken one after the other. A visitor has a cookie of some other site's."""
    print(f"\n{'':21}{'kept, of empty':>18}{'not from the cache':>30}{'KB':>13}")
    print(
        f"{'':21}{'visitor':>9}{'captain':>9}{'ms':>8}{'x table':>9}{'10 seasons':>13}{'plain':>7}{'gzip':>6}"
    )
    for name, path in PAGES.items():
        cookies = "_ga=1", f"matador_link={usual.ids['link']}"
        visitor, captain = (kept_share(usual, path, cookie) for cookie in cookies)
        drawn = (usual, TABLE), (usual, path), (tenfold, path)
        rounds = [[site.seconds_uncached(address, 3) for site, address in drawn] for _ in range(ROUNDS)]
        ms, of_table, aged = map(median, zip(*((1000 * p, p / t, o / p) for t, p, o in rounds), strict=True))
        packed = usual.get(path)
        sizes = f"{len(gzip.decompress(packed)) / 1000:7.1f}{len(packed) / 1000:6.1f}"
        print(f"{name:21}{visitor:9.2f}{captain:9.2f}{ms:8.1f}{of_table:9.2f}{aged:13.2f}{sizes}", flush=True)


def schema(site: Site) -> None:
    began = time.perf_counter()
    with ThreadPoolExecutor(3) as pool:
        statuses = list(pool.map(lambda _: site.install.fetch("GET", "/api/v1/schema/")[0], range(3)))
    print(f"\nThe schema, for three at once: {statuses} in {time.perf_counter() - began:.1f} s.", end=" ")
    print(f"After that, {1000 * site.seconds('/api/v1/schema/', 20):.1f} ms.")


def to_do(site: Site) -> None:
    """Nothing of this page is kept."""
    heading, *rows = results_file(5000).splitlines()
    for slug, lines in (("played", rows), ("unplayed", [row.rsplit(",", 2)[0] + ",," for row in rows])):
        (site.folder / "matches.csv").write_text("\n".join([heading, *lines]))
        site.install.output_of("import", "matches.csv", "--league", slug)
    cookie = site.shell("_extras", "sign_in()")
    site.connect()
    print(f"\n{'the to-do page, after':58}{'ms':>6}{'empty views':>13}")
    for slug, name in {
        "county": "528 cards of nine games",
        "played": "5,000 results that give 1,400 warnings",
        "unplayed": "5,000 matches, all overdue, that give as many",
    }.items():
        page = f"/leagues/{slug}/desk/"
        rounds = [(site.seconds(page, 1, cookie), site.seconds(EMPTY, 50)) for _ in range(ROUNDS)]
        print(f"{name:58}{1000 * median(p for p, _ in rounds):6.0f}{median(p / e for p, e in rounds):13.0f}")


def main() -> None:
    with ExitStack() as leaving:
        usual, tenfold = Site(1, leaving), Site(10, leaving)
        usual.connect()
        tenfold.connect()
        headline(usual)
        every_page(usual, tenfold)
        schema(usual)
        to_do(usual)


if __name__ == "__main__":
    main()
