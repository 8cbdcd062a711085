"""The options that `table` and `import` share, and reading the file that they apply to."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

from league import sheets
from league.cli.console import Failure, add_encoding, warn
from league.cli.spreadsheets import add_columns, read_rows
from league.competition.cards import CardFormat
from league.competition.matches import Match, Side
from league.competition.meaning import parts_of
from league.competition.numbers import DECIMAL_PLACES, MAX_SCORE
from league.competition.points import PointsScheme
from league.competition.standings import Row, standings
from league.competition.tiebreaks import DEFAULT_TIEBREAKS, SWISS_TIEBREAKS, TIEBREAKS, check_tiebreaks
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.sheets.divisions import division_key
from league.sheets.matches import card_for, league_rows, match_of, may_be_one_match, section_names, teams_of
from league.sheets.names import KnownNames, name_key


@dataclass(frozen=True)
class ScoredFile:
    """A file's rows, and whatever the options said about scoring them. Names are spelled as in the rows."""

    rows: list[sheets.ResultRow]
    points: dict[str, Any]
    tiebreaks: list[str] | None
    adjustments: dict[str, Decimal]
    voided: set[str]
    byes_win: bool
    rank_by: str | None = None

    @property
    def order(self) -> Sequence[str]:
        """The tie-breaks given, or else the usual ones."""
        return DEFAULT_TIEBREAKS if self.tiebreaks is None else self.tiebreaks

    def matches(self, rows: Sequence[sheets.ResultRow]) -> list[Match[str]]:
        """One for each row, as it counts."""
        return after_withdrawals(list(map(match_of, rows)), dict.fromkeys(self.voided, Withdrawal.VOID))

    def table(
        self,
        rows: Sequence[sheets.ResultRow],
        target: int | None = None,
        section: str = "",
        side: Side | None = None,
    ) -> list[Row[str]]:
        """With no `section` it is the overall one. Points taken off belong to neither home nor away."""
        scheme = PointsScheme(**self.points)
        matches = self.matches([row for row in rows if row.away or self.byes_win])
        if section or not may_be_one_match(rows):
            card = _card_for(rows)
            parts = (part for match in matches for part in parts_of(match, card, scheme).items())
            matches = [part for name, part in parts if section in ("", name)]
        return standings(
            matches,
            teams=[team for team in teams_of(rows) if team not in self.voided],
            scheme=scheme,
            tiebreaks=self.order,
            adjustments={} if side else self.adjustments,
            target=target,
            rank_by=self.rank_by or "points",
            side=side,
        )


def _card_for(rows: Sequence[sheets.ResultRow]) -> CardFormat:
    try:
        return card_for(rows)
    except ValueError as error:
        raise Failure(f"The file's sections are {', '.join(section_names(rows))}. {error}") from error


def add_rank_by(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rank-by",
        choices=("points", "average"),
        help="average: points for each match played; default: points",
    )


def add_scoring_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", help="a CSV, TSV, xlsx, xls or ods file of results, or - for standard input")
    for verdict, usual in (("win", 2), ("draw", 1), ("loss", 0)):
        add(f"--{verdict}", type=_points, metavar="N", help=f"points for a {verdict} (default: {usual})")
    add(
        "--tiebreaks", type=_tiebreaks, metavar="A,B", help=f"{', '.join(TIEBREAKS)} (default: the first two)"
    )
    add("--adjust", type=_adjustment, action="append", default=[], metavar="TEAM=N", help="points on or off")
    add("--void", action="append", default=[], metavar="TEAM", help="leave out a team and all its results")
    add("--division", metavar="D", help="only this division of the file")
    add("--byes", choices=("win", "rest"), help="default: a win with a Swiss tie-break, else a week off")
    add_columns(parser)
    add_encoding(parser)


def read_scored_file(options: argparse.Namespace) -> ScoredFile:
    rows = read_rows(sheets.read_results, options.file, options.encoding, options.column)
    rows, left_out = league_rows(rows, lambda row: name_key(row.aside) == name_key(options.division or ""))
    for warning in left_out:
        warn(warning)
    if not rows:
        raise Failure("The file has only cup ties and friendlies. Choose one competition with --division.")
    if options.division and not divisions_of(rows):
        warn("--division changes nothing, as the file names no divisions.")
    return scored_file(rows, options)


def scored_file(rows: list[sheets.ResultRow], options: argparse.Namespace) -> ScoredFile:
    rows = _of_division(rows, options.division)
    teams = teams_of(rows)
    adjustments: dict[str, Decimal] = {}
    for name, points in options.adjust:
        team = _team(name, teams, "--adjust")
        adjustments[team] = adjustments.get(team, 0) + points
    byes = options.byes or ("win" if SWISS_TIEBREAKS & set(options.tiebreaks or ()) else "rest")
    if not options.byes and byes == "rest" and any(row.away is None for row in rows):
        warn("Byes were read as weeks off. In a Swiss, where a bye is a win, add --byes win.")
    return ScoredFile(
        rows=rows,
        points={key: value for key in ("win", "draw", "loss") if (value := vars(options)[key]) is not None},
        tiebreaks=options.tiebreaks,
        adjustments=adjustments,
        voided={_team(name, teams, "--void") for name in options.void},
        byes_win=byes == "win",
        rank_by=vars(options).get("rank_by"),
    )


def divisions_of(rows: Sequence[sheets.ResultRow]) -> list[str]:
    return list(dict.fromkeys(row.division for row in rows if row.division))


def _of_division(rows: list[sheets.ResultRow], wanted: str | None) -> list[sheets.ResultRow]:
    if wanted is None:
        return rows
    if chosen := [
        row for row in rows if division_key(row.aside or row.division or "") == division_key(wanted)
    ]:
        return chosen
    if not divisions_of(rows):
        return rows
    raise Failure(f"The file has no division “{wanted}”. It has {', '.join(divisions_of(rows))}.")


def _team(name: str, teams: list[str], option: str) -> str:
    if team := next((team for team in teams if name_key(team) == name_key(name)), None):
        return team
    near = KnownNames(teams).near_misses(name)
    hint = f" Did you mean “{near[0]}”?" if near else ""
    raise Failure(f"{option}: there is no team “{name}” in the file.{hint}")


def _number(text: str, least: Decimal) -> Decimal:
    try:
        number = Decimal(text.strip().replace("−", "-").replace(",", ".").replace("½", ".5"))
        if least <= number <= MAX_SCORE and number == round(number, DECIMAL_PLACES):
            return number
    except InvalidOperation:
        pass
    raise argparse.ArgumentTypeError(
        f"“{text}” is not a number from {least} to {MAX_SCORE}, such as 3 or 0.5"
    )


def _points(text: str) -> Decimal:
    return _number(text, Decimal(0))


def _adjustment(text: str) -> tuple[str, Decimal]:
    team, _, points = text.rpartition("=")
    if not team:
        raise argparse.ArgumentTypeError(f"“{text}” should be a team and its points, such as “Red Lion=-3”")
    return team, _number(points, -MAX_SCORE)


def _tiebreaks(text: str) -> list[str]:
    codes = text.lower().replace(",", " ").split()
    try:
        check_tiebreaks(codes)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    return codes
