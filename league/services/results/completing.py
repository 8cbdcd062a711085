"""From a card as it is sent to the card as it is stored, given what the match had before."""

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import replace

from league.competition.cards import CardFormat
from league.competition.matches import SCORED, Outcome, Side
from league.errors import Refused
from league.models import Fixture, Result
from league.queries.cards import captains_cards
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
    if fixture is None or not fixture.has_card or card.outcome not in SCORED:
        return checked_card(card, card_format, players=players)
    for earlier in _with_its_score(card, fixture, side):
        if earlier.games and card.games in ((), earlier.games):
            if earlier.outcome is Outcome.PLAYED or card.outcome is not Outcome.PLAYED:
                return replace(
                    checked_card(replace(card, games=()), ANY_FORMAT, players=()), games=earlier.games
                )
            with suppress(Refused):  # a card that was cut short may not make a whole match
                return checked_card(replace(card, games=earlier.games), card_format, players=_seated(earlier))
    latest = fixture.latest
    fitted = (
        latest and latest.score and not card.games and card.total <= Card.of(latest, with_games=False).total
    )
    return checked_card(card, ANY_FORMAT if fitted else card_format, players=players)


def _with_its_score(card: Card, fixture: Fixture, side: Side | None) -> Iterator[Card]:
    """The result that counts comes before any card that waits."""
    sent = captains_cards(fixture) if side or fixture.pending else {}
    results: list[Result | None] = (
        [sent.get(side)] if side else [fixture.result, fixture.latest, *sent.values()]
    )
    for result in dict.fromkeys(results):
        if (
            result
            and result.score
            and (result.home_score, result.away_score) == (card.home_score, card.away_score)
        ):
            yield Card.of(result)


def _seated(card: Card) -> set[Seat]:
    return {seat for game in card.games for seat in (*game.home_players, *game.away_players)}
