"""Keeping the players' ratings in step with their games. Rating goes on from the last checkpoint."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from league.competition.ratings import Skill, rate, worth_keeping
from league.models import Job, League, Rating, RatingCheckpoint
from league.queries.ratings import games_by_day
from league.services import background
from league.services.transaction import Actor, write

FIGURES = ("rating", "uncertainty", "games")


def work_out_ratings(job: Job, report: background.Report) -> dict[str, Any]:
    by = background.author_of(job)
    seen, start = _starting_point(by=by)
    skills, count = {player: Skill(*skill) for player, *skill in start.skills}, start.games
    days = games_by_day(by.league, since=start.day)
    kept, checkpoints = worth_keeping(days), []
    for day, games in days.items():
        if day in kept and day > start.day:
            rows = [[player, *skill] for player, skill in skills.items()]
            checkpoints.append(RatingCheckpoint(league=by.league, day=day, games=count, skills=rows))
        skills, count = rate(games, skills), count + len(games)
    outcome = {"games": count, "players": len(skills)}
    _store(job=job, skills=skills, checkpoints=checkpoints, seen=seen, outcome=outcome, by=by)
    return outcome


@write()
def _starting_point(*, by: Actor) -> tuple[int, RatingCheckpoint]:
    """Under the lock, as a write that saw this job waiting counts on it, and may not have committed yet."""
    by.league.refresh_from_db(fields=["time_zone"])
    start = by.league.rating_checkpoints.last() or RatingCheckpoint(day=date.min, skills=[])
    return by.league.changes.last_id(), start


@write()
def _store(
    *,
    job: Job,
    skills: Mapping[int, Skill],
    checkpoints: list[RatingCheckpoint],
    seen: int,
    outcome: dict[str, Any],
    by: Actor,
) -> None:
    _store_ratings(by.league, skills)
    if checkpoints and by.league.changes.last_id() == seen:  # or they may be out of date already
        _store_checkpoints(by.league, checkpoints)
    by.league.jobs.filter(kind=Job.Kind.RATINGS, pk__lt=job.pk).delete()
    background.finish(job, outcome)


def _store_ratings(league: League, skills: Mapping[int, Skill]) -> None:
    """Only those that have moved."""
    rows = league.players.order_by().values_list("pk", *(f"rating__{name}" for name in FIGURES))
    stored = {row[0]: row[1:] for row in rows}
    wanted = {pk: (s.rating, s.uncertainty, s.games) for pk, s in skills.items() if pk in stored}
    Rating.objects.filter(pk__in=[pk for pk, was in stored.items() if any(was) and pk not in wanted]).delete()
    Rating.objects.bulk_create(
        (
            Rating(pk=pk, **dict(zip(FIGURES, figures, strict=True)))
            for pk, figures in wanted.items()
            if figures != stored[pk]
        ),
        batch_size=2000,
        update_conflicts=True,
        unique_fields=["player"],
        update_fields=FIGURES,
    )


def _store_checkpoints(league: League, checkpoints: list[RatingCheckpoint]) -> None:
    stored = league.rating_checkpoints
    stored.bulk_create(checkpoints)
    stored.exclude(day__in=worth_keeping(list(stored.values_list("day", flat=True)))).delete()
