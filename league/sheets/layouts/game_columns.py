"""A column for each game. Where a row has no score of its own, its games make it."""

import re
from collections.abc import Iterator

from league.sheets.columns.contents import GAME_FIELDS, is_number
from league.sheets.records import Record, Values
from league.sheets.scores import UNPLAYED, read_words
from league.sheets.sides import SCORES

NIL_NIL = re.compile(r"0 ?[-–:] ?0")  # stands for a game that was not needed


def with_game_columns(records: list[Record]) -> list[Record]:
    return [
        record._replace(games=list(_games(record))) if _has_only_games(record) else record
        for record in records
    ]


def _has_only_games(record: Record) -> bool:
    return GAME_FIELDS[0] in record.table.columns and not any(record.values[field] for field in SCORES)


def _games(match: Record) -> Iterator[Record]:
    """A bare number is one side's score, and the next column has the other's."""
    columns = match.table.columns
    fields = (field for field in GAME_FIELDS if field in columns)
    for field in fields:
        if (cell := match.values[field]) and read_words(cell) != UNPLAYED:
            parts = (
                {"home_score": field, "away_score": next(fields, "")} if is_number(cell) else {"score": field}
            )
            values = {side: match.values[side] for side in ("home", "away")}
            values |= {part: match.values[source] for part, source in parts.items()}
            table = match.table._replace(
                columns={part: columns.get(s, columns[field]) for part, s in parts.items()}
            )
            if not NIL_NIL.fullmatch("-".join(values[part] for part in parts)):
                yield Record(table, match.row, Values(values))
