"""The measurements of `ageing`, made inside an install by `matador shell`."""

import time
from collections.abc import Callable
from functools import partial
from itertools import chain
from statistics import mean, median
from typing import Any

from django.test import Client

from benchmarks._leagues import before_the_night, history
from league import tasks, threads
from league.competition.ratings import rate
from league.models import League, Rating, Role
from league.queries.ratings import games_by_day
from league.services import people, results
from league.services.results import Submission
from league.services.transaction import Actor

CLIENT = Client()
WEEKS = 2
SWEEPS = 50


def measure() -> None:
    ages = {"one": 1, "ten": 10}
    nights = [before_the_night(slug, history(slug, years, weeks_left=WEEKS)) for slug, years in ages.items()]
    threads.finish_due_work()
    # Turn about, so that a noisy moment costs both the same.
    pairs = [
        [cpu(partial(send_card, slug, match)) for slug, match in zip(ages, both, strict=True)]
        for both in zip(*(night["matches"] for night in nights), strict=True)
    ]
    young, old = (1000 * mean(column) for column in zip(*pairs[1:], strict=True))
    print(f"A card sent and confirmed, with its table and ratings: the mean CPU time of {len(pairs) - 1}")
    print(f"  one season {young:.0f} ms, ten seasons {old:.0f} ms: {old / young:.2f} times")
    for slug in ages:
        seconds = cpu(partial(_check_ratings, slug))
        print(f"  rating all of {slug} afresh: {seconds:.2f} s, with the same outcome")
    _sweeps()


def send_card(slug: str, match: dict[str, Any]) -> None:
    path = f"/api/v1/leagues/{slug}/fixtures/{match['id']}"
    home, away = ({"Authorization": f"Bearer {token}", "Host": "localhost"} for token in match["tokens"])
    card, json = {"revision": 0, "games": match["games"]}, "application/json"
    sent = CLIENT.put(f"{path}/result/", card, json, headers=home)
    confirmed = CLIENT.post(f"{path}/confirm/", {"revision": 1}, json, headers=away)
    assert sent.status_code == confirmed.status_code == 200
    threads.finish_due_work()


def _check_ratings(slug: str) -> None:
    games = chain(*games_by_day(League.objects.get(slug=slug)).values())
    afresh = {(pk, s.rating, s.uncertainty, s.games) for pk, s in rate(games).items()}
    stored = Rating.objects.filter(player__league__slug=slug)
    assert afresh == set(stored.values_list("pk", "rating", "uncertainty", "games"))


def _sweeps() -> None:
    cards = history("waiting", 1, weeks_left=22)
    League.objects.update(confirmation=League.Confirmation.AUTOMATIC)
    with_none = _idle_sweep()
    league = League.objects.get(slug="waiting")
    keys = (
        people.issue_key(role=Role.CAPTAIN, team=team, by=Actor(league))[0] for team in league.teams.all()
    )
    captains = {key.team_id: Actor.with_key(key) for key in keys}
    for fixture, card in cards.items():
        assert fixture.home
        results.record_results(
            submissions=[Submission(fixture.pk, 0, card)], by=captains[fixture.home.team_id]
        )
    with_many = _idle_sweep()
    print(f"An idle sweep: {with_none:.1f} ms, and with {len(cards)} cards not yet due {with_many:.1f} ms")


def _idle_sweep() -> float:
    threads.finish_due_work()
    return 1000 * median(cpu(tasks.sweep) for _ in range(SWEEPS))


def cpu(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began
