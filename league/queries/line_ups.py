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
    """Those who played in the team's last match, as they sat down. Any who came on later are last."""
    earlier = Fixture.objects.involving(team_id).filter(latest__games__appearances__isnull=False)
    last = earlier.exclude(pk=other_than.pk).exclude(starts_at=None).order_by("-starts_at").first()
    if last is None:
        return []
    seats = Appearance.objects.filter(game__result=last.latest, side=last.side_of(team_id) is Side.AWAY)
    sat = list(seats.values_list("game__line", "game", "player"))
    first_games = {line: game for line, game, _player in reversed(sat)}
    began = (player for line, game, player in sat if game == first_games[line])
    return list(dict.fromkeys([*began, *(player for _line, _game, player in sat)]))
