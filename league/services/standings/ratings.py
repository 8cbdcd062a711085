"""Keeping the players' ratings in step with their games."""

from typing import Any

from league.competition.ratings import rate
from league.models import Job, Rating
from league.queries.ratings import rated_games
from league.services import background
from league.services.transaction import Actor, write


def work_out_ratings(job: Job, report: background.Report) -> dict[str, Any]:
    by = background.author_of(job)
    _wait_for_writers(by=by)
    dated = sorted(rated_games(job.league), key=lambda game: game[0])
    rated = rate(game for _, game in dated)
    _store(job=job, ratings=[Rating(player_id=pk, **r._asdict()) for pk, r in rated.items()], by=by)
    return {"games": len(dated), "players": len(rated)}


@write()
def _wait_for_writers(*, by: Actor) -> None:
    """A write that saw this job waiting counts on it, and may not have committed yet."""


@write()
def _store(*, job: Job, ratings: list[Rating], by: Actor) -> None:
    runs = by.league.jobs.filter(kind=Job.Kind.RATINGS)
    if runs.filter(pk__gt=job.pk, state__in=[Job.State.RUNNING, Job.State.DONE]).exists():
        return
    players = set(by.league.players.values_list("pk", flat=True))
    Rating.objects.filter(player__league=by.league).delete()
    Rating.objects.bulk_create((rating for rating in ratings if rating.pk in players), batch_size=2000)
    runs.filter(pk__lt=job.pk).delete()
