"""What a hand is made of. Each statement prints as its line of a record."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from games.tiles import Halves, Tile
from games.words import SEATS

End = Literal["L", "R"]
ENDS: tuple[End, End] = ("L", "R")


@dataclass(frozen=True, slots=True)
class Play:
    """A tile laid, its touching half first. The lead has no `end`, and its left half comes first."""

    seat: int
    halves: Halves
    end: End | None = None
    tile: Tile = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tile", Tile(*self.halves))

    def __str__(self) -> str:
        return f"{SEATS[self.seat]} {self.end or ''}{self.halves[0]}-{self.halves[1]}"


@dataclass(frozen=True, slots=True)
class Draw:
    """One tile from the boneyard; `tile` is None where it was not seen."""

    seat: int
    tile: Tile | None = None

    def __str__(self) -> str:
        return f"{SEATS[self.seat]} draw {self.tile or ''}".rstrip()


@dataclass(frozen=True, slots=True)
class Pass:
    seat: int

    def __str__(self) -> str:
        return f"{SEATS[self.seat]} pass"


@dataclass(frozen=True, slots=True)
class Miss:
    """A turn sat through in silence."""

    seat: int

    def __str__(self) -> str:
        return f"{SEATS[self.seat]} missed"


@dataclass(frozen=True, slots=True)
class Discard:
    seat: int
    tile: Tile

    def __str__(self) -> str:
        return f"{SEATS[self.seat]} discard {self.tile}"


@dataclass(frozen=True, slots=True)
class Rack:
    """A seat's tiles, as dealt or as left at the end."""

    when: Literal["deal", "left"]
    seat: int
    tiles: tuple[Tile, ...]

    def __str__(self) -> str:
        return " ".join([self.when, SEATS[self.seat], *map(str, self.tiles)])


@dataclass(frozen=True, slots=True)
class Tally:
    """A number from a score sheet: points made during play, or the pips in a rack at the end."""

    what: Literal["scored", "pips"]
    seat: int
    number: int

    def __str__(self) -> str:
        return f"{self.what} {SEATS[self.seat]} {self.number}"


@dataclass(frozen=True, slots=True)
class Finish:
    """How a hand on a score sheet ended: `seat` went out, or it is None and the hand was blocked."""

    seat: int | None

    def __str__(self) -> str:
        return "blocked" if self.seat is None else f"out {SEATS[self.seat]}"


Move: TypeAlias = Play | Draw | Pass | Miss | Discard
Statement: TypeAlias = Move | Rack | Tally | Finish
