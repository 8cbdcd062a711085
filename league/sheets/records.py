"""A table's rows by field, with what its layout says about them: captions, and values written once."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar

from games.translation import gettext as _
from games.translation import gettext_noop
from games.words import with_thousands
from league.sheets.divisions import division_key
from league.sheets.names import KnownNames, name_key, usual_spellings
from league.sheets.problems import WHOLE_FILE, Place, Report, Unreadable
from league.sheets.rows import Row
from league.sheets.tables import Columns, Table

Value = TypeVar("Value")
Captions = Mapping[str, Callable[[str], object]]

UNNAMED_SHEET = re.compile(
    r"(?:sheet|page|table|tabelle|hoja|feuil|foglio|blad|week|round|jornada) ?\d+", re.I
)
CUPS_ROUND = re.compile(r"round|runde|\brd?(?![a-z])", re.I)
IN_BRACKETS = re.compile(r"\(.*\)|\[.*\]|-")  # A row of these holds hints or units.
MOST_NAMES_COMPARED = 10_000


FILLED_DOWN = {
    "division": gettext_noop("Took the empty division from the row above."),
    "round": gettext_noop("Took the empty round from the row above."),
    "date": gettext_noop("Took the empty date from the row above."),
    "section": gettext_noop("Took the empty section from the row above."),
}


class Values(dict[str, str]):
    """A row's cells by field. A field that it lacks is empty."""

    def __missing__(self, field: str) -> str:
        return ""


class Record(NamedTuple):
    table: Table
    row: Row
    values: Values
    games: Sequence["Record"] = ()  # of a match, where the file gives them
    sections: Sequence["Record"] = ()  # likewise

    def place(self, field: str | None = None) -> Place:
        return self.table.place(self.row, field)

    def read(self, field: str, reader: Callable[[str], Value], report: Report) -> Value | None:
        try:
            return reader(self.values[field])
        except Unreadable as fault:
            report.refuse(self.place(field), str(fault))
            return None

    def part(self, columns: Columns, **more: str) -> "Record":
        """Some cells of a match's row, read as a row of their own: a game, or a section."""
        values = {side: self.values[side] for side in ("home", "away")} | more
        values |= {field: self.row.cell(column) for field, column in columns.items()}
        return Record(self.table._replace(columns=columns), self.row, Values(values))

    def leave_out(self, why: str, report: Report) -> None:
        report.leave_out(self.place(), self.row.cells, why)


def records_of(tables: Iterable[Table], captions: Captions, report: Report) -> list[Record]:
    """A row that only says "Week 3" is a caption: it fills that field in the rows below."""
    records: list[Record] = []
    for (sheet, _pane), its_tables in groupby(tables, key=lambda table: (table.sheet, table.pane)):
        context = _caption(sheet or "", captions)
        for table in its_tables:
            found = list(_under_captions(table, context, captions))
            for field in captions.keys() & table.columns.keys() - {"kind"}:
                _fill_down(found, field, report)
            records += found
    return records


def _under_captions(table: Table, context: dict[str, str], captions: Captions) -> Iterator[Record]:
    """Updates `context`, since the caption of a sheet's next table comes at the end of this one."""
    for title in table.titles:
        if len(title.filled) == 1:
            context |= _caption(title.filled[0], captions)
    columns = table.columns.items()
    for row in table.rows:
        cells, width = row.cells, len(row.cells)
        if width - cells.count("") == 1 and (caption := _caption(row.filled[0], captions)):
            context |= caption
        else:
            own = {field: cells[column] for field, column in columns if column < width and cells[column]}
            yield Record(table, row, Values(context | own))


def _caption(text: str, captions: Captions) -> dict[str, str]:
    text = text.strip(" :»#[]")
    field = next((field for field, fits in captions.items() if fits(text)), None)
    if "kind" in captions and (field == "division" or (field == "round" and not CUPS_ROUND.search(text))):
        return {"kind": "", field: text}  # It ends any cup above it.
    return {field: text} if field else {}


def _fill_down(records: Sequence[Record], field: str, report: Report) -> None:
    """A week or division written only where it changes holds for the rows below."""
    column = [record.values[field] for record in records]
    given = list(filter(None, column))
    if len(set(given)) < max(2, len(given)) or not column[0] or any(map(all, pairwise(column))):
        return
    for above, record in pairwise(records):
        if not record.values[field]:
            record.values[field] = above.values[field]
            report.warn(record.place(field), _(FILLED_DOWN[field]), topic=field)


def name_divisions(records: Sequence[Record], sides: Sequence[str], report: Report) -> None:
    """One spelling for each division. If nothing else says, tables that share no team are divisions."""
    if not any(record.values["division"] for record in records):
        if _are_divisions(records, sides, _sheet):
            _name_after(
                records, _sheet, _("Each sheet was read as a division, as no team is on two of them."), report
            )
        elif _are_divisions(records, sides, _pane):
            _name_after(
                records, _pane, _("Each table was read as a division, as no team is on two of them."), report
            )
    unify(records, ["division"], division_key)


def _sheet(record: Record) -> str:
    return record.table.sheet or ""


def _pane(record: Record) -> str:
    return record.table.pane


def _are_divisions(records: Sequence[Record], sides: Sequence[str], part: Callable[[Record], str]) -> bool:
    parts = set(map(part, records))
    if len(parts) < 2 or any(map(UNNAMED_SHEET.fullmatch, parts)):
        return False
    seen = {(record.values[side], part(record)) for record in records for side in sides}
    names = [name for name, _ in seen if name]
    return len(names) == len(set(names))


def _name_after(records: Sequence[Record], part: Callable[[Record], str], why: str, report: Report) -> None:
    report.warn(WHOLE_FILE, why)
    for record in records:
        record.values["division"] = part(record)


def unify(records: Sequence[Record], fields: Sequence[str], key: Callable[[str], str] = name_key) -> None:
    """Give each name in these fields its most frequent spelling."""
    usual = usual_spellings((record.values[field] for record in records for field in fields), key)
    if any(spelling != name for spelling, name in usual.items()):
        for record in records:
            record.values.update({field: usual[record.values[field]] for field in fields})


def sightings(records: Sequence[Record], fields: Sequence[str]) -> dict[str, Place]:
    """Where each name is first seen. The commonest come first, so that a warning falls on the slip."""
    counts = Counter(record.values[field] for record in records for field in fields)
    first = {record.values[field]: (record, field) for record in reversed(records) for field in fields}
    return {name: Record.place(*first[name]) for name, _ in counts.most_common() if name}


def warn_of_near_misses(
    places: Mapping[str, Place], report: Report, *, apart: Callable[[str, str], bool] = lambda a, b: False
) -> None:
    if len(places) > MOST_NAMES_COMPARED:
        message = _("With over %(most)s names, none was checked for misspelling.")
        report.warn(WHOLE_FILE, message % {"most": with_thousands(MOST_NAMES_COMPARED)})
        return
    known = KnownNames()
    for name, place in places.items():
        if meant := [other for other in known.near_misses(name) if not apart(name, other)]:
            report.suspect(place, name, meant[0])
        known.add(name)
