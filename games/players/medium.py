"""The player that follows the advice, and the hints that explain it."""

from math import fsum
from random import Random
from typing import NamedTuple

from games.game import View
from games.players.advice import ADVICE
from games.players.choices import Choice, choices
from games.players.knowledge import Knowledge
from games.statements import Discard, Draw, Move, Pass, Play

_FORCED = {
    Play: "It is the only tile that you can play.",
    Draw: "None of your tiles fits, so you have to draw.",
    Pass: "None of your tiles fits and there is nothing to draw, so you have to pass.",
    Discard: "This tile fits neither end, so you have to discard it.",
}
_NO_PREFERENCE = "There is little to choose between your moves, and this is as good as any."


class Hint(NamedTuple):
    """A move, and a sentence that tells the player why."""

    move: Move
    reason: str


def medium_player(view: View, rng: Random) -> Move:
    return hint(view).move


def hint(view: View) -> Hint:
    """Medium's move, and the advice that does most to set it apart. Raises `ValueError` out of turn."""
    if not view.moves:
        raise ValueError("It is not this seat's turn.")
    offered = choices(view)
    if len(offered) < 2:
        move = offered[0].play if offered else view.moves[0]
        return Hint(move, _FORCED[type(move)])
    known = Knowledge.of(view)
    marks = {choice.play: _marks(known, choice) for choice in offered}
    best = max(marks, key=lambda play: fsum(marks[play]))
    return Hint(best, _reason(marks.pop(best), list(marks.values())))


def opinion(known: Knowledge, choice: Choice) -> float:
    """What the advice makes of a choice, roughly in pips."""
    return fsum(_marks(known, choice))


def _marks(known: Knowledge, choice: Choice) -> list[float]:
    return [advice.weight * advice.merit(known, choice) for advice in ADVICE]


def _reason(best: list[float], others: list[list[float]]) -> str:
    leads = {
        advice.reason: fsum(mark - other for other in rest)
        for advice, mark, *rest in zip(ADVICE, best, *others, strict=True)
        if mark > advice.weight * advice.holds_above
    }
    reason = max(leads, key=leads.__getitem__, default=None)
    return reason if reason and leads[reason] > 0 else _NO_PREFERENCE
