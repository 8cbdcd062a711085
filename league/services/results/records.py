"""A game's record, refereed once: before the league's lock is taken, and never again when it is stored."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

import games
from games.outcomes import Scores, game_winner
from games.reading.transcript import rules_in
from league.errors import Refused
from league.models import Game
from league.models.games import Hand


class Refereed(str):
    """A record's text, which carries what the referee made of it, as a `SafeString` carries its safety.

    A legal one is in the form that is stored: canonical, and naming nobody.
    """

    hands: Sequence[Hand] = ()
    fault: games.Fault | None = None

    @classmethod
    def of(cls, game: Game) -> Self:
        record = cls(game.record)
        record.hands = game.hands
        return record

    @cached_property
    def rules(self) -> games.Rules:
        return rules_in(self)

    @property
    def scores(self) -> Scores:
        return tuple(sum(hand["scores"][side] for hand in self.hands) for side in range(self.rules.sides))

    @property
    def is_finished(self) -> bool:
        return game_winner(self.rules, self.scores) is not None


def refereed(text: str) -> Refereed:
    """It refuses nothing, so that a fault can be reported in its turn. A second call costs nothing."""
    if isinstance(text, Refereed):
        return text
    if not text:
        return Refereed()
    verdict = games.replay(text)
    legal = verdict.record
    record = Refereed(legal.without_names().text() if legal else text)
    record.hands = [Hand(end=hand.end, scores=list(hand.scores)) for hand in verdict.hands]
    record.fault = verdict.error
    return record


def legal_record(text: str) -> Refereed:
    record = refereed(text)
    if fault := record.fault:
        raise Refused(str(fault), field="record", code=fault.code)
    return record
