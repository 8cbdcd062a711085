"""Which fixture a row is about: the one in its competition, between its two sides, at the same meeting."""

import datetime as dt
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import F

from league.competition.matches import Outcome
from league.models import Competition, Entry, Fixture
from league.models.competitions import Format
from league.models.fixtures import State
from league.services.imports.directory import Directory
from league.services.results import Card
from league.sheets import Place


@dataclass(slots=True, kw_only=True)
class Meeting:
    """A row of fixtures or results, with its names looked up."""

    place: Place
    competition: Competition
    home: Entry | None
    away: Entry | None
    round: int | None
    date: dt.date | None
    time: dt.time | None
    state: State
    card: Card | None
    details: dict[str, Any] = field(default_factory=dict)  # more of the fixture's fields
    fixture: Fixture | None = None

    def __str__(self) -> str:
        if self.state is State.BYE:
            return f"{self.home}: {State.BYE.label.lower()}"
        return f"{self.home or '?'} v {self.away or '?'}"


def find_fixtures(meetings: Sequence[Meeting], directory: Directory) -> None:
    """Gives each meeting its fixture, if it has one already."""
    by_competition = defaultdict(list)
    for meeting in meetings:
        by_competition[meeting.competition.pk].append(meeting)
    for pk, its_meetings in by_competition.items():
        if pk:
            _Finder(its_meetings, directory).find()


class _Finder:
    def __init__(self, meetings: list[Meeting], directory: Directory) -> None:
        self.competition, self.zone = meetings[0].competition, directory.plan.league.zone
        self.meetings = sorted(meetings, key=lambda m: (m.round is None, m.round, m.date is None, m.date))
        self.free: dict[tuple[int | None, int | None], list[Fixture]] = defaultdict(list)
        fixtures = self.competition.fixtures.select_related("latest", "imported_start").order_by(
            F("round__number").asc(nulls_last=True), F("starts_at").asc(nulls_last=True), "id"
        )
        for fixture in fixtures.prefetch_related("round").iterator(2000):
            self.free[fixture.home_id, fixture.away_id].append(fixture)
        self.held = {sides: len(fixtures) for sides, fixtures in self.free.items()}

    def find(self) -> None:
        """By week, then by date, and failing both by the order in which the two sides meet."""
        self._pair(lambda m, f: bool(f.round) and m.round == _number(f) and m.date == self._day(f))
        self._pair(lambda m, f: bool(f.round) and m.round == _number(f))
        self._pair(lambda m, f: bool(m.date) and m.date == self._day(f))
        repeats_old_rows = any(m.fixture and m.fixture.has_card for m in self.meetings)
        self._pair(lambda m, f: repeats_old_rows or not self._is_later_meeting(m, f))

    def _pair(self, fits: Callable[[Meeting, Fixture], bool]) -> None:
        for meeting in self.meetings:
            if meeting.fixture is None and (free := self.free.get(_sides(meeting))):
                index = next((i for i, fixture in enumerate(free) if fits(meeting, fixture)), None)
                meeting.fixture = None if index is None else free.pop(index)

    def _is_later_meeting(self, meeting: Meeting, fixture: Fixture) -> bool:
        """A file of one night's results must not pass for a correction of the same sides' last meeting."""
        dated = (meeting.round and fixture.round) or (meeting.date and fixture.starts_at)
        if not dated or not (latest := fixture.latest):
            return bool(dated) and fixture.is_bye
        if latest.outcome == Outcome.UNPLAYED:
            return False
        sides, card = _sides(meeting), meeting.card
        may_meet_again = (
            self.competition.format != Format.LEAGUE
            or len(self.free[sides]) > 1
            or 2 * self.held[sides] < self.competition.meetings
        )
        is_same_score = card and (card.home_score, card.away_score) == (latest.home_score, latest.away_score)
        return may_meet_again or (card is not None and not is_same_score)

    def _day(self, fixture: Fixture) -> dt.date | None:
        return fixture.starts_at.astimezone(self.zone).date() if fixture.starts_at else None


def _sides(meeting: Meeting) -> tuple[int | None, int | None]:
    """A side that is new has the id 0, which no fixture has."""
    home, away = ((entry.pk or 0) if entry else None for entry in (meeting.home, meeting.away))
    return home, away


def _number(fixture: Fixture) -> int | None:
    return fixture.round.number if fixture.round else None
