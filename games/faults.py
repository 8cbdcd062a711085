"""What can be wrong with a move or a record."""

from dataclasses import dataclass
from typing import Literal

from games.translation import gettext as _
from games.translation import pgettext

Code = Literal[
    "syntax",
    "bad_rules",
    "bad_deal",
    "wrong_leader",
    "out_of_turn",
    "not_held",
    "does_not_fit",
    "ambiguous",
    "must_play",
    "must_draw",
    "cannot_draw",
    "hand_not_over",
    "hand_over",
    "game_over",
    "wrong_score",
]


class Illegal(Exception):
    """A move or statement that the rules refuse. `line` is given where an earlier one is to blame."""

    def __init__(self, code: Code, message: str, line: int | None = None) -> None:
        super().__init__(code, message, line)
        self.code = code
        self.message = message
        self.line = line

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Fault:
    """Why a record is invalid. `hand` and `line` count from 1, and are None where none is to blame."""

    code: Code
    hand: int | None
    line: int | None
    message: str

    def __str__(self) -> str:
        about = {"hand": self.hand, "line": self.line, "message": self.message}
        if self.hand and self.line:
            return _("Hand %(hand)s, line %(line)s: %(message)s") % about
        if self.hand:
            return _("Hand %(hand)s: %(message)s") % about
        return pgettext("of a record", "Line %(line)s: %(message)s") % about if self.line else self.message
