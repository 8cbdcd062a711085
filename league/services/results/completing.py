"""From a card as it is sent to the card as it is stored, given what the match had before."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace

from league.competition.cards import OPEN_CARD, CardFormat
from league.competition.matches import SCORED, Outcome, Side
from league.competition.numbers import ZERO
from league.errors import Refused
from league.models import Fixture, Result
from league.queries.cards import positions_in
from league.services.results.card_checks import as_scored, checked_card
from league.services.results.cards import Card, Seat


def completed(
    card: Card,
    fixture: Fixture | None,
    card_format: CardFormat,
    *,
    players: Container[Seat],
    side: Side | None = None,
) -> Card:
    """While a score stands, so does the detail behind it. A captain, on `side`, keeps only their own."""
    if not (fixture and fixture.latest and fixture.has_card and card.outcome in SCORED):
        return checked_card(as_scored(card, card_format), card_format, players=players)
    if not _has_the_score_of(card, fixture.latest):  # which stays as it is, whatever the format has become
        card = as_scored(card, card_format)
    for earlier in _sent_before(card, fixture, side):
        if kept := _with_detail_of(earlier, card, card_format):
            return kept
    if not card.games and _is_within_an_old_format(card, fixture.latest, card_format):
        unknown = None if fixture.latest.home_games is None else (ZERO, ZERO)
        return replace(checked_card(card, OPEN_CARD, players=()), games_won=unknown)
    return checked_card(as_scored(card, card_format) if card.games else card, card_format, players=players)


def _sent_before(card: Card, fixture: Fixture, side: Side | None) -> list[Result]:
    """The result that counts comes before any card that waits. Upholding it adopts no disputed games."""
    if not side and fixture.is_disputed and fixture.result and _has_the_score_of(card, fixture.result):
        return [fixture.result]
    sent = positions_in(fixture).cards if side or fixture.pending else {}
    results = [sent.get(side)] if side else [fixture.result, fixture.latest, *sent.values()]
    return [result for result in dict.fromkeys(results) if result and result.score]


def _has_the_score_of(card: Card, result: Result) -> bool:
    stored = Card.of(result, with_games=False)
    has_its_total = (stored.home_score, stored.away_score) == (card.home_score, card.away_score)
    return has_its_total and card.sections in ((), stored.sections)


def _with_detail_of(result: Result, card: Card, card_format: CardFormat) -> Card | None:
    if not _has_the_score_of(card, result):
        return None
    stored = Card.of(result)
    if not (stored.games or stored.sections) or card.games not in ((), stored.games):
        return None
    kept = replace(stored, outcome=card.outcome, awarded_to=card.awarded_to)
    if result.outcome == Outcome.PLAYED or card.outcome is not Outcome.PLAYED:
        checked_card(replace(kept, games=()), OPEN_CARD, players=())
        return kept
    seated = {seat for game in kept.games for seat in (*game.home_players, *game.away_players)}
    with suppress(Refused):  # a card that was cut short may not make a whole match
        return checked_card(kept, card_format, players=seated)
    return None


def _is_within_an_old_format(card: Card, result: Result, card_format: CardFormat) -> bool:
    """Whether the match's own score no longer fits, and this is no greater."""
    stored = Card.of(result, with_games=False)
    if not result.score or card.total > stored.total:
        return False
    try:
        checked_card(stored, card_format, players=())
    except Refused:
        return True
    return False
