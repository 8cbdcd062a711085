"""What is asked of the scheduler. Weeks are numbered from 1; a blank one has no number."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field

from league.competition.scheduling.words import counted

MAX_TEAMS = 1000
MAX_DIVISION = 64
MAX_MEETINGS = 4
MAX_WEEKS = 300


class NoSchedule(Exception):
    """The message names the cause, and says what would help."""

    def __init__(self, message: str, weeks: int | None = None) -> None:
        super().__init__(message)
        self.weeks = weeks  # how many the message asks for, if more weeks would help


@dataclass(frozen=True)
class Club:
    """A venue on one night of the week, known by its name."""

    name: str
    capacity: int = 1
    closed: Set[int] = field(default=frozenset(), hash=False)
    """Weeks in which it cannot host."""
    booked: Mapping[int, int] = field(default_factory=dict, hash=False)
    """By week, the matches that it already hosts in other competitions."""


@dataclass(frozen=True)
class Team:
    key: Hashable
    name: str
    club: Club | None = None
    unavailable: Set[int] = field(default=frozenset(), hash=False)
    """Weeks in which it cannot play."""
    night: int = 0
    """The weekday of its home matches."""
    avoids: Set[tuple[int, int]] = field(default=frozenset(), hash=False)
    """A week and a weekday on which it cannot play, though it can on another night of that week."""


@dataclass(frozen=True)
class Division:
    name: str
    teams: Sequence[Team]
    meetings: int = 2


@dataclass(frozen=True)
class Match:
    """The division is given by its name, and the teams by their keys."""

    week: int
    division: str
    home: Hashable
    away: Hashable


@dataclass(frozen=True)
class Problem:
    divisions: Sequence[Division]
    weeks: int | None = None
    """The last week that may be used. Without it, the season is as long as its matches and dates need."""
    fixed: Sequence[Match] = ()
    """Matches played or kept. They stay as they are, whatever the wishes say."""
    first_week: int = 1
    """The weeks before this one are past, and get no new match."""


def check(problem: Problem) -> None:
    """Refuse a problem that contradicts itself or is past a limit."""
    teams = [team for division in problem.divisions for team in division.teams]
    if not teams:
        raise NoSchedule("There are no teams to schedule. Add at least two.")
    if len(teams) > MAX_TEAMS:
        raise NoSchedule(f"There are {len(teams):,} teams. The most in one schedule is {MAX_TEAMS:,}.")
    if len({division.name for division in problem.divisions}) < len(problem.divisions):
        raise NoSchedule("Two divisions have the same name. Rename one of them.")
    for week in (problem.weeks, problem.first_week, *(match.week for match in problem.fixed)):
        if week is not None and not 1 <= week <= MAX_WEEKS:
            raise NoSchedule(f"Weeks are numbered from 1 to {MAX_WEEKS}, so there is no week {week}.")
    for division in problem.divisions:
        _check_division(division)
    _check_teams(teams)
    _check_fixed(problem)


def _check_division(division: Division) -> None:
    if not 2 <= len(division.teams) <= MAX_DIVISION:
        raise NoSchedule(
            f"{division.name} has {counted(len(division.teams), 'team')}. "
            f"A division needs from 2 to {MAX_DIVISION}, so move some teams."
        )
    if not 1 <= division.meetings <= MAX_MEETINGS:
        raise NoSchedule(
            f"Teams in {division.name} can meet from 1 to {MAX_MEETINGS} times, not {division.meetings}."
        )


def _check_teams(teams: Sequence[Team]) -> None:
    entered = Counter(team.key for team in teams)
    clubs: dict[str, Club] = {}
    for team in teams:
        if entered[team.key] > 1:
            raise NoSchedule(f"{team.name} is entered more than once. Keep one of its entries.")
        if team.club and clubs.setdefault(team.club.name, team.club) != team.club:
            raise NoSchedule(f"Two different clubs are called {team.club.name}. Rename one of them.")
        if team.club and team.club.capacity < 1:
            raise NoSchedule(f"{team.club.name} has no room for a match. Give it a capacity of at least 1.")


def _check_fixed(problem: Problem) -> None:
    divisions = {division.name: division for division in problem.divisions}
    names = {(d.name, team.key): team.name for d in problem.divisions for team in d.teams}
    met: Counter[frozenset[Hashable]] = Counter()
    for match in problem.fixed:
        home, away = (names.get((match.division, key)) for key in (match.home, match.away))
        if home is None or away is None or match.home == match.away:
            raise NoSchedule(
                f"A match kept in week {match.week} is not between two teams of {match.division}."
            )
        pair = frozenset((match.home, match.away))
        met[pair] += 1
        if met[pair] > (meetings := divisions[match.division].meetings):
            raise NoSchedule(
                f"{home} and {away} have more matches played or kept than the "
                f"{counted(meetings, 'meeting')} of {match.division}. Raise the number of meetings."
            )
