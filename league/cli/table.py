"""Work out a league table from a file of results: one after another, if it has several divisions."""

import argparse
from collections import defaultdict

from league.cli.console import Cell, Failure, add_format, print_rows
from league.cli.scoring import add_scoring_options, read_scored_file
from league.sheets import ResultRow

COLUMNS = ("position", "team", "played", "won", "drawn", "lost", "for", "against", "points")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scoring_options(parser)
    parser.add_argument("--target", type=int, metavar="N", help="the score that wins, for effectiveness")
    add_format(parser)


def run(options: argparse.Namespace) -> int:
    if options.target is not None and options.target < 1:
        raise Failure("--target must be 1 or more.")
    file = read_scored_file(options)
    divisions: dict[str | None, list[ResultRow]] = defaultdict(list)
    for row in file.rows:
        divisions[row.division].append(row)
    rows: list[dict[str, Cell]] = [
        {"division": division, "position": row.position, "team": row.team, "placed_by": row.placed_by}
        | {**row.figures(), **row.tiebreaks}
        for division, its_rows in divisions.items()
        for row in file.table(its_rows, options.target)
    ]
    reason = [] if options.format == "csv" else ["placed_by"]
    division_column = ["division"] if len(divisions) > 1 else []
    print_rows([*COLUMNS, *file.order, *reason, *division_column], rows, style=options.format)
    return 0
