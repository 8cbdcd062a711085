"""What a check finds, and the words for it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Literal, NamedTuple

from games.translation import gettext as _
from games.translation import gettext_noop, ngettext
from games.words import listed
from league.competition.checks.facts import Fixture, Season
from league.competition.scheduling.words import WEEKDAYS

MOST_NAMED = 4
MONTHS = (
    gettext_noop("January"),
    gettext_noop("February"),
    gettext_noop("March"),
    gettext_noop("April"),
    gettext_noop("May"),
    gettext_noop("June"),
    gettext_noop("July"),
    gettext_noop("August"),
    gettext_noop("September"),
    gettext_noop("October"),
    gettext_noop("November"),
    gettext_noop("December"),
)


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
    # Called when it is read, as most are only counted, and one may be wanted in two languages.
    words: Callable[[], str] = field(compare=False)
    mend: str
    subjects: Sequence[Subject]
    faults: Mapping[Hashable, int]  # what is wrong and by how much, however the message puts it
    # Others that follow from those. They stand, but their growing is another warning's news.
    implied: Mapping[Hashable, int] = field(default_factory=dict)

    @property
    def message(self) -> str:
        return self.words()

    def __str__(self) -> str:
        return self.message

    def ids(self, *kinds: str) -> list[int]:
        return [subject.id for subject in self.subjects if subject.kind in kinds]


def matches(season: Season, fixtures: Iterable[Fixture]) -> list[Subject]:
    return [Subject("fixture", fixture.id, season.title(fixture), fixture.day) for fixture in fixtures]


def competition(season: Season, pk: int) -> Subject:
    its = season.competitions[pk]
    return Subject("cup" if its.is_cup else "division", pk, its.name)


def titles(season: Season, fixtures: Iterable[Fixture], others: Iterable[Subject] = ()) -> str:
    return listed([*map(season.title, fixtures), *(subject.name for subject in others)], MOST_NAMED)


def in_full(day: date) -> str:
    weekday, month = _(WEEKDAYS[day.weekday()]), _(MONTHS[day.month - 1])
    about = {"weekday": weekday, "day": day.day, "month": month, "year": day.year}
    return _("%(weekday)s %(day)s %(month)s %(year)s") % about


def times(count: int) -> str:
    if count in (1, 2):
        return _("once") if count == 1 else _("twice")
    return ngettext("%(count)s time", "%(count)s times", count) % {"count": count}
