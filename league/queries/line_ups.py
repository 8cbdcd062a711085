"""Who may be picked for a side of a match."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from league.competition.matches import Side
from league.models import Appearance, Entry, Fixture, Player


def available(fixture: Fixture, entry: Entry, *, also: Collection[int]) -> QuerySet[Player]:
    """The season's squad, or the members of a pair."""
    partner = fixture.home_partner if entry == fixture.home else fixture.away_partner
    season = fixture.competition.season_id
    registered = Q(registrations__team=entry.team_id, registrations__season=season, is_archived=False)
    members = Q(member_of__in=[entry.team_id, partner.team_id] if partner else [entry.team_id])
    return Player.objects.filter(registered | members | Q(pk__in=also)).distinct()


def last_line_up(team_id: int, *, other_than: Fixture) -> list[int]:
    """Those who played in the team's last match, in the order in which they first sat down."""
    earlier = Fixture.objects.involving(team_id).filter(latest__games__appearances__isnull=False)
    last = earlier.exclude(pk=other_than.pk).exclude(starts_at=None).order_by("-starts_at").first()
    if last is None:
        return []
    seats = Appearance.objects.filter(game__result=last.latest, side=last.side_of(team_id) is Side.AWAY)
    return list(dict.fromkeys(seats.values_list("player", flat=True)))
