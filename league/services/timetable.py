"""A season's divisions, pubs and dates, put as a problem for the scheduler."""

import hashlib
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from datetime import date, timedelta

from django.db.models import Q

from league.competition import scheduling
from league.competition.scheduling.problem import MAX_WEEKS
from league.models import Club, Competition, Entry, Fixture, Season
from league.models.fixtures import State


class Timetable:
    def __init__(self, season: Season, divisions: list[Competition]) -> None:
        self.season, self.divisions = season, divisions
        self._blocked = list(season.blocked_dates.all())
        first = season.starts_on + timedelta(days=(season.match_night - season.starts_on.weekday()) % 7)
        blank = {blocked.date for blocked in self._blocked if not blocked.club_id and not blocked.team_id}
        self.nights = scheduling.match_nights(first, MAX_WEEKS, blank=blank)
        self._week_of = {night: week for week, night in enumerate(self.nights, 1)}

        still_in = Entry.objects.filter(competition__in=divisions, withdrawal="").select_related("club")
        self.entries = {entry.pk: entry for entry in still_in}
        # A team that took a withdrawn one's place does not play again the matches that stand.
        self._keys = {e.took_over_from_id: pk for pk, e in self.entries.items() if e.took_over_from_id}
        self._keys |= {pk: pk for pk in self.entries}
        fixtures = Fixture.objects.filter(
            Q(away__in=list(self._keys)) | Q(away=None), home__in=list(self._keys)
        ).select_related("round", "competition")
        # Until there is a result, everything may move. After that, a past night's card may be on its way.
        self._begun = set(fixtures.with_history().values_list("pk", flat=True))
        self._from = season.league.today() if self._begun else date.min
        self._kept = [fixture for fixture in fixtures if self._stays(fixture)]
        self.movable = [fixture for fixture in fixtures if not self._stays(fixture)]
        self.problem = self._problem()

    @property
    def digest(self) -> str:
        """Changes whenever a preview made from this timetable would no longer hold."""
        return hashlib.sha256(repr((self.problem, self.nights)).encode()).hexdigest()

    def _day(self, fixture: Fixture) -> date | None:
        return fixture.starts_at.astimezone(self.season.league.zone).date() if fixture.starts_at else None

    def _stays(self, fixture: Fixture) -> bool:
        """It has a history, or its night has passed, or somebody chose its date or called its night off."""
        day, night = self._day(fixture), fixture.round.night if fixture.round else None
        if fixture.pk in self._begun:
            return True
        if fixture.is_postponed:
            return night is not None and night >= self.season.league.today()
        is_chosen = fixture.is_rearranged or night not in (None, day)
        return day is not None and (day < self._from or (is_chosen and day >= self.season.starts_on))

    def _problem(self) -> scheduling.Problem:
        hosted, busy = self._other_competitions()
        clubs = {entry.club: self._club(entry.club, hosted) for entry in self.entries.values() if entry.club}
        fixed = {fixture: self._fixed(fixture) for fixture in self._kept if not fixture.is_bye}
        teams, vacated = defaultdict(list), _vacated(fixed)
        for entry in self.entries.values():
            away = self._weeks(
                [b.date for b in self._blocked if b.team_id == entry.team_id] + busy[entry.team_id]
            )
            away |= vacated[entry.pk]
            club = clubs[entry.club] if entry.club else None
            teams[entry.competition_id].append(scheduling.Team(entry.pk, entry.name, club, away))
        return scheduling.Problem(
            [scheduling.Division(d.name, teams[d.pk], d.meetings) for d in self.divisions],
            weeks=max(1, bisect_right(self.nights, self.season.ends_on)) if self.season.ends_on else None,
            fixed=list(fixed.values()),
            first_week=bisect_left(self.nights, self._from) + 1,
        )

    def _other_competitions(self) -> tuple[dict[int | None, list[date]], dict[int, list[date]]]:
        """The nights on which each club already hosts, and each team already plays."""
        hosted, busy = defaultdict(list), defaultdict(list)
        others = Fixture.objects.of(self.season.league).filter(
            state=State.ARRANGED, starts_at__gte=self.season.start_on(self.nights[0] - timedelta(days=1))
        )
        for fixture in others.exclude(competition__in=self.divisions).select_related("home", "away"):
            if (day := self._day(fixture)) and not fixture.withdrawn:
                hosted[fixture.venue_id].append(day)
                for entry in filter(None, (fixture.home, fixture.away)):
                    busy[entry.team_id].append(day)
        return hosted, busy

    def _club(self, club: Club, hosted: dict[int | None, list[date]]) -> scheduling.Club:
        closed = self._weeks([blocked.date for blocked in self._blocked if blocked.club_id == club.pk])
        booked = Counter(self._week_of[day] for day in hosted[club.pk] if day in self._week_of)
        return scheduling.Club(club.name, club.capacity, closed, dict(booked))

    def _weeks(self, days: list[date]) -> frozenset[int]:
        return frozenset(self._week_of[day] for day in days if day in self._week_of)

    def _fixed(self, fixture: Fixture) -> scheduling.Match:
        day = self._day(fixture) or date.min
        week = self._week_of.get(day) or (
            fixture.round.number if fixture.round else bisect_right(self.nights, day)
        )
        home, away = (self._keys[entry or 0] for entry in (fixture.home_id, fixture.away_id))
        return scheduling.Match(max(1, week), fixture.competition.name, home, away)


def _vacated(fixed: Mapping[Fixture, scheduling.Match]) -> dict[Hashable, set[int]]:
    """By entry, the weeks from which a match of its was moved to another match night."""
    weeks = defaultdict(set)
    for fixture, match in fixed.items():
        if fixture.is_rearranged and fixture.round and match.week != fixture.round.number:
            for entry in (match.home, match.away):
                weeks[entry].add(fixture.round.number)
    return weeks
