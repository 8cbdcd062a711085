"""The measurements of `knockouts`, made inside an install by `matador shell`."""

from datetime import date
from decimal import Decimal
from functools import partial
from statistics import mean

from benchmarks._timed_ageing import cpu
from league.models import Event, Fixture, League, Season
from league.models.competitions import Format
from league.queries.cups import room
from league.services import cups, leagues, results, seasons
from league.services.transaction import Actor

ENTRANTS = 256
SAMPLED = 40
DAY = date(2026, 10, 3)
WON = results.Card(home_score=Decimal(200), away_score=Decimal(100))


def measure() -> None:
    by = leagues.found_league(league=League(slug="open", name="The Open"))
    season = Season(league=by.league, name="2026", starts_on=DAY)
    seasons.save_season(season=season, by=by)
    print(
        f"{ENTRANTS} entrants in one room, in CPU time. Results are the mean of {SAMPLED}, taken turn about"
    )
    for is_seeded in (True, False):
        both = [_cup(season, by, lives, is_seeded) for lives in (1, 2)]
        print("seeded" if is_seeded else "drawn afresh")
        _report("the draw", [cpu(partial(cups.draw_round, event=cup, number=1, by=by)) for cup in both])
        _report("a result in round 1", _results(both, by))
        for cup in both:
            sent = [
                results.Submission(f.pk, 0, WON)
                for f in cup.competition.fixtures.to_play().filter(round__number=1)
            ]
            results.record_results(submissions=sent, by=by)
        if not is_seeded:
            _report("the next round's draws", [cpu(partial(_draw_next, cup, by)) for cup in both])
        _report("a result in round 2", _results(both, by))


def _cup(season: Season, by: Actor, lives: int, is_seeded: bool) -> Event:
    rules = cups.usual_rules(season, f"Cup {season.competitions.count()}", Format.KNOCKOUT, "single")
    cup = Event(competition=rules, entrants="single", lives=lives, is_seeded=is_seeded, day=DAY)
    cups.save_event(event=cup, by=by)
    cups.add_entrants(event=cup, pasted="\n".join(f"Player {n}" for n in range(ENTRANTS)), by=by)
    return cup


def _draw_next(cup: Event, by: Actor) -> None:
    for number in range(2, 2 + cup.lives):
        cups.draw_round(event=cup, number=number, by=by)


def _results(both: list[Event], by: Actor) -> list[float]:
    def send(match: Fixture) -> None:
        results.record_result(fixture=match, card=WON, revision=match.revision, by=by)

    due = zip(*(room.outstanding(cup.competition)[:SAMPLED] for cup in both), strict=True)
    times = [[cpu(partial(send, match)) for match in pair] for pair in due]
    return [mean(column) for column in zip(*times, strict=True)]


def _report(what: str, seconds: list[float]) -> None:
    plain, two_lives = (1000 * each for each in seconds)
    print(f"  {what}: plain {plain:.0f} ms, two lives {two_lives:.0f} ms: {two_lives / plain:.2f} times")
