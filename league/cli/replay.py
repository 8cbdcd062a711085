"""Referee records of games: check every move, and work out the score."""

import argparse
import json
from collections.abc import Iterator, Sequence

import games
from league.cli.console import Failure, add_encoding, read_file, warn

_ENDINGS = {"out": "out", "blocked": "blocked", "target": "target reached", None: "unfinished"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")
    add_encoding(parser)


def run(options: argparse.Namespace) -> int:
    all_valid = True
    for name in options.files:
        verdict = _verdict_on(name, options.encoding)
        if guess := verdict.guessed_encoding:
            warn(f"{name} was read as {guess}. If names look wrong, name another with --encoding.")
        all_valid &= verdict.valid
        if options.json:
            print(json.dumps({"file": name, **verdict.as_json()}))
        else:
            print(*_report(name, verdict), sep="\n")
    return 0 if all_valid else 1


def _verdict_on(name: str, encoding: str | None) -> games.Verdict:
    """A file that cannot be read gets a verdict too, so that the others are still refereed."""
    try:
        return games.replay(read_file(name, limit=games.MAX_BYTES), encoding=encoding)
    except Failure as failure:
        return games.Verdict(None, (), error=games.Fault("syntax", None, None, str(failure)))


def _report(name: str, verdict: games.Verdict) -> Iterator[str]:
    if verdict.rules is None or verdict.error:
        yield f"{name}: invalid. {verdict.error}"
        return
    rules, sides = verdict.rules, verdict.side_names
    result = "The game is not finished." if verdict.winner is None else f"{sides[verdict.winner]} won."
    yield f"{name}: valid. {rules.title} to {rules.target}. {result}"
    rows = [["Hand", *sides, ""]]
    rows += [[str(n), *map(str, hand.scores), _ENDINGS[hand.end]] for n, hand in enumerate(verdict.hands, 1)]
    yield from _aligned([*rows, ["Total", *map(str, verdict.scores), ""]])
    for note in verdict.notes:
        yield f"  Hand {note.hand}, line {note.line}: {note.message}"
    if more := verdict.more_notes:
        yield f"  And {more} more silent {'turn' if more == 1 else 'turns'}."


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for *cells, remark in rows:
        yield "  ".join(["", *map(str.rjust, cells, widths), remark]).rstrip()
