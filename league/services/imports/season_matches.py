"""The results and games of a season's workbook."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from django.db import models
from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.models import Club, Competition, Entry, Fixture, Game, Lineup, Player, Round
from league.models.fixtures import State
from league.queries.workbook_columns import DETAILS, LINKS, PARTNERS, PLAYED_AS, SEATS
from league.services.imports.cells import BadLine, Cells
from league.services.imports.directory import Directory
from league.services.imports.meetings import Meeting
from league.services.imports.names import Names
from league.services.imports.results import NO_CARD, STATES, is_news
from league.services.imports.season_cards import card_in, check_card
from league.services.imports.season_draws import Draws
from league.services.imports.season_slips import plan_slips
from league.services.results import CardGame, Seat, refereed
from league.sheets import SeasonBook, Status
from league.sheets.problems import quoted
from league.sheets.seasons import Line

DATE: "models.Field[Any, Any]" = models.DateField(null=True, blank=True)
TIME: "models.Field[Any, Any]" = models.TimeField(null=True, blank=True)
SCORE: "models.Field[Any, Any]" = models.PositiveSmallIntegerField(null=True, blank=True)


def competition_in(cells: Cells, directory: Directory, column: str = "competition") -> Competition:
    if competition := directory.competitions.find(cells[column]):
        return competition
    raise cells.refuse(column, _("%s is not on the sheet of competitions.") % quoted(cells[column]))


def entry_in(cells: Cells, column: str, competition: Competition, directory: Directory) -> Entry:
    team = directory.teams.find(cells[column])
    if team and directory.find_entry(competition, team):
        return directory.entry(competition, team)
    about = {"team": quoted(cells[column]), "competition": competition}
    raise cells.refuse(column, _("The sheet of teams does not have %(team)s in %(competition)s.") % about)


def with_records_refereed(book: SeasonBook) -> SeasonBook:
    """As the book is read, since it may have to be planned a second time, under the league's lock."""
    written = {line.cell("record") for line in book.sheets["Games"]}
    return book._replace(records={text: refereed(text) for text in written})


class MatchSheets:
    """A row of results has a number, by which its games, and the ties that it feeds, refer to it."""

    def __init__(self, directory: Directory, players: Names[Player], draws: Draws) -> None:
        self._draws = draws
        self._directory, self._plan, self._players = directory, directory.plan, players
        self._games: dict[str, list[CardGame]] = defaultdict(list)
        self._seated: set[Seat] = set()

    def read(self, book: SeasonBook) -> None:
        numbers = {line.cell("number") for line in book.sheets["Results"]} - {""}
        for cells in self._cells(book.sheets["Games"]):
            with suppress(BadLine):
                if cells["number"] not in numbers:
                    raise cells.refuse("number", _("No result has the number %s.") % quoted(cells["number"]))
                self._games[cells["number"]].append(self._game(cells, book.records))
        rows = []
        for cells in self._cells(book.sheets["Results"]):
            with suppress(BadLine):
                rows.append((cells, self._meeting(cells)))
        self._draws.find_fixtures(rows)
        for cells, meeting in rows:
            if is_news(meeting):
                check_card(meeting, self._plan, players=self._seated, is_as_sent=bool(cells["adds_scores"]))
        self._draws.plan_matches([meeting for _cells, meeting in rows])
        self._link(rows)
        for cells, meeting in rows:
            self._earlier_pairs(cells, meeting)
            if not meeting.card and (games := self._games[cells["number"]]):
                plan_slips(meeting, games, self._plan)

    def _cells(self, lines: Sequence[Line]) -> Iterator[Cells]:
        return (Cells(line, self._plan.preview) for line in lines)

    def _game(self, cells: Cells, records: Mapping[str, str]) -> CardGame:
        if cells["winner"].lower() not in ("", *Side):
            raise cells.refuse("winner", _("Write “home” or “away”, or nothing for a draw."))
        scores = cells.read("home_score", SCORE), cells.read("away_score", SCORE)
        home, away = (
            tuple(self._seat(cells, column) for column in SEATS if column.startswith(side) and cells[column])
            for side in Side
        )
        return CardGame(
            line=cells.value(Game, "line") or 0,
            home_players=home,
            away_players=away,
            winner=Side(cells["winner"].lower()) if cells["winner"] else None,
            drawn=not cells["winner"] and scores[0] == scores[1] and not cells["record"],
            conceded=cells.value(Game, "is_conceded"),
            home_score=scores[0],
            away_score=scores[1],
            record=records[cells["record"]],
            rules=cells.value(Game, "rules"),
            section=cells.value(Game, "section"),
            a_side=cells.value(Game, "a_side"),
        )

    def _seat(self, cells: Cells, column: str) -> Seat:
        if not (player := self._players.find(cells[column])):
            raise cells.refuse(column, _("%s is not on the sheet of players.") % quoted(cells[column]))
        if player.pk is None:
            return self._plan.newcomer(cells[column], player)
        self._seated.add(player.pk)
        return player.pk

    def _meeting(self, cells: Cells) -> Meeting:
        directory, status = self._directory, _status(cells)
        competition = competition_in(cells, directory)
        sides = {
            column: entry_in(cells, column, competition, directory) if cells[column] else None
            for column in ("home", "away", *PARTNERS)
        }
        home, away = sides.pop("home"), sides.pop("away")
        if (home and home is away) or (status is Status.BYE and away):
            raise cells.refuse("away", _("This cannot be the away side."))
        if status not in NO_CARD and not (home and away):
            raise cells.refuse("away" if home else "home", _("A result needs both its sides."))
        number = cells.value(Round, "number", "round") if cells["round"] else None
        venue = directory.clubs.get(cells.value(Club, "name", "venue")) if cells["venue"] else None
        week = None if number is None else directory.round(competition, number)
        return Meeting(
            place=cells.line.place(),
            competition=competition,
            home=home,
            away=away,
            round=number,
            date=cells.read("date", DATE),
            time=cells.read("time", TIME),
            state=STATES.get(status, State.ARRANGED),
            card=None if status in NO_CARD else card_in(cells, status, self._games[cells["number"]]),
            details={"round": week, "venue": venue, **sides, **cells.values(Fixture, DETAILS)},
        )

    def _earlier_pairs(self, cells: Cells, meeting: Meeting) -> None:
        for column, entry in zip(PLAYED_AS, (meeting.home, meeting.away), strict=True):
            if not (cells[column] and entry and meeting.fixture and not meeting.fixture.pk):
                continue
            if pair := self._directory.teams.find(cells[column]):
                self._plan.with_fixtures.append(Lineup(fixture=meeting.fixture, entry=entry, team=pair))
                self._plan.change(entry, {"has_changed_partner": True})
            else:
                cells.refuse(column, _("%s is not on the sheet of teams.") % quoted(cells[column]))

    def _link(self, rows: Sequence[tuple[Cells, Meeting]]) -> None:
        """A cup's new ties are joined up once they have ids."""
        fixtures = {cells["number"]: meeting.fixture for cells, meeting in rows}
        for cells, meeting in rows:
            links = {column: fixtures.get(cells[column]) for column in LINKS if cells[column]}
            for column in (column for column, other in links.items() if other in (None, meeting.fixture)):
                cells.refuse(column, _("No other result has the number %s.") % quoted(cells[column]))
            with suppress(BadLine):
                tie = cells.value(Fixture, "tie")
                if (links or tie) and meeting.fixture and not meeting.fixture.pk:
                    self._plan.links.append((meeting.fixture, {"tie": tie, **links}))


def _status(cells: Cells) -> Status:
    has_score = cells["home_score"] or cells["away_score"]
    try:
        return Status(cells["status"].lower() or (Status.PLAYED if has_score else Status.UNPLAYED))
    except ValueError:
        raise cells.refuse("status", _("Write one of: %s.") % "; ".join(Status)) from None
