"""Results and fixtures."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from games.translation import gettext as _
from games.translation import gettext_noop
from league.competition.matches import Pair, Section
from league.sheets import cells, layouts
from league.sheets.asides import mark_asides
from league.sheets.cards import CardReader, GameRow, sections_of
from league.sheets.columns import GAME_FIELDS, SECTION_FIELDS, check_columns, from_cells, from_header
from league.sheets.dates import is_date, read_time
from league.sheets.divisions import DIVISION_CAPTION, is_aside, is_the_league
from league.sheets.finding import conclude, find_tables
from league.sheets.headings import MATCHES
from league.sheets.layouts.game_columns import has_own_score
from league.sheets.problems import WHOLE_FILE, Place, Report, quoted
from league.sheets.records import Captions, Record, name_divisions, records_of, sightings, warn_of_near_misses
from league.sheets.result_reader import ResultReader
from league.sheets.scores import Doubt, Status, WrittenResult
from league.sheets.section_names import is_pub_game
from league.sheets.sections import SectionReader, figures, has_total, points_beside_games
from league.sheets.sides import NOBODY, SCORES, SIDES, has_figures, only_matches, split_matches
from league.sheets.tables import Columns, Corrections, Reading, Subject
from league.sheets.timing import Calendar, named_round

SAYS_BYE = re.compile("bye|descans[ao]|exento", re.IGNORECASE)
CAPTIONS: Captions = {
    "division": DIVISION_CAPTION.fullmatch,
    "round": named_round,
    "date": is_date,
    "section": is_pub_game,
    "kind": lambda text: is_aside(text) or (len(text) > 3 and is_the_league(text)),
}


MISSING: dict[tuple[str, ...], str] = {
    ("home",): gettext_noop("Found no column for the home team among %(headings)s."),
    ("away",): gettext_noop("Found no column for the away team among %(headings)s."),
    SIDES: gettext_noop("Found no column for the home and away teams among %(headings)s."),
}
NO_OPPONENT = {
    "home": gettext_noop("The home team is missing. For a bye, write “bye”."),
    "away": gettext_noop("The away team is missing. For a bye, write “bye”."),
}


@dataclass(frozen=True, slots=True)
class ResultRow:
    """Only a match that was begun has scores, and only a bye has no away side."""

    place: Place
    home: str
    away: str | None
    home_score: Decimal | None
    away_score: Decimal | None
    status: Status
    division: str | None
    round: int | None
    date: dt.date | None
    time: dt.time | None
    day: dt.date | None = None  # In place of a date that has no year. See `years`.
    aside: str = ""  # What marks it as a cup tie or a friendly.
    games: tuple[GameRow, ...] = ()
    sections: tuple[Section, ...] = ()
    has_total: bool = False  # Whether the file gives the match's score beside its sections or its games.
    # Where a file has both games and points, whichever of the two was not taken as the score.
    games_won: Pair | None = None
    points: Pair | None = None


def _lacks(columns: Columns) -> str | None:
    if "match" in columns:
        return None
    return MISSING.get(tuple(side for side in SIDES if side not in columns))


FIELDS = (
    *(*SIDES, *SCORES, "match", "status", "division", "kind", "round", "date", "time", "season"),
    *("section", "home_games", "away_games", "home_total", "away_total", "game", "table", "winner"),
    *("home_player", "home_partner", "home_third", "away_player", "away_partner", "away_third"),
)
RESULTS = Subject(
    when_empty=gettext_noop("The file has no results under its header."),
    no_such_field=gettext_noop("A file of results has nothing called %(field)s to read from a column."),
    another_sheet=gettext_noop("Left out, as it does not look like a sheet of results."),
    example=gettext_noop("The header should be like: Home, Away, Home score, Away score."),
    fields=(*FIELDS, *GAME_FIELDS, *SECTION_FIELDS),
    vocabulary=MATCHES,
    from_header=from_header,
    from_cells=from_cells,
    lacks=_lacks,
)


def read_results(
    data: bytes | str,
    *,
    day_first: bool | None = None,
    need_dates: bool = False,
    need_years: bool = True,
    columns: Corrections | None = None,
    encoding: str | None = None,
) -> Reading[ResultRow]:
    """Read results or fixtures, or raise SheetError with every problem.

    A date that is unreadable, has no year, or could be day first or month first, is None. With `need_dates`
    it is a problem instead, and in the last case the error is a DayOrderNeeded. A caller who will supply
    the years turns `need_years` off.
    """
    report = Report()
    tables = find_tables(data, RESULTS, columns, encoding, report, layouts.tables_in)
    tables = [layouts.with_sections_found(table, columns or {}) for table in tables]
    for table in tables:
        check_columns(table, columns or {}, report)
    records = records_of(tables, CAPTIONS, report)
    split_matches(records)
    records = only_matches(layouts.as_matches(records, report), report)
    mark_asides(records, report)
    name_divisions([record for record in records if not record.values["aside"]], SIDES, report)
    calendar = Calendar(
        records, report, day_first=day_first, strict=need_dates, need_years=need_dates and need_years
    )
    reader = _RowReader(records, calendar, report)
    rows = [row for record in records if (row := reader.row(record))]
    _warn_of_slips(records, report)
    _warn_of_repeats(rows, report)
    _warn_of_seasons(records, report)
    return conclude(rows, tables, RESULTS, report)


class _RowReader:
    def __init__(self, records: Sequence[Record], calendar: Calendar, report: Report) -> None:
        self._calendar, self._report = calendar, report
        day_first = calendar.day_first is not False
        self._results = ResultReader(records, report, day_first=day_first)
        self._cards = CardReader(records, report, day_first=day_first)
        self._sections = SectionReader(records, self._results, report, day_first=day_first)
        # Beside a score, games that cannot be read are simply done without.
        self._spare_cards = CardReader(records, Report(), day_first=day_first)

    def row(self, record: Record) -> ResultRow | None:
        report, values = self._report, record.values
        home, away = _side(record, "home", report), _side(record, "away", report)
        division = record.read("division", cells.name, report) if values["division"] else None
        week = None if values["aside"] == values["round"] else self._calendar.round(record)
        date, time, day = self._calendar.start(record)
        if home and away:
            outcome, more = self._match(record)
        else:
            home, away, outcome, more = home or away, None, _bye(record, report), {}
        if not home or not outcome:
            return None
        if outcome.doubt is Doubt.KICK_OFF:
            time = time or read_time(self._results.kick_off(record))
        result = outcome.home, outcome.away, outcome.status
        return ResultRow(
            record.place(), home, away, *result, division, week, date, time, day, values["aside"], **more
        )

    def _match(self, record: Record) -> tuple[WrittenResult | None, dict[str, Any]]:
        """How it ended, and any more of a row's fields."""
        if record.values["home"] == record.values["away"]:
            message = _("%(team)s cannot play itself.") % {"team": quoted(record.values["home"])}
            self._report.refuse(record.place("away"), message)
        has_parts = record.games or record.sections
        outcome, more = self._in_parts(record) if has_parts else (self._results.of(record), {})
        more |= {"games_won": figures(record, "games"), "points": points_beside_games(record)}
        if outcome and outcome.status is Status.BYE:
            message = _("A bye with two teams counts as not played yet.")
            self._report.warn(record.place(), message, topic="two-sided bye")
            return WrittenResult(Status.UNPLAYED), {}
        return outcome, more

    def _in_parts(self, record: Record) -> tuple[WrittenResult | None, dict[str, Any]]:
        if record.games and not has_own_score(record):
            outcome, games = self._cards.of(record)
            return outcome, {"games": games, "sections": sections_of(games)}
        outcome, sections = self._sections.of(record) if record.sections else (self._results.of(record), ())
        if outcome is None or not outcome.score:
            return outcome, {}
        added, games = self._spare_cards.of(record) if record.games else (None, ())
        if not sections and added and added.score == outcome.score:
            sections = sections_of(games)
        return outcome, {"games": games, "sections": sections, "has_total": has_total(record) or bool(games)}


def _side(record: Record, side: str, report: Report) -> str | None:
    name = record.values[side]
    if NOBODY.fullmatch(name):
        return None
    return record.read(side, cells.name, report) or name


def _bye(record: Record, report: Report) -> WrittenResult | None:
    """A side on its own has a bye, unless the row shows that its opponent was forgotten."""
    values = record.values
    absent = [side for side in SIDES if NOBODY.fullmatch(values[side])]
    said = any(SAYS_BYE.search(values[field]) for field in (*SCORES, "status")) or len(values[absent[0]]) > 1
    contested = cells.number(values["away_score"]) or re.search(r"\d\D+[1-9]", values["score"])
    if len(absent) == 2 or (not said and (absent == ["home"] or contested)):
        for side in absent:
            report.refuse(record.place(side), _(NO_OPPONENT[side]))
        return None
    if has_figures(record):
        report.warn(record.place(), _("This is a bye, so its score was left out."), topic="scored bye")
    return WrittenResult(Status.BYE)


def _warn_of_slips(records: Sequence[Record], report: Report) -> None:
    met = {(record.values["home"], record.values["away"]) for record in records}
    warn_of_near_misses(sightings(records, SIDES), report, apart=lambda a, b: (a, b) in met or (b, a) in met)


def _warn_of_repeats(rows: Sequence[ResultRow], report: Report) -> None:
    seen: dict[object, ResultRow] = {}
    for row in rows:
        first = seen.setdefault(
            (row.home, row.away, row.division, row.round, row.date or row.day, row.time), row
        )
        if first is not row and (row.round or row.date or row.day):
            message = _("The same match is in %(place)s. Both were read.") % {"place": first.place}
            report.warn(row.place, message, topic="repeat")


def _warn_of_seasons(records: Sequence[Record], report: Report) -> None:
    if len(seasons := {record.values["season"] for record in records} - {""}) > 1:
        message = _("The file holds %(count)d seasons, which were read as one.")
        report.warn(WHOLE_FILE, message % {"count": len(seasons)})
