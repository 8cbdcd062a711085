"""A schedule off the grid, while it is being mended.

A draft never goes against a wish or overfills a club: a match that would is left without a week.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import least_gap
from league.competition.scheduling.legs import fixed_by_leg
from league.competition.scheduling.problem import Club, Division, Match, Team
from league.competition.scheduling.seating import Seating

BREAK = 1
BENT_RULE = 50
NO_WEEK = 1000
# What may be lost when one match takes another's week, so that a stubborn gap moves about until it closes.
EVICTION = 200


@dataclass(eq=False)
class Tie:
    """One meeting of two teams."""

    division: Division
    leg: int
    home: Team
    away: Team
    week: int | None
    fixed: bool = False
    series: list["Tie"] = field(default_factory=list, repr=False)
    """Every meeting of the two, by leg."""

    @property
    def teams(self) -> tuple[Team, Team]:
        return self.home, self.away

    @property
    def can_flip(self) -> bool:
        """Venues are reversed for all of a pair's meetings, or none."""
        return not any(tie.fixed for tie in self.series)


def too_soon(earlier: Tie, week: int, later: Tie, then: int) -> bool:
    """Whether a return in week `then` crowds or overtakes the meeting before it. Fixed ones may overtake."""
    between = abs(then - week) if earlier.fixed or later.fixed else then - week
    return between < least_gap(len(earlier.division.teams)) and not (earlier.fixed and later.fixed)


@dataclass(frozen=True)
class Fault:
    cost: int
    tie: Tie


class Draft:
    def __init__(self, diary: Diary, seatings: Sequence[Seating], ends: Mapping[str, list[int]]) -> None:
        self.diary = diary
        self.ends = ends
        self.divisions = [seating.division for seating in seatings]
        self.weeks = range(diary.first_week, ends[self.divisions[0].name][-1] + 1)
        self.ties = {seating.division.name: _ties_from(diary, seating) for seating in seatings}
        self.ties_of: dict[Hashable, list[Tie]] = {}
        for tie in self.every_tie():
            for team in tie.teams:
                self.ties_of.setdefault(team.key, []).append(tie)
        self._playing: Counter[tuple[Hashable, int]] = Counter()
        self._hosting: Counter[tuple[Club | None, int]] = Counter()
        for tie in self.every_tie():
            if not tie.fixed and tie.week is not None:
                week, tie.week = tie.week, None
                self.move(tie, week if week in self.weeks and self.fits(tie.home, tie.away, week) else None)

    def every_tie(self) -> Iterator[Tie]:
        return (tie for ties in self.ties.values() for tie in ties)

    def matches(self) -> list[Match]:
        placed = ((tie, tie.week) for tie in self.every_tie() if tie.week is not None)
        return [Match(week, tie.division.name, tie.home.key, tie.away.key) for tie, week in placed]

    def is_idle(self, team: Team, week: int) -> bool:
        return not self._playing[team.key, week] and self.diary.is_free(team, week)

    def room(self, club: Club, week: int) -> int:
        return self.diary.spare_room(club, week) - self._hosting[club, week]

    def fits(self, home: Team, away: Team, week: int) -> bool:
        both_idle = self.is_idle(home, week) and self.is_idle(away, week)
        if not both_idle or (week, home.night) in home.avoids or (week, home.night) in away.avoids:
            return False
        return home.club is None or self.room(home.club, week) > 0

    def move(self, tie: Tie, week: int | None, home: Team | None = None) -> None:
        self._count(tie, -1)
        tie.week = week
        if home is tie.away:
            tie.home, tie.away = tie.away, tie.home
        self._count(tie, 1)

    def is_out_of_leg(self, tie: Tie, week: int) -> bool:
        """A match left over from a leg that is past may go anywhere."""
        before, end = [0, *self.ends[tie.division.name]][tie.leg : tie.leg + 2]
        return end >= self.diary.first_week and not before < week <= end

    def faults(self, division: Division) -> list[Fault]:
        """What moving matches might still mend."""
        faults = [fault for team in division.teams for fault in self._team_faults(division, team)]
        for tie in self.ties[division.name]:
            if tie.week is None:
                faults.append(Fault(NO_WEEK, tie))
                continue
            if not tie.fixed and self.is_out_of_leg(tie, tie.week):
                faults.append(Fault(BENT_RULE, tie))
            for later in tie.series[tie.leg + 1 :]:
                if later.week and too_soon(tie, tie.week, later, later.week):
                    faults.append(Fault(BENT_RULE, tie if later.fixed else later))
        return faults

    def _team_faults(self, division: Division, team: Team) -> Iterator[Fault]:
        ties = self.ties_of[team.key]
        run = 1
        for before, tie in pairwise(sorted((tie for tie in ties if tie.week), key=lambda tie: tie.week or 0)):
            run = run + 1 if (before.home is team) == (tie.home is team) else 1
            if run > 1 and tie.week in self.weeks:
                yield Fault(BREAK if run == 2 else BREAK + BENT_RULE, tie)
        for leg in range(division.meetings):
            in_leg = [tie for tie in ties if tie.leg == leg]
            excess = abs(2 * sum(tie.home is team for tie in in_leg) - len(in_leg)) // 2
            if excess and (flippable := [tie for tie in in_leg if tie.can_flip]):
                yield Fault(BENT_RULE * excess, flippable[0])

    def _count(self, tie: Tie, change: int) -> None:
        if tie.week is not None:
            self._playing[tie.home.key, tie.week] += change
            self._playing[tie.away.key, tie.week] += change
            self._hosting[tie.home.club, tie.week] += change


def _ties_from(diary: Diary, seating: Seating) -> list[Tie]:
    """The grid's matches, with the fixed ones in their stead."""
    division = seating.division
    by_pair: dict[tuple[int, frozenset[Hashable]], Tie] = {}
    for fixed, legs in ((False, seating.legs), (True, fixed_by_leg(diary, division))):
        for leg, matches in enumerate(legs):
            for match in matches:
                tie = Tie(division, leg, diary.teams[match.home], diary.teams[match.away], match.week, fixed)
                by_pair[leg, frozenset((match.home, match.away))] = tie
    for one, other in combinations(division.teams, 2):
        series = [by_pair[leg, frozenset((one.key, other.key))] for leg in range(division.meetings)]
        for tie in series:
            tie.series = series
        _follow_fixed_venues(series)
    return list(by_pair.values())


def _follow_fixed_venues(series: Sequence[Tie]) -> None:
    """Alternate with the pair's fixed meetings, and give neither team more than its share."""
    settled = [tie for tie in series if tie.fixed]
    for tie in series:
        if settled and not tie.fixed:
            home, away = settled[0].teams[:: -1 if (tie.leg - settled[0].leg) % 2 else 1]
            has_had_share = 2 * sum(other.home is home for other in settled) >= len(series)
            tie.home, tie.away = (away, home) if has_had_share else (home, away)
            settled.append(tie)
