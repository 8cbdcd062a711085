"""A match night of 100 leagues: 20 clients send and confirm cards while 100 read, on each kind of install."""

import json
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPException
from pathlib import Path
from random import Random
from statistics import median, quantiles
from threading import Event
from typing import Any

from tests.processes import ROOT, Install, Postgres, Redis

LEAGUES, SENDERS, READERS = 100, 20, 100
SECONDS = 60
# Each client's mean pause, in seconds.
SENDER_PAUSE, READER_PAUSE = 4.0, 2.0


class Night:
    def __init__(self, install: Install) -> None:
        build = f"from benchmarks._leagues import for_a_match_night; for_a_match_night({LEAGUES})"
        self.install, self.leagues = install, json.loads(install.output_of("shell", "-v0", "-c", build))
        self.errors: list[object] = []
        self.delays: list[float] = []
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
        rng, own = Random(number), self.leagues[number::SENDERS]
        for played in range(1, len(own[0]["matches"]) + 1):
            for league in own:
                if self.over.wait(rng.uniform(0, 2 * SENDER_PAUSE)):
                    return
                self._one_match(league, played)

    def _one_match(self, league: dict[str, Any], played: int) -> None:
        match, api = league["matches"][played - 1], f"/api/v1/leagues/{league['slug']}"
        home, away = match["tokens"]
        self.ask(
            "PUT", f"{api}/fixtures/{match['id']}/result/", {"revision": 0, "games": match["games"]}, home
        )
        began = time.perf_counter()  # from sending the confirmation, not from its answer
        self.ask("POST", f"{api}/fixtures/{match['id']}/confirm/", {"revision": 1}, away)
        while time.perf_counter() < began + 20:
            table = self.ask("GET", f"{api}/competitions/{league['competition']}/standings/")
            if table and sum(row["played"] for row in json.loads(table)["rows"]) == 2 * played:
                break
            time.sleep(0.05)
        self.delays.append(time.perf_counter() - began)

    def read(self, number: int) -> None:
        rng = Random(-number - 1)
        while not self.over.wait(rng.uniform(0, 2 * READER_PAUSE)):
            league = rng.choice(self.leagues)
            table = f"/leagues/{league['slug']}/competitions/{league['competition']}/"
            began = time.perf_counter()
            self.ask("GET", rng.choice([table, f"/api/v1{table}standings/"]))
            self.reads.append(time.perf_counter() - began)

    def megabytes(self) -> float:
        """Resident memory of Matador's own processes, with pages that they share counted for each."""
        groups = {str(process.child.pid) for process in self.install.started}
        listed = subprocess.check_output(["ps", "-eo", "pgid=,rss="], text=True)
        return sum(int(size) for group, size in map(str.split, listed.splitlines()) if group in groups) / 1024

    def run(self, name: str) -> None:
        memory = [self.megabytes()]
        with ThreadPoolExecutor(SENDERS + READERS) as pool:
            clients = [pool.submit(self.send, n) for n in range(SENDERS)] + [
                pool.submit(self.read, n) for n in range(READERS)
            ]
            for _ in range(3):
                time.sleep(SECONDS / 3)
                memory.append(self.megabytes())
            self.over.set()
        for client in clients:
            client.result()
        errors = Counter(self.errors) or 0
        print(f"{name}: {len(self.delays)} results, {len(self.reads)} reads, errors: {errors}")
        for label, seconds in (("a confirmed result is in its table", self.delays), ("a read", self.reads)):
            print(
                f"  {label}: median {median(seconds):.3f} s, 95% within {quantiles(seconds, n=20)[-1]:.3f} s"
            )
        print(f"  MB, idle and then every {SECONDS // 3} s:", *(round(size) for size in memory))


def measure(name: str, start: Callable[[Install], object], **settings: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        install = Install(Path(folder), PYTHONPATH=str(ROOT), MATADOR_RATE_LIMIT="10000000", **settings)
        try:
            install.output_of("migrate")
            night = Night(install)
            start(install)
            time.sleep(10)  # for the workers to finish the new leagues' tables
            night.run(name)
        finally:
            install.kill()


def main() -> None:
    measure("matador serve, on SQLite", Install.serve)
    with ExitStack() as leaving:
        leaving.callback((postgres := Postgres()).kill)
        leaving.callback((redis := Redis()).kill)
        measure(
            "The compose file's commands, on PostgreSQL",
            Install.compose_up,
            DATABASE_URL=postgres.url,
            REDIS_URL=redis.url,
        )


if __name__ == "__main__":
    main()
