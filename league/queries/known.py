"""Finding a league's players, teams and pubs by a name that somebody typed."""

from collections import defaultdict
from functools import cached_property

from league.models import Club, League, Player, Team
from league.queries.labels import old_spellings
from league.sheets.names import KnownNames, name_key


def players_by_name(league: League) -> defaultdict[str, list[Player]]:
    """By `name_key`, those who are not archived."""
    named = defaultdict(list)
    for player in league.players.filter(is_archived=False):
        named[name_key(player.name)].append(player)
    return named


class Known:
    """The league's players, teams and pubs by name, matched as a pasted list's are."""

    def __init__(self, league: League) -> None:
        self.league = league

    def players(self, name: str) -> list[Player]:
        return self._players.get(name_key(name), [])

    def players_like(self, name: str) -> list[Player]:
        return [player for near in self._player_names.near_misses(name) for player in self.players(near)]

    def team(self, name: str) -> Team | None:
        """A team that was merged away is read as the one that it became."""
        return self._teams.get(name_key(name))

    def teams_like(self, name: str) -> list[str]:
        return self._team_names.near_misses(name)

    def club(self, name: str) -> Club | None:
        return self._clubs.get(name_key(name))

    @cached_property
    def _players(self) -> dict[str, list[Player]]:
        return players_by_name(self.league)

    @cached_property
    def _teams(self) -> dict[str, Team]:
        squads = self.league.teams.filter(kind=Team.Kind.SQUAD).in_bulk()
        named = old_spellings(self.league, "team", squads) | {team.name: team for team in squads.values()}
        return {name_key(name): team for name, team in named.items()}

    @cached_property
    def _clubs(self) -> dict[str, Club]:
        return {name_key(club.name): club for club in self.league.clubs.all()}

    @cached_property
    def _player_names(self) -> KnownNames:
        return KnownNames(players[0].name for players in self._players.values())

    @cached_property
    def _team_names(self) -> KnownNames:
        return KnownNames({team.name for team in self._teams.values()})
