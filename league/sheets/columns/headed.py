"""Choosing the columns by their headings, checked against what is under them."""

import re
from collections.abc import Callable, Sequence
from itertools import combinations

from league.sheets import cells
from league.sheets.columns.contents import (
    GAME_FIELDS,
    Sample,
    first,
    is_name,
    is_number,
    split_match,
)
from league.sheets.dates import is_date
from league.sheets.divisions import is_the_league, says_aside
from league.sheets.headings import AWAY, GAME_COLUMN, MATCHES, squashed
from league.sheets.kick_offs import is_time
from league.sheets.rows import Row
from league.sheets.scores import read_words
from league.sheets.tables import Columns

NO_HEADING = re.compile(r"|vs?\.?|-|unnamed: \d+", re.I)
SIDES = ("home", "away")
PLAYERS = ("home_player", "home_partner", "away_player", "away_partner")

FreeColumns = Callable[[str], list[int]]


def from_header(headings: Sequence[str], rows: Sequence[Row]) -> Columns:
    sample = Sample(rows)
    found = _sides(headings, sample)

    def free(field: str) -> list[int]:
        return [column for column in MATCHES.columns(field, headings) if column not in found.values()]

    found |= _scores(free, sample, headings, found)
    dates = free("date")
    found |= first("date", sample.having(is_date, dates) or [c for c in dates if _says_date(headings[c])])
    for field in ("division", "round", "time", "season", "winner", *PLAYERS):
        found |= first(field, free(field))
    found |= first("game", sample.having(is_number, free("game")))
    competitions = [c for c in free("division") if any(map(_is_a_kind, sample.values(c)))]
    found |= first("kind", free("kind") or competitions or free("division"))
    remarks = free("status")
    telling = [column for column in remarks if any(_is_word(row.cell(column)) for row in rows)]
    found |= first("status", telling or remarks)
    if "home_player" not in found and "away_player" not in found:
        found |= _pair(free("first_player"), free("second_player"), "home_player", "away_player")
    found |= _games(headings, sample, found)
    unheaded = [c for c, text in enumerate(headings) if not text and c not in found.values()]
    return sample.labelled(first("time", sample.having(is_time, unheaded)) | found)


def _says_date(heading: str) -> bool:
    return bool(re.search("dat|fecha", heading, re.I))


def _is_word(cell: str) -> bool:
    return cell.lower() not in cells.NOTHING and read_words(cell) is not None


def _is_a_kind(cell: str) -> bool:
    return says_aside(cell) or is_the_league(cell)


def _pair(ours: Sequence[int], theirs: Sequence[int], home: str, away: str) -> Columns:
    return {home: ours[0], away: theirs[0]} if ours and theirs else {}


def _sides(headings: Sequence[str], sample: Sample) -> Columns:
    """Of "Home" and "Home team", the one with names under it. Teams may go by numbers, though."""
    found: Columns = {}
    for side in SIDES:
        columns = MATCHES.columns(side, headings)
        found |= first(side, sample.having(is_name, columns) or columns)
    named = {side: column for side, column in found.items() if sample.holds(column, is_name)}
    either = MATCHES.columns("either_side", headings)
    teams = [column for column in either if not MATCHES.columns("person", [headings[column]])]
    either = teams if len(teams) == 2 else either
    people = _people(headings, named)
    if len(found) == 2 and (named or (len(either) != 2 and not people)):
        return found
    if len(teams) == 2 or (len(either) == 2 and not people):
        return {"home": either[0], "away": either[1]}
    if either and found.keys() == {"away"}:
        return found | {"home": either[0]}
    return first("match", sample.having(split_match, MATCHES.columns("match", headings))) or people or found


def _people(headings: Sequence[str], named: Columns) -> Columns:
    """Players are the sides only where no column is headed as a team's."""
    found: Columns = {}
    for side, numbered in zip(SIDES, ("first_player", "second_player"), strict=True):
        columns = MATCHES.columns(f"{side}_player", headings) or MATCHES.columns(numbered, headings)
        if side in named and (columns or MATCHES.rank(side, headings[named[side]]) == 0):
            return {}
        found |= first(side, columns)
    return found | named if len(found | named) == 2 else {}


def _games(headings: Sequence[str], sample: Sample, found: Columns) -> Columns:
    """A column for each game, or two that are headed with their sides."""
    games = []
    for column, heading in enumerate(headings[: 4 * len(GAME_FIELDS)]):
        if column not in found.values() and (game := GAME_COLUMN.fullmatch(squashed(heading[:60]))):
            side = game["side"] or game["side_after"] or ""
            if side or not sample.holds(column, is_number):
                is_away = bool(re.fullmatch(f"{AWAY}|a", side))
                games.append((int(game["number"] or game["ordinal"]), is_away, column))
    return dict(zip(GAME_FIELDS, (column for *_, column in sorted(games)), strict=False))


def _scores(free: FreeColumns, sample: Sample, headings: Sequence[str], sides: Columns) -> Columns:
    named_sides = sample.having(is_name, free("home") + free("away"))

    def numeric(field: str) -> list[int]:
        # A second column headed just "Home" is the score only if it holds no names.
        columns = [c for c in free(field) if c not in named_sides]
        return sample.having(is_number, columns) or columns

    def pair(home_field: str, away_field: str) -> Columns:
        return _pair(numeric(home_field), numeric(away_field), "home_score", "away_score")

    halves = first("home_score", numeric("home_score")) | first("away_score", numeric("away_score"))
    unheaded = [
        c for c in _beside([*sides.values(), *free("score")]) if NO_HEADING.fullmatch(_at(headings, c))
    ]
    one_cell = first("score", sample.scores(free("score") + unheaded))
    two_cells = pair("first_score", "second_score") or pair("home_score", "away_score")
    plain = [c for c in free("score") if sample.holds(c, is_number) or not sample.values(c)]
    if two_cells := two_cells or _by_place(_twins(plain, headings), sides):
        return two_cells | one_cell
    return (
        one_cell
        or pair("home_points", "away_points")
        or _by_place(sample.having(is_number, {*plain[:1], *unheaded, *halves.values()}), sides)
        or first("score", free("score"))
        or halves
    )


def _twins(columns: list[int], headings: Sequence[str]) -> Sequence[int]:
    return next(
        ((a, b) for a, b in combinations(columns, 2) if headings[a].lower() == headings[b].lower()), ()
    )


def _by_place(columns: Sequence[int], sides: Columns) -> Columns:
    """Two scores that no heading tells apart are in the order of their sides."""
    if len(columns) != 2:
        return {}
    home, away = sorted(columns, reverse=sides.get("home", 0) > sides.get("away", 0))
    return {"home_score": home, "away_score": away}


def _at(headings: Sequence[str], column: int) -> str:
    return headings[column] if column < len(headings) else ""


def _beside(columns: list[int]) -> list[int]:
    return [c for c in range(min(columns), max(columns) + 3) if c not in columns] if columns else []
