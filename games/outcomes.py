"""From the end of a hand to the scores, and from the scores to the end of the game."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from games import scoring
from games.rules import Rules

Ending = Literal["out", "blocked", "target"]
Scores: TypeAlias = tuple[int, ...]


class Outcome(NamedTuple):
    """How a hand ended, the side that won it if any did, and the game's totals after it."""

    end: Ending
    winner: int | None
    totals: Scores


def add_points(rules: Rules, totals: Scores, side: int, points: int) -> Scores:
    total = totals[side] + points
    if total > rules.target and rules.rule_set.exact_target:
        return totals
    return (*totals[:side], total, *totals[side + 1 :])


def game_winner(rules: Rules, totals: Scores) -> int | None:
    best = max(totals)
    return scoring.sole(best, totals) if best >= rules.target else None


def seats_that_count(rules: Rules, out: int | None) -> list[int]:
    """Whose pips the score needs, when this seat went out or, for None, the hand was blocked."""
    if out is None:
        return list(range(rules.seats)) if rules.blocked_award else []
    if rules.out_award is scoring.one_chalk:
        return []
    exempt = [out] if rules.out_award is scoring.all_pips else rules.seats_of(rules.side_of(out))
    return [seat for seat in range(rules.seats) if seat not in exempt]


def settle(rules: Rules, totals: Scores, out: int | None, pips: Mapping[int, int]) -> Outcome:
    """Score a hand, given the pips of at least the `seats_that_count`."""
    by_side = [0] * rules.sides
    for seat, number in pips.items():
        by_side[rules.side_of(seat)] += number
    award = rules.blocked_award if out is None else rules.out_award
    if award is None:
        return Outcome("blocked", None, totals)
    winner = scoring.sole(min(by_side), by_side) if out is None else rules.side_of(out)
    for side, points in enumerate(award(by_side, winner)):
        totals = add_points(rules, totals, side, points) if points else totals
    return Outcome("blocked" if out is None else "out", winner, totals)
