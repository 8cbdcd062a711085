"""Putting level teams in order.

Each team collects a trail of the figures on which it was compared. Teams that were level so far are always
compared on the same thing next, so sorting the trails gives the order, and the first step at which two trails
part says why one team is above the other.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Generic, NamedTuple, Self

from league.competition.matches import Team
from league.competition.points import Outing
from league.competition.tiebreaks import LOWEST_FIRST, TIEBREAKS, Field, is_head_to_head

RANK_BY = ("points", "average")


class Step(NamedTuple):
    merit: Decimal  # the higher the better
    criterion: str

    @classmethod
    def of(cls, figure: Decimal, criterion: str) -> Self:
        return cls(-figure if criterion in LOWEST_FIRST else figure, criterion)

    @property
    def figure(self) -> Decimal:
        return abs(self.merit) if self.criterion in LOWEST_FIRST else self.merit


class Ranking(Generic[Team]):
    def __init__(
        self,
        outings: Mapping[Team, Sequence[Outing[Team]]],
        field: Field,
        tiebreaks: Sequence[str],
        playoff_places: Mapping[Team, int],
    ) -> None:
        self._outings, self._field = outings, field
        self.trails = {team: [Step(self._standing(team), field.rank_by)] for team in outings}
        for team, trail in self.trails.items():
            trail.append(Step(-Decimal(playoff_places.get(team, "Infinity")), "playoff"))
        runs = [list(run) for _, run in groupby(tiebreaks, key=is_head_to_head)]
        for group in self._still_level(list(outings)):
            self._separate(group, runs)

    def positions(self) -> dict[Team, int]:
        """The best first. Teams that are level on everything share one, and keep the order they came in."""
        order = sorted(self.trails, key=self.trails.__getitem__, reverse=True)
        placed: dict[Team, int] = {}
        for index, team in enumerate(order):
            is_level = index and self.trails[team] == self.trails[order[index - 1]]
            placed[team] = placed[order[index - 1]] if is_level else index + 1
        return placed

    def parting(self, one: Team, other: Team) -> int | None:
        """The first step at which two teams differ, or None if they are level on everything."""
        steps = zip(self.trails[one], self.trails[other], strict=False)
        return next((depth for depth, (ours, theirs) in enumerate(steps) if ours != theirs), None)

    def _standing(self, team: Team) -> Decimal:
        if team in self._field.absent:
            return Decimal("-Infinity")
        matches = len(self._outings[team]) if self._field.rank_by == "average" else 1
        return self._field.points[team] / (matches or 1)

    def _separate(self, group: list[Team], runs: list[list[str]]) -> None:
        if not runs:
            return
        run, *later = runs
        mini_league = is_head_to_head(run[0])
        members = set(group)
        for team in group:
            outings = self._outings[team]
            if mini_league:
                outings = [outing for outing in outings if outing.opponent in members]
            self.trails[team] += [Step.of(TIEBREAKS[code](outings, self._field), code) for code in run]
        for level in self._still_level(group):
            afresh = mini_league and len(level) < len(group)
            self._separate(level, runs if afresh else later)

    def _still_level(self, teams: list[Team]) -> list[list[Team]]:
        groups = defaultdict(list)
        for team in teams:
            groups[tuple(self.trails[team])].append(team)
        return [group for group in groups.values() if len(group) > 1]
