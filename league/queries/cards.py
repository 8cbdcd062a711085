"""The cards that have been sent for a match."""

from league.competition.matches import Outcome, Side
from league.models import Fixture, Game, Result
from league.models.results import Step


def captains_cards(fixture: Fixture) -> dict[Side, Result]:
    """The last card that each captain sent, since the result was last taken away."""
    cards: dict[Side, Result] = {}
    for result in fixture.revisions.all():
        if result.outcome == Outcome.UNPLAYED:
            cards.clear()
        elif result.side and result.step == Step.ENTERED:
            cards[Side(result.side)] = result
    return cards


def games_of(result: Result | None) -> list[Game]:
    return list(result.games.prefetch_related("appearances__player")) if result else []
