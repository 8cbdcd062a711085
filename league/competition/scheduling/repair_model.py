"""The solver's model for mending: it rearranges a few matches, and the rest of the draft stands still."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, product

from ortools.sat.python.cp_model import CpModel, IntVar, LinearExpr
from ortools.sat.python.cp_model_helper import Literal

from league.competition.scheduling.draft import BENT_RULE, BREAK, EVICTION, NO_WEEK, Draft, Tie, too_soon
from league.competition.scheduling.patches import Patch
from league.competition.scheduling.problem import Club, Division, Team
from league.competition.scheduling.work import Work

Truth = Literal | bool
Move = tuple[Tie, int | None, Team]


def rearrange(draft: Draft, patch: Patch, work: Work, *, at_most: float) -> list[Move]:
    """The best moves found: for each match of the patch, its week and home team."""
    model = _Model(draft, patch, work)
    solver = work.solve(model.cp, at_most=at_most)
    if solver is None:
        return []
    moves = []
    for tie, options in model.options.items():
        week = next((week for (week, _), flag in options.items() if solver.boolean_value(flag)), None)
        flipped = solver.boolean_value(model.flipped.get(tie.series[0], False))
        moves.append((tie, week, tie.away if flipped else tie.home))
    return moves


class _Model:
    def __init__(self, draft: Draft, patch: Patch, work: Work) -> None:
        self.draft, self.patch = draft, patch
        self.cp = CpModel()
        self.costs: list[tuple[Literal, int]] = []
        self.now: dict[int, bool] = {}  # each flag's value in the draft as it stands
        flippable = [tie.series[0] for tie in patch.weeks if patch.flips and tie.can_flip]
        self.flipped = {first: self._flag(False) for first in dict.fromkeys(flippable)}
        self.options = self._list_options([*patch.weeks, *(t for f in self.flipped for t in f.series)])
        for tie in self.options:
            self._one_week(tie)
        self._share_clubs()
        for first in dict.fromkeys(tie.series[0] for tie in self.options):
            self._keep_apart(first.series)
        for team, division in {team: tie.division for tie in self.options for team in tie.teams}.items():
            self._count_runs(team)
            self._balance(team, division)
        if not patch.evict:
            self._bend_no_more()
        self._minimize(work)

    def _flag(self, now: bool) -> IntVar:
        flag = self.cp.new_bool_var("")
        self.cp.add_hint(flag, now)
        self.now[flag.index], self.now[(~flag).index] = now, not now
        return flag

    def _list_options(self, ties: Iterable[Tie]) -> dict[Tie, dict[tuple[int, bool], IntVar]]:
        """For each match, a flag for each week and venue (flipped or not) that the others leave open."""
        draft, present = self.draft, {tie: tie.week for tie in ties}
        for tie in present:
            draft.move(tie, None)
        options = {
            tie: {
                (week, flip): self._flag(week == now and not flip)
                for week in sorted({*self.patch.weeks.get(tie, ()), *([now] if now else [])})
                for flip in ((False, True) if tie.series[0] in self.flipped else (False,))
                if draft.fits(tie.teams[flip], tie.teams[not flip], week)
            }
            for tie, now in present.items()
        }
        self.room = {
            (club, week): draft.room(club, week)
            for tie in options
            for week, flip in options[tie]
            if (club := tie.teams[flip].club)
        }
        for tie, now in present.items():
            draft.move(tie, now)
        return options

    def _one_week(self, tie: Tie) -> None:
        choices = list(self.options[tie].values())
        if tie.week is None or self.patch.evict:
            choices.append(self._flag(tie.week is None))
            self.costs.append((choices[-1], NO_WEEK + EVICTION * (tie is self.patch.evict)))
        self.cp.add_exactly_one(choices)
        flipped = self.flipped.get(tie.series[0])
        for (week, flip), flag in self.options[tie].items():
            if flipped is not None:
                self.cp.add_bool_or([~flag, flipped if flip else ~flipped])
            if self.draft.is_out_of_leg(tie, week):
                self.costs.append((flag, BENT_RULE))

    def _share_clubs(self) -> None:
        hosts: dict[tuple[Club, int], list[IntVar]] = defaultdict(list)
        for tie, options in self.options.items():
            for (week, flip), flag in options.items():
                if club := tie.teams[flip].club:
                    hosts[club, week].append(flag)
        for (club, week), flags in hosts.items():
            if min(len(flags), len(self.draft.diary.members[club])) > self.room[club, week]:
                self.cp.add(LinearExpr.sum(flags) <= self.room[club, week])

    def _placings(self, tie: Tie) -> list[tuple[int, Team, Truth]]:
        """Where the match may be: the week, the home team, and whether it is there."""
        if tie in self.options:
            return [(week, tie.teams[flip], flag) for (week, flip), flag in self.options[tie].items()]
        return [(tie.week, tie.home, True)] if tie.week else []

    def _keep_apart(self, series: Sequence[Tie]) -> None:
        for earlier, later in combinations(series, 2):
            returns = self._placings(later)
            cases = []
            for week, _, there in self._placings(earlier):
                close = [back for then, _, back in returns if too_soon(earlier, week, later, then)]
                cases.append((there, self._either(*((back,) for back in close))))
            self._charge(self._either(*cases), BENT_RULE)

    def _count_runs(self, team: Team) -> None:
        """Charge for each break, and more for a third match running."""
        by_week: dict[int, tuple[list[Truth], list[Truth]]] = defaultdict(lambda: ([], []))
        for tie in self.draft.ties_of[team.key]:
            for week, home, there in self._placings(tie):
                by_week[week][home is team].append(there)
        once: list[Truth] = [False, False]  # the last match was away; was at home
        twice: list[Truth] = [False, False]  # and so was the one before
        for week in sorted(by_week):
            plays = [self._one_of(flags) for flags in by_week[week]]
            self._at_most_one(plays)
            for venue in (0, 1):
                here, unbroken = plays[venue], _negated(plays[1 - venue])
                again = self._either((once[venue], here))
                self._charge(again, BREAK)
                self._charge(self._either((twice[venue], here)), BENT_RULE)
                twice[venue] = self._either((again,), (twice[venue], unbroken))
                once[venue] = self._either((here,), (once[venue], unbroken))

    def _balance(self, team: Team, division: Division) -> None:
        for leg in range(division.meetings):
            ties = [tie for tie in self.draft.ties_of[team.key] if tie.leg == leg]
            swings = [
                (-1 if tie.home is team else 1) * self.flipped[tie.series[0]]
                for tie in ties
                if tie.series[0] in self.flipped
            ]
            if swings:
                homes = sum(tie.home is team for tie in ties)
                excess_now = abs(2 * homes - len(ties)) // 2
                excess = [self._flag(step < excess_now) for step in range(excess_now + 1)]
                self.costs += [(flag, BENT_RULE) for flag in excess]
                self.cp.add(homes + LinearExpr.sum(swings) - LinearExpr.sum(excess) <= (len(ties) + 1) // 2)
                self.cp.add(homes + LinearExpr.sum(swings) + LinearExpr.sum(excess) >= len(ties) // 2)

    def _bend_no_more(self) -> None:
        """The costs say as much, but the solver reasons far better from a count."""
        bends = [flag for flag, cost in self.costs if cost == BENT_RULE]
        self.cp.add(LinearExpr.sum(bends) <= sum(self.now[flag.index] for flag in bends))

    def _minimize(self, work: Work) -> None:
        """A small charge for staying put makes the solver wander among equally good drafts."""
        staying = [f for options in self.options.values() for f in options.values() if self.now[f.index]]
        nudges = work.random.sample(staying, min(3, len(staying)))
        terms = [*((flag, cost * (len(nudges) + 1)) for flag, cost in self.costs), *((f, 1) for f in nudges)]
        self.cp.minimize(LinearExpr.weighted_sum([flag for flag, _ in terms], [cost for _, cost in terms]))

    def _charge(self, truth: Truth, cost: int) -> None:
        if not isinstance(truth, bool):
            self.costs.append((truth, cost))

    def _one_of(self, choices: Sequence[Truth]) -> Truth:
        """Whether one of these is true. No more than one can be."""
        flags = [choice for choice in choices if not isinstance(choice, bool)]
        if not flags:
            return bool(choices)
        if len(flags) == 1:
            return flags[0]
        some = self._flag(any(self.now[flag.index] for flag in flags))
        self.cp.add_exactly_one([~some, *flags])
        return some

    def _at_most_one(self, truths: Sequence[Truth]) -> None:
        if not any(isinstance(truth, bool) for truth in truths):
            self.cp.add_at_most_one(truths)

    def _either(self, *cases: Sequence[Truth]) -> Truth:
        """True at least when every part of some case is. What is already known never reaches the solver."""
        possible = [
            [part for part in case if not isinstance(part, bool)]
            for case in cases
            if not any(part is False for part in case)
        ]
        if not possible or not all(possible):
            return bool(possible)
        if len(possible) == 1 and len(possible[0]) == 1:
            return possible[0][0]
        result = self._flag(any(all(self.now[part.index] for part in case) for case in possible))
        for case in possible:
            self.cp.add_bool_or([result, *(~part for part in case)])
        if len(possible) <= 2:
            for parts in product(*possible):
                self.cp.add_bool_or([~result, *parts])
        return result


def _negated(truth: Truth) -> Truth:
    return not truth if isinstance(truth, bool) else ~truth
