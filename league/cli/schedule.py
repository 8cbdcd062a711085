"""Make home-and-away fixtures from a list of teams: team, division, club, capacity, night."""

import argparse
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from games.words import listed
from league.cli.console import Cell, Failure, add_encoding, add_format, print_rows, warn
from league.cli.spreadsheets import read_rows
from league.competition.scheduling import (
    Calendar,
    Entrant,
    NoSchedule,
    Problem,
    Schedule,
    Venue,
    schedule,
    sharing_nights,
    weeks_off,
)
from league.competition.scheduling.words import EVERY_WEEKDAY, WEEKDAYS
from league.sheets import TeamRow, read_teams

ONLY_DIVISION = "Division 1"
ANY_START = date(2001, 1, 1)  # for weeks that are never given dates


class Line(NamedTuple):
    week: int
    division: str
    home: str
    away: str | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a spreadsheet or CSV file, or - for standard input")
    parser.add_argument("--meetings", type=int, choices=range(1, 5), default=2, help="default: 2")
    parser.add_argument("--weeks", type=int, metavar="N", help="weeks available; default: the fewest")
    parser.add_argument("--start", type=_date, metavar="DATE", help="week 1's first day, as 2026-09-24")
    parser.add_argument(
        "--blank", type=_date, action="append", default=[], metavar="DATE", help="a night off; repeatable"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed gives another draw")
    add_encoding(parser)
    add_format(parser)


def run(options: argparse.Namespace) -> int:
    if options.blank and not options.start:
        raise Failure("--blank needs --start, the first night of the season.")
    teams = read_rows(read_teams, options.file, options.encoding)
    divisions = _divisions(teams, options.start)
    calendars = _calendars(divisions, options.start or ANY_START, options.blank)
    try:
        drawn = [calendars[name].division(name, its, options.meetings) for name, its in divisions.items()]
        problem = Problem(drawn, weeks=options.weeks)
        made = schedule(problem, seed=options.seed)
    except NoSchedule as error:
        raise Failure(str(error)) from error
    nights = {each.name: each.night for its in divisions.values() for each in its}
    has_nights = any(team.home_night is not None for team in teams)
    rows = []
    for line in _lines(problem, made, bye="(bye)" if options.format == "text" else None):
        row: dict[str, Cell] = line._asdict()
        if options.start:
            row["date"] = calendars[line.division].day(line.week, nights[line.home]).isoformat()
        elif has_nights:
            row["night"] = WEEKDAYS[nights[line.home]]
        rows.append(row)
    print_rows(tuple(rows[0]), rows, style=options.format)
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


def _divisions(rows: Sequence[TeamRow], start: date | None) -> dict[str, list[Entrant]]:
    strays = [row for row in rows if not row.division]
    if strays and len(strays) < len(rows):
        raise Failure(f"{strays[0].team} ({strays[0].place}) has no division. Give every team one, or none.")
    strays = [row for row in rows if row.home_night is None]
    if strays and len(strays) < len(rows) and not start:
        raise Failure(
            f"{strays[0].team} ({strays[0].place}) has no night. "
            "Give every team one, or give --start, whose weekday is then the usual night."
        )
    teams: dict[str, list[Entrant]] = {}
    for row in rows:
        night = (start or ANY_START).weekday() if row.home_night is None else row.home_night
        venue = Venue(row.club, row.capacity or 1) if row.club else None
        teams.setdefault(row.division or ONLY_DIVISION, []).append(Entrant(row.team, row.team, night, venue))
    return teams


def _calendars(divisions: dict[str, list[Entrant]], start: date, blank: list[date]) -> dict[str, Calendar]:
    """By division."""
    nights = {name: [each.night for each in its] for name, its in divisions.items()}
    played = sorted({night for its in nights.values() for night in its})
    for day in blank:
        if day.weekday() not in played:
            usual = listed(EVERY_WEEKDAY[night] for night in played)
            raise Failure(f"The blank date {day} is a {day:%A}, but matches are on {usual}.")
    calendars: dict[str, Calendar] = {}
    for group in sharing_nights(nights):
        off = {name: weeks_off(start, nights[name], blank) for name in group}
        calendars |= dict.fromkeys(group, Calendar(start, off, set(blank), names_nights=len(played) > 1))
    return calendars


def _lines(problem: Problem, made: Schedule, *, bye: str | None) -> list[Line]:
    order = {division.name: index for index, division in enumerate(problem.divisions)}
    lines = [
        *(Line(match.week, match.division, str(match.home), str(match.away)) for match in made.matches),
        *(Line(rest.week, rest.division, str(rest.team), bye) for rest in made.byes),
    ]
    return sorted(lines, key=lambda line: (line.week, order[line.division]))
