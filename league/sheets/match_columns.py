"""Which columns hold the sides and the score: by their headings, checked against what is under them."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations

from league.sheets import cells
from league.sheets.dates import CLOCK, is_date
from league.sheets.grid import Row
from league.sheets.headings import MATCHES, PLAYERS
from league.sheets.mangled import MangledScores
from league.sheets.problems import Place, Report, SheetError, SheetProblem, Unreadable, column_letters, quoted
from league.sheets.scores import read_one_cell, read_words
from league.sheets.tables import Columns, Table

BOTH_SIDES = (
    re.compile(r"(?P<home>.+?) +(?:v|vs|versus)\.? +(?P<away>.+?)(?: +(?P<score>\d+ ?[-–:] ?\d+.*))?", re.I),
    re.compile(r"(?P<home>.+?) +(?P<score>[\d½.]+ ?[-–:] ?[\d½.]+(?: \(.*\))?|P-P) +(?P<away>\D.*)"),
    re.compile(r"(?P<home>.+?) +[-–] +(?P<away>.+)(?P<score>)"),
)
NO_HEADING = re.compile(r"|vs?\.?|-|unnamed: \d+", re.I)
WIDEST_GUESSED = 30

FreeColumns = Callable[[str], list[int]]


def split_match(cell: str) -> tuple[str, str, str] | None:
    """Home, away and score from "Crown v Plough" or "Crown 5-4 Plough"."""
    for pattern in BOTH_SIDES if len(cell) < 300 else ():
        if found := pattern.fullmatch(" ".join(cell.split())):
            return found["home"], found["away"], found["score"] or ""
    return None


def is_number(cell: str) -> bool:
    return cells.number(cell) is not None


def is_score(cell: str) -> bool:
    try:
        return read_one_cell(cell, MangledScores()).home is not None
    except Unreadable:
        return False


def is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not (is_score(cell) or is_date(cell) or _is_time(cell))


def _is_time(cell: str) -> bool:
    return bool(re.fullmatch(r"\d\d:\d\d(:00)?", cell) or (cell[-1] in "mM" and CLOCK.match(cell.lower())))


class Sample:
    """Some rows under a header. Cells that are empty or say "postponed" tell nothing about a column."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.values = cache(self._values)

    def _values(self, column: int) -> list[str]:
        return [cell for row in self.rows if (cell := row.cell(column)) and not read_words(cell)]

    def holds(self, column: int, test: Callable[[str], object]) -> bool:
        values = self.values(column)
        return 2 * sum(bool(test(value)) for value in values) > len(values)

    def having(self, test: Callable[[str], object], columns: Iterable[int]) -> list[int]:
        return [column for column in columns if self.holds(column, test)]


def from_header(headings: Sequence[str], rows: Sequence[Row]) -> Columns:
    sample = Sample(rows)
    found = _sides(headings, sample)

    def free(field: str) -> list[int]:
        return [column for column in MATCHES.columns(field, headings) if column not in found.values()]

    found |= _scores(free, sample, headings, found)
    dates = free("date")
    found |= _first("date", sample.having(is_date, dates) or [c for c in dates if _says_date(headings[c])])
    for field in ("division", "round", "time", "season"):
        found |= _first(field, free(field))
    remarks = free("status")
    telling = [column for column in remarks if any(_is_word(row.cell(column)) for row in rows)]
    return found | _first("status", telling or remarks)


def _says_date(heading: str) -> bool:
    return bool(re.search("dat|fecha", heading, re.I))


def _is_word(cell: str) -> bool:
    return cell.lower() not in cells.NOTHING and read_words(cell) is not None


def _first(field: str, columns: Sequence[int]) -> Columns:
    return {field: columns[0]} if columns else {}


def _sides(headings: Sequence[str], sample: Sample) -> Columns:
    """Of "Home" and "Home team", the one with names under it. Teams may go by numbers, though."""
    found: Columns = {}
    for side in ("home", "away"):
        columns = MATCHES.columns(side, headings)
        found |= _first(side, sample.having(is_name, columns) or columns)
    either = MATCHES.columns("either_side", headings)
    if len(found) == 2 and (len(either) != 2 or sample.having(is_name, found.values())):
        return found
    if len(either) == 2:
        return {"home": either[0], "away": either[1]}
    if either and found.keys() == {"away"}:
        return found | {"home": either[0]}
    return _first("match", sample.having(split_match, MATCHES.columns("match", headings))) or found


def _scores(free: FreeColumns, sample: Sample, headings: Sequence[str], sides: Columns) -> Columns:
    named_sides = sample.having(is_name, free("home") + free("away"))

    def numeric(field: str) -> list[int]:
        # A second column headed just "Home" is the score only if it holds no names.
        columns = [c for c in free(field) if c not in named_sides]
        return sample.having(is_number, columns) or columns

    def pair(home_field: str, away_field: str) -> Columns:
        home, away = numeric(home_field), numeric(away_field)
        return {"home_score": home[0], "away_score": away[0]} if home and away else {}

    halves = _first("home_score", numeric("home_score")) | _first("away_score", numeric("away_score"))
    unheaded = [
        c for c in _beside([*sides.values(), *free("score")]) if NO_HEADING.fullmatch(_at(headings, c))
    ]
    one_cell = _first("score", sample.having(is_score, free("score") + unheaded))
    two_cells = pair("first_score", "second_score") or pair("home_score", "away_score")
    plain = [c for c in free("score") if sample.holds(c, is_number) or not sample.values(c)]
    if two_cells := two_cells or _by_place(_twins(plain, headings), sides):
        return two_cells | one_cell
    return (
        one_cell
        or pair("home_points", "away_points")
        or _by_place(sample.having(is_number, {*plain[:1], *unheaded, *halves.values()}), sides)
        or _first("score", free("score"))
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


def from_cells(rows: Sequence[Row]) -> Columns:
    """With no heading known: two columns of the same names, and a score between or after them."""
    sample = Sample(rows)
    columns = range(min(max(len(row.cells) for row in rows), WIDEST_GUESSED))
    found = _first("date", sample.having(lambda cell: is_date(cell) and not is_number(cell), columns))
    matches = sample.having(split_match, columns)
    sides = _likeliest_sides(sample.having(is_name, columns), sample)
    if not sides and not matches:
        return {}
    found |= {"home": sides[0], "away": sides[1]} if sides else {"match": matches[0]}
    later = [column for column in columns[(sides or matches)[0] :] if column not in found.values()]
    numbers = sample.having(is_number, later)
    if len(numbers) == 2:
        return found | {"home_score": numbers[0], "away_score": numbers[1]}
    found |= _first("score", sample.having(is_score, later))
    return found if "score" in found or not numbers else {}


def _likeliest_sides(columns: list[int], sample: Sample) -> tuple[int, int] | None:
    def shared(pair: tuple[int, int]) -> int:
        return len(set(sample.values(pair[0])) & set(sample.values(pair[1])))

    best = max(combinations(columns, 2), key=shared, default=None)
    return best if best and (len(columns) == 2 or shared(best)) else None


def check_columns(table: Table, report: Report) -> None:
    """Say so where results may be in columns that are not read."""
    columns, header = table.columns, table.header
    halves = [side for side in ("home", "away") if f"{side}_score" in columns]
    if len(halves) == 1 and "score" not in columns:
        other = "away" if halves == ["home"] else "home"
        message = f"There is a column for the {halves[0]} score, but none headed “{other.title()} score”."
        raise SheetError([SheetProblem(message, table.place(header))], columns, header.cells)
    if not halves and "score" not in columns and _lists_players(table):
        message = "This looks like a list of players and their teams, not of matches. Import it as players."
        raise SheetError([SheetProblem(message, table.place(header))], columns, header.cells)
    _warn_of_second_table(table, report)
    if halves:
        _warn_of_spilt_scores(table, report)
    elif "score" not in columns and "match" not in columns:
        sample = Sample(table.rows[:WIDEST_GUESSED])
        unread = [column for column in range(len(header.cells)) if column not in columns.values()]
        numbers = sample.having(is_number, unread)
        if figures := sample.having(is_score, unread) or (numbers if len(numbers) > 1 else []):
            report.warn(
                table.place(header),
                f"Found no scores, so every match counts as not played yet. If they are under "
                f"{quoted(header.cell(figures[0]))}, head it “Score”, or “Home score” beside “Away score”.",
            )


def _lists_players(table: Table) -> bool:
    sides = [table.header.cell(table.columns.get(side)) for side in ("home", "away")]
    return all(PLAYERS.columns(field, sides) for field in ("name", "team"))


def _warn_of_second_table(table: Table, report: Report) -> None:
    headings = table.header.cells
    sides = [table.header.cell(table.columns.get(side)) for side in ("home", "away")]
    again = [c for c, heading in enumerate(headings) if heading in sides and c not in table.columns.values()]
    if all(sides) and len(Sample(table.rows[:WIDEST_GUESSED]).having(is_name, again)) > 1:
        place = Place(table.sheet, table.header.number, column_letters(again[0]))
        report.refuse(place, "A second table starts here. Move it below the first, or to a sheet of its own.")


def _warn_of_spilt_scores(table: Table, report: Report) -> None:
    """In a file separated by commas, an unquoted 4,5 becomes two cells and pushes the rest along."""
    width = len(table.header.cells)
    if max(table.columns.get("home_score", 0), table.columns.get("away_score", 0)) == width - 1:
        for row in table.rows:
            if row.cell(width).isdigit():
                message = (
                    f"Left out {quoted(row.cell(width))}, which has no heading. Is it part of the score?"
                )
                report.warn(Place(table.sheet, row.number, column_letters(width)), message, topic="spilt")
