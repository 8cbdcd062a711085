"""Pair the next round of a Swiss from its results so far, or the first from a list of entrants."""

import argparse
import secrets
from collections.abc import Sequence
from random import Random

from league import sheets
from league.cli.console import Cell, Failure, add_format, print_rows, warn
from league.cli.scoring import ScoredFile, add_scoring_options, divisions_of, read_scored_file
from league.cli.spreadsheets import read_rows
from league.competition.matches import Outcome
from league.competition.swiss import MAX_ENTRANTS, Entrant, History, Pairing, pair_round
from league.sheets.names import name_key

MOST_NAMED = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scoring_options(parser)
    parser.set_defaults(byes="win")
    add = parser.add_argument
    add("--first-round", choices=("seeded", "drawn"), help="the file is a list of entrants, best first")
    add("--seed", type=int, metavar="N", help="repeat a drawn first round")
    add("--entrants", metavar="FILE", help="a list with team and club columns; any new names join late")
    add("--without", action="append", default=[], metavar="TEAM", help="has left, or sits this round out")
    add("--clubs-apart", action="store_true", help="keep the list's club-mates apart where scores allow")
    add("--allow-repeats", action="store_true", help="pair even if it takes a rematch or a second bye")
    add_format(parser)


def run(options: argparse.Namespace) -> int:
    list_file = options.file if options.first_round else options.entrants
    columns = options.column if options.first_round else None
    listed = [] if list_file is None else read_rows(sheets.read_teams, list_file, options.encoding, columns)
    if options.clubs_apart and not any(row.club for row in listed):
        raise Failure("--clubs-apart needs a list of entrants with a club column. Give it with --entrants.")
    entrants, history = ([], History[str]()) if options.first_round else _so_far(read_scored_file(options))
    entrants = _present(entrants, listed, options)
    if not 2 <= len(entrants) <= MAX_ENTRANTS:
        raise Failure(f"A round takes 2 to {MAX_ENTRANTS:,} entrants, and this one has {len(entrants):,}.")
    if options.first_round == "drawn":
        _shuffle(entrants, options.seed)
    pairings = pair_round(entrants, history)
    _check_repeats(pairings, allowed=options.allow_repeats)
    rows: list[dict[str, Cell]] = [
        {"table": table, "home": pairing.home.team, "away": pairing.away.team, "reason": pairing.reason}
        if pairing.away
        else {"table": None, "home": pairing.home.team, "away": None, "reason": pairing.reason}
        for table, pairing in enumerate(pairings, 1)
    ]
    reason = [] if options.format == "csv" else ["reason"]
    print_rows(["table", "home", "away", *reason], rows, style=options.format)
    return 0


def _so_far(file: ScoredFile) -> tuple[list[Entrant[str]], History[str]]:
    if len(divisions := divisions_of(file.rows)) > 1:
        raise Failure(f"The file has several divisions: {', '.join(divisions)}. Choose one with --division.")
    missing = [
        f"{row.place}: {row.home} v {row.away}"
        for row, match in zip(file.rows, file.matches(file.rows), strict=True)
        if match.outcome is Outcome.UNPLAYED
    ]
    if missing and len(missing) == len(file.rows):
        raise Failure(
            "The file has no results. If it is a list of entrants, add --first-round drawn or seeded."
        )
    if missing:
        raise Failure(f"The next round cannot be paired until these have results:\n{_lines(missing)}")
    table = file.table(file.rows)
    return [Entrant(row.team, row.points) for row in table], History((r.home, r.away) for r in file.rows)


def _present(
    ranked: Sequence[Entrant[str]], listed: Sequence[sheets.TeamRow], options: argparse.Namespace
) -> list[Entrant[str]]:
    entrants = {name_key(entrant.team): entrant for entrant in ranked}
    voided = set(map(name_key, options.void))
    for row in listed:
        if (key := name_key(row.team)) not in voided:
            known = entrants.get(key, Entrant(row.team))
            club = name_key(row.club) if options.clubs_apart and row.club else None
            entrants[key] = Entrant(known.team, known.score, club)
    for name in options.without:
        if name_key(name) not in entrants:
            raise Failure(f"--without: there is no entrant “{name}”.")
    absent = set(map(name_key, options.without))
    return [entrant for key, entrant in entrants.items() if key not in absent]


def _shuffle(entrants: list[Entrant[str]], seed: int | None) -> None:
    if seed is None:
        seed = secrets.randbelow(10**9)
        warn(f"To make this same draw again, add --seed {seed}.")
    Random(seed).shuffle(entrants)


def _check_repeats(pairings: Sequence[Pairing[str]], *, allowed: bool) -> None:
    repeats = [
        f"{p.home.team} v {p.away.team} is a rematch" if p.away else f"{p.home.team} has another bye"
        for p in pairings
        if p.repeats
    ]
    if repeats and not allowed:
        raise Failure(
            f"Every pairing has a rematch or a second bye. In the best:\n{_lines(repeats)}\n"
            "End the event here, or add --allow-repeats."
        )
    for repeat in repeats:
        warn(f"{repeat}.")


def _lines(lines: Sequence[str]) -> str:
    more = [f"and {len(lines) - MOST_NAMED} more"] if len(lines) > MOST_NAMED else []
    return "\n".join(f"  {line}" for line in [*lines[:MOST_NAMED], *more])
