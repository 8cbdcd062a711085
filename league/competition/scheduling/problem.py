"""What is asked of the scheduler. Weeks are numbered from 1; a blank one has no number."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field

from games.translation import gettext as _
from games.translation import ngettext
from games.words import with_thousands
from league.competition.scheduling.words import EVERY_WEEKDAY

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
    """A venue on one night of the week, known by its name and that night."""

    name: str
    capacity: int = 1
    closed: Set[int] = field(default=frozenset(), hash=False)
    """Weeks in which it cannot host."""
    booked: Mapping[int, int] = field(default_factory=dict, hash=False)
    """By week, the matches that it already hosts in other competitions."""
    night: int | None = None
    """None where all play on the same one."""

    def __str__(self) -> str:
        if self.night is None:
            return self.name
        return _("%(venue)s on %(nights)s") % {"venue": self.name, "nights": _(EVERY_WEEKDAY[self.night])}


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
        raise NoSchedule(_("There are no teams to schedule. Add at least two."))
    if len(teams) > MAX_TEAMS:
        about = {"count": with_thousands(len(teams)), "most": with_thousands(MAX_TEAMS)}
        raise NoSchedule(_("There are %(count)s teams. The most in one schedule is %(most)s.") % about)
    if len({division.name for division in problem.divisions}) < len(problem.divisions):
        raise NoSchedule(_("Two divisions have the same name. Rename one of them."))
    for week in (problem.weeks, problem.first_week, *(match.week for match in problem.fixed)):
        if week is not None and not 1 <= week <= MAX_WEEKS:
            message = _("Weeks are numbered from 1 to %(most)s, so there is no week %(week)s.")
            raise NoSchedule(message % {"most": MAX_WEEKS, "week": week})
    for division in problem.divisions:
        _check_division(division)
    _check_teams(teams)
    _check_fixed(problem)


def _check_division(division: Division) -> None:
    if not 2 <= (size := len(division.teams)) <= MAX_DIVISION:
        message = ngettext(
            "%(division)s has %(count)s team. A division needs from 2 to %(most)s, so move some teams.",
            "%(division)s has %(count)s teams. A division needs from 2 to %(most)s, so move some teams.",
            size,
        )
        raise NoSchedule(message % {"division": division.name, "count": size, "most": MAX_DIVISION})
    if not 1 <= division.meetings <= MAX_MEETINGS:
        about = {"division": division.name, "most": MAX_MEETINGS, "count": division.meetings}
        raise NoSchedule(_("Teams in %(division)s can meet from 1 to %(most)s times, not %(count)s.") % about)


def _check_teams(teams: Sequence[Team]) -> None:
    entered = Counter(team.key for team in teams)
    clubs: dict[tuple[str, int | None], Club] = {}
    for team in teams:
        if entered[team.key] > 1:
            message = _("%(team)s is entered more than once. Keep one of its entries.")
            raise NoSchedule(message % {"team": team.name})
        if (club := team.club) and clubs.setdefault((club.name, club.night), club) != club:
            message = _("Two different pubs are called %(venue)s. Rename one of them.")
            raise NoSchedule(message % {"venue": club})
        if club and club.capacity < 1:
            message = _("%(venue)s has no room for a match. Give it a capacity of at least 1.")
            raise NoSchedule(message % {"venue": club})


def _check_fixed(problem: Problem) -> None:
    divisions = {division.name: division for division in problem.divisions}
    names = {(d.name, team.key): team.name for d in problem.divisions for team in d.teams}
    met: Counter[frozenset[Hashable]] = Counter()
    for match in problem.fixed:
        home, away = (names.get((match.division, key)) for key in (match.home, match.away))
        if home is None or away is None or match.home == match.away:
            message = _("A match kept in week %(week)s is not between two teams of %(division)s.")
            raise NoSchedule(message % {"week": match.week, "division": match.division})
        pair = frozenset((match.home, match.away))
        met[pair] += 1
        if met[pair] > (meetings := divisions[match.division].meetings):
            message = ngettext(
                "%(home)s and %(away)s have more matches played or kept than the %(count)s meeting of "
                "%(division)s. Raise the number of meetings.",
                "%(home)s and %(away)s have more matches played or kept than the %(count)s meetings of "
                "%(division)s. Raise the number of meetings.",
                meetings,
            )
            raise NoSchedule(
                message % {"home": home, "away": away, "count": meetings, "division": match.division}
            )
