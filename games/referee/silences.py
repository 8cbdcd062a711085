"""What a seat that missed its turn could have done."""

from collections.abc import Sequence

from games.position import Position
from games.reneges import surely_held
from games.statements import Miss
from games.tiles import TileSet, unpack
from games.trail import Step
from games.translation import gettext as _
from games.words import either


def notes_on_silent_turns(steps: Sequence[Step], last: Position) -> list[tuple[int, str]]:
    """Each with its line. Later moves and the racks turned up may show what the seat held."""
    notes = [
        (step.line, _note(step, sure, last))
        for step, sure in surely_held(steps, last)
        if isinstance(step.move, Miss)
    ]
    return notes[::-1]


def _note(step: Step, sure: TileSet, last: Position) -> str:
    position, playable = step.position, sure & step.position.fitting
    if not position.line:
        message = _("%(name)s missed a turn, and could have played any tile.")
    elif playable:
        message = _("%(name)s missed a turn, and could have played %(tiles)s.")
    elif position.drawable and position.dealt:
        message = _("%(name)s missed a turn, and could have drawn.")
    elif position.drawable:
        message = _("%(name)s missed a turn, and could have played or drawn.")
    elif last.hidden(step.move.seat) and last.unseen & position.fitting:
        message = _(
            "%(name)s missed a turn, and had nothing to draw; "
            "the record does not show whether a tile would have fitted."
        )
    else:
        message = _("%(name)s missed a turn, and could neither have played nor drawn.")
    return message % {"name": last.table.names[step.move.seat], "tiles": either(unpack(playable))}
