"""The teams and pubs that a set-up names."""

import re
from typing import TypeVar

from league.models import Club, Season, Team
from league.models.changes import Kind
from league.services import people
from league.services.transaction import Actor
from league.sheets import TeamRow
from league.sheets.names import loose_key, name_key

Row = TypeVar("Row", Team, Club)

# "Red Lion A" and "Red Lion 'B'" play at the Red Lion.
LETTERED = re.compile(r"""(.+?)[ -]+[("'‘“]?[A-H][)"'’”]?""", re.IGNORECASE)


class Directory:
    """The league's teams and pubs by name. Those that this set-up `made` are its own to respell or drop."""

    def __init__(self, season: Season, by: Actor) -> None:
        self.by = by
        self.pubs = {name_key(club.name): club for club in by.league.clubs.all()}
        self.teams = {name_key(team.name): team for team in by.league.teams.filter(kind=Team.Kind.SQUAD)}
        earlier = by.league.changes.filter(kind=Kind.SEASON_SET_UP, about__season__0=season.pk).first()
        rows: list[Team | Club] = [*self.teams.values(), *self.pubs.values()]
        self.made = [row for row in rows if earlier and row.pk in earlier.about.get(row._meta.model_name, ())]

    def team(self, row: TeamRow) -> Team:
        team = self.teams.get(name_key(row.team)) or self._new(Team(name=row.team))
        if team in self.made:
            team.name = row.team
        if row.club or not team.club:
            team.club = self._pub(row)
        people.save_team(team=team, by=self.by)
        return team

    def drop_unused(self) -> None:
        """Teams come first, as their pubs may then be unused too."""
        for row in sorted(self.made, key=lambda row: isinstance(row, Club)):
            uses = [row.teams] if isinstance(row, Club) else [row.registrations, row.keys, row.fees]
            if not any(rows.exists() for rows in (row.entries, *uses)):
                people.remove(row=row, by=self.by)
                self.made.remove(row)

    def _pub(self, row: TeamRow) -> Club:
        lettered = LETTERED.fullmatch(row.team)
        name = row.club or (lettered[1] if lettered else row.team)
        if not row.club and name_key(name) not in self.pubs:  # "Swan B" plays at The Swan
            name = next(
                (pub.name for pub in self.pubs.values() if loose_key(pub.name) == loose_key(name)), name
            )
        pub = self.pubs[name_key(name)] = self.pubs.get(name_key(name)) or self._new(Club(name=name))
        pub.capacity = row.capacity or pub.capacity
        people.save_club(club=pub, by=self.by)
        return pub

    def _new(self, row: Row) -> Row:
        row.league = self.by.league
        self.made.append(row)
        return row
