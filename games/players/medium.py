"""The player that follows the advice, and the hints that explain it."""

from math import fsum
from random import Random
from typing import NamedTuple

from games.game import View
from games.players.advice import ADVICE
from games.players.choices import Choice, choices
from games.players.knowledge import Knowledge
from games.statements import Discard, Draw, Move, Pass, Play
from games.translation import gettext as _
from games.translation import gettext_noop

_FORCED = {
    Play: gettext_noop("It is the only tile that you can play."),
    Draw: gettext_noop("None of your tiles fits, so you have to draw."),
    Pass: gettext_noop("None of your tiles fits and there is nothing to draw, so you have to pass."),
    Discard: gettext_noop("This tile fits neither end, so you have to discard it."),
}
_NO_PREFERENCE = gettext_noop("There is little to choose between your moves, and this is as good as any.")


class Hint(NamedTuple):
    """A move, and a sentence that tells the player why."""

    move: Move
    reason: str


def medium_player(view: View, rng: Random) -> Move:
    return _advised(view).move


def hint(view: View) -> Hint:
    """Medium's move, and the advice that does most to set it apart. Raises `ValueError` out of turn."""
    move, reason = _advised(view)
    return Hint(move, _(reason))


def _advised(view: View) -> Hint:
    """With its reason not yet translated."""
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
