"""Asking where more than one reading fits, and warning of columns that are left out but may matter."""

import re
from collections.abc import Iterator

from games.translation import gettext as _
from games.translation import gettext_noop
from games.words import either
from league.sheets.columns.contents import WIDEST_GUESSED, Sample, is_day, is_name, is_number
from league.sheets.columns.guessed import SCORES, SIDES, WHICH_SCORE, ColumnDoubt, Guess
from league.sheets.columns.sections import SECTION_FIELDS, may_be_of_a_section
from league.sheets.divisions import is_aside
from league.sheets.headings import MATCHES, PLAYERS
from league.sheets.kick_offs import is_time
from league.sheets.problems import (
    ColumnsNeeded,
    Place,
    Report,
    SheetError,
    SheetProblem,
    column_letters,
    quoted,
)
from league.sheets.rows import Row
from league.sheets.tables import Corrections, Table

ROWS_SAMPLED = 80
MOST_COLUMNS_CHECKED = 100
# Headings of what goes with a score, and changes nothing.
PART_SCORE = re.compile(r"half|halb|[hf]\.?t|extra|pen|agg|point|pts|\b(?:a?et|ot|p)\b", re.IGNORECASE)


QUESTIONS = {
    "home": gettext_noop("Say where to find the home team: it could be column %(columns)s."),
    "away": gettext_noop("Say where to find the away team: it could be column %(columns)s."),
    "score": WHICH_SCORE,
}
SIDE_MARKS = ({"h", "a"}, {"home", "away"}, {"l", "v"}, {"local", "visitante"})


def check_columns(table: Table, chosen: Corrections, report: Report) -> None:
    columns, header = table.columns, table.header
    rows = _spread(table.rows)
    sample = Sample(rows)
    doubts = Guess(rows).doubts if table.is_guessed and rows else list(_headed_alike(table, sample))
    if questions := [_question(doubt, table) for doubt in doubts if chosen.keys().isdisjoint(doubt.fields)]:
        raise ColumnsNeeded(questions, *table.guesses)
    halves = [side for side in ("home", "away") if f"{side}_score" in columns]
    if len(halves) == 1 and "score" not in columns:
        if halves == ["home"]:
            message = _("There is a column for the home score, but none headed “Away score”.")
        else:
            message = _("There is a column for the away score, but none headed “Home score”.")
        raise ColumnsNeeded([SheetProblem(message, table.place(header))], *table.guesses)
    if columns.keys().isdisjoint(SCORES) and _lists_players(table):
        message = _(
            "This looks like a list of players and their teams, not of matches. Import it as players."
        )
        raise SheetError([SheetProblem(message, table.place(header))], *table.guesses)
    if halves:
        _warn_of_spilt_scores(table, report)
    if not chosen:
        _warn_of_unread(table, sample, report)


def _spread(rows: list[Row]) -> list[Row]:
    half = ROWS_SAMPLED // 2
    return rows[:half] + rows[half :: max(1, len(rows) // half)]


def _headed_alike(table: Table, sample: Sample) -> Iterator[ColumnDoubt]:
    """Two columns with an equal claim, which do not say the same."""
    columns, headings = table.columns, table.header.cells
    for field, question in QUESTIONS.items():
        if field not in columns or (field == "score" and "home_score" in columns):
            continue
        ours = columns[field]
        rank = MATCHES.rank(field, table.header.cell(ours))
        rivals = [
            column
            for column in MATCHES.columns(field, headings)
            if column not in columns.values() or columns.get("status") == column
            if MATCHES.rank(field, headings[column]) == rank and sample.values(column) != sample.values(ours)
        ]
        if rivals := sample.scores(rivals) if field == "score" else sample.having(is_name, rivals):
            yield ColumnDoubt(question, SCORES if field == "score" else SIDES, sorted([ours, *rivals]))


def _question(doubt: ColumnDoubt, table: Table) -> SheetProblem:
    which = either(_called(column, table) for column in doubt.columns[:WIDEST_GUESSED])
    return SheetProblem(_(doubt.question) % {"columns": which}, Place(table.sheet))


def _called(column: int, table: Table) -> str:
    """By its letter, and its heading or else its first cell."""
    cells = (row.cell(column) for row in [table.header, *table.rows[:ROWS_SAMPLED]])
    return f"{column_letters(column)} ({quoted(next(filter(None, cells), ''))})"


def _lists_players(table: Table) -> bool:
    sides = [table.header.cell(table.columns.get(side)) for side in ("home", "away")]
    return all(PLAYERS.columns(field, sides) for field in ("name", "team"))


def _warn_of_unread(table: Table, sample: Sample, report: Report) -> None:
    columns = table.columns
    unread = [c for c in range(min(len(table.headings), MOST_COLUMNS_CHECKED)) if c not in columns.values()]
    if columns.keys().isdisjoint((*SCORES, "match", "winner", SECTION_FIELDS[0])):
        numbers = sample.having(is_number, unread)
        if figures := sample.scores(unread) or (numbers if len(numbers) > 1 else []):
            heading = quoted(table.header.cell(figures[0]) or column_letters(figures[0]))
            message = _(
                "Found no scores, so every match counts as not played yet. If they are under "
                "%(heading)s, head it “Score”, or “Home score” beside “Away score”."
            )
            report.warn(table.place(table.header), message % {"heading": heading})
    for column in unread:
        if doubt := _seems_to_hold(column, table, sample):
            report.warn(Place(table.sheet), doubt % {"column": _called(column, table)})


def _seems_to_hold(column: int, table: Table, sample: Sample) -> str | None:
    """A warning, with a place for the column's name."""
    columns, heading, values = table.columns, table.header.cell(column), sample.values(column)
    if not values:
        return None
    if "date" not in columns and sample.holds(column, is_day):
        return _("Left out column %(column)s, which seems to hold dates.")
    if "time" not in columns and all(map(is_time, values)):
        return _("Left out column %(column)s, which seems to hold starting times.")
    if any(map(is_aside, values)):
        return _("Left out column %(column)s, which seems to hold cup ties or friendlies.")
    if (
        {value.lower() for value in values} in SIDE_MARKS
        and not MATCHES.knows(heading)
        and not PART_SCORE.search(heading)
    ):
        return _("Left out column %(column)s, which seems to hold which side was at home.")
    has_scores = not columns.keys().isdisjoint((*SCORES, SECTION_FIELDS[0]))
    if sample.scores([column]) and has_scores and not PART_SCORE.search(heading):
        return _("Left out column %(column)s, which seems to hold more scores.")
    if SECTION_FIELDS[0] in columns and may_be_of_a_section(heading) and sample.holds(column, is_number):
        return _("Left out column %(column)s, which seems to hold one side's score in another section.")
    is_a_side = any(MATCHES.rank(side, heading) is not None for side in SIDES)
    if is_a_side and sample.holds(column, is_name) and values not in map(sample.values, columns.values()):
        return _("Left out column %(column)s, which seems to hold more teams.")
    if _sorts_the_teams(column, table, sample):
        return _("Left out column %(column)s, which seems to hold divisions.")
    return None


def _sorts_the_teams(column: int, table: Table, sample: Sample) -> bool:
    """Whether each team is only ever beside one of the column's few values."""
    if "division" in table.columns or "home" not in table.columns:
        return False
    sides = table.columns["home"], table.columns.get("away")
    seen = [(team, row.cell(column)) for row in sample.rows for team in map(row.cell, sides) if team]
    teams, values = {team for team, _ in seen}, {value for _, value in seen}
    return len(set(seen)) == len(teams) < len(seen) / 1.5 and 1 < len(values) <= len(teams) / 2


def _warn_of_spilt_scores(table: Table, report: Report) -> None:
    """In a file separated by commas, an unquoted 4,5 becomes two cells and pushes the rest along."""
    width = len(table.header.cells)
    if max(table.columns.get("home_score", 0), table.columns.get("away_score", 0)) == width - 1:
        for row in table.rows:
            if row.cell(width).isdigit():
                message = _("Left out %(cell)s, which has no heading. Is it part of the score?") % {
                    "cell": quoted(row.cell(width))
                }
                report.warn(Place(table.sheet, row.number, column_letters(width)), message, topic="spilt")
