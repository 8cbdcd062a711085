"""What the referees of both kinds of hand have in common."""

from abc import ABC, abstractmethod
from operator import sub

from games.faults import Illegal
from games.laws import game_over
from games.outcomes import Ending, Outcome, Scores, game_winner
from games.position import Table
from games.statements import Statement
from games.translation import gettext as _
from games.verdict import HandVerdict


class HandReferee(ABC):
    """Hears one hand's statements in order, and raises `Illegal` at the first that is at fault."""

    def __init__(self, table: Table, before: Scores) -> None:
        self.table = table
        self.rules = table.rules
        self.before = before
        self.leader: int | None = None
        self.outcome: Outcome | None = None
        self.missed: list[int] = []
        """The line of each silent turn."""

    @abstractmethod
    def hear(self, statement: Statement, line: int) -> None: ...

    @abstractmethod
    def running_totals(self) -> Scores:
        """The game's totals with the points made in play so far."""

    @abstractmethod
    def why_not_over(self, number: int) -> str:
        """What the hand, which has this number, lacks for an outcome."""

    @abstractmethod
    def verdict(self, room: int) -> HandVerdict:
        """`room` is how many silent turns may still have a note."""

    def hindsight(self) -> Illegal | None:
        """A fault that only the statements taken together show."""
        return None

    def notes(self, room: int) -> list[tuple[int, str]]:
        """Each with its line."""
        return []

    def totals(self) -> Scores:
        return self.outcome.totals if self.outcome else self.running_totals()

    def result(self) -> tuple[Ending | None, int | None, Scores]:
        """How the hand ended, who won it, and what each side made in it."""
        made = tuple(map(sub, self.totals(), self.before))
        return (self.outcome.end, self.outcome.winner, made) if self.outcome else (None, None, made)

    def check_game_is_on(self) -> None:
        if (winner := game_winner(self.rules, self.totals())) is not None:
            raise game_over(self.table, winner, self.totals())


def mixed_kinds(statement: Statement) -> Illegal:
    message = _(
        "“%(statement)s” has no place in this hand: "
        "a hand is written either with its tiles or as on a score sheet, not both."
    )
    return Illegal("syntax", message % {"statement": statement})
