"""Reading a command's spreadsheet."""

import argparse
from collections.abc import Callable, Iterable
from typing import TypeVar

from league.cli.console import Failure, read_file, warn
from league.sheets import MAX_BYTES, ColumnsNeeded, DayOrderNeeded, Reading, SheetError
from league.sheets.names import storable
from league.sheets.problems import column_letters

Row = TypeVar("Row")

COLUMNS = {column_letters(index): index for index in range(26 * 27)}


def add_columns(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="FIELD=C",
        help="say which column holds a field, such as score=F; with no letter, that none does",
    )


def two_parts(text: str) -> tuple[str, str]:
    left, equals, right = storable(text).partition("=")
    if not equals or not left.strip():
        raise argparse.ArgumentTypeError(f"“{text}” should be two things with = between them")
    return left.strip(), right.strip()


def _column(text: str) -> tuple[str, int | None]:
    field, letters = two_parts(text)
    if letters and letters.upper() not in COLUMNS:
        raise argparse.ArgumentTypeError(
            f"“{text}” should end in a column's letter, such as score=F, or in nothing"
        )
    return field, COLUMNS.get(letters.upper())


def failure(error: SheetError) -> Failure:
    """With the option that answers its question, if it is one."""
    if isinstance(error, DayOrderNeeded):
        return Failure(f"{error}\nAdd --dates day-first or --dates month-first.")
    if isinstance(error, ColumnsNeeded):
        guesses = " ".join(f"--column {field}={column_letters(c)}" for field, c in error.columns.items())
        so_far = f"\nThe guess so far: {guesses}" if guesses else ""
        advice = "Choose with --column, such as --column score=F. If no column holds it, give no letter."
        return Failure(f"{error}\n{advice}{so_far}")
    return Failure(str(error))


def read_rows(
    reader: Callable[..., Reading[Row]],
    name: str,
    encoding: str | None,
    columns: Iterable[tuple[str, int | None]] | None = None,
) -> list[Row]:
    """Its warnings are printed. `columns` are those of --column, where that applies to this file."""
    try:
        found = reader(read_file(name, limit=MAX_BYTES), encoding=encoding, columns=dict(columns or ()))
    except SheetError as error:
        raise Failure(str(error)) if columns is None else failure(error) from error
    for warning in found.warnings:
        warn(warning)
    return found.rows
