"""Choosing the headed columns that hold a match's score."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import combinations

from league.sheets.columns.contents import Sample, both, first, is_name, is_number
from league.sheets.columns.sections import (
    MOST_COLUMNS,
    SECTION_FIELDS,
    are_sections,
    named_scores,
    section_columns,
)
from league.sheets.headings import MATCHES
from league.sheets.section_names import is_pub_game
from league.sheets.tables import Columns

NO_HEADING = re.compile(r"|vs?\.?|-|unnamed: \d+", re.I)
SIDES = ("home", "away")

FreeColumns = Callable[[str], list[int]]


def scores_and_sections(headings: Sequence[str], sample: Sample, sides: Columns) -> Columns:
    """No section's column is taken for the match's score, nor are league points beside them."""

    def score_without(taken: Collection[int]) -> Columns:
        def free(field: str) -> list[int]:
            if taken and field in ("home_points", "away_points"):
                return []
            return [c for c in MATCHES.columns(field, headings) if c not in (*taken, *sides.values())]

        width = max([len(headings), *(column + 1 for column in taken)])
        others = ["section" if column in taken else _at(headings, column) for column in range(width)]
        return _scores(free, sample, others, sides)

    def columns_of(sections: dict[str, Columns]) -> list[int]:
        return sorted(column for its in sections.values() for column in its.values())

    if not sides:
        return score_without(())
    unnamed = [c for c in range(min(len(headings), MOST_COLUMNS)) if c not in sides.values()]
    columns = sample.having(named_scores, unnamed)
    if not columns and (maybe := section_columns(headings, sample, sides.values())):
        total = score_without(columns_of(maybe))
        columns = columns_of(are_sections(maybe, headings, total, sample))
        if columns and not total and not any(map(is_pub_game, maybe)) and _has_points(headings):
            columns = []  # Then the points are the score, and the rest are figures about it.
    return score_without(columns) | dict(zip(SECTION_FIELDS, columns, strict=False))


def _has_points(headings: Sequence[str]) -> bool:
    return all(MATCHES.columns(f"{side}_points", headings) for side in SIDES)


def games_or_points(free: FreeColumns, sample: Sample, headings: Sequence[str], found: Columns) -> Columns:
    """Whichever of the two is not the score."""
    if "home_score" not in found:
        other = "games" if "score" in found else ""
    else:
        other = "total" if found["home_score"] in MATCHES.columns("home_games", headings) else "games"
    home, away = (sample.having(is_number, free(f"{side}_{other}")) for side in SIDES)
    return both(home, away, f"home_{other}", f"away_{other}")


def _scores(free: FreeColumns, sample: Sample, headings: Sequence[str], sides: Columns) -> Columns:
    named_sides = sample.having(is_name, free("home") + free("away"))

    def numeric(field: str) -> list[int]:
        # A second column headed just "Home" is the score only if it holds no names.
        columns = [c for c in free(field) if c not in named_sides]
        return sample.having(is_number, columns) or columns

    def pair(home_field: str, away_field: str) -> Columns:
        return both(numeric(home_field), numeric(away_field), "home_score", "away_score")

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
