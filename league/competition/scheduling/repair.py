"""Mending a draft: again and again, pick a fault and let the solver rearrange the matches around it."""

from collections.abc import Sequence

from league.competition.scheduling.draft import BENT_RULE, EVICTION, NO_WEEK, Draft, Fault
from league.competition.scheduling.fairness import breaks_in
from league.competition.scheduling.patches import SHAPES, patch_around
from league.competition.scheduling.problem import Division
from league.competition.scheduling.repair_model import Move, rearrange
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
        self.gains = dict.fromkeys(SHAPES, 1)
        self.spent = dict.fromkeys(SHAPES, 5 * WORK_PER_PATCH)

    def run(self, *, until: float) -> bool:
        """Mend until no more gains come (True), or until so much work is done (False)."""
        while faults := [
            fault for division in self.draft.divisions for fault in self._worth_trying(division)
        ]:
            if self.work.done >= until:
                return False
            [fault] = self.work.random.choices(faults, weights=[fault.cost for fault in faults])
            self._mend(fault)
        return True

    def _mend(self, fault: Fault) -> None:
        """Shapes of patch that have paid for their work are chosen more often."""
        random, name, before = self.work.random, fault.tie.division.name, self.work.done
        [shape] = random.choices(SHAPES, weights=[self.gains[s] / self.spent[s] for s in SHAPES])
        self.failures[name] += 1
        patch = patch_around(
            self.draft, fault.tie, shape, random, stuck=self.failures[name] > PATIENCE_WITH_BREAKS
        )
        self._try(rearrange(self.draft, patch, self.work, at_most=WORK_PER_PATCH), fault)
        self.spent[shape] += self.work.done - before
        self.gains[shape] += not self.failures[name]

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
        if loss > (EVICTION if fault.cost >= NO_WEEK else 0):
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
