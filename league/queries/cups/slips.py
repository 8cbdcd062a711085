"""A match across tables: each game's table, and how it went."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import prefetch_related_objects

from league.competition.cards import Line
from league.competition.matches import Outcome, Side
from league.models import Fixture, Game, Slip


class TableGame(NamedTuple):
    table: int
    number: int  # on the card
    line: Line
    slip: Slip | None  # None until it is in


def games_at_tables(fixture: Fixture) -> list[TableGame]:
    """Empty where the match has one table, or a result that was not given game by game."""
    if not fixture.last_table:
        return []
    card = fixture.card
    if not card.is_a_game_a_table or len(card.lines) != len(fixture.tables):
        return []
    slips = {slip.line: slip for slip in fixture.slips.all() if slip.revision == fixture.revision}
    if fixture.latest and fixture.latest.outcome not in (Outcome.UNPLAYED, Outcome.VOID):
        games = fixture.latest.games.all()
        if fixture.latest.outcome != Outcome.PLAYED or len(games) != len(card.lines):
            return []
        slips = {slip.line: slip for slip in map(_as_a_slip, games)}
    places = enumerate(zip(fixture.tables, card.lines, strict=True), 1)
    return [TableGame(table, number, line, slips.get(number)) for number, (table, line) in places]


def is_begun(fixture: Fixture) -> bool:
    """It has a result, or some of its tables do."""
    return fixture.has_card or any(game.slip for game in games_at_tables(fixture))


def with_slips(fixtures: Iterable[Fixture]) -> Sequence[Fixture]:
    """Ready for `games_at_tables`."""
    found = list(fixtures)
    across = [fixture for fixture in found if fixture.last_table]
    prefetch_related_objects(across, "slips", "latest__games", "competition")
    return found


def _as_a_slip(game: Game) -> Slip:
    home, away = game.scores or (None, None)
    winner = "" if game.winner is None else list(Side)[game.winner]
    return Slip(
        line=game.line or 0, home_score=home, away_score=away, winner=winner, is_conceded=game.is_conceded
    )
