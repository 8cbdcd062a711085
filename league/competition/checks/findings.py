"""What a check finds, and the words for it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from league.competition.checks.facts import Fixture, Season

MOST_NAMED = 4


class Code(StrEnum):
    DOUBLE_BOOKED = "double_booked"
    OVER_CAPACITY = "over_capacity"
    EXTRA_MEETING = "extra_meeting"
    MISSING_MEETING = "missing_meeting"
    TWO_DIVISIONS = "two_divisions"
    OUTSIDE_SEASON = "outside_season"
    STALE_QUALIFIER = "stale_qualifier"


class Subject(NamedTuple):
    """Somewhere to go to mend it."""

    kind: Literal["fixture", "division", "cup", "club"]
    id: int
    name: str
    day: date | None = None


@dataclass(frozen=True)
class SeasonWarning:
    code: Code
    message: str
    mend: str
    subjects: Sequence[Subject]
    faults: Mapping[Hashable, int]  # what is wrong and by how much, however the message puts it
    # Others that follow from those. They stand, but their growing is another warning's news.
    implied: Mapping[Hashable, int] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.message

    def ids(self, *kinds: str) -> list[int]:
        return [subject.id for subject in self.subjects if subject.kind in kinds]


def matches(season: Season, fixtures: Iterable[Fixture]) -> list[Subject]:
    return [Subject("fixture", fixture.id, season.title(fixture), fixture.day) for fixture in fixtures]


def competition(season: Season, pk: int) -> Subject:
    its = season.competitions[pk]
    return Subject("cup" if its.is_cup else "division", pk, its.name)


def listed(names: Sequence[str]) -> str:
    *first, last = names if len(names) <= MOST_NAMED else [*names[:3], f"{len(names) - 3} more"]
    return f"{', '.join(first)} and {last}" if first else last


def titles(subjects: Iterable[Subject]) -> str:
    return listed([subject.name for subject in subjects])


@lru_cache(maxsize=500)
def in_full(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
