"""A file of any kind, as rows of text."""

from typing import NamedTuple


class Row(NamedTuple):
    number: int
    cells: list[str]
    column: int | None = None  # where it is in the file, if it was made from one cell of a grid

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    """Empty rows are gone, and cells have no spaces around them."""

    name: str | None
    rows: list[Row]
    pane: str = ""  # what one of several tables side by side is called
