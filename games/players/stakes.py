"""What a score is worth to a player, in pips, so that one set of weights serves every game."""

from games import scoring
from games.outcomes import Scores, game_winner
from games.rules import Rules

_A_HAND = 20
_A_PEG = 4
_THE_GAME = 30


def pips_count(rules: Rules) -> bool:
    """Whether the pips left in a rack can affect the score."""
    return rules.blocked_award is not None


def point_worth(rules: Rules) -> int:
    if rules.out_award is not scoring.one_chalk:
        return 1
    return _A_PEG if rules.in_play else _A_HAND


def standing(rules: Rules, side: int, totals: Scores) -> int:
    """The side's lead over its nearest rival. Points past the target are no use, but winning is."""
    useful = [min(total, rules.target) for total in totals]
    lead = (useful.pop(side) - max(useful)) * point_worth(rules)
    winner = game_winner(rules, totals)
    return lead if winner is None else lead + (_THE_GAME if winner == side else -_THE_GAME)
