"""One statement of a hand."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from games.faults import Illegal
from games.statements import Discard, Draw, Finish, Miss, Pass, Play, Rack, Statement, Tally
from games.tiles import Tile
from games.words import quoted

# These match text in lower case with single spaces.
_SEAT = "([a-z])"
_NUMBER = "([0-9]{1,9})"
_TILE = "([0-9]{1,2}) ?[-|:/‐‑‒–—−] ?([0-9]{1,2})"
_TILES = f"((?:(?: ?, ?| ){_TILE})*+)"
_EACH_TILE = re.compile(_TILE)
_LONGEST_MOVE = 20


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
    f"(deal|left) {_SEAT}{_TILES}": lambda when, seat, tiles, *_: Rack(when, _seat(seat), _tiles(tiles)),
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


def read_statement(text: str) -> Statement | None:
    """The statement, whose seat may not exist, or None if the text is not one."""
    return _read_short(text) if len(text) <= _LONGEST_MOVE else _read(text)


def unreadable(text: str, line: int) -> Illegal:
    example = _EXAMPLES.get(text.split()[0].lower())
    like = f"Write it like “{example}”." if example else "A move is like “A R6-4”, “A draw” or “A pass”."
    return Illegal("syntax", f"{quoted(text)} cannot be read. {like}", line)


def _read(text: str) -> Statement | None:
    plain = " ".join(text.lower().split())
    for pattern, build in _PATTERNS:
        if found := pattern.fullmatch(plain):
            return build(*found.groups())
    return None


# There are only a few hundred different moves, and a record is little else.
_read_short = lru_cache(maxsize=4096)(_read)
