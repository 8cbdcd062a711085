"""What a result means. Tables, brackets, ratings and players' records all ask here."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Generic, Literal

from league.competition.cards import CardFormat
from league.competition.matches import SCORED, Match, Outcome, Pair, Side, Team, ahead
from league.competition.numbers import ZERO

Verdict = Literal["won", "drawn", "lost"]
Measure = Literal["score", "games"]

# For each way of winning a match, what is compared, in order.
MEASURES: dict[str, tuple[Measure, ...]] = {
    "score": ("score",),
    "games": ("games",),
    "games_then_score": ("games", "score"),
}


@dataclass(frozen=True, kw_only=True)
class Treatment:
    """What wins a match, and how one counts that was not played out, or did not go to its winners."""

    won_on: str = "score"
    walkover_for: Decimal = ZERO
    walkover_against: Decimal = ZERO
    both_forfeit_against: Decimal = ZERO
    abandoned_counts_as: str = "stands"  # or "draw", or "void"
    awarded_counts_as: str = "walkover"  # or "stands": the card's score, but the other side's win


@dataclass(slots=True)
class Meaning(Generic[Team]):
    """The scores and the games are those that count, which need not be the card's."""

    match: Match[Team]
    winner: Side | None
    scores: Pair
    games: Pair
    decided_by: Literal["play", "award", "called_a_draw", "both_forfeit"]
    play_stands: bool  # whether it counts for those who played it
    measures: tuple[Measure, ...]

    def verdict(self, side: Side) -> Verdict:
        if self.winner is None:
            return "lost" if self.decided_by == "both_forfeit" else "drawn"
        return "won" if self.winner is side else "lost"

    def figures(self, side: Side, measure: Measure = "score") -> Pair:
        """For that side, and against it. If both forfeit, each has something against it that neither made."""
        home, away = self.games if measure == "games" else self.scores
        ours, theirs = (home, away) if side is Side.HOME else (away, home)
        return ZERO if self.decided_by == "both_forfeit" else ours, theirs


def meaning_of(match: Match[Team], treatment: Treatment) -> Meaning[Team] | None:
    """None if it counts for nothing."""
    outcome, scores = match.outcome, (match.home_score, match.away_score)
    games = match.games or scores
    # A bare score can only be judged by itself.
    measures = MEASURES[treatment.won_on if any(games) or outcome not in SCORED else "score"]
    if outcome is Outcome.PLAYED or (
        outcome is Outcome.ABANDONED and treatment.abandoned_counts_as == "stands"
    ):
        winners = (ahead(*(games if measure == "games" else scores)) for measure in measures)
        return Meaning(match, next(filter(None, winners), None), scores, games, "play", True, measures)
    if outcome is Outcome.ABANDONED and treatment.abandoned_counts_as == "draw":
        return Meaning(match, None, scores, games, "called_a_draw", True, measures)
    if outcome is Outcome.AWARDED and treatment.awarded_counts_as == "stands":
        return Meaning(match, match.awarded_to, scores, games, "award", True, measures)
    if outcome in (Outcome.WALKOVER, Outcome.AWARDED):
        scores, games = _given(match, treatment.walkover_for, treatment.walkover_against)
        if match.awarded_to is Side.AWAY:
            scores, games = scores[::-1], games[::-1]
        return Meaning(match, match.awarded_to, scores, games, "award", False, MEASURES[treatment.won_on])
    if outcome is Outcome.BOTH_FORFEIT:
        (score, _), (lost, _) = _given(match, treatment.both_forfeit_against, ZERO)
        lost = lost if score else ZERO
        return Meaning(match, None, (score, score), (lost, lost), "both_forfeit", False, measures)
    return None


def _given(match: Match[Team], winners: Decimal, losers: Decimal) -> tuple[Pair, Pair]:
    """The score and the games of a match that was not played, the winners' first."""
    lines = Decimal(match.lines)
    if match.games is not None:
        return (winners, losers), (lines, ZERO)
    if lines:
        winners, losers = min(winners, lines), max(ZERO, min(losers, lines - winners))
    return (winners, losers), (winners, losers)


def parts_of(match: Match[Team], card: CardFormat, treatment: Treatment) -> dict[str, Match[Team]]:
    """The matches that one fixture makes in a table, by section. One with no sections is under "".

    What was played is as its own card had it. Only what was not goes by the present format.
    """
    unknown = (ZERO, ZERO) if card.adds_scores else None
    is_given = match.outcome is Outcome.AWARDED and treatment.awarded_counts_as != "stands"
    if match.outcome in SCORED and match.away is not None and not is_given:
        return {
            each.name: replace(
                match, home_score=each.home_score, away_score=each.away_score, games=each.games, sections=()
            )
            for each in match.sections
            if match.outcome is not Outcome.ABANDONED or each.home_score or each.away_score
        } or {"": match}
    sections = card.sections or {"": len(card.lines) if card.adds_scores else 0}
    return {name: replace(match, games=unknown, lines=lines, sections=()) for name, lines in sections.items()}
