"""What a result means. Tables, brackets, ratings and players' records all ask here."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, Literal

from league.competition.matches import Match, Outcome, Side, Team, ahead
from league.competition.numbers import ZERO

Verdict = Literal["won", "drawn", "lost"]


@dataclass(frozen=True, kw_only=True)
class Treatment:
    """How a competition treats a match that was not played out, or did not go to its winners."""

    walkover_for: Decimal = ZERO
    walkover_against: Decimal = ZERO
    both_forfeit_against: Decimal = ZERO
    abandoned_counts_as: str = "stands"  # or "draw", or "void"
    awarded_counts_as: str = "walkover"  # or "stands": the card's score, but the other side's win


@dataclass(slots=True)
class Meaning(Generic[Team]):
    """The scores are those that count, which need not be the card's."""

    match: Match[Team]
    winner: Side | None
    home_score: Decimal
    away_score: Decimal
    decided_by: Literal["score", "award", "called_a_draw", "both_forfeit"]
    play_stands: bool  # whether it counts for those who played it
    against_both: Decimal = ZERO  # which neither side has scored

    def verdict(self, side: Side) -> Verdict:
        if self.winner is None:
            return "lost" if self.decided_by == "both_forfeit" else "drawn"
        return "won" if self.winner is side else "lost"

    def score(self, side: Side) -> Decimal:
        return self.home_score if side is Side.HOME else self.away_score

    def against(self, side: Side) -> Decimal:
        return self.score(side.other) + self.against_both


def meaning_of(match: Match[Team], treatment: Treatment) -> Meaning[Team] | None:
    """None if it counts for nothing."""
    outcome, home, away = match.outcome, match.home_score, match.away_score
    if outcome is Outcome.PLAYED or (
        outcome is Outcome.ABANDONED and treatment.abandoned_counts_as == "stands"
    ):
        winner = ahead(home, away)
        return Meaning(match, winner, home, away, "score", play_stands=True)
    if outcome is Outcome.ABANDONED and treatment.abandoned_counts_as == "draw":
        return Meaning(match, None, home, away, "called_a_draw", play_stands=True)
    if outcome is Outcome.AWARDED and treatment.awarded_counts_as == "stands":
        return Meaning(match, match.awarded_to, home, away, "award", play_stands=True)
    if outcome in (Outcome.WALKOVER, Outcome.AWARDED):
        scores = treatment.walkover_for, treatment.walkover_against
        home, away = scores if match.awarded_to is Side.HOME else scores[::-1]
        return Meaning(match, match.awarded_to, home, away, "award", play_stands=False)
    if outcome is Outcome.BOTH_FORFEIT:
        against = treatment.both_forfeit_against
        return Meaning(match, None, ZERO, ZERO, "both_forfeit", play_stands=False, against_both=against)
    return None
