"""A column for each game. Where a row has no score of its own, its games make it."""

import re
from collections.abc import Iterator

from league.sheets.columns.contents import GAME_FIELDS, is_number
from league.sheets.columns.sections import read_heading
from league.sheets.records import Record
from league.sheets.scores import UNPLAYED, read_words
from league.sheets.sides import SCORES

NIL_NIL = re.compile(r"0 ?[-–:] ?0")  # stands for a game that was not needed


def with_game_columns(records: list[Record]) -> list[Record]:
    return [
        record._replace(games=list(_games(record))) if GAME_FIELDS[0] in record.table.columns else record
        for record in records
    ]


def has_own_score(match: Record) -> bool:
    """Beside its games. Where those have a row each, the first game's row stands for the match."""
    is_given = bool(match.sections) or any(match.values[field] for field in SCORES)
    return is_given and GAME_FIELDS[0] in match.table.columns


def _games(match: Record) -> Iterator[Record]:
    """A bare number is one side's score, and the next column has the other's."""
    columns = (match.table.columns[field] for field in GAME_FIELDS if field in match.table.columns)
    for column in columns:
        if (cell := match.row.cell(column)) and read_words(cell) != UNPLAYED:
            parts = {"score": column}
            if is_number(cell):
                parts = {"home_score": column, "away_score": next(columns, len(match.row.cells))}
            heading = read_heading(match.table.header.cell(column))
            game = match.part(parts, section=heading.section if heading.game else "")
            if not NIL_NIL.fullmatch("-".join(game.values[part] for part in parts)):
                yield game
