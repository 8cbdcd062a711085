"""Make home-and-away fixtures from a list of teams: team, division, club, capacity."""

import argparse
from collections.abc import Sequence
from datetime import date

from league.cli.console import Cell, Failure, add_encoding, add_format, print_rows, warn
from league.cli.spreadsheets import read_rows
from league.competition.scheduling import (
    Club,
    Division,
    NoSchedule,
    Problem,
    Schedule,
    Team,
    match_nights,
    schedule,
)
from league.sheets import TeamRow, read_teams

COLUMNS = ("week", "division", "home", "away")
ONLY_DIVISION = "Division 1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a spreadsheet or CSV file, or - for standard input")
    parser.add_argument("--meetings", type=int, choices=range(1, 5), default=2, help="default: 2")
    parser.add_argument("--weeks", type=int, metavar="N", help="match nights available; default: the fewest")
    parser.add_argument("--start", type=_date, metavar="DATE", help="the first night, as 2026-09-24")
    parser.add_argument(
        "--blank", type=_date, action="append", default=[], metavar="DATE", help="a night off; repeatable"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed gives another draw")
    add_encoding(parser)
    add_format(parser)


def run(options: argparse.Namespace) -> int:
    _check_blank_dates(options.start, options.blank)
    teams = read_rows(read_teams, options.file, options.encoding)
    try:
        problem = Problem(_divisions(teams, options.meetings), weeks=options.weeks)
        made = schedule(problem, seed=options.seed)
    except NoSchedule as error:
        raise Failure(str(error)) from error
    rows = _rows(problem, made, bye="(bye)" if options.format == "text" else None)
    if options.start:
        nights = match_nights(options.start, made.weeks, blank=options.blank)
        dates: dict[Cell, str] = {week: night.isoformat() for week, night in enumerate(nights, 1)}
        rows = [row | {"date": dates[row["week"]]} for row in rows]
    print_rows((*COLUMNS, "date") if options.start else COLUMNS, rows, style=options.format)
    if options.format == "text":
        print("", *made.quality.sentences, sep="\n")
    elif made.quality.loosened or made.quality.ran_out:
        warn(" ".join(made.quality.sentences))
    return 0


def _date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or not 1900 <= day.year <= 2999:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date. Write it year first, as 2026-09-24.")
    return day


def _check_blank_dates(start: date | None, blank: Sequence[date]) -> None:
    for day in blank:
        if start is None:
            raise Failure("--blank needs --start, the first night of the season.")
        if day.weekday() != start.weekday():
            raise Failure(f"The blank date {day} is a {day:%A}, but matches are on {start:%A}s.")


def _divisions(rows: Sequence[TeamRow], meetings: int) -> list[Division]:
    strays = [row for row in rows if not row.division]
    if strays and len(strays) < len(rows):
        raise Failure(f"{strays[0].team} ({strays[0].place}) has no division. Give every team one, or none.")
    teams: dict[str, list[Team]] = {}
    for row in rows:
        club = Club(row.club, row.capacity or 1) if row.club else None
        teams.setdefault(row.division or ONLY_DIVISION, []).append(Team(row.team, row.team, club))
    return [Division(name, members, meetings) for name, members in teams.items()]


def _rows(problem: Problem, made: Schedule, *, bye: str | None) -> list[dict[str, Cell]]:
    order = {division.name: index for index, division in enumerate(problem.divisions)}
    lines: list[tuple[int, str, str, str | None]] = [
        *((match.week, match.division, str(match.home), str(match.away)) for match in made.matches),
        *((rest.week, rest.division, str(rest.team), bye) for rest in made.byes),
    ]
    lines.sort(key=lambda line: (line[0], order[line[1]]))
    return [dict(zip(COLUMNS, line, strict=True)) for line in lines]
