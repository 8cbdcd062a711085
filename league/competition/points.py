"""A points scheme: what each way of ending a match is worth to each side."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Generic

from league.competition.matches import Match, Outcome, Side, Team
from league.competition.meaning import Meaning, Treatment, Verdict, meaning_of
from league.competition.numbers import ZERO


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
class PointsScheme(Treatment):
    win: Decimal = Decimal(2)
    draw: Decimal = Decimal(1)
    loss: Decimal = ZERO
    per_game: Decimal = ZERO
    close_loss_bonus: Decimal = ZERO
    close_loss_margin: Decimal = Decimal(1)
    big_win_bonus: Decimal = ZERO
    big_win_margin: Decimal = Decimal(9)
    forfeit_penalty: Decimal = ZERO
    conceded_game_penalty: Decimal = ZERO

    def outings(self, match: Match[Team]) -> list[Outing[Team]]:
        """What the match gives each side: nothing at all if it does not count."""
        if (meaning := meaning_of(match, self)) is None:
            return []
        if match.away is None:
            points = self._points("won", self.walkover_for, self.walkover_against)
            return [Outing(match.home, None, "won", ZERO, ZERO, points)]
        return [
            self._outing(meaning, Side.HOME, match.home, match.away),
            self._outing(meaning, Side.AWAY, match.away, match.home),
        ]

    def _outing(self, meaning: Meaning[Team], side: Side, team: Team, opponent: Team) -> Outing[Team]:
        verdict, scored, against = meaning.verdict(side), meaning.score(side), meaning.against(side)
        if meaning.decided_by == "both_forfeit":
            return Outing(team, opponent, verdict, scored, against, -self.forfeit_penalty)
        penalty = meaning.match.games_conceded[side is Side.AWAY] * self.conceded_game_penalty
        if meaning.match.outcome is Outcome.WALKOVER and verdict == "lost":
            penalty += self.forfeit_penalty
        return Outing(
            team, opponent, verdict, scored, against, self._points(verdict, scored, against) - penalty
        )

    def _points(self, verdict: Verdict, scored: Decimal, against: Decimal) -> Decimal:
        points = {"won": self.win, "drawn": self.draw, "lost": self.loss}[verdict] + self.per_game * scored
        if verdict == "won" and scored - against >= self.big_win_margin:
            points += self.big_win_bonus
        if verdict == "lost" and 0 < against - scored <= self.close_loss_margin:
            points += self.close_loss_bonus
        return points
