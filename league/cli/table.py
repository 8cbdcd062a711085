"""Work out a league table from a file of results: one after another, if it has several divisions."""

import argparse
from collections import defaultdict
from collections.abc import Sequence

from league.cli.console import Cell, Failure, add_format, print_rows, warn
from league.cli.scoring import add_rank_by, add_scoring_options, read_scored_file
from league.competition.matches import Side
from league.sheets import ResultRow, SheetProblem, Status
from league.sheets.matches import may_be_one_match, section_names
from league.sheets.section_names import section_key

COLUMNS = ("position", "team", "played", "won", "drawn", "lost", "for", "against", "points")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scoring_options(parser)
    parser.add_argument("--target", type=int, metavar="N", help="the score that wins, for effectiveness")
    add_rank_by(parser)
    parser.add_argument("--side", choices=[side.value for side in Side], help="only home, or away, matches")
    parser.add_argument("--section", metavar="NAME", help="one section's table; default: the overall one")
    add_format(parser)


def run(options: argparse.Namespace) -> int:
    if options.target is not None and options.target < 1:
        raise Failure("--target must be 1 or more.")
    file = read_scored_file(options)
    section, side = _section(options.section, file.rows), options.side and Side(options.side)
    if side and file.adjustments:
        warn("--adjust was left out: points on or off belong to neither the home table nor the away one.")
    divisions: dict[str | None, list[ResultRow]] = defaultdict(list)
    for row in file.rows:
        divisions[row.division].append(row)
    shown = {name: its for name, its in divisions.items() if not section or section in section_names(its)}
    for its_rows in shown.values():
        _warn_of_sections(its_rows, section)
    rows: list[dict[str, Cell]] = [
        {"division": division, "position": row.position, "team": row.team, "placed_by": row.placed_by}
        | {**row.figures(), **row.tiebreaks}
        for division, its_rows in shown.items()
        for row in file.table(its_rows, options.target, section, side)
    ]
    reason = [] if options.format == "csv" else ["placed_by"]
    division_column = ["division"] if len(divisions) > 1 else []
    average = ["average"] if file.rank_by == "average" else []
    print_rows([*COLUMNS, *average, *file.order, *reason, *division_column], rows, style=options.format)
    return 0


def _section(wanted: str | None, rows: Sequence[ResultRow]) -> str:
    """As the file spells it."""
    if wanted is None:
        return ""
    names = section_names(rows)
    if found := next((name for name in names if section_key(name) == section_key(wanted)), None):
        return found
    has = (
        f"It has {', '.join(names)}." if names else "For sections, head columns like “Darts H” and “Darts A”."
    )
    raise Failure(f"The file has no section “{wanted}”. {has}")


def _warn_of_sections(rows: Sequence[ResultRow], wanted: str) -> None:
    if not wanted and may_be_one_match(rows):
        return
    names = section_names(rows)
    if not wanted:
        warn(f"Each section counts as a match: {', '.join(names)}. For the table of one, add --section.")
    for name in [wanted] if wanted else names:
        played = (row for row in rows if row.status is Status.PLAYED)
        if places := [row.place for row in played if name not in section_names([row])]:
            warn(SheetProblem(f"This match has no score in {name}.", places[0], tuple(places[1:])))
