"""One statement of a hand."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Literal

from games.faults import Illegal
from games.statements import Discard, Draw, Finish, Miss, Move, Pass, Play, Rack, Statement, Tally
from games.tiles import Tile, full_set
from games.translation import gettext as _
from games.words import SEATS, listed, quoted

# These match text in lower case with single spaces.
_SEAT = "([a-z])"
_NUMBER = "([0-9]{1,9})"
_TILE = "([0-9]{1,2}) ?[-|:/‐‑‒–—−] ?([0-9]{1,2})"
_TILES = f"((?:(?: ?, ?| ){_TILE})*+)"
_EACH_TILE = re.compile(_TILE)


def _seat(letter: str) -> int:
    return ord(letter) - ord("a")


@cache
def _tile(first: str, second: str) -> Tile:
    return Tile(int(first), int(second))


def _tiles(text: str) -> tuple[Tile, ...]:
    return tuple([_tile(first, second) for first, second in _EACH_TILE.findall(text)])


def _play(seat: str, end: str, first: str, second: str) -> Play:
    return Play(_seat(seat), (int(first), int(second)), "L" if end == "l" else "R" if end else None)


_FORMS: dict[str, Callable[..., Statement]] = {
    f"(deal|left) {_SEAT}{_TILES}": lambda when, seat, tiles, *_halves: Rack(
        when, _seat(seat), _tiles(tiles)
    ),
    f"{_SEAT} ([lr]?) ?{_TILE}": _play,
    f"{_SEAT} draw": lambda seat: Draw(_seat(seat)),
    f"{_SEAT} draw {_TILE}": lambda seat, *halves: Draw(_seat(seat), _tile(*halves)),
    f"{_SEAT} pass": lambda seat: Pass(_seat(seat)),
    f"{_SEAT} missed": lambda seat: Miss(_seat(seat)),
    f"{_SEAT} discard {_TILE}": lambda seat, *halves: Discard(_seat(seat), _tile(*halves)),
    f"(scored|pips) {_SEAT} {_NUMBER}": lambda what, seat, number: Tally(what, _seat(seat), int(number)),
    f"out {_SEAT}": lambda seat: Finish(_seat(seat)),
    "blocked": lambda: Finish(None),
}
_PATTERNS = [(re.compile(form), build) for form, build in _FORMS.items()]

_EXAMPLES = {
    "deal": "deal A 6-4 5-5 3-1",
    "left": "left A 6-4 3-1",
    "pips": "pips B 12",
    "scored": "scored A 10",
    "out": "out A",
    "hand": "Hand 2",
}


def read_statement(text: str, seats: int, line: int) -> Statement | None:
    """None if the text is not a statement. Raises `Illegal` if it is one for a seat that is not there."""
    statement = _canonical_rack(text) or _typed(text)
    if statement and (statement.seat or 0) >= seats:
        message = _("%(text)s names no seat of this game, which has %(seats)s.")
        raise Illegal("syntax", message % {"text": quoted(text), "seats": listed(SEATS[:seats])}, line)
    return statement


@cache
def canonical_moves(seats: int) -> Mapping[str, Move]:
    return {str(move): move for seat in range(seats) for move in _every_move(seat)}


def unreadable(text: str, line: int) -> Illegal:
    if example := _EXAMPLES.get(text.split()[0].lower()):
        message = _("%(text)s cannot be read. Write it like “%(example)s”.")
    else:
        message = _("%(text)s cannot be read. A move is like “A R6-4”, “A draw” or “A pass”.")
    return Illegal("syntax", message % {"text": quoted(text), "example": example}, line)


def _canonical_rack(text: str) -> Rack | None:
    start = _CANONICAL_RACKS.get(text[:7])
    try:
        return start and Rack(*start, tuple(map(_CANONICAL_TILES.__getitem__, text[7:].split())))
    except KeyError:
        return None


def _typed(text: str) -> Statement | None:
    plain = " ".join(text.lower().split())
    if plain.startswith("hand"):
        return None
    for pattern, build in _PATTERNS:
        if found := pattern.fullmatch(plain):
            return build(*found.groups())
    return None


def _every_move(seat: int) -> Iterator[Move]:
    yield from (Draw(seat), Pass(seat), Miss(seat))
    for tile in full_set(9):
        yield from (Draw(seat, tile), Discard(seat, tile))
        for halves in {(tile.high, tile.low), (tile.low, tile.high)}:
            yield from (Play(seat, halves), Play(seat, halves, "L"), Play(seat, halves, "R"))


_CANONICAL_TILES = {str(tile): tile for tile in full_set(9)}
_CANONICAL_RACKS: dict[str, tuple[Literal["deal", "left"], int]] = {
    f"{when} {letter} ": (when, seat) for when in ("deal", "left") for seat, letter in enumerate(SEATS)
}
