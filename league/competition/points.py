"""A points scheme: what each way of ending a match is worth to each side."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Generic, Literal

from league.competition.matches import Match, Outcome, Side, Team
from league.competition.numbers import ZERO

Verdict = Literal["won", "drawn", "lost"]


@dataclass(frozen=True, slots=True)
class Outing(Generic[Team]):
    """One team's share of one match."""

    team: Team
    opponent: Team | None
    verdict: Verdict
    scored: Decimal
    against: Decimal
    points: Decimal


@dataclass(frozen=True, kw_only=True)
class PointsScheme:
    win: Decimal = Decimal(2)
    draw: Decimal = Decimal(1)
    loss: Decimal = ZERO
    per_game: Decimal = ZERO
    close_loss_bonus: Decimal = ZERO
    close_loss_margin: Decimal = Decimal(1)
    big_win_bonus: Decimal = ZERO
    big_win_margin: Decimal = Decimal(9)
    walkover_for: Decimal = ZERO
    walkover_against: Decimal = ZERO
    forfeit_penalty: Decimal = ZERO
    conceded_game_penalty: Decimal = ZERO
    abandoned_counts_as: str = "stands"  # or "draw", or "void"
    awarded_counts_as: str = "walkover"  # or "stands": the card's score, but the other side's win

    def outings(self, match: Match[Team]) -> list[Outing[Team]]:
        """What the match gives each side: nothing at all if it does not count."""
        if not self._counts(match.outcome):
            return []
        if match.away is None:
            points = self._points("won", self.walkover_for, self.walkover_against)
            return [Outing(match.home, None, "won", ZERO, ZERO, points)]
        home = Outing(match.home, match.away, "drawn", match.home_score, match.away_score, ZERO)
        away = Outing(match.away, match.home, "drawn", match.away_score, match.home_score, ZERO)
        return [
            self._settle(home, match, Side.HOME, match.games_conceded[0]),
            self._settle(away, match, Side.AWAY, match.games_conceded[1]),
        ]

    def _counts(self, outcome: Outcome) -> bool:
        if outcome is Outcome.ABANDONED:
            return self.abandoned_counts_as != "void"
        return outcome not in (Outcome.VOID, Outcome.UNPLAYED)

    def _settle(self, outing: Outing[Team], match: Match[Team], side: Side, conceded: int) -> Outing[Team]:
        if match.outcome is Outcome.BOTH_FORFEIT:
            return replace(outing, verdict="lost", scored=ZERO, against=ZERO, points=-self.forfeit_penalty)

        verdict = self.verdict(match, side)
        scored, against = outing.scored, outing.against
        penalty = conceded * self.conceded_game_penalty
        awarded = match.outcome is Outcome.AWARDED
        if match.outcome is Outcome.WALKOVER or (awarded and self.awarded_counts_as == "walkover"):
            scored, against = self.walkover_for, self.walkover_against
            if verdict == "lost":
                scored, against = against, scored
                penalty += ZERO if awarded else self.forfeit_penalty
        points = self._points(verdict, scored, against) - penalty
        return Outing(outing.team, outing.opponent, verdict, scored, against, points)

    def verdict(self, match: Match[Team], side: Side) -> Verdict:
        """For a match that has a score or was given to one side."""
        if match.awarded_to:
            return "won" if match.awarded_to is side else "lost"
        called_a_draw = match.outcome is Outcome.ABANDONED and self.abandoned_counts_as == "draw"
        if called_a_draw or match.home_score == match.away_score:
            return "drawn"
        return "won" if (match.home_score > match.away_score) == (side is Side.HOME) else "lost"

    def _points(self, verdict: Verdict, scored: Decimal, against: Decimal) -> Decimal:
        points = {"won": self.win, "drawn": self.draw, "lost": self.loss}[verdict] + self.per_game * scored
        if verdict == "won" and scored - against >= self.big_win_margin:
            points += self.big_win_bonus
        if verdict == "lost" and 0 < against - scored <= self.close_loss_margin:
            points += self.close_loss_bonus
        return points
