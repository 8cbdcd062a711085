"""Play computer players against each other, and count who wins."""

import argparse
import json
import sys
from contextlib import closing
from decimal import Decimal

import games
from games.players.series import Series, Tally, rules_for_sides, usable_cores
from league.cli.console import Cell, Failure, add_format, print_rows, warn

MAX_GAMES = 1_000_000
_COLUMNS = ("player", "wins", "percent", "low", "high")
_INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rules", default="matador", help=f"{', '.join(games.RULE_SETS)}; default: matador")
    add("--players", required=True, metavar="LEVELS", help="easy, medium or hard for each side: hard,easy")
    add("--games", type=int, default=100, metavar="N", help="default: 100")
    add("--seed", type=int, default=1, help="the same seed plays the same games; default: 1")
    add("--option", action="append", default=[], metavar="KEY=VALUE", help="of the rules: Target=50")
    add("--jobs", type=int, default=usable_cores(), metavar="N", help="the most cores to use; default: all")
    add_format(parser)
    add("--json", action="store_const", dest="format", const="json", help="the same as --format json")


def run(options: argparse.Namespace) -> int:
    if not 1 <= options.games <= MAX_GAMES:
        raise Failure(f"--games must be from 1 to {MAX_GAMES:,}, not {options.games}.")
    if options.jobs < 1:
        raise Failure(f"--jobs must be 1 or more, not {options.jobs}.")
    levels = _levels(options.players)
    try:
        rules = rules_for_sides(options.rules, len(levels), dict(map(_option, options.option)))
    except games.BadRules as refusal:
        raise Failure(str(refusal)) from refusal
    series = Series(rules, levels, options.seed)
    tally = _play(series, options.games, options.jobs)
    if tally.unfinished:
        warn(f"Nobody had won {tally.unfinished} of the games after {games.MAX_HANDS} hands.")
    if tally.games:
        _print(series, tally, options.format)
    return 0 if tally.games == options.games else _INTERRUPTED


def _levels(text: str) -> tuple[str, ...]:
    levels = tuple(level.strip().lower() for level in text.split(","))
    for level in levels:
        if level not in games.LEVELS:
            raise Failure(f"There is no player “{level}”. Choose from {', '.join(games.LEVELS)}.")
    return levels


def _option(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise Failure(f"Write an option as KEY=VALUE, such as Target=50, not “{setting}”.")
    return key.strip(), value.strip()


def _play(series: Series, count: int, jobs: int) -> Tally:
    """Ctrl-C keeps the games played so far."""
    tally = series.nothing_played()
    try:
        with closing(series.play(count, jobs)) as tallies:
            for tally in tallies:
                _show_progress(f"Played {tally.games:,} of {count:,}: {' to '.join(map(str, tally.wins))}")
    except KeyboardInterrupt:
        _show_progress("")
        warn(f"Stopped after {tally.games:,} of the {count:,} games.")
    _show_progress("")
    return tally


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<60}\r", end="", file=sys.stderr, flush=True)


def _print(series: Series, tally: Tally, style: str) -> None:
    if style == "json":
        print(json.dumps(_as_json(series, tally)))
        return
    rows: list[dict[str, Cell]] = []
    for side, (level, wins) in enumerate(zip(series.levels, tally.wins, strict=True)):
        shares = (Decimal(f"{100 * share:.1f}") for share in (wins / tally.games, *tally.interval(side)))
        rows.append(dict(zip(_COLUMNS, (level, wins, *shares), strict=True)))
    if style == "text":
        played = f"{_counted(tally.games, 'game')}, {_counted(tally.hands, 'hand')}"
        print(f"{series.rules.title} to {series.rules.target}, seed {series.seed}: {played}.")
    print_rows(_COLUMNS, rows, style=style)
    if style == "text":
        print("Low and high are the ends of a 95% interval for the percentage.")


def _as_json(series: Series, tally: Tally) -> dict[str, object]:
    return {
        "rules": series.rules.name,
        "options": series.rules.options(),
        "players": series.levels,
        "seed": series.seed,
        "games": tally.games,
        "hands": tally.hands,
        "wins": tally.wins,
        "unfinished": tally.unfinished,
        "rates": [round(wins / tally.games, 4) for wins in tally.wins],
        "intervals": [[round(end, 4) for end in tally.interval(side)] for side in range(len(tally.wins))],
    }


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
