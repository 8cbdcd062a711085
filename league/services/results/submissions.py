"""What is sent to the results service, and what it replies."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from league.models import Fixture, Result
from league.services.results.cards import Card


@dataclass(frozen=True)
class Submission:
    fixture_id: int
    revision: int  # the one that its author saw
    card: Card
    reason: str = ""
    photo: bytes | None = None
    removes_photo: bool = False  # otherwise a card that is sent again keeps the one it had
    may_omit_reason: bool = False  # for the API, whose callers have never had to give one


class Effect(Enum):
    STORED = auto()
    REPEAT = auto()  # this very request had been stored before
    NOTHING = auto()  # the match said so already


class Reply(NamedTuple):
    effect: Effect
    fixture: Fixture
    result: Result | None  # the revision that was stored, or else the latest
