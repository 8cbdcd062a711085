"""Choosing the columns by their headings, checked against what is under them."""

import re
from collections.abc import Sequence

from league.competition.matches import Side
from league.sheets import cells
from league.sheets.columns.contents import (
    GAME_FIELDS,
    Sample,
    both,
    first,
    is_name,
    is_number,
    split_match,
)
from league.sheets.columns.scored import SIDES, games_or_points, scores_and_sections
from league.sheets.columns.sections import Heading, read_heading
from league.sheets.dates import is_date
from league.sheets.divisions import is_the_league, says_aside
from league.sheets.headings import AWAY, GAME_COLUMN, MATCHES, squashed
from league.sheets.kick_offs import is_time
from league.sheets.rows import Row
from league.sheets.scores import read_words
from league.sheets.tables import Columns

PLAYERS = ("home_player", "home_partner", "home_third", "away_player", "away_partner", "away_third")


def from_header(headings: Sequence[str], rows: Sequence[Row]) -> Columns:
    sample = Sample(rows)
    found = _sides(headings, sample)

    def free(field: str) -> list[int]:
        return [column for column in MATCHES.columns(field, headings) if column not in found.values()]

    found |= scores_and_sections(headings, sample, found)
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
        found |= both(free("first_player"), free("second_player"), "home_player", "away_player")
    found |= _games(headings, sample, found)
    found |= games_or_points(free, sample, headings, found)
    if _may_be_of_games(found, rows):
        found |= first("table", sample.having(is_number, free("table")))
    unheaded = [c for c, text in enumerate(headings) if not text and c not in found.values()]
    return sample.labelled(first("time", sample.having(is_time, unheaded)) | found)


def _may_be_of_games(found: Columns, rows: Sequence[Row]) -> bool:
    """Otherwise a table's number only says where a whole match was played."""
    fields = ("home", "away", "match", "date", "round")
    nights = {tuple(row.cell(found.get(field)) for field in fields) for row in rows}
    return "game" in found or "home_player" in found or 3 * len(nights) < len(rows)


def _says_date(heading: str) -> bool:
    return bool(re.search("dat|fecha", heading, re.I))


def _is_word(cell: str) -> bool:
    return cell.lower() not in cells.NOTHING and read_words(cell) is not None


def _is_a_kind(cell: str) -> bool:
    return says_aside(cell) or is_the_league(cell)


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
    sections = {"": 0}  # by name, its place from the left
    for column, heading in enumerate(headings[: 4 * len(GAME_FIELDS)]):
        game = None if column in found.values() else _game_column(heading)
        if game and (game.side or not sample.holds(column, is_number)):
            place = sections.setdefault(game.section, len(sections))
            games.append((place, int(game.game), game.side is Side.AWAY, column))
    return dict(zip(GAME_FIELDS, (column for *_, column in sorted(games)), strict=False))


def _game_column(heading: str) -> Heading | None:
    """As in "Game 1 home", or "Darts 1" where the card has sections."""
    if game := GAME_COLUMN.fullmatch(squashed(heading[:60])):
        word = game["side"] or game["side_after"]
        side = word and (Side.AWAY if re.fullmatch(f"{AWAY}|a", word) else Side.HOME)
        return Heading("", side or None, game=game["number"] or game["ordinal"])
    return its if (its := read_heading(heading)).game and not MATCHES.knows(heading) else None
