"""A table's rows by field, with what its layout says about them: captions, and values written once."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from league.sheets.grid import Row
from league.sheets.names import KnownNames, usual_spellings
from league.sheets.problems import WHOLE_FILE, Place, Report, Unreadable, quoted
from league.sheets.tables import Table

Value = TypeVar("Value")
Captions = Mapping[str, Callable[[str], object]]

DIVISION_CAPTION = re.compile(
    r"(?:div(?:ision)?\.?|group|section|pool) +(?:\d+[a-z]?|[a-z]|[ivx]+|one|two|three|four|five|six)"
    r"|(?:premier|first|second|third|fourth|fifth|\d\w\w|north|south|east|west) +(?:division|section)",
    re.IGNORECASE,
)
UNNAMED_SHEET = re.compile(r"(?:sheet|page|table|tabelle|hoja|feuil|foglio|blad|week|round) ?\d+", re.I)
MOST_NAMES_COMPARED = 10_000


class Record(NamedTuple):
    table: Table
    row: Row
    values: defaultdict[str, str]

    def place(self, field: str | None = None) -> Place:
        return self.table.place(self.row, field)

    def read(self, field: str, reader: Callable[[str], Value], report: Report) -> Value | None:
        try:
            return reader(self.values[field])
        except Unreadable as fault:
            report.refuse(self.place(field), str(fault))
            return None

    def leave_out(self, why: str, report: Report) -> None:
        report.leave_out(self.place(), self.row.cells, why)


def records_of(tables: Iterable[Table], captions: Captions, report: Report) -> list[Record]:
    """A row that only says "Week 3" is a caption: it fills that field in the rows below."""
    records: list[Record] = []
    context: dict[str, str] = {}
    for before, table in pairwise([None, *tables]):
        assert table is not None
        if before is None or before.sheet != table.sheet:
            context = _caption(table.sheet or "", captions)
        for title in table.titles:
            context |= _caption(title.filled[0], captions) if len(title.filled) == 1 else {}
        found = []
        for row in table.rows:
            cells = row.cells
            if len(cells) - cells.count("") == 1 and (caption := _caption(row.filled[0], captions)):
                context |= caption
                continue
            values = defaultdict(str, context)
            values.update((f, cells[c]) for f, c in table.columns.items() if c < len(cells) and cells[c])
            found.append(Record(table, row, values))
        for field in captions.keys() & table.columns.keys():
            _fill_down(found, field, report)
        records += found
    return records


def _caption(text: str, captions: Captions) -> dict[str, str]:
    text = text.strip(" :»#[]")
    return next(({field: text} for field, fits in captions.items() if fits(text)), {})


def _fill_down(records: Sequence[Record], field: str, report: Report) -> None:
    """A week or division written only where it changes holds for the rows below."""
    column = [record.values[field] for record in records]
    given = list(filter(None, column))
    if len(set(given)) < max(2, len(given)) or not column[0] or any(map(all, pairwise(column))):
        return
    for above, record in pairwise(records):
        if not record.values[field]:
            record.values[field] = above.values[field]
            report.warn(record.place(field), f"Took the empty {field} from the row above.", topic=field)


def name_divisions(records: Sequence[Record], sides: Sequence[str], report: Report) -> None:
    """One spelling for each division. Sheets that share no team are divisions, if nothing else says."""
    if not any(record.values["division"] for record in records) and _sheets_are_divisions(records, sides):
        report.warn(WHOLE_FILE, "Each sheet was read as a division, as no team is on two of them.")
        for record in records:
            record.values["division"] = record.table.sheet or ""
    unify(records, ["division"])


def _sheets_are_divisions(records: Sequence[Record], sides: Sequence[str]) -> bool:
    sheets = {record.table.sheet for record in records}
    if len(sheets) < 2 or any(UNNAMED_SHEET.fullmatch(sheet or "") for sheet in sheets):
        return False
    seen = {(record.values[side], record.table.sheet) for record in records for side in sides}
    names = [name for name, _ in seen if name]
    return len(names) == len(set(names))


def unify(records: Sequence[Record], fields: Sequence[str]) -> None:
    """Give each name in these fields its most frequent spelling."""
    usual = usual_spellings(record.values[field] for record in records for field in fields)
    for record in records:
        for field in fields:
            record.values[field] = usual[record.values[field]]


def warn_of_near_misses(
    places: Mapping[str, Place], report: Report, *, apart: Callable[[str, str], bool] = lambda a, b: False
) -> None:
    """`places` has the commonest names first, so that the warning falls on the slip."""
    if len(places) > MOST_NAMES_COMPARED:
        report.warn(WHOLE_FILE, f"With over {MOST_NAMES_COMPARED:,} names, none was checked for misspelling.")
        return
    known = KnownNames()
    for name, place in places.items():
        if meant := [other for other in known.near_misses(name) if not apart(name, other)]:
            report.warn(place, f"Is {quoted(name)} a slip for {quoted(meant[0])}? They were kept apart.")
        known.add(name)
