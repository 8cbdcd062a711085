"""Finding a file's tables, in whatever layout, and correcting the guesses at their columns."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

from games.translation import gettext as _
from games.translation import pgettext
from league.sheets import limits
from league.sheets.headers import best_guess, headed_tables, with_unknown_header
from league.sheets.loading import load
from league.sheets.problems import (
    ColumnsNeeded,
    DayOrderNeeded,
    Place,
    Report,
    SheetError,
    SheetProblem,
    column_letters,
    quoted,
)
from league.sheets.rows import Sheet
from league.sheets.tables import NO_HEADER, Corrections, Reading, RowType, Subject, Table

Layout = Callable[[Sheet, Subject, Report], Iterable[Table]]


def find_tables(
    data: bytes | str,
    subject: Subject,
    corrections: Corrections | None,
    encoding: str | None,
    report: Report,
    layout: Layout = lambda sheet, subject, report: headed_tables(sheet, subject),
) -> list[Table]:
    sheets = load(data, subject.vocabulary.knows, encoding, report)
    own = [s for s in sheets if subject.own_sheet and re.search(subject.own_sheet, s.name or "", re.I)]
    found = (table for sheet in own or sheets for table in layout(sheet, subject, report))
    tables = list(islice(found, limits.MAX_TABLES + 1))
    limits.check_extent(tables=len(tables))
    tables = _corrected(tables or [best_guess(own or sheets, subject)], corrections or {}, subject)
    first = tables[0]
    if lack := subject.lacks(first.columns):
        raise ColumnsNeeded([_missing_column(first, lack, subject)], *first.guesses)
    if first.is_guessed and not corrections and len(first.columns) > 1:
        report.warn(Place(first.sheet), _what_was_guessed(first))
    _report_unread(sheets, tables, subject, report)
    return tables


def conclude(rows: list[RowType], tables: list[Table], subject: Subject, report: Report) -> Reading[RowType]:
    problems = report.problems
    if not rows and not problems:
        problems = [SheetProblem(_(subject.when_empty)), *report.warnings]
    if problems:
        error = DayOrderNeeded if report.needs_day_order else SheetError
        raise error(problems, *tables[0].guesses)
    return Reading(rows, report.warnings, *tables[0].guesses)


def _corrected(tables: list[Table], corrections: Corrections, subject: Subject) -> list[Table]:
    """The corrections are to the first table's columns, and so to every table headed like it."""
    first = tables[0]
    width = len(first.headings) if corrections else 0
    for field, column in corrections.items():
        if field not in subject.fields:
            message = _(subject.no_such_field) % {"field": quoted(field)}
            raise ColumnsNeeded([SheetProblem(message)], *first.guesses)
        if not (column is None or 0 <= column < width):
            message = _("There is no such column to read as %(field)s.") % {"field": quoted(field)}
            raise ColumnsNeeded([SheetProblem(message)], *first.guesses)
    chosen = {field: column for field, column in corrections.items() if column is not None}
    if len(set(chosen.values())) < len(chosen):
        raise ColumnsNeeded([SheetProblem(_("One column was chosen for two things."))], *first.guesses)
    kept = {f: c for f, c in first.columns.items() if f not in corrections and c not in chosen.values()}
    if corrections:
        tables = [_read_like(first._replace(columns=kept | chosen), table) for table in tables]
    return [with_unknown_header(table) if table.header is NO_HEADER else table for table in tables]


def _read_like(first: Table, table: Table) -> Table:
    """A table at the side of the first has the same headings, further along."""
    if table.header.filled != first.header.filled:
        return table
    ours, theirs = ([c for c, text in enumerate(t.header.cells) if text] for t in (first, table))
    moved, shift = dict(zip(ours, theirs, strict=True)), theirs[-1] - ours[-1] if ours else 0
    return table._replace(columns={field: moved.get(c, c + shift) for field, c in first.columns.items()})


def _what_was_guessed(table: Table) -> str:
    names = {
        "home": pgettext("field", "home"),
        "away": pgettext("field", "away"),
        "match": pgettext("field", "match"),
        "score": pgettext("field", "score"),
        "home_score": pgettext("field", "home score"),
        "away_score": pgettext("field", "away score"),
        "division": pgettext("field", "division"),
        "kind": pgettext("field", "kind"),
        "round": pgettext("field", "round"),
        "date": pgettext("field", "date"),
        "time": pgettext("field", "time"),
        "team": pgettext("field", "team"),
        "club": pgettext("field", "pub"),
        "capacity": pgettext("field", "capacity"),
        "night": pgettext("field", "night"),
        "name": pgettext("field", "name"),
        "email": pgettext("field", "email"),
        "phone": pgettext("field", "phone"),
    }
    taken = (
        _("%(column)s as %(field)s") % {"column": column_letters(column), "field": names.get(field, field)}
        for field, column in table.columns.items()
    )
    return _("Went by what the columns hold, and read %(columns)s.") % {"columns": ", ".join(taken)}


def _missing_column(table: Table, lack: str, subject: Subject) -> SheetProblem:
    top = table.header if table.header.cells else table.rows[0]
    missing = _(lack) % {"headings": ", ".join(map(quoted, top.filled[:12]))}
    return SheetProblem(missing + " " + _(subject.example), Place(table.sheet, top.number))


def _report_unread(sheets: list[Sheet], tables: list[Table], subject: Subject, report: Report) -> None:
    read = {table.sheet for table in tables}
    for sheet in sheets:
        if sheet.name not in read:
            report.warn(Place(sheet.name), _(subject.another_sheet))
    for table in tables:
        for row in table.titles:
            if len(row.filled) >= min(3, len(table.columns)):  # Anything less is only a title.
                report.leave_out(table.place(row), row.cells, _("Left out %(row)s: it is above the header."))
