"""A team's matches and contacts, as its captain needs them."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce, TruncDate
from django.utils import timezone

from league.models import Entry, Fee, Fixture, League, Team
from league.models.fixtures import FixtureQuerySet

# A card is often sent the morning after, or later in the week.
STILL_CURRENT = timedelta(days=5)


def own_matches(team_id: int) -> FixtureQuerySet:
    """In the order in which they are to be played: one with no date, by the last day to play it."""
    when = Coalesce(TruncDate("starts_at"), "round__play_by").asc(nulls_last=True)
    matches = Fixture.objects.involving(team_id).in_open_seasons().in_full()
    return matches.order_by(when, *Fixture._meta.ordering or ())


def awaiting_answer(team_id: int) -> list[Fixture]:
    """Cards and dates that the other captain has put to this one."""
    own = own_matches(team_id)
    asked = own.unanswered() | own.to_play().without_card().filter(proposed_start__gte=timezone.now())
    return [f for f in asked if (f.pending.side if f.pending else f.proposed_by) != f.side_of(team_id)]


def to_come(team_id: int) -> FixtureQuerySet:
    """The matches that have no result yet, and are not long past."""
    since = timezone.now() - STILL_CURRENT
    is_long_past = Q(starts_at__lt=since) | Q(starts_at=None, round__play_by__lt=since.date())
    return own_matches(team_id).to_play().exclude(is_long_past)


def next_match(league: League, team_id: int) -> Fixture | None:
    """Tonight's match; or else one that needs an answer; or else the next without a card."""
    return (
        own_matches(team_id).to_play().filter(starts_at__date=league.today()).first()
        or next(iter(awaiting_answer(team_id)), None)
        or to_come(team_id).without_card().first()
    )


def contacts(league: League, team_id: int) -> QuerySet[Team]:
    """The teams that are playing, with their captains. A team that has left is shown none."""
    playing = Entry.objects.filter(competition__season__is_closed=False, withdrawal="")
    if not playing.filter(team=team_id).exists():
        return Team.objects.none()
    teams = league.teams.filter(kind=Team.Kind.SQUAD, entries__in=playing)
    return teams.distinct().select_related("captain", "club")


def owed_by(team_id: int) -> list[Fee]:
    """From any season."""
    unpaid = Fee.objects.filter(team=team_id, paid_on=None, amount__gt=0)
    return list(unpaid.select_related("season").order_by("season__starts_on", "id"))
