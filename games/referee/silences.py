"""What a seat that missed its turn could have done."""

from collections.abc import Sequence

from games.position import Position
from games.reneges import surely_held
from games.statements import Miss
from games.tiles import TileSet, unpack
from games.trail import Step
from games.words import either


def notes_on_silent_turns(steps: Sequence[Step], last: Position) -> list[tuple[int, str]]:
    """Each with its line. Later moves and the racks turned up may show what the seat held."""
    notes = [
        (step.line, f"{last.table.names[step.move.seat]} missed a turn, and {_could(step, sure, last)}.")
        for step, sure in surely_held(steps, last)
        if isinstance(step.move, Miss)
    ]
    return notes[::-1]


def _could(step: Step, sure: TileSet, last: Position) -> str:
    position = step.position
    if not position.line:
        return "could have played any tile"
    if playable := sure & position.fitting:
        return f"could have played {either(unpack(playable))}"
    if position.drawable:
        return "could have drawn" if position.dealt else "could have played or drawn"
    if last.hidden(step.move.seat) and last.unseen & position.fitting:
        return "had nothing to draw; the record does not show whether a tile would have fitted"
    return "could neither have played nor drawn"
