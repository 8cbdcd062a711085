"""Work out a league table from a file of results: one after another, if it has several divisions."""

import argparse
from collections import defaultdict
from collections.abc import Sequence

from league.cli.console import Cell, Failure, add_format, print_rows
from league.cli.scoring import ScoredFile, add_scoring_options, read_scored_file
from league.competition.points import PointsScheme
from league.competition.standings import Row, standings
from league.competition.tiebreaks import DEFAULT_TIEBREAKS
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.sheets import ResultRow
from league.sheets.matches import match_of, teams_of

COLUMNS = ("position", "team", "played", "won", "drawn", "lost", "for", "against", "points")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scoring_options(parser)
    parser.add_argument("--target", type=int, metavar="N", help="the score that wins, for effectiveness")
    add_format(parser)


def run(options: argparse.Namespace) -> int:
    if options.target is not None and options.target < 1:
        raise Failure("--target must be 1 or more.")
    file = read_scored_file(options)
    tiebreaks = DEFAULT_TIEBREAKS if file.tiebreaks is None else file.tiebreaks
    divisions: dict[str | None, list[ResultRow]] = defaultdict(list)
    for row in file.rows:
        divisions[row.division].append(row)
    rows: list[dict[str, Cell]] = [
        {"division": division, "position": row.position, "team": row.team, "placed_by": row.placed_by}
        | {**row.figures(), **row.tiebreaks}
        for division, its_rows in divisions.items()
        for row in _table(its_rows, file, tiebreaks, options.target)
    ]
    reason = [] if options.format == "csv" else ["placed_by"]
    division_column = ["division"] if len(divisions) > 1 else []
    print_rows([*COLUMNS, *tiebreaks, *reason, *division_column], rows, style=options.format)
    return 0


def _table(
    rows: list[ResultRow], file: ScoredFile, tiebreaks: Sequence[str], target: int | None
) -> list[Row[str]]:
    matches = [match_of(row) for row in rows if row.away or file.byes_win]
    return standings(
        after_withdrawals(matches, dict.fromkeys(file.voided, Withdrawal.VOID)),
        teams=[team for team in teams_of(rows) if team not in file.voided],
        scheme=PointsScheme(**file.points),
        tiebreaks=tiebreaks,
        adjustments=file.adjustments,
        target=target,
    )
