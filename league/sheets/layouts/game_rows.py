"""A row for each game of a card. The rows of one match become one record, with its games."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from games.translation import gettext as _
from games.translation import ngettext
from games.words import with_thousands
from league.competition.cards import MAX_LINES
from league.sheets.cells import whole_number
from league.sheets.names import name_key
from league.sheets.problems import Place, Report, quoted
from league.sheets.records import Record
from league.sheets.sides import SCORES, SIDES, TOTAL

OF_A_GAME = ("game", "table", "home_player", "away_player")
OF_A_MATCH = ("home", "away", "date", "round", "division")
MOST_MEETINGS_A_NIGHT = 3


def from_game_rows(records: Sequence[Record], report: Report) -> list[Record]:
    found: list[Record] = []
    for _columns, group in groupby(records, key=lambda record: tuple(record.table.columns.items())):
        rows = list(group)
        is_numbered = "section" in rows[0].table.columns and any(map(_number, rows))  # as in "Darts 3"
        found += _matches(rows, report) if is_numbered or rows[0].table.columns.keys() & OF_A_GAME else rows
    return found


def _matches(rows: list[Record], report: Report) -> list[Record]:
    games = [row for row in rows if not any(TOTAL.fullmatch(row.values[field]) for field in OF_A_GAME)]
    _fill_down(games)
    groups = _with_races_joined(_grouped(games))
    table, cards = rows[0].table, [group for group in groups if len(group) > 1]
    # A number that never starts again is the match's own.
    starts_again = sum(_number(group[0]) in (0, 1) for group in cards) > len(cards) / 2
    if sum(map(len, cards)) <= len(games) / 2 or not starts_again or _are_double_headers(cards):
        if "home_player" in table.columns:
            heading = quoted(table.header.cell(table.columns["home_player"]))
            message = _(
                "Left out the players, such as those under %(heading)s, as each row is a whole match."
            )
            report.warn(Place(table.sheet), message % {"heading": heading})
        return rows
    groups = _without_totals(groups)
    read = {id(record) for group in groups for record in group}
    for record in (record for record in rows if id(record) not in read):
        record.leave_out(_("Left out %(row)s: a match's score is added up from its games."), report)
    message = ngettext(
        "Read as a row for each game: %(rows)s rows make %(count)s match.",
        "Read as a row for each game: %(rows)s rows make %(count)s matches.",
        len(groups),
    ) % {"rows": with_thousands(len(read)), "count": with_thousands(len(groups))}
    report.warn(Place(table.sheet), message)
    return [group[0]._replace(games=group) if _is_a_game(group[0]) else group[0] for group in groups]


def _are_double_headers(cards: Sequence[Sequence[Record]]) -> bool:
    """Two whole matches on one night are numbered too, but have no players, and scores such as 5-4."""
    scores = [record.values[field] for card in cards for record in card for field in SCORES]
    has_only_scores = cards[0][0].table.columns.keys().isdisjoint(("home_player", "winner", "section"))
    if not has_only_scores or max(map(len, cards)) != 2:
        return False
    # Nobody wins a hundred games in a match: those are one game's points.
    return any(re.search("[3-9]", s) for s in scores) and not any(re.search(r"\d{3}", s) for s in scores)


def _without_totals(groups: list[list[Record]]) -> list[list[Record]]:
    """Such as a row for the whole match, just above its games or below them."""
    totals = {
        id(other)
        for pair in pairwise(groups)
        for card, other in (pair, pair[::-1])
        if _is_a_game(card[0]) and not _is_a_game(other[0]) and match_key(card[0]) == match_key(other[0])
    }
    return [group for group in groups if id(group) not in totals]


def match_key(record: Record) -> tuple[str, ...]:
    return tuple(name_key(record.values[field]) for field in OF_A_MATCH)


def _is_a_game(record: Record) -> bool:
    return any(record.values[field] for field in OF_A_GAME) and bool(record.values["away"])


def _number(record: Record) -> int:
    return whole_number(record.values["game"]) or 0


def _fill_down(rows: Sequence[Record]) -> None:
    """The teams and the date may be written only beside their first game."""
    for above, record in pairwise(rows):
        values = record.values
        sides = [values[side] for side in SIDES]
        is_same = sides == [above.values[side] for side in SIDES] and not _is_first_again(record, above)
        if (is_same or not any(sides)) and any(values[field] for field in OF_A_GAME):
            values.update({field: values[field] or above.values[field] for field in (*OF_A_MATCH, "kind")})
            if not values["section"] and above.values["section"]:
                values["section"] = above.values["section"]


def _is_first_again(record: Record, above: Record) -> bool:
    """Each section's games, and each table's, may be numbered from 1."""
    is_elsewhere = any(record.values[field] != above.values[field] for field in ("section", "table"))
    return _number(record) == 1 and not is_elsewhere


def _grouped(rows: Sequence[Record]) -> list[list[Record]]:
    """With a date or a week, a match's rows may be anywhere. With neither, they follow one another."""
    groups: list[list[Record]] = []
    latest: dict[tuple[str, ...], list[Record]] = {}
    for record in rows:
        key = match_key(record)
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
    place, before = _place(record), map(_place, group[:MAX_LINES])
    return (
        bool(_number(record) or not record.values["table"]) and place != _place(group[-1]) and place in before
    )


def _place(record: Record) -> tuple[str, str, int]:
    number = _number(record)
    return (record.values["section"], record.values["table"], number) if number else ("", "", 0)


def _with_races_joined(groups: list[list[Record]]) -> list[list[Record]]:
    """Numbers that start again and again on one night are those of a race's tables."""
    nights: dict[tuple[str, ...], list[list[Record]]] = defaultdict(list)
    for group in groups:
        if _is_a_game(group[0]) and (group[0].values["date"] or group[0].values["round"]):
            nights[match_key(group[0])].append(group)
    for first, *rest in (its for its in nights.values() if len(its) > MOST_MEETINGS_A_NIGHT):
        for group in rest:
            first += group
            group.clear()
    return [group for group in groups if group]
