"""Reading a command's spreadsheet."""

from collections.abc import Callable
from typing import TypeVar

from league.cli.console import Failure, read_file, warn
from league.sheets import MAX_BYTES, Reading, SheetError

Row = TypeVar("Row")


def read_rows(reader: Callable[..., Reading[Row]], name: str, encoding: str | None) -> list[Row]:
    """Its warnings are printed."""
    try:
        found = reader(read_file(name, limit=MAX_BYTES), encoding=encoding)
    except SheetError as error:
        raise Failure(str(error)) from error
    for warning in found.warnings:
        warn(warning)
    return found.rows
