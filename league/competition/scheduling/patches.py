"""Choosing which part of a draft the solver may change."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from league.competition.scheduling.draft import Draft, Tie
from league.competition.scheduling.problem import Division, Team

Shape = Callable[[Draft, Tie, Random], tuple[dict[Tie, Sequence[int]], bool]]


@dataclass(frozen=True)
class Patch:
    weeks: Mapping[Tie, Sequence[int]]
    """For each match, where it may go besides its present week."""
    flips: bool
    """Whether venues may be reversed."""
    evict: Tie | None = None
    """A match without a week, which may take one from any other."""


def patch_around(draft: Draft, tie: Tie, shape: Shape, random: Random, *, stuck: bool) -> Patch:
    """Matches keep to their legs, until one cannot be given a week there."""
    weeks, flips = shape(draft, tie, random)
    within_legs = {
        other: [week for week in open_to if not draft.is_out_of_leg(other, week)]
        for other, open_to in weeks.items()
        if not other.fixed
    }
    evict = tie if tie.week is None else None
    if evict and stuck:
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


SHAPES: tuple[Shape, ...] = (_some_weeks, _some_teams, _some_shifts, _every_venue)
