"""A card format: the games that make up a match."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from math import ceil
from typing import Any, Self

from games import RULE_SETS, Rules, rules_for
from league.competition.matches import Side

MAX_LINES = 40
MAX_BEST_OF = 9
MAX_NAME = 60


@dataclass(frozen=True, kw_only=True)
class Line:
    """`rules` names a rule set. Without one, `name` is a game that takes only a winner or a score."""

    players: int = 2  # a side
    rules: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    name: str = ""
    best_of: int = 1

    def __post_init__(self) -> None:
        if not _is_whole(self.players, 1, 2):
            raise ValueError("A game is for singles (1 player a side) or pairs (2).")
        if not _is_whole(self.best_of, 1, MAX_BEST_OF) or self.best_of % 2 == 0:
            raise ValueError(f"“Best of” must be an odd number from 1 to {MAX_BEST_OF}.")
        if not (_is_text(self.rules) and _is_text(self.name)) or bool(self.rules) == bool(self.name):
            raise ValueError(f"Give either a rule set, or another game's name of up to {MAX_NAME} letters.")
        if not isinstance(self.options, Mapping) or not all(map(_is_text, self.options.values())):
            raise ValueError("Give each option as text, as a record's header spells it.")
        if self.options and not self.rules:
            raise ValueError("Only a rule set has options.")
        if self.refereed and self.refereed.sides != 2:
            raise ValueError("Pairs play as two teams, so the option Teams cannot be no.")

    @cached_property
    def refereed(self) -> Rules | None:
        if not self.rules:
            return None
        in_pairs = {"Teams": "yes"} if self.players == 2 else {}
        return rules_for(self.rules, 2 * self.players, {**in_pairs, **self.options})

    @property
    def title(self) -> str:
        return RULE_SETS[self.refereed.name].title if self.refereed else self.name

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1


@dataclass(frozen=True, kw_only=True)
class CardFormat:
    """With no lines it is open: it takes any score, and any games."""

    lines: tuple[Line, ...] = ()
    max_appearances: int | None = None  # lines that one player may play in
    # A match's score is the lines that each side won, or else the sum of the games' own scores.
    adds_scores: bool = False

    def __post_init__(self) -> None:
        if len(self.lines) > MAX_LINES:
            raise ValueError(f"A card has at most {MAX_LINES} games.")
        if self.max_appearances is not None and not _is_whole(self.max_appearances, 1, MAX_LINES):
            raise ValueError(f"The games that one player may play must be from 1 to {MAX_LINES}.")
        if not isinstance(self.adds_scores, bool):
            raise ValueError("adds_scores must be true or false.")

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        """Raises ValueError, naming the line at fault."""
        try:
            return cls(**{**stored, "lines": tuple(_lines(stored.get("lines", ())))})
        except (AttributeError, TypeError) as error:
            raise ValueError("A card format has lines, max_appearances and adds_scores.") from error

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"lines": [asdict(line) for line in self.lines]}

    def rota(self, side: Side) -> list[tuple[int, ...]]:
        """For each line, the places in a side's line-up (from 0) that usually play in it.

        Players take their turns in order. Where the card is square, as with three pairs and nine games, the
        away side moves on one table each time round, so that all play all.
        """
        seats = sum(line.players for line in self.lines)
        size = max([ceil(seats / (self.max_appearances or 1)), *(line.players for line in self.lines)])
        tables = self.max_appearances or 0
        square = len(self.lines) == tables**2 and len({line.players for line in self.lines}) == 1
        places, taken = [], 0
        for index, line in enumerate(self.lines):
            shift = line.players * (index // tables) if square and side is Side.AWAY else 0
            places.append(tuple((taken + shift + seat) % size for seat in range(line.players)))
            taken += line.players
        return places

    @property
    def target(self) -> int | None:
        """The score that wins a match, where a match is one game."""
        if self.adds_scores and len(self.lines) == 1 and (rules := self.lines[0].refereed):
            return rules.target
        return None


def _lines(stored: Any) -> Iterator[Line]:
    """Most of a card's lines are alike, and each takes a while to check."""
    read: dict[str, Line] = {}
    for number, line in enumerate(stored, 1):
        if (written := repr(line)) not in read:
            read[written] = _line(number, line)
        yield read[written]


def _line(number: int, stored: Any) -> Line:
    try:
        return Line(**stored)
    except TypeError as error:
        raise ValueError(f"Game {number}: it may have players, rules, options, name and best_of.") from error
    except ValueError as error:
        raise ValueError(f"Game {number}: {error}") from error


def _is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= MAX_NAME and value.isprintable()
