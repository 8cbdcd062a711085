"""Between dates, which people give, and the numbered weeks in which the scheduler counts.

A night is a weekday, from 0 for Monday. A match is played on its home side's.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count, islice
from typing import TypeVar

from league.competition.scheduling.problem import MAX_WEEKS, Club, Division, Team

Key = TypeVar("Key")

# A division takes a week off when one in this many of its teams cannot host. Fewer can be drawn away.
ONE_IN = 3


@dataclass(frozen=True)
class Venue:
    name: str
    capacity: int = 1
    closed: Set[date] = frozenset()
    booked: Sequence[date] = ()
    """A date for each match that it hosts in another competition."""


@dataclass(frozen=True)
class Entrant:
    key: Hashable
    name: str
    night: int
    venue: Venue | None = None
    avoids: Set[date] = frozenset()
    unavailable: Set[int] = frozenset()
    """Whole weeks, by number."""


def match_nights(first: date, weeks: int, *, blank: Collection[date] = ()) -> list[date]:
    """The dates of weeks 1 to `weeks`: weekly from `first`, passing over the blank dates."""
    weekly = (first + timedelta(weeks=later) for later in count())
    return list(islice((night for night in weekly if night not in blank), weeks))


def sharing_nights(nights: Mapping[Key, Collection[int]]) -> list[list[Key]]:
    """Divisions in groups that have no night in common. Each group can number its weeks for itself."""
    groups: list[set[int]] = []
    for own in map(set, nights.values()):
        groups = [*(g for g in groups if not g & own), own.union(*(g for g in groups if g & own))]
    found: dict[int, list[Key]] = {}
    for division, its in nights.items():
        found.setdefault(next((i for i, g in enumerate(groups) if g & set(its)), -1), []).append(division)
    return list(found.values())


def night_in(start: date, night: int) -> date:
    """Its date in the seven days from `start`."""
    return start + timedelta(days=(night - start.weekday()) % 7)


def weeks_off(start: date, nights: Sequence[int], blank: Collection[date]) -> set[date]:
    """The first days of the weeks that blank dates take from a division whose teams have these nights."""
    lost: Counter[date] = Counter()
    for day in set(blank):
        lost[day - timedelta(days=(day - start).days % 7)] += nights.count(day.weekday())
    return {week for week, hosts in lost.items() if hosts and ONE_IN * hosts >= len(nights)}


class Calendar:
    """The weeks of some divisions, each seven days from `start`. One that all take off has no number."""

    def __init__(
        self, start: date, off: Mapping[str, Set[date]], blank: Set[date], *, names_nights: bool = False
    ) -> None:
        """`off` has each division's `weeks_off`. With `names_nights`, a refusal says which night is full."""
        self._start, self._off, self._blank, self._names_nights = start, off, blank, names_nights
        for_all = {week for week in set().union(*off.values()) if all(week in its for its in off.values())}
        self.starts = match_nights(start, MAX_WEEKS, blank=for_all)
        self._numbers = {week: number for number, week in enumerate(self.starts, 1)}

    def day(self, week: int, night: int) -> date:
        return night_in(self.starts[week - 1], night)

    def days(self, night: int) -> list[date]:
        """Of every week."""
        return [night_in(week, night) for week in self.starts]

    def week_of(self, day: date) -> int | None:
        return self._numbers.get(day - timedelta(days=(day - self._start).days % 7))

    def division(self, name: str, entrants: Sequence[Entrant], meetings: int) -> Division:
        nights = {entrant.night for entrant in entrants}
        off = {self._numbers[week] for week in self._off[name] if week in self._numbers}
        if len(nights) > 1:
            stuck = Counter(week for each in entrants for week in self._weeks(each.avoids, each.night))
            off |= {week for week, hosts in stuck.items() if hosts > 1 and ONE_IN * hosts >= len(entrants)}
        return Division(name, [self._team(entrant, nights, off) for entrant in entrants], meetings)

    def _team(self, entrant: Entrant, nights: Set[int], off: Set[int]) -> Team:
        # A blank date shuts the club. A team with none has to keep the date free for itself.
        days = entrant.avoids if entrant.venue else {*entrant.avoids, *self._on(self._blank, entrant.night)}
        avoided = {night: set(self._weeks(days, night)) for night in nights}
        whole = frozenset({*off, *entrant.unavailable, *set.intersection(*avoided.values())})
        partly = frozenset((week, night) for night, weeks in avoided.items() for week in weeks - whole)
        club = self._club(entrant.venue, entrant.night) if entrant.venue else None
        return Team(entrant.key, entrant.name, club, whole, entrant.night, partly)

    def _club(self, venue: Venue, night: int) -> Club:
        """Each night at a venue is a club of its own to the scheduler, so two nights never compete."""
        return Club(
            venue.name,
            venue.capacity,
            frozenset(self._weeks([*venue.closed, *self._blank], night)),
            dict(Counter(self._weeks(venue.booked, night))),
            night if self._names_nights else None,
        )

    def _weeks(self, days: Iterable[date], night: int) -> list[int]:
        return sorted(filter(None, map(self.week_of, self._on(days, night))))

    @staticmethod
    def _on(days: Iterable[date], night: int) -> list[date]:
        return [day for day in days if day.weekday() == night]
