"""A whole record, hand after hand."""

from games.faults import Fault, Illegal
from games.laws import game_over
from games.leads import Precedent
from games.outcomes import game_winner
from games.position import Table
from games.reading.header import WrittenScore
from games.reading.transcript import Transcript, WrittenHand, read
from games.referee.hand import HandReferee
from games.referee.played import PlayReferee
from games.referee.sheet import SheetReferee
from games.rules import Rules
from games.statements import Finish, Tally
from games.translation import gettext as _
from games.verdict import MAX_NOTES, Note, Verdict
from games.words import shortened


def replay(text: str | bytes, *, encoding: str | None = None) -> Verdict:
    """Referee a record. Whatever it holds, the answer is a verdict and never an exception."""
    transcript = read(text, encoding)
    if transcript.rules is None:
        return Verdict(None, (), error=transcript.fault, guessed_encoding=transcript.guessed_encoding)
    return _GameReferee(transcript.rules, transcript).verdict()


class _GameReferee:
    def __init__(self, rules: Rules, transcript: Transcript) -> None:
        self.rules = rules
        self.transcript = transcript
        self.table = Table.seating(rules, transcript.names)
        self.totals = (0,) * rules.sides
        self.precedent = Precedent()
        self.hands: list[HandReferee] = []

    def verdict(self) -> Verdict:
        error, score = self._first_fault(), self.transcript.score
        hands, notes, room = [], [], MAX_NOTES
        for number, hand in enumerate(self.hands, start=1):
            hands.append(hand.verdict(room))
            notes += [Note(number, line, message) for line, message in hand.notes(room)]
            room = max(0, room - len(hand.missed))
        return Verdict(
            rules=self.rules,
            names=self.transcript.names,
            hands=tuple(hands),
            scores=self.totals,
            winner=None if error else game_winner(self.rules, self.totals),
            notes=tuple(notes),
            error=error,
            written_score=score.totals if score else None,
            guessed_encoding=self.transcript.guessed_encoding,
        )

    def _first_fault(self) -> Fault | None:
        for number, written in enumerate(self.transcript.hands, start=1):
            if illegal := self._too_early_or_late() or self._hear_hand(written):
                return Fault(illegal.code, number, illegal.line or written.line, illegal.message)
        return self.transcript.fault or self._wrong_score(self.transcript.score)

    def _too_early_or_late(self) -> Illegal | None:
        if (winner := game_winner(self.rules, self.totals)) is not None:
            return game_over(self.table, winner, self.totals)
        if self.hands and not self.hands[-1].outcome:
            return Illegal("hand_not_over", self.hands[-1].why_not_over(len(self.hands)))
        return None

    def _hear_hand(self, written: WrittenHand) -> Illegal | None:
        hand, refused = self._referee_for(written), None
        self.hands.append(hand)
        hear = hand.hear
        for line, statement in zip(written.lines, written.statements, strict=True):
            try:
                hear(statement, line)
            except Illegal as illegal:
                refused = Illegal(illegal.code, illegal.message, line)
                break
        self.totals = hand.totals()
        if hand.outcome:
            self.precedent = self.precedent.after(self.rules, hand.leader, hand.outcome.winner)
        return hand.hindsight() or refused

    def _referee_for(self, written: WrittenHand) -> HandReferee:
        if written.statements and isinstance(written.statements[0], Tally | Finish):
            return SheetReferee(self.table, self.totals)
        return PlayReferee(self.table, self.totals, self.precedent)

    def _wrong_score(self, written: WrittenScore | None) -> Fault | None:
        if written is None or written.totals == self.totals:
            return None
        said, true = (shortened(" ".join(map(str, totals))) for totals in (written.totals, self.totals))
        message = _("The score is given as %(said)s, but the hands make it %(true)s.")
        return Fault("wrong_score", None, written.line, message % {"said": said, "true": true})
