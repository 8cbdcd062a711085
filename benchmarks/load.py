"""A match night of 100 leagues: 20 clients send and confirm cards while 100 read, on each kind of install."""

import json
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from http.client import HTTPException
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from threading import Event
from typing import Any

from benchmarks._installs import installs
from tests.processes import ROOT, Install

YOUNG, OLD, SENDERS, READERS = 96, 4, 20, 100
SECONDS = 60
# Each client's mean pause, in seconds.
SENDER_PAUSE, READER_PAUSE = 4.0, 2.0
# What readers open, and how often. The ids are picked at random, so most matches and players are not kept.
PAGES = {
    "/leagues/{slug}/competitions/{competition}/": 30,
    "/api/v1/leagues/{slug}/competitions/{competition}/standings/": 15,
    "/leagues/{slug}/": 15,
    "/leagues/{slug}/competitions/{competition}/fixtures/": 10,
    "/leagues/{slug}/matches/{match}/": 8,
    "/leagues/{slug}/teams/{team}/": 8,
    "/leagues/{slug}/players/{player}/": 6,
    "/leagues/{slug}/averages/": 4,
    "/leagues/{slug}/competitions/{competition}/grid/": 2,
    "/leagues/{slug}/competitions/{competition}/weeks/": 2,
}


class Night:
    """A league's share of the cards and of the readers goes by its number of teams."""

    def __init__(self, install: Install, leagues: list[dict[str, Any]], pace: float = 1) -> None:
        """The cards that it sends are taken out of `leagues`."""
        self.install, self.leagues, self.pace = install, leagues, pace
        self.sizes = [len(league["ids"]["team"]) for league in leagues]
        self.errors: list[object] = []
        self.delays: dict[str, list[float]] = {"old": [], "young": []}
        self.reads: list[float] = []
        self.over = Event()

    def ask(self, method: str, path: str, body: object = None, token: str = "") -> bytes | None:
        try:
            status, content = self.install.fetch(method, path, body, token)
        except (OSError, HTTPException) as error:
            self.errors.append(repr(error))
            return None
        if status != 200:
            self.errors.append(status)
        return content if status == 200 else None

    def send(self, number: int) -> None:
        """Each old league has a sender to itself, which is a fifth of them all, as of the teams."""
        rng = Random(number)
        own = [self.leagues[number]] if number < OLD else self.leagues[number :: SENDERS - OLD]
        for league in cycle(own):
            if self.over.wait(rng.uniform(0, 2 * SENDER_PAUSE / self.pace)):
                return
            self.one_match(league)

    def one_match(self, league: dict[str, Any]) -> float:
        slug, match = league["slug"], league["matches"].pop(0)
        api, (home, away) = f"/api/v1/leagues/{slug}", match["tokens"]

        def played() -> int:
            table = self.ask("GET", f"{api}/competitions/{match['competition']}/standings/")
            return sum(row["played"] for row in json.loads(table)["rows"]) if table else 0

        before, card = played(), {"revision": 0, "games": match["games"]}
        self.ask("PUT", f"{api}/fixtures/{match['id']}/result/", card, home)
        began = time.perf_counter()  # from sending the confirmation, not from its answer
        self.ask("POST", f"{api}/fixtures/{match['id']}/confirm/", {"revision": 1}, away)
        while played() != before + 2 and time.perf_counter() < began + 20:
            time.sleep(0.05)
        self.delays[slug.partition("-")[0]].append(delay := time.perf_counter() - began)
        return delay

    def read(self, number: int) -> None:
        rng = Random(f"{number} at {self.pace}")
        while not self.over.wait(rng.uniform(0, 2 * READER_PAUSE / self.pace)):
            [league] = rng.choices(self.leagues, self.sizes)
            [page] = rng.choices(list(PAGES), list(PAGES.values()))
            ids = {name: rng.choice(its) for name, its in league["ids"].items()}
            began = time.perf_counter()
            self.ask("GET", page.format(slug=league["slug"], **ids))
            self.reads.append(time.perf_counter() - began)

    def used(self) -> tuple[float, float]:
        """By Matador's own processes: megabytes, with shared pages counted for each, and seconds of CPU."""
        groups = {str(process.child.pid) for process in self.install.started}
        listed = subprocess.check_output(["ps", "-eo", "pgid=,rss=,cputimes="], text=True)
        ours = [row for row in map(str.split, listed.splitlines()) if row[0] in groups]
        return sum(int(row[1]) for row in ours) / 1024, sum(int(row[2]) for row in ours)

    def run(self, name: str) -> None:
        used = [self.used()]
        with ThreadPoolExecutor(SENDERS + READERS) as pool:
            clients = [pool.submit(self.send, n) for n in range(SENDERS)] + [
                pool.submit(self.read, n) for n in range(READERS)
            ]
            for _ in range(3):
                time.sleep(SECONDS / 3)
                used.append(self.used())
            self.over.set()
        for client in clients:
            client.result()
        delays, errors = self.delays["old"] + self.delays["young"], Counter(self.errors) or 0
        print(f"{name}: {len(delays)} results, {len(self.reads)} reads, errors: {errors}")
        for label, seconds in {
            "a confirmed result is in its table": delays,
            f"the {len(self.delays['old'])} of old leagues alone": self.delays["old"],
            "a read": self.reads,
        }.items():
            print(
                f"  {label}: median {median(seconds):.3f} s, 95% within {quantiles(seconds, n=20)[-1]:.3f} s"
            )
        print(f"  MB, idle and then every {SECONDS // 3} s:", *(round(size) for size, _ in used))
        print(f"  CPU: {used[-1][1] - used[0][1]:.0f} s in {SECONDS}", flush=True)


def measure(name: str, install: Install, leagues: list[dict[str, Any]]) -> None:
    """The baseline is a result on a site where nothing else is happening. The full load starts cold."""
    quiet, alone = Night(install, leagues), []
    for league in leagues[:SENDERS]:
        alone.append(quiet.one_match(league))
        time.sleep(0.5)
    print(f"{name}. Alone, a confirmed result is in its table in {median(alone):.3f} s")
    Night(install, leagues).run("The full load")
    Night(install, leagues, pace=0.5).run("Half of it")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        backup = Path(folder, "leagues.zip")
        builder = Install(Path(folder), PYTHONPATH=str(ROOT))
        builder.output_of("migrate")
        build = f"from benchmarks._leagues import for_a_match_night; for_a_match_night({YOUNG}, {OLD})"
        leagues = json.loads(builder.output_of("shell", "-v0", "-c", build))
        builder.output_of("backup", backup)
        for name, install, start in installs():
            install.output_of("restore", backup)
            start()
            measure(name, install, deepcopy(leagues))


if __name__ == "__main__":
    main()
