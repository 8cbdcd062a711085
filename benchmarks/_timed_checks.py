"""The measurements of `checks`, made inside an install by `matador shell`."""

import time
from collections.abc import Callable
from statistics import median

from benchmarks._leagues import history
from league.models import Fixture, League
from league.queries.warnings import warnings_of
from league.services import fixtures
from league.services.transaction import Actor, rehearsal

ROUNDS = 15


def measure(years: int) -> None:
    history(slug := f"county-{years}", years)
    league = League.objects.get(slug=slug)
    season = league.seasons.get(is_closed=False)
    matches = Fixture.objects.filter(competition__season=season)
    match = matches.latest("id")

    def remove_a_match() -> None:
        with rehearsal():
            fixtures.remove_fixture(fixture=match, by=Actor(league))

    works: dict[str, Callable[[], object]] = {
        "reading the fixtures": lambda: list(matches.for_listing()),
        "the warnings": lambda: warnings_of(season),
        "removing a match, undoably": remove_a_match,
    }
    rounds = [{name: _seconds(work) for name, work in works.items()} for _ in range(ROUNDS)]
    print(f"{matches.count()} matches, in the last of {years} seasons: {len(warnings_of(season))} warnings")
    for name in works:
        ratio = median(each[name] / each["reading the fixtures"] for each in rounds)
        print(f"  {name:28}{1000 * median(each[name] for each in rounds):7.1f} ms{ratio:7.2f} x")


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began
