"""How much is read. Anything larger is refused before the work starts."""

from games.translation import gettext as _
from games.words import with_thousands
from league.sheets.problems import SheetError, SheetProblem

MEGABYTE = 1024 * 1024
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_ROWS = 200_000
MAX_CELLS = 5_000_000
MAX_TABLES = 1_000
MAX_NAME_LENGTH = 120


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise _too_much(_("The file is larger than %(most)s MB."), MAX_BYTES // MEGABYTE)


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise _too_much(_("The file unpacks to more than %(most)s MB."), MAX_UNPACKED_BYTES // MEGABYTE)


def check_extent(*, rows: int = 0, cells: int = 0, tables: int = 0) -> None:
    if rows > MAX_ROWS + 1:  # The header is free.
        raise _too_much(_("The file has more than %(most)s rows."), MAX_ROWS)
    if cells > MAX_CELLS:
        raise _too_much(_("The file spreads over more than %(most)s cells."), MAX_CELLS)
    if tables > MAX_TABLES:
        raise _too_much(_("The file has more than %(most)s separate tables."), MAX_TABLES)


def _too_much(message: str, most: int) -> SheetError:
    fault = message % {"most": with_thousands(most)}
    advice = _("Split it, or copy only what is needed to a new one.")
    return SheetError([SheetProblem(f"{fault} {advice}")])
