"""The ways in which results are laid out. Each is turned into the plain one: a list of matches."""

from collections.abc import Iterator

from games.translation import gettext as _
from league.sheets.headers import headed_tables
from league.sheets.layouts.game_columns import with_game_columns
from league.sheets.layouts.game_rows import from_game_rows
from league.sheets.layouts.grids import split_off_grids
from league.sheets.layouts.section_columns import as_corrected, with_section_columns
from league.sheets.layouts.section_rows import from_section_rows, name_sections, with_section_column
from league.sheets.layouts.side_by_side import panes
from league.sheets.problems import Report
from league.sheets.records import Record
from league.sheets.rows import Sheet
from league.sheets.tables import Corrections, Subject, Table


def with_sections_found(table: Table, chosen: Corrections) -> Table:
    return with_section_column(as_corrected(table, chosen), chosen)


def as_matches(records: list[Record], report: Report) -> list[Record]:
    """One record for each match, with its games and its sections."""
    name_sections(records)
    records = with_game_columns(from_game_rows(records, report))
    return from_section_rows(with_section_columns(records), report)


def tables_in(sheet: Sheet, subject: Subject, report: Report) -> Iterator[Table]:
    grids, rest = split_off_grids(sheet, report)
    lists = (table for pane in panes(rest) for table in headed_tables(pane, subject))
    if not grids:
        yield from lists
    elif first := next(lists, None):
        report.warn(
            grids[0].place(grids[0].header), _("Left out the grid, as the sheet lists its matches too.")
        )
        yield from (first, *lists)
    else:
        yield from grids
        for row in (row for row in rest.rows if len(row.filled) > 2):
            report.leave_out(grids[0].place(row), row.cells, _("Left out %(row)s: it is outside the grid."))
