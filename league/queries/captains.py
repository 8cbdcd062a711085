"""A team's matches and contacts, as its captain needs them."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from league.models import Entry, Fixture, League, Team
from league.models.fixtures import FixtureQuerySet
from league.models.results import Status

# A card is often sent the morning after, or later in the week.
STILL_CURRENT = timedelta(days=5)


def own_matches(team_id: int) -> FixtureQuerySet:
    return Fixture.objects.involving(team_id).in_open_seasons().in_full()


def awaiting_answer(team_id: int) -> list[Fixture]:
    """Cards and dates that the other captain has put to this one."""
    is_asked = Q(latest__status=Status.SUBMITTED) | Q(proposed_start__isnull=False)
    asked = own_matches(team_id).to_play().filter(is_asked)
    return [f for f in asked if (f.pending.side if f.pending else f.proposed_by) != f.side_of(team_id)]


def next_match(league: League, team_id: int) -> Fixture | None:
    """Tonight's match; or else one that needs an answer; or else the next without a card."""
    to_play = own_matches(team_id).to_play()
    return (
        to_play.filter(starts_at__date=league.today()).first()
        or next(iter(awaiting_answer(team_id)), None)
        or to_play.without_card().exclude(starts_at__lt=timezone.now() - STILL_CURRENT).first()
    )


def contacts(league: League, team_id: int) -> QuerySet[Team]:
    """The teams that are playing, with their captains. A team that has left is shown none."""
    playing = Entry.objects.filter(competition__season__is_closed=False, withdrawal="")
    if not playing.filter(team=team_id).exists():
        return Team.objects.none()
    teams = league.teams.filter(kind=Team.Kind.SQUAD, entries__in=playing)
    return teams.distinct().select_related("captain", "club")
