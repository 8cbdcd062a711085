"""Mending a draft: again and again, pick a fault and let the solver rearrange the matches around it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from league.competition.scheduling.draft import BENT_RULE, NO_WEEK, Draft, Fault, Tie
from league.competition.scheduling.fairness import breaks_in
from league.competition.scheduling.problem import Division, Team
from league.competition.scheduling.repair_model import Move, Patch, rearrange
from league.competition.scheduling.seating import grids_for
from league.competition.scheduling.work import Work

WORK_PER_PATCH = 0.04
# Patches without a gain after which a division is left as it is.
PATIENCE_WITH_BREAKS = 15
PATIENCE_WITH_RULES = 60
PATIENCE_WITH_GAPS = 150


class Repair:
    def __init__(self, draft: Draft, work: Work) -> None:
        self.draft, self.work = draft, work
        self.faults = {division.name: draft.faults(division) for division in draft.divisions}
        self.enough = {division.name: _breaks_to_come(draft, division) for division in draft.divisions}
        self.failures = dict.fromkeys(self.faults, 0)
        self.lowest = {name: _cost(faults) for name, faults in self.faults.items()}

    def run(self, *, until: float) -> bool:
        """Mend until no more gains come (True), or until so much work is done (False)."""
        while faults := [
            fault for division in self.draft.divisions for fault in self._worth_trying(division)
        ]:
            if self.work.done >= until:
                return False
            [fault] = self.work.random.choices(faults, weights=[fault.cost for fault in faults])
            stuck = self.failures[fault.tie.division.name] > PATIENCE_WITH_BREAKS
            patch = _patch_around(self.draft, fault, self.work.random, desperate=stuck)
            self._try(rearrange(self.draft, patch, self.work, at_most=WORK_PER_PATCH), fault)
            self.failures[fault.tie.division.name] += 1
        return True

    def _worth_trying(self, division: Division) -> list[Fault]:
        faults = self.faults[division.name]
        worst = max((fault.cost for fault in faults), default=0)
        if worst >= NO_WEEK:
            patience = PATIENCE_WITH_GAPS
        elif worst >= BENT_RULE:
            patience = PATIENCE_WITH_RULES
        else:
            patience = PATIENCE_WITH_BREAKS if len(faults) > self.enough[division.name] else 0
        return faults if self.failures[division.name] < patience else []

    def _try(self, moves: Sequence[Move], fault: Fault) -> None:
        undo = [(tie, tie.week, tie.home) for tie, _, _ in moves]
        touched = {tie.division.name: tie.division for tie, _, _ in moves}
        for move in moves:
            self.draft.move(*move)
        after = {name: self.draft.faults(division) for name, division in touched.items()}
        loss = sum(_cost(faults) - _cost(self.faults[name]) for name, faults in after.items())
        if loss > (4 * BENT_RULE if fault.cost >= NO_WEEK else 0):
            for move in undo:
                self.draft.move(*move)
            return
        self.faults |= after
        for name, faults in after.items():
            if _cost(faults) < self.lowest[name]:
                self.lowest[name], self.failures[name] = _cost(faults), 0


def _breaks_to_come(draft: Draft, division: Division) -> int:
    """What the best grid would leave, after the breaks already played."""
    played = [match for match in draft.diary.fixed[division.name] if match.week < draft.weeks.start]
    return grids_for(division)[0].breaks - breaks_in(played)


def _cost(faults: Sequence[Fault]) -> int:
    return sum(fault.cost for fault in faults)


def _patch_around(draft: Draft, fault: Fault, random: Random, *, desperate: bool) -> Patch:
    tie = fault.tie
    evict = tie if tie.week is None else None
    shape = random.choice((_some_weeks, _some_weeks, _some_teams, _every_venue, _some_shifts))
    weeks, flips = shape(draft, tie, random)
    within_legs = {
        other: [week for week in open_to if not draft.is_out_of_leg(other, week)]
        for other, open_to in weeks.items()
        if not other.fixed
    }
    if evict and desperate:
        within_legs[tie] = list(draft.weeks)
    return Patch(within_legs, flips, evict)


def _some_weeks(draft: Draft, tie: Tie, random: Random) -> tuple[dict[Tie, Sequence[int]], bool]:
    """A few whole weeks: some near the match, and some in which its teams are idle."""
    in_leg = [week for week in draft.weeks if not draft.is_out_of_leg(tie, week)] or list(draft.weeks)
    centre = tie.week or random.choice(in_leg)
    near = sorted(draft.weeks, key=lambda week: abs(week - centre) + 2 * random.random())
    idle = sorted(in_leg, key=lambda w: 1.5 * random.random() - sum(draft.is_idle(t, w) for t in tie.teams))
    weeks = sorted({*near[: random.randint(2, 5)], *idle[: random.randint(1, 3)]})
    divisions = [tie.division, *(division for division, _ in _clubmates(draft, tie.teams))]
    names = dict.fromkeys(division.name for division in divisions[: random.choice((1, 1, 3))])
    ties = [other for name in names for other in draft.ties[name]]
    chosen = [other for other in ties if other.week in weeks or (not other.week and other.leg == tie.leg)]
    return dict.fromkeys(chosen, weeks), random.random() < 0.5


def _some_teams(draft: Draft, tie: Tie, random: Random) -> tuple[dict[Tie, Sequence[int]], bool]:
    """The whole season of the match's teams, of those who share their clubs, and of a few opponents."""
    others = random.sample(tie.division.teams, random.randint(0, 2))
    mates = [team for _, team in _clubmates(draft, tie.teams)]
    teams = [*tie.teams, *others, *random.sample(mates, min(len(mates), random.randint(0, 2)))]
    return {other: draft.weeks for team in teams for other in draft.ties_of[team.key]}, True


def _some_shifts(draft: Draft, tie: Tie, random: Random) -> tuple[dict[Tie, Sequence[int]], bool]:
    """Any match of the leg may slip by a week, or go to one of the quietest weeks."""
    ties = [other for other in draft.ties[tie.division.name] if other.leg == tie.leg]
    busy = Counter(other.week for other in ties)
    in_leg = [week for week in draft.weeks if not draft.is_out_of_leg(tie, week)]
    quiet = sorted(in_leg, key=lambda week: busy[week] + 2 * random.random())[:2]
    return {
        other: [w for w in in_leg if not other.week or abs(w - other.week) <= 1 or w in quiet]
        for other in ties
    }, random.random() < 0.3


def _every_venue(draft: Draft, tie: Tie, random: Random) -> tuple[dict[Tie, Sequence[int]], bool]:
    """No match changes its week, but any in the division, and perhaps in a neighbour, may be reversed."""
    neighbours = [division for division, _ in _clubmates(draft, tie.teams)]
    divisions = [tie.division, *random.sample(neighbours, min(len(neighbours), random.randint(0, 1)))]
    return {other: () for division in divisions for other in draft.ties[division.name]}, True


def _clubmates(draft: Draft, teams: Sequence[Team]) -> list[tuple[Division, Team]]:
    clubs = [team.club for team in teams if team.club and draft.diary.is_tight(team.club)]
    return [member for club in clubs for member in draft.diary.members[club] if member[1] not in teams]
