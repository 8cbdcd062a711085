"""What a reader looks for, the tables that it finds, and what it makes of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from league.sheets.headings import Vocabulary
from league.sheets.problems import Glimpse, Place, SheetProblem, column_letters
from league.sheets.rows import Row

Columns = dict[str, int]
Corrections = Mapping[str, int | None]
RowType = TypeVar("RowType")

NO_HEADER = Row(0, [])
ROWS_MEASURED = 40
ROWS_GLIMPSED = 5
LETTERS_GLIMPSED = 40


@dataclass(frozen=True)
class Reading(Generic[RowType]):
    """`columns` gives each field's index in `headings`. To correct a guess, read again with `columns=`."""

    rows: list[RowType]
    warnings: tuple[SheetProblem, ...]
    columns: Columns
    headings: tuple[str, ...]
    first_rows: Glimpse = ()


@dataclass(frozen=True)
class Subject:
    """What a reader looks for. Its messages are translated when they are given."""

    when_empty: str
    no_such_field: str
    another_sheet: str
    example: str
    fields: tuple[str, ...]
    vocabulary: Vocabulary
    from_header: Callable[[Sequence[str], Sequence[Row]], Columns]
    from_cells: Callable[[Sequence[Row]], Columns]
    lacks: Callable[[Columns], str | None]  # the message, if a column that it needs is missing
    own_sheet: str | None = None  # Where a workbook has sheets so named, only they are read.


class Table(NamedTuple):
    sheet: str | None
    header: Row
    columns: Columns
    titles: list[Row]
    rows: list[Row]
    pane: str = ""
    is_guessed: bool = False  # its columns were chosen by what they hold

    def place(self, row: Row, field: str | None = None) -> Place:
        column = self.columns.get(field or "") if row.column is None else row.column
        return Place(self.sheet, row.number, None if column is None else column_letters(column))

    @property
    def headings(self) -> tuple[str, ...]:
        width = max(len(row.cells) for row in [self.header, *self.rows[:ROWS_MEASURED]])
        return tuple(map(self.header.cell, range(width)))

    @property
    def guesses(self) -> tuple[Columns, tuple[str, ...], Glimpse]:
        """What somebody needs in order to correct the columns."""
        headings = self.headings
        rows = [row for row in self.rows[:ROWS_MEASURED] if len(row.filled) > 1] or self.rows
        first_rows = tuple(
            tuple(row.cell(column)[:LETTERS_GLIMPSED] for column in range(len(headings)))
            for row in rows[:ROWS_GLIMPSED]
        )
        return self.columns, headings, first_rows
