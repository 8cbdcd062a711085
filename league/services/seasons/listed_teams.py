"""The teams and pubs that a set-up names."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import TypeVar

from league.models import Club, Season, Team
from league.models.changes import Kind
from league.queries.labels import old_spellings
from league.services import people
from league.services.transaction import Actor
from league.sheets import TeamRow
from league.sheets.names import name_key
from league.sheets.pubs import KnownPubs, pub_in

Row = TypeVar("Row", Team, Club)

NEARLY = 0.7  # as "Rsoe" is "Rose"


class ListedTeams:
    """Finds or makes each. Those that this set-up `made` are its own to respell, or to drop."""

    def __init__(self, season: Season, rows: Sequence[TeamRow], by: Actor) -> None:
        self.by = by
        squads = by.league.teams.filter(kind=Team.Kind.SQUAD).in_bulk()
        self.pubs = {name_key(club.name): club for club in by.league.clubs.all()}
        known = old_spellings(by.league, "team", squads) | {team.name: team for team in squads.values()}
        self.teams = {name_key(name): team for name, team in known.items()}
        earlier = by.league.changes.filter(kind=Kind.SEASON_SET_UP, about__season__0=season.pk).first()
        every: list[Team | Club] = [*squads.values(), *self.pubs.values()]
        self.made = [
            row for row in every if earlier and row.pk in earlier.about.get(row._meta.model_name, ())
        ]
        # The page showed these with their nights, so one that has none now has had it taken away.
        self._shown = set(season.competitions.values_list("entries__team", flat=True))
        self._match_respellings({name_key(row.team) for row in rows})

    def _match_respellings(self, listed: set[str]) -> None:
        """A new name that is nearly that of a team no longer listed is that team, mended."""
        still_in = [self.teams[key] for key in listed & self.teams.keys()]
        gone = {name_key(t.name): t for t in self.made if isinstance(t, Team) and t not in still_in}
        for key in sorted(listed - self.teams.keys()):
            for near in get_close_matches(key, gone, n=1, cutoff=NEARLY):
                self.teams[key] = gone.pop(near)

    def team(self, row: TeamRow, home_night: int | None) -> Team:
        """One from an earlier season keeps its own night, unless the list gives it a night."""
        team = self.teams.get(name_key(row.team)) or self._new(Team(name=row.team))
        if team in self.made and team.name != row.team:
            self._respell(team, row.team)
        if row.club or not team.club:
            team.club = self._pub(row)
        if row.night is not None or team in self.made or team.pk in self._shown:
            team.home_night = home_night
        people.save_team(team=team, by=self.by)
        return team

    def _respell(self, team: Team, name: str) -> None:
        """A pub that was guessed from the old name is guessed again."""
        pub, guess = self.pubs.get(name_key(pub_in(team.name))), pub_in(name)
        if pub and pub.pk == team.club_id and pub in self.made:
            team.club = None
            if name_key(guess) == name_key(pub.name):
                pub.name = guess
        team.name = name

    def drop_unused(self) -> None:
        """Teams come first, as their pubs may then be unused too."""
        for row in sorted(self.made, key=lambda row: isinstance(row, Club)):
            uses = [row.teams] if isinstance(row, Club) else [row.registrations, row.keys, row.fees]
            if not any(rows.exists() for rows in (row.entries, *uses)):
                people.remove(row=row, by=self.by)
                self.made.remove(row)

    def _pub(self, row: TeamRow) -> Club:
        name = row.club or KnownPubs(pub.name for pub in self.pubs.values()).guess(row.team)
        pub = self.pubs[name_key(name)] = self.pubs.get(name_key(name)) or self._new(Club(name=name))
        pub.capacity = row.capacity or pub.capacity
        people.save_club(club=pub, by=self.by)
        return pub

    def _new(self, row: Row) -> Row:
        row.league = self.by.league
        self.made.append(row)
        return row
