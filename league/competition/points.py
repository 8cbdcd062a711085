"""A points scheme: what each way of ending a match is worth to each side."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Generic

from league.competition.matches import Match, Outcome, Side, Team
from league.competition.meaning import Meaning, Measure, Treatment, Verdict, meaning_of
from league.competition.numbers import ZERO


@dataclass(frozen=True, slots=True)
class Outing(Generic[Team]):
    """One team's share of one match."""

    team: Team
    opponent: Team | None
    side: Side | None  # a bye is neither at home nor away
    verdict: Verdict
    scored: Decimal
    against: Decimal
    games_won: Decimal
    games_lost: Decimal
    points: Decimal
    is_forfeit: bool = False
    margin: Decimal | None = None  # of a bye, where the scheme gives it one


@dataclass(frozen=True, kw_only=True)
class PointsScheme(Treatment):
    win: Decimal = Decimal(2)
    draw: Decimal = Decimal(1)
    loss: Decimal = ZERO
    per_game: Decimal = ZERO
    per_game_counts: Measure = "score"  # the two differ only on a card that adds up scores
    close_loss_bonus: Decimal = ZERO
    close_loss_margin: Decimal = Decimal(1)
    big_win_bonus: Decimal = ZERO
    big_win_margin: Decimal = Decimal(9)
    forfeit_penalty: Decimal = ZERO
    conceded_game_penalty: Decimal = ZERO
    bye_points: Decimal | None = None
    bye_score: Decimal | None = None

    def outings(self, match: Match[Team]) -> list[Outing[Team]]:
        """What the match gives each side: nothing at all if it does not count."""
        if (meaning := meaning_of(match, self)) is None:
            return []
        if match.away is None:
            return [self._bye(match)]
        return [
            self._outing(meaning, Side.HOME, match.home, match.away),
            self._outing(meaning, Side.AWAY, match.away, match.home),
        ]

    def _bye(self, match: Match[Team]) -> Outing[Team]:
        """By default it has a walkover's points, and adds no score. One that is worth less is no win."""
        walkover = meaning_of(replace(match, outcome=Outcome.WALKOVER, awarded_to=Side.HOME), self)
        assert walkover
        points, score = self._points(walkover, Side.HOME), self.bye_score or ZERO
        if self.bye_points is not None and self.bye_points < min(points, self.win or points):
            verdict: Verdict = "drawn" if self.bye_points > self.loss else "lost"
            return Outing(
                match.home, None, None, verdict, score, ZERO, ZERO, ZERO, self.bye_points, margin=score
            )
        games = ZERO if match.games is None else walkover.games[0]
        points = points if self.bye_points is None else self.bye_points
        return Outing(match.home, None, None, "won", score, ZERO, games, ZERO, points, margin=self.bye_score)

    def _outing(self, meaning: Meaning[Team], side: Side, team: Team, opponent: Team) -> Outing[Team]:
        verdict, match = meaning.verdict(side), meaning.match
        is_forfeit = verdict == "lost" and match.outcome in (Outcome.WALKOVER, Outcome.BOTH_FORFEIT)
        points = ZERO if meaning.decided_by == "both_forfeit" else self._points(meaning, side)
        points -= match.games_conceded[side is Side.AWAY] * self.conceded_game_penalty
        points -= is_forfeit * self.forfeit_penalty
        figures = *meaning.figures(side), *meaning.figures(side, "games")
        return Outing(team, opponent, side, verdict, *figures, points, is_forfeit)

    def _points(self, meaning: Meaning[Team], side: Side) -> Decimal:
        verdict = meaning.verdict(side)
        points = {"won": self.win, "drawn": self.draw, "lost": self.loss}[verdict]
        points += self.per_game * meaning.figures(side, self.per_game_counts)[0]
        ours, theirs = meaning.figures(side, meaning.measures[0])
        if verdict == "won" and ours - theirs >= self.big_win_margin:
            points += self.big_win_bonus
        was_beaten = ours < theirs or meaning.decided_by == "play"
        if verdict == "lost" and was_beaten and theirs - ours <= self.close_loss_margin:
            points += self.close_loss_bonus
        return points
