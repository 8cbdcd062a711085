"""How much is read. Anything larger is refused before the work starts."""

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
        raise _too_much(f"is larger than {MAX_BYTES // MEGABYTE} MB")


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise _too_much(f"unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB")


def check_extent(*, rows: int = 0, cells: int = 0, tables: int = 0) -> None:
    if rows > MAX_ROWS + 1:  # The header is free.
        raise _too_much(f"has more than {MAX_ROWS:,} rows")
    if cells > MAX_CELLS:
        raise _too_much(f"spreads over more than {MAX_CELLS:,} cells")
    if tables > MAX_TABLES:
        raise _too_much(f"has more than {MAX_TABLES:,} separate tables")


def _too_much(what: str) -> SheetError:
    return SheetError([SheetProblem(f"The file {what}. Split it, or copy only what is needed to a new one.")])
