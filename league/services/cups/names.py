"""From pasted names to the league's players, pairs and teams, adding any that are new."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Club, League, Player, Team
from league.models.fields import NAME_LENGTH
from league.queries.known import players_by_name
from league.sheets.names import name_key, tidy

BETWEEN_PARTNERS = re.compile(r"[&/+,;]|\sand\s")
# It can be part of a surname, so it parts two names only where nothing else does.
SPANISH_AND = re.compile(r"\s[ye]\s")
CLUB_IN_BRACKETS = re.compile(r"([^()]+)\(([^()]+)\)")
LIST_NUMBER = re.compile(r"^\d{1,4}(?:[.)]\s+|\t)")
HEADING = re.compile(
    r"(#|no\.?|seed|(name|player|partner|pair|team|entrant|club|pub)s?(name|[12ab]|one|two)?)"
    r"|(n\.o|(nombre|jugadora?|compañer[oa]|pareja|equipo|participante|bar|club)(e?s)?[12ab]?)"
)


def without_heading(lines: Sequence[str]) -> list[str]:
    """A spreadsheet's header row is blanked, so that the other lines keep their numbers."""
    filled = [line for line in lines if line.strip()]
    if [_is_heading(line) for line in filled[:2]] != [True, False]:
        return list(lines)
    return ["" if line == filled[0] else line for line in lines]


def _is_heading(line: str) -> bool:
    return all(HEADING.fullmatch(name_key(cell)) for cell in line.split("\t") if cell.strip())


class Directory:
    """Use it inside a service."""

    def __init__(self, league: League) -> None:
        self.league = league
        self._clubs = {name_key(club.name): club for club in league.clubs.all()}
        self._squads = {name_key(team.name): team for team in league.teams.filter(kind=Team.Kind.SQUAD)}
        self._players = players_by_name(league)
        small = league.teams.exclude(kind=Team.Kind.SQUAD).prefetch_related("members")
        self._made_of = {frozenset(team.members.all()): team for team in small}

    def read(self, line: str, kind: str) -> tuple[Team, Club | None]:
        """Such as “Ann Lee & Bob Cole (Red Lion)”, or the same from a spreadsheet's columns."""
        if len(line) > 4 * NAME_LENGTH:
            raise Refused(_("This line is too long to be an entrant."))
        cells = [cell for cell in map(tidy, LIST_NUMBER.sub("", line.strip()).split("\t")) if cell] or [""]
        if kind == Team.Kind.SQUAD and (known := self._squads.get(name_key(cells[0]))):
            return known, known.club
        is_one_cell = len(cells) == 1
        if bracketed := CLUB_IN_BRACKETS.fullmatch(cells[-1]):
            cells[-1:] = map(tidy, bracketed.groups())
        size = 2 if kind == Team.Kind.PAIR else 1
        partners = BETWEEN_PARTNERS.split(cells[0]) if size == 2 else cells[:1]
        if len(partners) < size and is_one_cell:
            partners = SPANISH_AND.split(cells[0])
        names = [*map(tidy, partners), *cells[1:]]
        if len(partners) > size or not size <= len(names) <= size + 1 or not all(names):
            pair = _("Give two names, such as “Ann Lee & Bob Cole”, with any pub in brackets.")
            raise Refused(pair if size == 2 else _("Give one name, with any pub in brackets."))
        club = self._club(names[size]) if names[size:] else None
        if kind == Team.Kind.SQUAD:
            return self._squad(names[0], club), club
        return self.team_of([self.player(name) for name in names[:size]]), club

    def player(self, name: str) -> Player:
        known = self._players[name_key(name)]
        if len(known) > 1:
            raise Refused(_("More than one player is called %(name)s. Pick from the list.") % {"name": name})
        if not known:
            known.append(Player.objects.create(league=self.league, name=_short(name)))
        return known[0]

    def team_of(self, players: Sequence[Player]) -> Team:
        """The same people are the same pair from one event to the next."""
        members = frozenset(players)
        if len(members) < len(players):
            raise Refused(_("A pair is two different people."))
        if members not in self._made_of:
            kind = Team.Kind.PAIR if len(players) == 2 else Team.Kind.SINGLE
            team = Team.objects.create(league=self.league, kind=kind, name=" & ".join(map(str, players)))
            team.members.add(*players)
            self._made_of[members] = team
        return self._made_of[members]

    def _club(self, name: str) -> Club:
        if name_key(name) not in self._clubs:
            self._clubs[name_key(name)] = Club.objects.create(league=self.league, name=_short(name))
        return self._clubs[name_key(name)]

    def _squad(self, name: str, club: Club | None) -> Team:
        if name_key(name) not in self._squads:
            self._squads[name_key(name)] = Team.objects.create(
                league=self.league, name=_short(name), club=club
            )
        return self._squads[name_key(name)]


def _short(name: str) -> str:
    if len(name) > NAME_LENGTH:
        raise Refused(_("Keep a name to %(most)d characters.") % {"most": NAME_LENGTH})
    return name
