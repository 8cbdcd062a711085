"""The whole jobs of `pair`, on SQLite, made inside an install by `matador shell`."""

import time
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from random import Random

from league.competition.matching import Pair
from league.competition.swiss import MAX_ENTRANTS, Draw, Entrant, History, lined_up
from league.models import Event, League, Season
from league.queries.cups.events import present
from league.services import cups, leagues, results, seasons
from league.services.results import Card, Submission
from league.services.transaction import Actor

ROUNDS = 7
FIELDS: dict[str, tuple[int, Callable[[Random], int]]] = {
    "two clubs": (MAX_ENTRANTS, lambda rng: rng.randrange(2)),
    "two clubs, 7 to 3, and a bye": (MAX_ENTRANTS - 1, lambda rng: rng.random() < 0.7),
    "three clubs": (MAX_ENTRANTS, lambda rng: rng.randrange(3)),
    "half from one club": (MAX_ENTRANTS, lambda rng: rng.randrange(2) and rng.randrange(125)),
    "one club": (MAX_ENTRANTS, lambda rng: 0),
}


def measure() -> None:
    by = leagues.found_league(league=League(slug="open", name="Open"))
    seasons.save_season(
        season=(season := Season(league=by.league, name="1", starts_on=date(2026, 1, 1))), by=by
    )
    print(f"The whole job for {MAX_ENTRANTS:,} entrants, in CPU seconds, with the part that holds the lock")
    for name, (size, club) in FIELDS.items():
        rng = Random(1)
        rules = cups.usual_rules(season, name, "swiss", "single")
        event = Event(competition=rules, entrants="single", is_seeded=True, clubs_apart=True)
        cups.save_event(event=event, by=by)
        names = "\n".join(f"Player {n} (Club {club(rng):d})" for n in range(size))
        cups.add_entrants(event=event, pasted=names, by=by)
        taken = []
        for number in range(1, ROUNDS + 1):
            taken.append(_pair(event, number, by))
            _play(event, number, rng)
        slowest, locked = map(max, zip(*taken, strict=True))
        print(
            f"  {name:30}round 1 {taken[0][0]:4.1f}, slowest of {ROUNDS} {slowest:4.1f}, locked {locked:4.2f}"
        )
        if name == "two clubs":
            _compare_with_full_search(event)


def _pair(event: Event, number: int, by: Actor) -> tuple[float, float]:
    job = cups.pair_round(event=event, number=number, by=by)
    reached, began = {}, time.process_time()
    assert cups.work_out_pairing(job, lambda done: reached.update({done: time.process_time()}))["paired"]
    ended = time.process_time()
    job.delete()
    return ended - began, ended - reached[0.9]


def _play(event: Event, number: int, rng: Random) -> None:
    due = event.competition.fixtures.filter(round__number=number, away__isnull=False)
    scores = [(Decimal(200), Decimal(100)), (Decimal(100), Decimal(200))]
    cards = [Card(home_score=home, away_score=away) for home, away in scores]
    sent = [Submission(fixture.pk, fixture.revision, rng.choice(cards)) for fixture in due]
    results.record_results(submissions=sent, by=Actor(event.competition.season.league))


def _compare_with_full_search(event: Event) -> None:
    line = lined_up([Entrant(entry.pk, club=entry.club_id) for entry in present(event)])
    place = {entrant.team: i for i, entrant in enumerate(line)}
    drawn = event.competition.fixtures.filter(round__number=1).values_list("home", "away")
    draw, began = Draw(line, History()), time.process_time()
    best = draw.best_among(draw.everyone)
    print(f"    A full search for round 1 alone: {time.process_time() - began:.1f}")

    def faults(pairs: list[Pair]) -> str:
        mates = sum(line[i].club == line[j].club for i, j in pairs)
        return f"{mates} tables of club-mates, {sum(abs(j - i) for i, j in pairs):,} places from opponents"

    print(f"    It has {faults(best)}; Matador has {faults([(place[a], place[b]) for a, b in drawn])}")
