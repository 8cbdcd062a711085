"""From a card as it is sent to the card as it is stored, given what the match had before."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace

from league.competition.cards import CardFormat
from league.competition.matches import SCORED, Outcome, Side
from league.errors import Refused
from league.models import Fixture, Result
from league.queries.cards import positions_in
from league.services.results.card_checks import checked_card
from league.services.results.cards import Card, Seat

# The format may have changed since a match, so what fitted it then is checked against this instead.
ANY_FORMAT = CardFormat()


def completed(
    card: Card,
    fixture: Fixture | None,
    card_format: CardFormat,
    *,
    players: Container[Seat],
    side: Side | None = None,
) -> Card:
    """While a score stands, so do the games behind it. A captain, on `side`, keeps only their own."""
    if fixture and fixture.has_card and card.outcome in SCORED:
        for earlier in _sent_before(card, fixture, side):
            if kept := _with_games_of(earlier, card, card_format):
                return kept
        if not card.games and _is_within(card, fixture.latest):
            card_format = ANY_FORMAT
    return checked_card(card, card_format, players=players)


def _sent_before(card: Card, fixture: Fixture, side: Side | None) -> list[Result]:
    """The result that counts comes before any card that waits. Upholding it adopts no disputed games."""
    if not side and fixture.is_disputed and fixture.result and _has_the_score_of(card, fixture.result):
        return [fixture.result]
    sent = positions_in(fixture).cards if side or fixture.pending else {}
    results = [sent.get(side)] if side else [fixture.result, fixture.latest, *sent.values()]
    return [result for result in dict.fromkeys(results) if result and result.score]


def _has_the_score_of(card: Card, result: Result) -> bool:
    return (result.home_score, result.away_score) == (card.home_score, card.away_score)


def _with_games_of(result: Result, card: Card, card_format: CardFormat) -> Card | None:
    if not _has_the_score_of(card, result):
        return None
    games = Card.of(result).games
    if not games or card.games not in ((), games):
        return None
    if result.outcome == Outcome.PLAYED or card.outcome is not Outcome.PLAYED:
        return replace(checked_card(replace(card, games=()), ANY_FORMAT, players=()), games=games)
    seated = {seat for game in games for seat in (*game.home_players, *game.away_players)}
    with suppress(Refused):  # a card that was cut short may not make a whole match
        return checked_card(replace(card, games=games), card_format, players=seated)
    return None


def _is_within(card: Card, result: Result | None) -> bool:
    return bool(result and result.score and card.total <= Card.of(result, with_games=False).total)
