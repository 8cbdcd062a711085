from dataclasses import replace
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from league.competition.matches import Outcome, Side
from league.models import Fixture, League, Result
from league.services.results import Card, CardGame
from tests import build
from tests.build import fresh

CLAIM = Card(outcome=Outcome.WALKOVER, awarded_to=Side.HOME)


def state(fixture):
    """The revision, its status, and the score that counts."""
    now = fresh(fixture)
    return now.revision, now.latest.status, now.result and now.result.score


def games(winners, **first):
    played = [CardGame(line=n, winner=Side.HOME if w == "H" else Side.AWAY) for n, w in enumerate(winners, 1)]
    return Card(games=(replace(played[0], **first), *played[1:]))


def wait(days):
    Result.objects.update(created_at=F("created_at") - timedelta(days=days))
    build.settle()


def kick_off_in(days):
    Fixture.objects.update(starts_at=timezone.now() + timedelta(days=days))
    League.objects.update(next_look_at=None)  # as a write would
