"""Asking for tables and ratings, in the transaction of the write that outdates them."""

from collections.abc import Collection
from datetime import date

from django.db.models import F
from django.db.models.functions import Coalesce, Now

from league import broker
from league.models import Entry, Game, Job, League, Rating, Standings, Team
from league.services import background
from league.services.standings.tables import rebuilding


def request_tables(competition_ids: Collection[int]) -> None:
    """They are stale from this transaction on, until a worker has rebuilt them."""
    Standings.objects.bulk_create([Standings(pk=pk) for pk in competition_ids], ignore_conflicts=True)
    Standings.objects.filter(pk__in=competition_ids).update(
        wanted=F("wanted") + 1, stale_since=Coalesce("stale_since", Now()), failures=0
    )
    for pk in competition_ids:
        broker.enqueue(rebuilding(pk))


def outdate_ratings(league: League, since: date) -> None:
    """The games of that day or later may have changed, so rating must go on from before them."""
    league.rating_checkpoints.filter(day__gt=since).delete()


def request_ratings(league: League, competition_ids: Collection[int]) -> None:
    """After a change in these competitions, or with none after one that may reach any game."""
    # A job that is running may have read the games already, so only one that is waiting will do.
    waiting = league.jobs.filter(kind=Job.Kind.RATINGS, state=Job.State.WAITING)
    if _names_players(league, competition_ids) and not waiting.exists():
        background.add_job(Job(league=league, kind=Job.Kind.RATINGS))


def _names_players(league: League, competition_ids: Collection[int]) -> bool:
    """Bare scores between squads rate nobody, so a league that keeps only those is spared the work."""
    small = Entry.objects.exclude(team__kind=Team.Kind.SQUAD)
    if not competition_ids:
        rated = Rating.objects.filter(player__league=league)
        return league.games.exists() or rated.exists() or small.filter(team__league=league).exists()
    games = Game.objects.filter(result__fixture__competition__in=competition_ids)
    return games.exists() or small.filter(competition__in=competition_ids).exists()
