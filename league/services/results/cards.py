"""A card: what someone says happened in a match, at whatever depth they know it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple, Self

from league.competition.matches import Match, Outcome, Pair, Section, Side, Team
from league.competition.numbers import ZERO
from league.models import Fixture, Game, Result, Slip
from league.services.results.records import Refereed, refereed

SIDES = (Side.HOME, Side.AWAY)


class Newcomer(NamedTuple):
    """A player on a card who is not in the league yet, and so has no id."""

    name: str


Seat = int | Newcomer


@dataclass(frozen=True, kw_only=True)
class CardGame:
    """One game. A record determines the scores, and the scores determine the winner."""

    line: int
    home_players: tuple[Seat, ...] = ()
    away_players: tuple[Seat, ...] = ()
    winner: Side | None = None
    drawn: bool = False
    conceded: bool = False
    home_score: int | None = None
    away_score: int | None = None
    record: str = ""
    # These are filled in from the card format.
    rules: str = ""
    section: str = ""
    a_side: int | None = field(default=None, compare=False)

    @classmethod
    def of(cls, game: Game) -> Self:
        home_score, away_score = game.scores or (None, None)
        seats = game.appearances.all()
        return cls(
            line=game.line or 0,
            home_players=tuple(seat.player_id for seat in seats if seat.side == 0),
            away_players=tuple(seat.player_id for seat in seats if seat.side == 1),
            winner=None if game.winner is None else SIDES[game.winner],
            drawn=game.winner is None and home_score == away_score and not game.record,
            conceded=game.is_conceded,
            home_score=home_score,
            away_score=away_score,
            record=game.record and Refereed.of(game),
            rules=game.rules,
            section=game.section,
            a_side=game.a_side,
        )

    @property
    def scores(self) -> tuple[int, int] | None:
        return (
            None if self.home_score is None or self.away_score is None else (self.home_score, self.away_score)
        )

    def as_slip(self, fixture: Fixture, revision: int = 0) -> Slip:
        """Not stored. It has no players or record."""
        return Slip(
            fixture=fixture,
            revision=revision,
            line=self.line,
            home_score=self.home_score,
            away_score=self.away_score,
            winner=self.winner or "",
            is_conceded=self.conceded,
        )

    def players(self, side: Side) -> tuple[Seat, ...]:
        return self.home_players if side is Side.HOME else self.away_players

    def agrees_with(self, other: Self) -> bool:
        """Neither the players nor a score that only one of the two gives is a disagreement."""
        same_outcome = (self.line, self.winner, self.conceded) == (other.line, other.winner, other.conceded)
        return same_outcome and len({self.scores, other.scores} - {None}) < 2

    def pooled(self, other: Self, side: Side) -> Self:
        """`other` is that side's, and so knows its players best. Its score is taken only if the two agree."""
        players = {
            side: other.players(side) or self.players(side),
            side.other: self.players(side.other) or other.players(side.other),
        }
        seated = replace(self, home_players=players[Side.HOME], away_players=players[Side.AWAY])
        if not self.agrees_with(other):
            return seated
        scored = self if self.scores else other
        return replace(
            seated,
            home_score=scored.home_score,
            away_score=scored.away_score,
            record=self.record or other.record,
        )

    @property
    def has_a_player_on_both_sides(self) -> bool:
        return bool(set(self.home_players) & set(self.away_players))


@dataclass(frozen=True, kw_only=True)
class Card:
    """A score, or sections or games that add up to one, or another outcome altogether."""

    home_score: Decimal | None = None
    away_score: Decimal | None = None
    sections: tuple[Section, ...] = ()
    games: tuple[CardGame, ...] = ()
    outcome: Outcome = Outcome.PLAYED
    awarded_to: Side | None = None
    decider: Side | None = None  # who won the extra game, where a cup tie is level
    games_won: Pair | None = field(default=None, compare=False)  # filled in, as a `Match` has its `games`

    @classmethod
    def of(cls, result: Result, *, with_games: bool = True) -> Self:
        match = result.as_match(Side.HOME, Side.AWAY)
        return cls(
            home_score=result.home_score,
            away_score=result.away_score,
            sections=match.sections,
            games=tuple(map(CardGame.of, result.games.all())) if with_games else (),
            outcome=match.outcome,
            awarded_to=match.awarded_to,
            decider=match.decider,
            games_won=match.games,
        )

    def as_match(self, home: Team, away: Team | None) -> Match[Team]:
        scores = self.home_score or ZERO, self.away_score or ZERO
        detail: dict[str, Any] = {"games": self.games_won, "sections": self.sections, "decider": self.decider}
        return Match(home, away, *scores, self.outcome, self.awarded_to, **detail)

    def as_deep_as(self, other: Self) -> Self:
        """Without any level of detail that the other does not give."""
        return replace(
            self, games=self.games if other.games else (), sections=self.sections if other.sections else ()
        )

    def is_in(self, result: Result) -> bool:
        """Whether the result says all that this does. A bare score is in any card with that score."""
        stored = type(self).of(result, with_games=bool(self.games))
        says_games_won = not self.games and stored.games_won and sum(self.games_won or ()) > 1
        return self == stored.as_deep_as(self) and not (says_games_won and self.games_won != stored.games_won)

    def with_records_refereed(self) -> Self:
        games = (replace(game, record=refereed(game.record)) if game.record else game for game in self.games)
        return replace(self, games=tuple(games))

    def with_ids(self, id_of: Callable[[Newcomer, Side], int]) -> Self:
        """The card with an id in place of each newcomer."""

        def ids(seats: tuple[Seat, ...], side: Side) -> tuple[int, ...]:
            return tuple(id_of(seat, side) if isinstance(seat, Newcomer) else seat for seat in seats)

        games = (
            replace(
                g, home_players=ids(g.home_players, Side.HOME), away_players=ids(g.away_players, Side.AWAY)
            )
            for g in self.games
        )
        return replace(self, games=tuple(games))

    @property
    def total(self) -> Decimal:
        return (self.home_score or ZERO) + (self.away_score or ZERO)

    def agrees_with(self, other: Self) -> bool:
        if replace(self.as_deep_as(other), games=()) != replace(other.as_deep_as(self), games=()):
            return False
        if not self.games or not other.games:
            return not any(game.conceded for game in self.games + other.games)  # which can cost points
        return len(self.games) == len(other.games) and all(map(CardGame.agrees_with, self.games, other.games))

    def pooled(self, other: Self, side: Side) -> Self | None:
        """With the detail of that side's card too. None if the two do not agree."""
        if not self.agrees_with(other):
            return None
        both = tuple(ours.pooled(theirs, side) for ours, theirs in zip(self.games, other.games, strict=False))
        if any(game.has_a_player_on_both_sides for game in both):
            return None
        fuller = self if self.games or not other.games else other
        sections = fuller.sections if fuller.games else self.sections or other.sections
        return replace(fuller, games=both or fuller.games, sections=sections)

    def borrowing(self, other: Self, side: Side) -> Self:
        """With that side's own players, and its detail of any game on which the two cards agree."""
        games = []
        for line, ours in groupby(self.games, key=attrgetter("line")):
            theirs = (game for game in other.games if game.line == line)
            for game in ours:
                both = game.pooled(next(theirs, game), side)
                games.append(game if both.has_a_player_on_both_sides else both)
        return replace(self, games=tuple(games))
