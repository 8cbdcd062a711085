"""A grid: the home teams down the side, the away teams across the top, and a result where they cross."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, takewhile
from typing import NamedTuple

from games.translation import gettext as _
from league.sheets import limits
from league.sheets.cells import NOTHING
from league.sheets.columns.contents import is_day, is_name, is_number, is_score
from league.sheets.dates import is_date
from league.sheets.headings import AWAY, HOME, squashed
from league.sheets.names import name_key
from league.sheets.problems import Place, Report, SheetError, SheetProblem
from league.sheets.rows import Row, Sheet
from league.sheets.scores import read_words
from league.sheets.tables import Table

ROWS_SEARCHED = 30  # for a grid's top, from the start of the sheet or the end of the last grid
NAME_COLUMNS = range(3)  # The names may follow a column of numbers, or an empty one.
MOST_TEAMS = 100
HEADINGS = ["Home", "Away", "Score"]
COLUMNS = {"home": 0, "away": 1, "score": 2}
MEETINGS = re.compile(r"\s*[\n;|]\s*|\s*/\s*(?=\d+ ?[-–:])|,\s+")
SIDE = re.compile(f"(?:(?P<away>{AWAY})|{HOME})(?:teams?)?")
POINTS_ACROSS = re.compile(r"[\w ]+[→>►▶]")
PLAIN_SCORE = re.compile(r"(\d+) ?[-–:] ?(\d+)")
# With fewer, each return match could have the first one's score by chance.
FEWEST_MIRRORED = 6


class Grid(NamedTuple):
    top: Row
    names_at: int
    rows: list[Row]
    across: list[int]  # For each row's team, its own column.
    is_turned: bool = False  # The away teams are down the side.

    def name(self, team: int) -> str:
        return self.rows[team].cell(self.names_at)

    def cell(self, team: int, opponent: int) -> str:
        return self.rows[team].cell(self.across[opponent])

    def row(self, team: int, opponent: int, score: str) -> Row:
        sides = [self.name(team), self.name(opponent)]
        return Row(
            self.rows[team].number,
            [*(sides[::-1] if self.is_turned else sides), score],
            self.across[opponent],
        )

    @property
    def corner(self) -> str:
        return self.top.cell(self.names_at)

    @property
    def right(self) -> int:
        return max(self.across) + 1

    @property
    def teams(self) -> range:
        return range(len(self.rows))

    @property
    def cells(self) -> list[str]:
        """Those that say anything."""
        crossings = (self.cell(*pair) for pair in permutations(self.teams, 2))
        return [cell for cell in crossings if cell.lower() not in NOTHING]


def split_off_grids(sheet: Sheet, report: Report) -> tuple[list[Table], Sheet]:
    """Each grid as a list of matches, and what is left of the sheet."""
    tables: list[Table] = []
    others: list[Row] = []
    start = 0
    while found := _next_grids(sheet.rows, start):
        limits.check_extent(tables=len(tables))
        index, grids = found
        if any(len(grid.rows) > MOST_TEAMS for grid in grids):
            message = _("A grid can have up to %(most)d teams. List the matches instead, one a row.") % {
                "most": MOST_TEAMS
            }
            raise SheetError([SheetProblem(message, Place(sheet.name, sheet.rows[index].number))])
        above = sheet.rows[start:index]
        for grid, left, right in zip(
            grids, [0, *(g.right for g in grids)], [*(g.right for g in grids[:-1]), None], strict=False
        ):
            titles = [Row(row.number, row.cells[left:right]) for row in above if any(row.cells[left:right])]
            turned = grid._replace(is_turned=_is_turned(grid, above))
            rows = list(_matches(turned, Place(sheet.name, grid.top.number), report))
            corner, header = Row(grid.top.number, [grid.corner]), Row(grid.top.number, HEADINGS)
            tables.append(
                Table(sheet.name, header, COLUMNS, [*titles, corner], rows, _title(titles, len(tables)))
            )
        others, start = others + above, index + 1 + max(len(grid.rows) for grid in grids)
    return tables, sheet._replace(rows=others + sheet.rows[start:]) if tables else sheet


def _title(above: Sequence[Row], index: int) -> str:
    titles = [
        row.filled[0] for row in above if len(row.filled) == 1 and not SIDE.fullmatch(squashed(row.filled[0]))
    ]
    return titles[-1] if titles else f"Division {index + 1}"


def _is_turned(grid: Grid, above: Sequence[Row]) -> bool:
    """The corner names the side first, as in "Away \\ Home", unless its arrow points across."""
    if first := SIDE.match(squashed(grid.corner)):
        return bool(first["away"]) != bool(POINTS_ACROSS.match(grid.corner))
    over_the_top = "".join(above[-1].cells[grid.names_at + 1 : grid.right]) if above else ""
    label = SIDE.fullmatch(squashed(over_the_top))
    return bool(label and not label["away"])


def _next_grids(rows: list[Row], start: int) -> tuple[int, list[Grid]] | None:
    """Several may stand side by side."""
    for index in range(start, min(len(rows), start + ROWS_SEARCHED)):
        top, below = rows[index], rows[index + 1 : index + 2 + MOST_TEAMS]  # one too many, to notice it
        grids: list[Grid] = []
        while grid := _grid(top, range(grids[-1].right, len(top.cells)) if grids else NAME_COLUMNS, below):
            grids.append(grid)
        if grids:
            return index, grids
    return None


def _grid(top: Row, name_columns: range, below: list[Row]) -> Grid | None:
    for column in name_columns[:MOST_TEAMS] if len(top.filled) > 1 else ():
        if (grid := _by_name(top, column, below) or _in_order(top, column, below)) and _holds_results(grid):
            return grid
    return None


def _by_name(top: Row, column: int, below: list[Row]) -> Grid | None:
    across = {name_key(name): c for c, name in enumerate(top.cells[: 2 * MOST_TEAMS]) if c > column and name}
    rows = list(takewhile(lambda row: name_key(row.cell(column)) in across, below))
    columns = [across[name_key(row.cell(column))] for row in rows]
    is_whole = len(set(columns)) == len(rows) > 1 and max(columns) - min(columns) < len(rows)
    if not is_whole or len(rows) < len((_in_order(top, column, below) or Grid(top, 0, [], [])).rows):
        return None
    return Grid(top, column, rows, columns) if any(map(str.isalpha, rows[0].cell(column))) else None


def _in_order(top: Row, column: int, below: list[Row]) -> Grid | None:
    """The top may have numbers, initials or a slip. Then only the empty diagonal shows a grid."""
    rows: list[Row] = []
    for own, row in enumerate(below, column + 1):
        name = row.cell(column)
        if not (top.cell(own) and name) or re.search(r"[1-9]|\w{4}", row.cell(own).lower().replace("x", "")):
            break
        if not is_name(name) or name in (other.cell(column) for other in rows):
            break
        rows.append(row)
    grid = Grid(top, column, rows, list(range(column + 1, column + 1 + len(rows))))
    return grid if len(rows) > 2 and grid.cells else None


def _holds_results(grid: Grid) -> bool:
    cells = grid.cells
    fitting = [
        c for c in cells if is_score(MEETINGS.split(c)[0]) or is_number(c) or read_words(c) or is_date(c)
    ]
    return len(fitting) > 0.75 * len(cells) if cells else len(grid.rows) > 2


def _matches(grid: Grid, place: Place, report: Report) -> Iterator[Row]:
    pairs, cells = list(combinations(grid.teams, 2)), grid.cells
    if cells and all(is_number(cell) or read_words(cell) for cell in cells) and any(map(is_number, cells)):
        report.warn(
            place, _("Read as a grid in which each pair met once, and each row has its own team's scores.")
        )
        for one, other in pairs:
            scores = grid.cell(one, other), grid.cell(other, one)
            yield grid.row(one, other, "-".join(scores) if all(map(is_number, scores)) else max(scores))
        return
    mirrored = _mirrored(grid, pairs)
    if mirrored >= FEWEST_MIRRORED:
        report.warn(place, _("The grid gives every result twice, once from each side. Each was read once."))
    elif mirrored > 2:
        report.warn(place, _("The grid may give every result twice. Each cell was read as a match."))
    elif grid.is_turned:
        report.warn(place, _("Read as a grid, with the away teams down the side."), topic="grid")
    else:
        report.warn(place, _("Read as a grid, with the home teams down the side."), topic="grid")
    halves = [pairs, [(other, one) for one, other in pairs]]
    filled = [half for half in halves if any(grid.cell(*pair).lower() not in NOTHING for pair in half)]
    is_one_half = len(filled) == 1 and len(cells) > len(pairs) / 2 and len(pairs) > 1
    read = pairs if mirrored >= FEWEST_MIRRORED else filled[0] if is_one_half else halves[0] + halves[1]
    has_dates = any(map(_shows_none_is_mangled, cells))
    for pair in sorted(read):
        for cell in MEETINGS.split(grid.cell(*pair)):
            yield grid.row(*pair, "" if has_dates and is_day(cell) else cell)


def _mirrored(grid: Grid, pairs: list[tuple[int, int]]) -> int:
    """How many pairs have a score and its reverse, if none has anything else."""
    scores = [[PLAIN_SCORE.fullmatch(grid.cell(*way)) for way in (pair, pair[::-1])] for pair in pairs]
    played = [(ours, theirs) for ours, theirs in scores if ours or theirs]
    reverses = (ours and theirs and ours.groups() == theirs.groups()[::-1] for ours, theirs in played)
    return len(played) if all(reverses) else 0


def _shows_none_is_mangled(cell: str) -> bool:
    """A spreadsheet would turn 5-4 into a date, but never 5:4. Beside either, a date is a match to come."""
    score = PLAIN_SCORE.fullmatch(cell)
    return bool(score and (":" in cell or all(1 <= int(figure[:3]) <= 12 for figure in score.groups())))
