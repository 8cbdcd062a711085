"""The solver's model for seating: it chooses each division's grid, places and weeks."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr

from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import BYE, HOME, Grid, leg_length
from league.competition.scheduling.legs import fixed_by_leg
from league.competition.scheduling.problem import Club, Match, Team
from league.competition.scheduling.seating import CLASH, WRONG_VENUE, WRONG_WEEK, Seating, hosted
from league.competition.scheduling.work import Work


@dataclass(frozen=True)
class Freedom:
    """What the solver may choose from for a division."""

    start: Seating
    grids: Sequence[Grid]
    weeks: Sequence[Sequence[int]]
    """For each round, its possible weeks."""
    surcharges: Mapping[Hashable, Sequence[int]] = field(default_factory=dict)
    """By team, an extra cost for each place."""


def seat(
    diary: Diary,
    freedoms: Sequence[Freedom],
    work: Work,
    *,
    at_most: float,
    strict: bool,
    beside: Sequence[Seating] = (),
) -> list[Seating] | None:
    """Seat these divisions around those `beside` them. Unless strict, a misfit is allowed at its cost."""
    model = _Model(strict)
    divisions = [_DivisionModel(model, diary, freedom) for freedom in freedoms]
    _share_clubs(model, diary, divisions, hosted(diary, beside))
    if model.costs:
        model.cp.minimize(LinearExpr.sum(model.costs))
    solver = work.solve(model.cp, at_most=at_most)
    return [division.read(solver) for division in divisions] if solver else None


class _Model:
    def __init__(self, strict: bool) -> None:
        self.cp = CpModel()
        self.strict = strict
        self.costs: list[LinearExpr] = []

    def flag(self) -> IntVar:
        return self.cp.new_bool_var("")

    def excuse(self, cost: int) -> list[IntVar]:
        """A way out of a clause at this cost, or none if the model is strict."""
        if self.strict:
            return []
        excused = self.flag()
        self.costs.append(cost * excused)
        return [excused]


class _DivisionModel:
    def __init__(self, model: _Model, diary: Diary, freedom: Freedom) -> None:
        self.model, self.cp, self.diary, self.freedom = model, model.cp, diary, freedom
        start = freedom.start
        self.seats = [(grid, place) for grid in freedom.grids for place in range(grid.size)]
        self.avoided = {night for team in start.teams for _, night in diary.nights_off(team)}
        # Teams that nothing constrains are left out, and fill the places left over.
        self.teams = [team for team in start.teams if self._is_constrained(team)]
        self.uses = [model.flag() for _ in freedom.grids]
        self.sits = {team.key: [model.flag() for _ in self.seats] for team in self.teams}
        self.played_in = [{week: model.flag() for week in weeks} for weeks in freedom.weeks]
        self._one_seat_each()
        self._rounds_in_order()
        self._hint()
        for key, costs in freedom.surcharges.items():
            model.costs.append(LinearExpr.weighted_sum(self.sits[key], costs))
        for team in self.teams:
            self._keep_weeks_off(team)
        for night in sorted(self.avoided):
            self._keep_night_off(night)
        for leg, matches in enumerate(fixed_by_leg(diary, start.division)):
            self._keep_fixed(leg, matches)

    def hosts(self, team: Team) -> dict[int, IntVar]:
        """By week, a flag that is true if the team is at home."""
        by_week: dict[int, IntVar] = defaultdict(self.model.flag)
        for index, weeks in enumerate(self.played_in):
            at_home = by_week[next(iter(weeks))] if len(weeks) == 1 else self.model.flag()
            home_seats, other_seats = self._seats_by(team.key, index, HOME)
            self.cp.add_exactly_one([~at_home, *home_seats])
            self.cp.add_exactly_one([at_home, *other_seats])
            if len(weeks) > 1:
                for week, played in weeks.items():
                    self.cp.add_bool_or([~at_home, ~played, by_week[week]])
        return by_week

    def read(self, solver: CpSolver) -> Seating:
        def chosen(flags: Sequence[IntVar]) -> int:
            return next(index for index, flag in enumerate(flags) if solver.boolean_value(flag))

        start, grid = self.freedom.start, self.freedom.grids[chosen(self.uses)]
        placed = {chosen(self.sits[team.key]) % grid.size: team for team in self.teams}
        rest = (team for team in start.teams if team.key not in self.sits)
        teams = [placed.get(place) or next(rest) for place in range(grid.size)]
        weeks = [list(weeks)[chosen(list(weeks.values()))] for weeks in self.played_in]
        return Seating(start.division, grid, teams, weeks)

    def _is_constrained(self, team: Team) -> bool:
        diary = self.diary
        shares = team.club is not None and diary.is_tight(team.club)
        has_dates = diary.weeks_off(team) or diary.nights_off(team) or diary.fixed_weeks[team.key]
        return shares or bool(has_dates) or team.night in self.avoided

    def _one_seat_each(self) -> None:
        grids = self.freedom.grids
        self.cp.add_exactly_one(self.uses)
        fewest = min(grid.breaks for grid in grids)
        self.model.costs += [
            (grid.breaks - fewest) * used
            for grid, used in zip(grids, self.uses, strict=True)
            if grid.breaks > fewest
        ]
        for seats in self.sits.values():
            self.cp.add_exactly_one(seats)
        everyone = len(self.teams) == grids[0].size
        for index, (grid, _) in enumerate(self.seats):
            takers = [~self.uses[index // grid.size], *(seats[index] for seats in self.sits.values())]
            if everyone:
                self.cp.add_exactly_one(takers)
            else:
                self.cp.add_at_most_one(takers)

    def _rounds_in_order(self) -> None:
        for weeks in self.played_in:
            self.cp.add_exactly_one(weeks.values())
        for earlier, later in pairwise(self.played_in):
            for week, played in earlier.items():
                self.cp.add_bool_or([~played, *(flag for after, flag in later.items() if after > week)])
            for week, played in later.items():
                self.cp.add_bool_or([~played, *(flag for before, flag in earlier.items() if before < week)])

    def _hint(self) -> None:
        start = self.freedom.start
        for weeks, week in zip(self.played_in, start.weeks, strict=True):
            if week in weeks:
                self.cp.add_hint(weeks[week], True)
        first_seat = self.freedom.grids.index(start.grid) * start.grid.size
        for place, team in enumerate(start.teams):
            if team.key in self.sits and not self.model.strict:
                self.cp.add_hint(self.sits[team.key][first_seat + place], True)

    def _seats_by(self, team: Hashable, index: int, venue: str) -> tuple[list[IntVar], list[IntVar]]:
        """The team's seats that have this venue in a round, and the others."""
        matching: list[IntVar] = []
        others: list[IntVar] = []
        for (grid, place), flag in zip(self.seats, self.sits[team], strict=True):
            (matching if grid.venues[place][index] == venue else others).append(flag)
        return matching, others

    def _keep_weeks_off(self, team: Team) -> None:
        for week in self.diary.weeks_off(team):
            excuse = self.model.excuse(CLASH)
            for index, weeks in enumerate(self.played_in):
                if week in weeks:
                    byes, _ = self._seats_by(team.key, index, BYE)
                    self.cp.add_bool_or([~weeks[week], *byes, *excuse])

    def _keep_night_off(self, night: int) -> None:
        """A match is on its host's night, so a date to avoid bears on where the opponents sit too."""
        hosts_then = [self.model.flag() for _ in self.seats]
        for team in self.teams:
            if team.night == night:
                for sits, is_then in zip(self.sits[team.key], hosts_then, strict=True):
                    self.cp.add_implication(sits, is_then)
        wishes = ((t, week) for t in self.teams for week, off in self.diary.nights_off(t) if off == night)
        for team, week in wishes:
            excuse = self.model.excuse(CLASH)
            for index, weeks in enumerate(self.played_in):
                for home, away in self._pairs(index) if week in weeks else ():
                    for sits in (self.sits[team.key][home], self.sits[team.key][away]):
                        self.cp.add_bool_or([~weeks[week], ~sits, ~hosts_then[home], *excuse])

    def _pairs(self, index: int) -> Iterator[tuple[int, int]]:
        """The home and away seats of a round's matches, on every grid."""
        for number, grid in enumerate(self.freedom.grids):
            for home, away in grid.rounds[index]:
                yield number * grid.size + home, number * grid.size + away

    def _keep_fixed(self, leg: int, matches: Sequence[Match]) -> None:
        if not matches:
            return
        length = leg_length(self.freedom.start.grid.size)
        rounds = range(leg * length, (leg + 1) * length)
        guests: list[dict[int, int]] = [{} for _ in self.seats]  # the seat that each seat hosts, by round
        for index in rounds:
            for home, away in self._pairs(index):
                guests[home][index] = away
        for match in matches:
            wrong_week, wrong_venue = self.model.excuse(WRONG_WEEK), self.model.excuse(WRONG_VENUE)
            possible = {i: self.played_in[i][match.week] for i in rounds if match.week in self.played_in[i]}
            self.cp.add_bool_or([*possible.values(), *wrong_week])
            visitor = self.sits[match.away]
            for sits, guest in zip(self.sits[match.home], guests, strict=True):
                self.cp.add_bool_or([~sits, *(visitor[other] for other in guest.values()), *wrong_venue])
                for index, played in possible.items():
                    opposite = [visitor[guest[index]]] if index in guest else []
                    self.cp.add_bool_or([~sits, ~played, *opposite, *wrong_week])


def _share_clubs(
    model: _Model, diary: Diary, divisions: Sequence[_DivisionModel], taken: Counter[tuple[Club, int]]
) -> None:
    hosts: dict[tuple[Club, int], list[IntVar]] = defaultdict(list)
    for division in divisions:
        for team in division.teams:
            if team.club and diary.is_tight(team.club):
                for week, at_home in division.hosts(team).items():
                    hosts[team.club, week].append(at_home)
    for (club, week), flags in hosts.items():
        room = max(0, diary.room(club, week) - taken[club, week])
        if len(flags) > room:
            excuses = [excuse for _ in range(len(flags) - room) for excuse in model.excuse(CLASH)]
            model.cp.add(LinearExpr.sum(flags) - LinearExpr.sum(excuses) <= room)
