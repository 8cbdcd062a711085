"""Results and fixtures."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from league.sheets import cells, match_columns
from league.sheets.dates import is_date
from league.sheets.headings import MATCHES
from league.sheets.problems import WHOLE_FILE, Place, Report, quoted
from league.sheets.records import (
    DIVISION_CAPTION,
    IN_BRACKETS,
    Captions,
    Record,
    name_divisions,
    records_of,
    sightings,
    unify,
    warn_of_near_misses,
)
from league.sheets.result_reader import ResultReader
from league.sheets.scores import Status, WrittenResult
from league.sheets.tables import Columns, Corrections, Reading, Subject, conclude, find_tables
from league.sheets.timing import Calendar, named_round

SIDES = ("home", "away")
SCORES = ("home_score", "away_score", "score")
NOBODY = re.compile(r"[-–—]?|[-*( ]*(?:bye|free week|no (?:game|match)|spielfrei|descansa)[-*). ]*", re.I)
UNDECIDED = re.compile(r"tb[acd]|to be (?:announced|confirmed|decided)|\?+|n\.n\.|n/a", re.I)
TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum|average", re.I)
MATCH_COUNT = re.compile(r"(.+) \(\d{1,3}\)")
CAPTIONS: Captions = {"division": DIVISION_CAPTION.fullmatch, "round": named_round, "date": is_date}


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


def _lacks(columns: Columns) -> str | None:
    if "match" not in columns and (sides := [side for side in SIDES if side not in columns]):
        return f"the {' and '.join(sides)} team{'s' * (len(sides) - 1)}"
    return None


RESULTS = Subject(
    name="results",
    example="Home, Away, Home score, Away score",
    fields=(*SIDES, *SCORES, "match", "status", "division", "round", "date", "time", "season"),
    vocabulary=MATCHES,
    from_header=match_columns.from_header,
    from_cells=match_columns.from_cells,
    lacks=_lacks,
)


def read_results(
    data: bytes | str,
    *,
    day_first: bool | None = None,
    need_dates: bool = False,
    columns: Corrections | None = None,
    encoding: str | None = None,
) -> Reading[ResultRow]:
    """Read results or fixtures, or raise SheetError with every problem.

    A date that is unreadable, or could be day first or month first, is None. With `need_dates` it is a
    problem instead, and in the second case the error is a DayOrderNeeded.
    """
    report = Report()
    tables = find_tables(data, RESULTS, columns, encoding, report)
    for table in tables:
        match_columns.check_columns(table, report)
    records = _matches(records_of(tables, CAPTIONS, report), report)
    calendar = Calendar(records, report, day_first=day_first, strict=need_dates)
    reader = ResultReader(records, report, day_first=calendar.day_first is not False)
    rows = [row for record in records if (row := _row(record, calendar, reader, report))]
    _warn_of_slips(records, report)
    _warn_of_repeats(rows, report)
    _warn_of_seasons(records, report)
    return conclude(rows, tables, RESULTS, report)


def _matches(records: list[Record], report: Report) -> list[Record]:
    """The rows that are matches or byes, with one spelling for each name."""
    for record in records:
        if whole := record.values["match"]:
            home, away, score = match_columns.split_match(whole) or (whole, "", "")
            record.values.update(home=home, away=away, score=score or record.values["score"])
    _drop_match_counts(records, report)
    unify(records, SIDES)
    records = list(_without_notes(records, report))
    name_divisions(records, SIDES, report)
    return records


def _drop_match_counts(records: Sequence[Record], report: Report) -> None:
    """Some files count each team's matches after its name: Crown (1), Crown (2), and so on."""
    names = [name for record in records for side in SIDES if (name := record.values[side])]
    if not all(map(MATCH_COUNT.fullmatch, names)):
        return
    bare = {name: MATCH_COUNT.sub(r"\1", name) for name in names}
    if len(bare) > 0.9 * len(names) and len(names) >= 3 * len(set(bare.values())):
        report.warn(WHOLE_FILE, f"The number in names such as {quoted(names[0])} was read as a match count.")
        for record in records:
            record.values.update({side: bare.get(record.values[side], "") for side in SIDES})


def _without_notes(records: Sequence[Record], report: Report) -> Iterator[Record]:
    pairs = [(record.values["home"], record.values["away"]) for record in records]
    matches = Counter(name for pair in pairs if all(pair) for name in set(pair))
    teams = {name for name in matches if not UNDECIDED.fullmatch(name) and not NOBODY.fullmatch(name)}
    regulars = {name for name in teams if matches[name] > 1}
    for record, (home, away) in zip(records, pairs, strict=True):
        why = None if home in regulars and away in regulars else _why_no_match(record, teams, regulars)
        if why:
            record.leave_out(why, report)
        else:
            yield record


def _why_no_match(record: Record, teams: set[str], regulars: set[str]) -> str | None:
    values, filled = record.values, record.row.filled
    names = [values[side] for side in SIDES if not NOBODY.fullmatch(values[side])]
    if len(names) < 2 and any(map(TOTAL.fullmatch, filled)):
        return "it is a total"
    if len(filled) == 1 and teams.isdisjoint(names) and not match_columns.is_score(filled[0]):
        return "it looks like a note"
    if _has_figures(record):
        return None
    if not names or all(map(IN_BRACKETS.fullmatch, filled)):
        return "it names no teams"
    if any(map(UNDECIDED.fullmatch, names)):
        return "its teams are not known yet"
    # Such as "Printed by, J. Smith" under matches between teams that come up again and again.
    strangers = len(names) == len(filled) == 2 and regulars.isdisjoint(names)
    return "it looks like a note" if strangers and len(regulars) > len(teams) / 2 else None


def _has_figures(record: Record) -> bool:
    return any(re.search(r"\d", record.values[field]) for field in SCORES)


def _row(record: Record, calendar: Calendar, reader: ResultReader, report: Report) -> ResultRow | None:
    home, away = _side(record, "home", report), _side(record, "away", report)
    division = record.read("division", cells.name, report) if record.values["division"] else None
    round_number, (date, time) = calendar.round(record), calendar.start(record)
    if home and away:
        outcome = _match_outcome(record, reader, report)
    else:
        home, away, outcome = home or away, None, _bye(record, report)
    if not home or not outcome:
        return None
    scores = outcome.home, outcome.away
    return ResultRow(record.place(), home, away, *scores, outcome.status, division, round_number, date, time)


def _side(record: Record, side: str, report: Report) -> str | None:
    name = record.values[side]
    if NOBODY.fullmatch(name):
        return None
    return record.read(side, cells.name, report) or name


def _match_outcome(record: Record, reader: ResultReader, report: Report) -> WrittenResult | None:
    if record.values["home"] == record.values["away"]:
        report.refuse(record.place("away"), f"{quoted(record.values['home'])} cannot play itself.")
    outcome = reader.of(record)
    if outcome and outcome.status is Status.BYE:
        report.warn(record.place(), "A bye with two teams counts as not played yet.", topic="two-sided bye")
        return WrittenResult(Status.UNPLAYED)
    return outcome


def _bye(record: Record, report: Report) -> WrittenResult | None:
    """A side on its own has a bye, unless the row shows that its opponent was forgotten."""
    values = record.values
    absent = [side for side in SIDES if NOBODY.fullmatch(values[side])]
    said = any("bye" in values[field].lower() for field in (*SCORES, "status")) or len(values[absent[0]]) > 1
    contested = cells.number(values["away_score"]) or re.search(r"\d\D+[1-9]", values["score"])
    if len(absent) == 2 or (not said and (absent == ["home"] or contested)):
        for side in absent:
            report.refuse(record.place(side), f"The {side} team is missing. For a bye, write “bye”.")
        return None
    if _has_figures(record):
        report.warn(record.place(), "This is a bye, so its score was left out.", topic="scored bye")
    return WrittenResult(Status.BYE)


def _warn_of_slips(records: Sequence[Record], report: Report) -> None:
    met = {(record.values["home"], record.values["away"]) for record in records}
    warn_of_near_misses(sightings(records, SIDES), report, apart=lambda a, b: (a, b) in met or (b, a) in met)


def _warn_of_repeats(rows: Sequence[ResultRow], report: Report) -> None:
    seen: dict[object, ResultRow] = {}
    for row in rows:
        first = seen.setdefault((row.home, row.away, row.division, row.round, row.date, row.time), row)
        if first is not row and (row.round or row.date):
            message = f"The same match is in {first.place}. Both were read."
            report.warn(row.place, message, topic="repeat")


def _warn_of_seasons(records: Sequence[Record], report: Report) -> None:
    if len(seasons := {record.values["season"] for record in records} - {""}) > 1:
        report.warn(WHOLE_FILE, f"The file holds {len(seasons)} seasons, which were read as one.")
