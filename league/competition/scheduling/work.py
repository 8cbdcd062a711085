"""The solver, and the limit on its work.

Work is counted in the solver's deterministic units, never by the clock, and there is one solver thread:
so a busy machine gives the same schedule as an idle one.
"""

from collections.abc import Callable
from random import Random

from ortools.sat.python import cp_model

# Building a model takes time that the solver does not count.
WORK_PER_CONSTRAINT = 1e-5
WORK_PER_MODEL = 2e-3


class Work:
    def __init__(self, limit: float, random: Random, progress: Callable[[float], None]) -> None:
        self.random = random
        self.limit = limit
        self.done = 0.0
        self._progress = progress

    @property
    def left(self) -> float:
        return max(0.0, self.limit - self.done)

    def solve(self, model: cp_model.CpModel, *, at_most: float) -> cp_model.CpSolver | None:
        """The solver holding its best solution, or None if it found none."""
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.random_seed = self.random.randrange(2**31)
        solver.parameters.max_deterministic_time = min(at_most, self.left)
        solver.parameters.catch_sigint_signal = False
        # These models are nearly all clauses, which plain search settles before the analysis would end.
        solver.parameters.cp_model_presolve = False
        solver.parameters.cp_model_probing_level = 0
        solver.parameters.symmetry_level = 0
        solver.parameters.linearization_level = 0
        status = solver.solve(model)
        if status == cp_model.MODEL_INVALID:
            raise ValueError(model.validate())
        building = WORK_PER_MODEL + WORK_PER_CONSTRAINT * len(model.proto.constraints)
        self.done += solver.deterministic_time + building
        self._progress(min(1.0, self.done / self.limit))
        return solver if status in (cp_model.OPTIMAL, cp_model.FEASIBLE) else None
