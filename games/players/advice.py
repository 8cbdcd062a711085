"""The known advice on how to play, each piece a small rule that measures one merit of a choice."""

from collections.abc import Callable
from typing import NamedTuple

from games.players.choices import Choice
from games.players.knowledge import Knowledge


class Advice(NamedTuple):
    merit: Callable[[Knowledge, Choice], float]
    weight: float
    reason: str


def shed_heavy_tiles(known: Knowledge, choice: Choice) -> float:
    return choice.play.tile.pips


def keep_matadors(known: Knowledge, choice: Choice) -> float:
    matadors = known.view.rules.join.matadors
    return bool(choice.rack & matadors and not choice.play.tile.bit & matadors)


def keep_a_run(known: Knowledge, choice: Choice) -> float:
    return min(2, (choice.rack & choice.fitting & ~known.view.rules.join.matadors).bit_count())


def count_the_tiles(known: Knowledge, choice: Choice) -> float:
    return known.chance_of_none(known.opponent, choice.fitting)


ADVICE = (
    Advice(shed_heavy_tiles, 0.5, "It sheds a heavy tile, which would count against you at the end."),
    Advice(keep_matadors, 8, "It keeps your matador for when nothing else fits."),
    Advice(keep_a_run, 2, "It leaves an end that you can play on again."),
    Advice(count_the_tiles, 15, "Few of the tiles that you cannot see will fit these ends."),
)
