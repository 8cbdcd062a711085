"""A match, as a table needs to know it."""

from collections.abc import Hashable
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Generic, Self, TypeVar

from league.competition.numbers import ZERO

Team = TypeVar("Team", bound=Hashable)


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
class Match(Generic[Team]):
    """With no away side it is a Swiss bye, which is a win. A league's week off is no match at all."""

    home: Team
    away: Team | None
    home_score: Decimal = ZERO
    away_score: Decimal = ZERO
    outcome: Outcome = Outcome.PLAYED
    awarded_to: Side | None = None
    games_conceded: tuple[int, int] = (0, 0)

    @classmethod
    def stored(
        cls,
        home: Team,
        away: Team | None,
        outcome: str,
        awarded_to: str | None,
        home_score: Decimal | None,
        away_score: Decimal | None,
        games_conceded: tuple[int, int] = (0, 0),
    ) -> Self:
        """From a result's columns, which are empty where they do not apply."""
        given_to = Side(awarded_to) if awarded_to else None
        return cls(
            home, away, home_score or ZERO, away_score or ZERO, Outcome(outcome), given_to, games_conceded
        )


SCORED = (Outcome.PLAYED, Outcome.ABANDONED, Outcome.AWARDED)


GIVEN = (Outcome.WALKOVER, Outcome.AWARDED)
