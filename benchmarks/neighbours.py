"""Quick work alone and beside slow work: cards and reads beside an import, a pairing beside schedules."""

import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import islice
from threading import Event
from typing import Any

from benchmarks._installs import installs
from benchmarks.imports import results_file
from tests.processes import Install, SilentMailServer, eventually

ROWS, PHONES, ENTRANTS = 50_000, 10, 32
PHONE_PAUSE = 5


class Site:
    def __init__(self, install: Install) -> None:
        self.install = install
        install.output_of("migrate")
        build = f"from benchmarks._leagues import for_neighbours; for_neighbours({ENTRANTS})"
        self.made = json.loads(install.output_of("shell", "-v0", "-c", build))

    def ask(self, slug: str, method: str, path: str, body: object = None) -> Any:
        token = self.made["tokens"][slug]
        status, reply = self.install.call(method, f"/api/v1/leagues/{slug}/{path}", body, token)
        assert status < 300, reply
        return reply

    def pairing(self, cup: int) -> float:
        began = time.perf_counter()
        job = self.ask("county", "POST", f"cups/{cup}/pair/", {"round": 1})
        eventually(lambda: self.ask("county", "GET", f"jobs/{job['id']}/")["state"] == "done", 300)
        return time.perf_counter() - began


def pair_beside_schedules(site: Site, mail: SilentMailServer) -> None:
    warm_up, *cups = map(int, site.made["cups"])
    site.pairing(warm_up)
    alone = max(map(site.pairing, cups[:3]))
    jobs = [
        (slug, site.ask(slug, "POST", f"seasons/{season}/schedule/", {"seed": seed})["id"])
        for seed in (1, 2)
        for slug, season in site.made["hard_seasons"].items()
    ]

    def states() -> list[str]:
        return [site.ask(slug, "GET", f"jobs/{pk}/")["state"] for slug, pk in jobs]

    eventually(lambda: states().count("running") == 2 and mail.has_a_caller())
    beside = max(map(site.pairing, cups[3:]))
    assert states().count("running") == 2
    print(f"  pairing {ENTRANTS}, slowest of three: {alone:.2f} s; beside two schedules {beside:.2f} s")
    began = time.perf_counter()
    for slug, pk in reversed(jobs):
        site.ask(slug, "POST", f"jobs/{pk}/cancel/")
    eventually(lambda: set(states()) == {"failed"})
    print(f"  cancelling those and two that wait: {time.perf_counter() - began:.2f} s")


class Evening:
    """Readers, and phones that send a card again until it is taken."""

    def __init__(self, site: Site) -> None:
        self.site, self.over = site, Event()
        self.reads: list[float] = []
        self.answers: list[tuple[int, float]] = []

    def read(self, page: str) -> None:
        while not self.over.wait(0.1):
            began = time.perf_counter()
            assert self.site.install.fetch("GET", page)[0] == 200
            self.reads.append(time.perf_counter() - began)

    def send(self, fixture: int) -> None:
        """They all press Send at the same moment."""
        path, token = f"/api/v1/leagues/county/fixtures/{fixture}/", self.site.made["tokens"]["county"]
        revision = self.site.install.get(path, token)["revision"]
        while not self.over.wait(PHONE_PAUSE - time.monotonic() % PHONE_PAUSE):
            card = {"revision": revision, "home_score": revision % 9, "away_score": 9 - revision % 9}
            began = time.perf_counter()
            status, _ = self.site.install.fetch("PUT", f"{path}result/", card, token)
            assert status in (200, 503)
            self.answers.append((status, time.perf_counter() - began))
            revision += status == 200

    def beside(self, name: str, slow_work: Callable[[], None]) -> None:
        with ThreadPoolExecutor(PHONES + 2) as pool:
            clients = [pool.submit(self.read, page) for page in self.site.made["pages"]]
            clients += [pool.submit(self.send, pk) for pk in islice(self.site.made["fixtures"], PHONES)]
            try:
                slow_work()
            finally:
                self.over.set()
        for client in clients:
            client.result()
        told = sum(status == 503 for status, _ in self.answers)
        print(
            f"  {name}: the slowest read {max(self.reads):.2f} s, and answer to a card "
            f"{max(seconds for _, seconds in self.answers):.2f} s; {told} of {len(self.answers)} to retry"
        )


def import_a_large_file(site: Site) -> None:
    began, seen = time.perf_counter(), {}
    sent = {"text": results_file(ROWS), "confirm": True, "season": "Imported"}
    upload = site.ask("county", "POST", "uploads/", sent)
    while (upload := site.ask("county", "GET", f"uploads/{upload['id']}/"))["state"] == "working":
        seen[upload["progress"]] = True
        time.sleep(0.5)
    assert upload["state"] == "imported", upload
    print(f"  {ROWS:,} rows took {time.perf_counter() - began:.0f} s, showing {len(seen)} steps of progress")


def main() -> None:
    with ExitStack() as leaving:
        leaving.callback((mail := SilentMailServer()).kill)
        for name, install, start in installs(EMAIL_URL=mail.url, MATADOR_URL="http://127.0.0.1"):
            site = Site(install)
            start()
            print(f"{name}, with a mail server that never answers")
            pair_beside_schedules(site, mail)
            Evening(site).beside("alone", lambda: time.sleep(3 * PHONE_PAUSE))
            Evening(site).beside("beside the import", partial(import_a_large_file, site))


if __name__ == "__main__":
    main()
