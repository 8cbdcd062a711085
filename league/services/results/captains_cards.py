"""What becomes of a captain's card. It counts when both sides say the same and nobody objects."""

from collections.abc import Container

from django.utils import timezone
from django.utils.translation import gettext as _

from league.competition.matches import SCORED, Outcome, Side
from league.errors import Forbidden
from league.models import Fixture, League, Photo
from league.models.results import Status, Step
from league.queries.cards import Positions, positions_in, would_count_at
from league.services.results.cards import Card
from league.services.results.fixture_checks import check_current
from league.services.results.revisions import Draft
from league.services.results.submissions import Submission

CAPTAINS_OUTCOMES = (Outcome.PLAYED, Outcome.WALKOVER, Outcome.ABANDONED)


def captains_draft(
    fixture: Fixture, card: Card, sent: Submission, side: Side, league: League
) -> Draft | None:
    """None if the card says nothing new."""
    if card.outcome not in CAPTAINS_OUTCOMES:
        raise Forbidden(_("Only a secretary can void or award a match."))
    positions = positions_in(fixture)
    own, theirs = positions.cards.get(side), positions.open_cards.get(side.other)
    # A captain's first card is compared with the other's, and so is stale only if it is for other sides.
    if own or _has_started_afresh(fixture, sent.revision):
        check_current(fixture, sent.revision)
    photo = own.photo if own and card.outcome in SCORED and not sent.removes_photo else None
    if own and Card.of(own) == card and not sent.photo and photo == own.photo:
        return None

    draft = Draft(fixture, card, sent.revision, Step.ENTERED, Status.DISPUTED, side, photo=photo)
    if (agreed := _agreed(fixture, positions, card, side)) is None:
        return draft
    draft = draft._replace(card=agreed, photo=photo or _others_photo(fixture, positions, side))
    adds_nothing = fixture.result is not None and agreed == Card.of(fixture.result)
    if adds_nothing and not sent.photo and not theirs and not positions.has_open(side):
        return None
    if objectors(positions, card, put_forward_by={side, *positions.open_cards}):
        return draft
    counts = theirs or adds_nothing or _needs_no_answer(fixture, card, side, league)
    return draft._replace(status=Status.CONFIRMED if counts else Status.SUBMITTED)


def _has_started_afresh(fixture: Fixture, seen: int) -> bool:
    since = fixture.revisions.filter(revision__gt=seen, outcome=Outcome.UNPLAYED)
    return seen < fixture.revision and since.exclude(step=Step.WITHDRAWN).exists()


def _agreed(fixture: Fixture, positions: Positions, card: Card, side: Side) -> Card | None:
    """The card pooled with the result that counts and with the other captain's. None if any two differ."""
    said = Card.of(fixture.result) if fixture.result else None
    if theirs := positions.open_cards.get(side.other):
        said = said.pooled(Card.of(theirs), side.other) if said else Card.of(theirs)
        if said is None:
            return None
    return said.pooled(card, side) if said else card


def _others_photo(fixture: Fixture, positions: Positions, side: Side) -> Photo | None:
    others = (positions.open_cards.get(side.other), fixture.result)
    return next((other.photo for other in others if other and other.photo_id), None)


def objectors(positions: Positions, card: Card, *, put_forward_by: Container[Side]) -> set[Side | None]:
    """Whose objection stands against that card. A side that puts another forward has had its way with it."""
    return {
        party
        for party, objection in positions.objections.items()
        if party not in put_forward_by or card.agrees_with(Card.of(objection))
    }


def _needs_no_answer(fixture: Fixture, card: Card, side: Side, league: League) -> bool:
    now = timezone.now()
    return would_count_at(fixture, league, now, is_claim=card.awarded_to is side) == now
