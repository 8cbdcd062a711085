"""Who is free when: the wishes of clubs and teams, after the fixed matches have had their say."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

from games.translation import gettext as _
from games.words import listed
from league.competition.scheduling.problem import Club, Division, Match, Problem, Team
from league.competition.scheduling.words import MOST_NAMED, WEEKDAYS, in_weeks


class Diary:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.first_week = problem.first_week
        self.teams = {team.key: team for division in problem.divisions for team in division.teams}
        self.members: dict[Club, list[tuple[Division, Team]]] = {}
        for division in problem.divisions:
            for team in division.teams:
                if team.club:
                    self.members.setdefault(team.club, []).append((division, team))
        self.fixed: dict[str, list[Match]] = {division.name: [] for division in problem.divisions}
        self.fixed_weeks: dict[Hashable, list[int]] = defaultdict(list)
        self._fixed_at: Counter[tuple[Club | None, int]] = Counter()
        for match in sorted(problem.fixed, key=lambda match: match.week):
            self.fixed[match.division].append(match)
            self.fixed_weeks[match.home].append(match.week)
            self.fixed_weeks[match.away].append(match.week)
            self._fixed_at[self.teams[match.home].club, match.week] += 1

    def room(self, club: Club, week: int) -> int:
        """The matches that the club can host, fixed ones included."""
        if week < self.first_week:
            return len(self.members[club])
        wished = 0 if week in club.closed else club.capacity - club.booked.get(week, 0)
        return max(wished, self._fixed_at[club, week])

    def spare_room(self, club: Club, week: int) -> int:
        return 0 if week < self.first_week else self.room(club, week) - self._fixed_at[club, week]

    def is_free(self, team: Team, week: int) -> bool:
        """Whether the team can be given a new match."""
        return (
            week >= self.first_week
            and week not in team.unavailable
            and week not in self.fixed_weeks[team.key]
        )

    def weeks_off(self, team: Team) -> list[int]:
        """The weeks to come in which the team cannot play."""
        return self._to_come(set(team.unavailable) - set(self.fixed_weeks[team.key]))

    def nights_off(self, team: Team) -> list[tuple[int, int]]:
        """The weeks to come in which it can play on some nights only, each with a night that it cannot."""
        weeks = self._to_come({week for week, _ in team.avoids})
        return sorted(
            (week, night) for week, night in team.avoids if week in weeks and self.is_free(team, week)
        )

    def short_weeks(self, club: Club) -> list[int]:
        """The weeks to come in which a closure or a booking leaves the club less room than it could use."""
        usual = min(club.capacity, len(self.members[club]))
        return [week for week in self._to_come({*club.closed, *club.booked}) if self.room(club, week) < usual]

    def wishes(self, divisions: Iterable[Division]) -> Counter[int]:
        """By week, how many of these divisions' teams are affected by a wish."""
        return Counter(
            week
            for division in divisions
            for team in division.teams
            for week in (
                *self.weeks_off(team),
                *(week for week, _ in self.nights_off(team)),
                *(self.short_weeks(team.club) if team.club else ()),
            )
        )

    def obstacles(self, team: Team) -> list[str]:
        """In words, whatever limits when and where the team plays."""
        found = []
        if off := self.weeks_off(team):
            found.append(
                _("%(team)s cannot play %(in_weeks)s") % {"team": team.name, "in_weeks": in_weeks(off)}
            )
        if nights := self.nights_off(team):
            words = _("the %(weekday)s of week %(week)s")
            dates = listed(
                (words % {"weekday": _(WEEKDAYS[night]), "week": week} for week, night in nights), MOST_NAMED
            )
            found.append(_("%(team)s cannot play on %(dates)s") % {"team": team.name, "dates": dates})
        if (club := team.club) and (short := self.short_weeks(club)):
            words = _("%(venue)s is closed or already booked %(in_weeks)s")
            found.append(words % {"venue": club, "in_weeks": in_weeks(short)})
        if club and (teams := len(self.members[club])) > club.capacity:
            words = _("%(venue)s has %(teams)s teams and can host %(capacity)s at a time")
            found.append(words % {"venue": club, "teams": teams, "capacity": club.capacity})
        return found

    def is_tight(self, club: Club) -> bool:
        """Whether the club could ever be asked to host too many."""
        return len(self.members[club]) > club.capacity or bool(self.short_weeks(club))

    def has_dates(self, divisions: Sequence[Division]) -> bool:
        """Whether there is any wish or fixed match to work around."""
        return bool(self.wishes(divisions)) or any(self.fixed[division.name] for division in divisions)

    def neighbours(self, division: Division) -> list[Division]:
        """The other divisions that compete with this one for a club."""
        clubs = [team.club for team in division.teams if team.club and self.is_tight(team.club)]
        others = {other.name: other for club in clubs for other, _ in self.members[club]}
        return [other for other in others.values() if other is not division]

    def linked(self, division: Division) -> list[Division]:
        """The division, then its neighbours, then theirs, and so on."""
        found = [division]
        for reached in found:
            names = {known.name for known in found}
            found += [other for other in self.neighbours(reached) if other.name not in names]
        return found

    def _to_come(self, weeks: Iterable[int]) -> list[int]:
        last = self.problem.weeks
        return sorted(week for week in weeks if week >= self.first_week and (last is None or week <= last))
