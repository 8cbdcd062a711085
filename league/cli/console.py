"""Reading a command's file and printing its rows."""

import argparse
import csv
import json
import sys
from collections.abc import Mapping, Sequence
from decimal import Decimal
from pathlib import Path

from league.competition.numbers import plain
from league.sheets.writing import csv_cell

Cell = str | int | Decimal | None


class Failure(Exception):
    """Ends a command with this message and a non-zero exit."""


def read_file(name: str, *, limit: int) -> bytes:
    """The file, or standard input for `-`. Stops a byte past the limit, so the reader can refuse it."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(name).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Failure(f"Cannot read {name}: {error.strerror}.") from error


def warn(message: object) -> None:
    print(f"Warning: {message}", file=sys.stderr)


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "csv", "json"), default="text", help="default: text")


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", metavar="NAME", help="of a text file, such as cp1250; default: detected"
    )


def print_rows(columns: Sequence[str], rows: Sequence[Mapping[str, Cell]], *, style: str) -> None:
    cells = [[_plain(row[column]) for column in columns] for row in rows]
    if style == "json":
        print(json.dumps([dict(zip(columns, row, strict=True)) for row in cells], ensure_ascii=False))
    elif style == "csv":
        csv.writer(sys.stdout, lineterminator="\n").writerows(
            [columns, *([csv_cell(row[column]) for column in columns] for row in rows)]
        )
    else:
        _print_aligned(columns, cells)


def _plain(cell: Cell) -> str | float | None:
    return plain(cell) if isinstance(cell, Decimal) else cell


def _print_aligned(columns: Sequence[str], cells: Sequence[Sequence[str | float | None]]) -> None:
    lines = [list(columns), *([" ".join(str("" if c is None else c).split()) for c in row] for row in cells)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    aligns = ["<" if any(isinstance(row[i], str) for row in cells) else ">" for i in range(len(columns))]
    for line in lines:
        padded = (f"{cell:{align}{width}}" for cell, align, width in zip(line, aligns, widths, strict=True))
        print("  ".join(padded).rstrip())
