"""Which fixture a row is about: the one in its competition, between its two sides, at the same meeting."""

import datetime as dt
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from django.db.models import F
from django.utils.translation import gettext as _

from league.competition.matches import Outcome, Section
from league.models import Competition, Entry, Fixture, Result
from league.models.competitions import Format
from league.models.fixtures import FixtureQuerySet, State
from league.models.results import Step
from league.services.imports.directory import Directory
from league.services.results import Card
from league.sheets import Place
from league.sheets.cards import GameRow


@dataclass(slots=True, kw_only=True, eq=False)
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
    games: tuple[GameRow, ...] = ()  # with their players still by name
    has_total: bool = False  # of its own in the file, beside its sections or its games
    fixture: Fixture | None = None
    earlier: dict[str, Any] | None = None  # for `ImportedStart.earlier`

    def __str__(self) -> str:
        if self.state is State.BYE:
            return _("%(team)s: bye") % {"team": self.home}
        return _("%(home)s v %(away)s") % {"home": self.home or "?", "away": self.away or "?"}


def find_fixtures(meetings: Sequence[Meeting], directory: Directory) -> list[Fixture]:
    """Gives each meeting its fixture, if it has one already. Returns the rest of their competitions'."""
    by_competition = defaultdict(list)
    for meeting in meetings:
        by_competition[meeting.competition.pk].append(meeting)
    return [fixture for pk, its in by_competition.items() if pk for fixture in _Finder(its, directory).find()]


def in_order(fixtures: FixtureQuerySet) -> Iterator[Fixture]:
    by_week = F("round__number").asc(nulls_last=True), F("starts_at").asc(nulls_last=True), "id"
    loaded = fixtures.select_related("latest", "imported_start").prefetch_related("round")
    return loaded.order_by(*by_week).iterator(2000)


def says_the_same(card: Card | None, fixture: Fixture, *, turned: bool = False) -> bool:
    """The same outcome and score as the match has here, or neither has any."""
    if card is None or fixture.latest is None or not fixture.has_card:
        return card is None and not fixture.has_card
    latest = fixture.latest
    scores = (card.away_score, card.home_score) if turned else (card.home_score, card.away_score)
    given = card.awarded_to and (card.awarded_to.other if turned else card.awarded_to)
    is_same_ending = (card.outcome, given or "") == (latest.outcome, latest.awarded_to)
    is_same_score = scores == (latest.home_score, latest.away_score)
    return is_same_ending and is_same_score and _has_its_sections(card, latest, turned=turned)


def _has_its_sections(card: Card, result: Result, *, turned: bool = False) -> bool:
    """5-2 and 1-4 is another result than 4-3 and 2-3. A total alone may be either."""
    if not card.sections or not result.sections:
        return True
    ours = (Section(s.name, s.away_score, s.home_score) if turned else s for s in card.sections)
    return set(ours) == set(map(Section.from_json, result.sections))


def is_imported(fixture: Fixture) -> bool:
    """Whether a file had the last word on its result."""
    return fixture.latest is not None and fixture.latest.step == Step.IMPORTED


def has_been_replayed(meeting: Meeting, fixture: Fixture | None) -> bool:
    if meeting.state is not State.POSTPONED or fixture is None or not fixture.has_card:
        return False
    return bool(meeting.date and fixture.day and meeting.date < fixture.day)


def week_of(fixture: Fixture) -> int | None:
    return fixture.round.number if fixture.round else None


class _Finder:
    def __init__(self, meetings: list[Meeting], directory: Directory) -> None:
        self.competition, self.zone = meetings[0].competition, directory.plan.league.zone
        self.meetings = sorted(meetings, key=lambda m: (m.round is None, m.round, m.date is None, m.date))
        self.free: dict[tuple[int | None, int | None], list[Fixture]] = defaultdict(list)
        for fixture in in_order(Fixture.objects.filter(competition=self.competition)):
            fixture.competition = self.competition
            self.free[fixture.home_id, fixture.away_id].append(fixture)
        self.held = {sides: len(fixtures) for sides, fixtures in self.free.items()}

    def find(self) -> Iterator[Fixture]:
        """By week, then by date, and failing both by the order in which the two sides meet."""
        self._pair(lambda m, f: bool(f.round) and m.round == week_of(f) and m.date == self._day(f))
        self._pair(lambda m, f: bool(f.round) and m.round == week_of(f))
        self._pair(lambda m, f: bool(m.date) and m.date == self._day(f))
        if any(self.free.values()):
            self._pair_in_order()
        return chain.from_iterable(self.free.values())

    def _pair_in_order(self) -> None:
        """One with the same score comes first. One that another row may be correcting comes last."""
        corrigible = self._corrigible()
        busy = {(side, m.date) for m in self.meetings if m.date for side in _sides(m)}

        def fits(meeting: Meeting, fixture: Fixture) -> bool:
            if fixture.pk in corrigible and has_been_replayed(meeting, fixture):
                return True
            if fixture.pk in corrigible and (meeting.card or meeting.state is State.POSTPONED):
                return corrigible[fixture.pk] or not (meeting.date or meeting.round)
            return not self._is_later_meeting(meeting, fixture)

        def is_clear(fixture: Fixture) -> bool:
            sides = fixture.home_id, fixture.away_id
            return not fixture.has_card or all((side, self._day(fixture)) not in busy for side in sides)

        self._pair(lambda m, f: fits(m, f) and is_clear(f) and says_the_same(m.card, f))
        self._pair(lambda m, f: fits(m, f) and is_clear(f))
        self._pair(fits)

    def _corrigible(self) -> dict[int, bool]:
        """A file that repeats old results may correct others, but not of a night that it leaves out."""
        repeated = [m.fixture for m in self.meetings if m.fixture and m.fixture.has_card]
        left = [f for fixtures in self.free.values() for f in fixtures if f.has_card] if repeated else []
        nights = {None, *map(self._night, repeated if left else ())}
        # One that was entered by hand becomes a conflict, which is a question.
        return {f.pk: self._night(f) in nights or not is_imported(f) for f in left}

    def _night(self, fixture: Fixture) -> dt.date | int | None:
        return self._day(fixture) or week_of(fixture)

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
        return may_meet_again or (
            card is not None and not (is_same_score and _has_its_sections(card, latest))
        )

    def _day(self, fixture: Fixture) -> dt.date | None:
        return fixture.starts_at.astimezone(self.zone).date() if fixture.starts_at else None


def _sides(meeting: Meeting) -> tuple[int | None, int | None]:
    """A side that is new has the id 0, which no fixture has."""
    home, away = ((entry.pk or 0) if entry else None for entry in (meeting.home, meeting.away))
    return home, away
