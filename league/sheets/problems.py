"""What is wrong with a file, and where, as its spreadsheet would show it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.translation import gettext as _
from games.translation import ngettext
from games.words import in_quotes, with_thousands

Glimpse = tuple[tuple[str, ...], ...]  # a table's first rows

ROWS_SHOWN = 8
TEXT_SHOWN = 50


def column_letters(index: int) -> str:
    """0 is A, and 26 is AA."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def quoted(text: str) -> str:
    """A user's text, made fit for one line of a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:TEXT_SHOWN])
    return in_quotes(f"{shown}…" if len(text) > TEXT_SHOWN else shown)


class Place(NamedTuple):
    """Rows count from 1 and columns are letters. A text file has no sheet name."""

    sheet: str | None = None
    row: int | None = None
    column: str | None = None

    def __str__(self) -> str:
        parts = (
            self.sheet and _("sheet %(name)s") % {"name": quoted(self.sheet)},
            self.row and _("row %(number)d") % {"number": self.row},
            self.column and _("column %(letter)s") % {"letter": self.column},
        )
        return ", ".join(part for part in parts if part)


WHOLE_FILE = Place()


@dataclass(frozen=True, slots=True)
class SheetProblem:
    """A fault or a warning. A warning that holds for many rows is given once, with the rest in `also`."""

    message: str
    place: Place = WHOLE_FILE
    also: tuple[Place, ...] = ()

    def __str__(self) -> str:
        where = str(self.place)
        text = f"{where[0].upper()}{where[1:]}: {self.message}" if where else self.message
        return f"{text} {self._likewise()}" if self.also else text

    def _likewise(self) -> str:
        rows = ", ".join(map(self._row, self.also[:ROWS_SHOWN]))
        if (more := len(self.also) - ROWS_SHOWN) > 0:
            return _("Likewise rows %(rows)s and %(count)s more.") % {
                "rows": rows,
                "count": with_thousands(more),
            }
        return ngettext("Likewise row %(rows)s.", "Likewise rows %(rows)s.", len(self.also)) % {"rows": rows}

    def _row(self, place: Place) -> str:
        if place.sheet == self.place.sheet:
            return str(place.row)
        return _("%(row)s of %(sheet)s") % {"row": place.row, "sheet": quoted(place.sheet or "")}


class Slip(SheetProblem):
    """A warning that one name is nearly another. An import offers the match instead."""


class SheetError(Exception):
    """The file cannot be used. `columns` and `headings` are the guesses so far, for correcting."""

    def __init__(
        self,
        problems: Iterable[SheetProblem],
        columns: Mapping[str, int] | None = None,
        headings: Sequence[str] = (),
        first_rows: Glimpse = (),
    ) -> None:
        self.problems = tuple(problems)
        self.columns = dict(columns or {})
        self.headings = tuple(headings)
        self.first_rows = first_rows
        super().__init__(self.problems)

    def __str__(self) -> str:
        if (count := len(self.problems)) == 1:
            return str(self.problems[0])
        title = ngettext("The file has %(count)s problem:", "The file has %(count)s problems:", count)
        return "\n  ".join([title % {"count": with_thousands(count)}, *map(str, self.problems)])


class DayOrderNeeded(SheetError):
    """Among the problems: the dates could be day first or month first. Ask, and pass `day_first`."""


class ColumnsNeeded(SheetError):
    """The columns could be read in more than one way, or in none. Ask, and pass `columns`."""


class Unreadable(ValueError):
    """A cell that is not what its column holds. Whoever knows its place reports it."""


class Report:
    """Gathers everything, so that a file is mended in one go."""

    def __init__(self) -> None:
        self.needs_day_order = False
        self._problems: list[SheetProblem] = []
        self._slips: list[Slip] = []
        self._warnings: dict[object, tuple[str, list[Place]]] = {}

    def refuse(self, place: Place, message: str) -> None:
        self._problems.append(SheetProblem(message, place))

    def warn(self, place: Place, message: str, *, topic: str | None = None) -> None:
        """Warnings on one topic become one, in the words of the first."""
        self._warnings.setdefault(topic or (place, message), (message, []))[1].append(place)

    def suspect(self, place: Place, name: str, meant: str) -> None:
        message = _("Is %(name)s a slip for %(meant)s? They were kept apart.")
        self._slips.append(Slip(message % {"name": quoted(name), "meant": quoted(meant)}, place))

    def leave_out(self, place: Place, cells: Sequence[str], why: str) -> None:
        """`why` is a sentence with a place for the `row`."""
        self.warn(place, why % {"row": quoted(", ".join(filter(None, cells)))}, topic=why)

    @property
    def problems(self) -> list[SheetProblem]:
        return sorted(self._problems, key=lambda problem: _order(problem.place))

    @property
    def warnings(self) -> tuple[SheetProblem, ...]:
        gathered = (
            SheetProblem(text, first, tuple(rest)) for text, (first, *rest) in self._warnings.values()
        )
        return *gathered, *self._slips


def _order(place: Place) -> tuple[str, int, str]:
    return place.sheet or "", place.row or 0, (place.column or "").rjust(3)
