"""A match, as a table needs to know it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import Any, Generic, Self, TypeVar

from league.competition.numbers import ZERO

Team = TypeVar("Team", bound=Hashable)
# A figure for the home side, and one for the away side.
Pair = tuple[Decimal, Decimal]


class Side(StrEnum):
    HOME = "home"
    AWAY = "away"

    @property
    def other(self) -> "Side":
        return Side.AWAY if self is Side.HOME else Side.HOME


def ahead(home: Decimal | int, away: Decimal | int) -> Side | None:
    """None if they are level."""
    return None if home == away else Side.HOME if home > away else Side.AWAY


class Outcome(StrEnum):
    PLAYED = "played"
    WALKOVER = "walkover"
    BOTH_FORFEIT = "both_forfeit"
    ABANDONED = "abandoned"
    AWARDED = "awarded"  # played, and then given to one side whatever the card says
    VOID = "void"
    UNPLAYED = "unplayed"


@dataclass(frozen=True, slots=True)
class Section:
    """How a named part of a card went. `games` is as for a match."""

    name: str
    home_score: Decimal
    away_score: Decimal
    games: Pair | None = field(default=None, compare=False)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        home, away, *games = map(Decimal, (*stored["score"], *stored.get("games", ())))
        return cls(stored["name"], home, away, (games[0], games[1]) if games else None)

    def as_json(self) -> dict[str, Any]:
        games = {"games": list(map(str, self.games))} if self.games else {}
        return {"name": self.name, "score": [str(self.home_score), str(self.away_score)], **games}


@dataclass(frozen=True, slots=True)
class Match(Generic[Team]):
    """With no away side it is a Swiss bye, which is a win. A league's week off is no match at all."""

    home: Team
    away: Team | None
    home_score: Decimal = ZERO
    away_score: Decimal = ZERO
    outcome: Outcome = Outcome.PLAYED
    awarded_to: Side | None = None
    games_conceded: tuple[int, int] = (0, 0)
    # The games that each side won, where the score is of something else. Both are 0 if nobody has said.
    games: Pair | None = None
    sections: tuple[Section, ...] = ()
    # The games that a walkover can give, where its card has a say in that.
    lines: int = 0
    # Who won the extra game that parted the sides of a level cup tie. It is no part of the score.
    decider: Side | None = None

    @classmethod
    def stored(
        cls,
        home: Team,
        away: Team | None,
        outcome: str,
        awarded_to: str | None,
        home_score: Decimal | None,
        away_score: Decimal | None,
        home_games: Decimal | None = None,
        away_games: Decimal | None = None,
        sections: Sequence[Mapping[str, Any]] | None = None,
        decider: str | None = None,
    ) -> Self:
        """From a result's `STORED_AS` columns, which are empty where they do not apply."""
        return cls(
            home,
            away,
            home_score or ZERO,
            away_score or ZERO,
            Outcome(outcome),
            Side(awarded_to) if awarded_to else None,
            games=None if home_games is None or away_games is None else (home_games, away_games),
            sections=tuple(map(Section.from_json, sections)) if sections else (),
            decider=Side(decider) if decider else None,
        )

    @property
    def is_split(self) -> bool:
        """Whether its games and its score disagree on who is ahead, so that only a scheme can say who won."""
        parts: tuple[Match[Team] | Section, ...] = (self, *self.sections)
        return any(p.games and ahead(*p.games) is not ahead(p.home_score, p.away_score) for p in parts)


STORED_AS = (
    "outcome",
    "awarded_to",
    "home_score",
    "away_score",
    "home_games",
    "away_games",
    "sections",
    "decider",
)


SCORED = (Outcome.PLAYED, Outcome.ABANDONED, Outcome.AWARDED)


GIVEN = (Outcome.WALKOVER, Outcome.AWARDED)
