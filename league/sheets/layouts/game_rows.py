"""A row for each game of a card. The rows of one match become one record, with its games."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from league.sheets.cells import whole_number
from league.sheets.names import name_key
from league.sheets.problems import Place, Report, quoted
from league.sheets.records import Record

OF_A_GAME = ("game", "home_player", "away_player")
OF_A_MATCH = ("home", "away", "date", "round", "division", "kind")


def from_game_rows(records: Sequence[Record], report: Report) -> list[Record]:
    found: list[Record] = []
    for _, group in groupby(records, key=lambda record: tuple(record.table.columns.items())):
        rows = list(group)
        found += _matches(rows, report) if rows[0].table.columns.keys() & OF_A_GAME else rows
    return found


def _matches(rows: list[Record], report: Report) -> list[Record]:
    _fill_down(rows)
    groups = _grouped(rows)
    table, cards = rows[0].table, [group for group in groups if len(group) > 1]
    # A number that never starts again is the match's own.
    starts_again = sum(_number(group[0]) in (0, 1) for group in cards) > len(cards) / 2
    if 2 * sum(map(len, cards)) <= len(rows) or not starts_again:
        if "home_player" in table.columns:
            heading = quoted(table.header.cell(table.columns["home_player"]))
            message = f"Left out the players, such as those under {heading}, as each row is a whole match."
            report.warn(Place(table.sheet), message)
        return rows
    message = f"Read as a row for each game: {len(rows):,} rows make {len(groups):,} matches."
    report.warn(Place(table.sheet), message.replace(" 1 matches", " 1 match"))
    return [group[0]._replace(games=group) if _is_a_game(group[0]) else group[0] for group in groups]


def _is_a_game(record: Record) -> bool:
    return any(record.values[field] for field in OF_A_GAME) and bool(record.values["away"])


def _number(record: Record) -> int:
    return whole_number(record.values["game"]) or 0


def _fill_down(rows: Sequence[Record]) -> None:
    """The teams may be written only beside their first game."""
    for above, record in pairwise(rows):
        values = record.values
        if not values["home"] and not values["away"] and any(values[field] for field in OF_A_GAME):
            values.update({field: values[field] or above.values[field] for field in OF_A_MATCH})


def _grouped(rows: Sequence[Record]) -> list[list[Record]]:
    """With a date or a week, a match's rows may be anywhere. With neither, they follow one another."""
    groups: list[list[Record]] = []
    latest: dict[tuple[str, ...], list[Record]] = {}
    for record in rows:
        key = tuple(name_key(record.values[field]) for field in OF_A_MATCH)
        group = latest.get(key) if _is_a_game(record) else None
        is_dated = record.values["date"] or record.values["round"]
        if group and (is_dated or group is groups[-1]) and not _starts_again(record, group):
            group.append(record)
        else:
            groups.append([record])
            if _is_a_game(record):
                latest[key] = groups[-1]
    return groups


def _starts_again(record: Record, group: Sequence[Record]) -> bool:
    """The same number twice running is a best of three."""
    return _number(record) != _number(group[-1]) and any(_number(record) == _number(game) for game in group)
