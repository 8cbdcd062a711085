"""Which revision a card makes, if it makes one."""

from dataclasses import replace

from django.utils.translation import gettext as _

from league.competition.matches import SCORED, Outcome, Side
from league.errors import Forbidden, Refused
from league.models import Fixture, League
from league.models.competitions import Format
from league.models.results import Status, Step
from league.queries.cards import captains_cards
from league.queries.cups.brackets import leg_of
from league.services.results.cards import Card
from league.services.results.fixture_checks import check_current
from league.services.results.revisions import Draft
from league.services.results.submissions import Effect, Submission

CAPTAINS_OUTCOMES = (Outcome.PLAYED, Outcome.WALKOVER, Outcome.ABANDONED)


def weigh(
    fixture: Fixture, card: Card, sent: Submission, side: Side | None, league: League
) -> Draft | Effect:
    """`card` is what was `sent`, completed. Where there is no revision to store, says why not."""
    if is_repeat(fixture, card if sent.card.games else sent.card, sent.revision, side=side or ""):
        return Effect.REPEAT
    if side:
        return _captains_draft(fixture, card, sent, side, league) or Effect.NOTHING
    check_current(fixture, sent.revision)
    if _is_correction(card, fixture) and not sent.reason.strip() and not sent.may_omit_reason:
        raise Refused(_("Say why the result is being changed."), field="reason", code="required")
    return official_draft(fixture, card, Step.ENTERED, has_photo=bool(sent.photo)) or Effect.NOTHING


def official_draft(fixture: Fixture, card: Card, step: Step, *, has_photo: bool = False) -> Draft | None:
    """The word of a secretary, a scorer or an imported file counts at once."""
    latest = fixture.latest
    if card.outcome is Outcome.UNPLAYED and not fixture.has_card:
        return None
    if latest and latest.is_confirmed and card.is_in(latest) and not has_photo:
        return None
    paper = latest.photo if latest and card.outcome in SCORED else None
    return Draft(fixture, card, fixture.revision, step, Status.CONFIRMED, photo=paper)


def is_settled(fixture: Fixture) -> bool:
    """Whether another result would be a correction. A cup tie that must be played again is not settled."""
    if fixture.competition.format == Format.KNOCKOUT:
        return leg_of(fixture, fixture.result, fixture.competition) is not None
    return fixture.result is not None


def _is_correction(card: Card, fixture: Fixture) -> bool:
    """Adding the games to a bare score corrects nothing."""
    if fixture.result is None or not is_settled(fixture):
        return False
    counting = Card.of(fixture.result)
    return counting != (card if counting.games else replace(card, games=()))


def _captains_draft(
    fixture: Fixture, card: Card, sent: Submission, side: Side, league: League
) -> Draft | None:
    if card.outcome not in CAPTAINS_OUTCOMES:
        raise Forbidden(_("Only a secretary can void or award a match."))
    cards = captains_cards(fixture)
    since = fixture.revisions.filter(revision__gt=sent.revision)
    if sent.revision < fixture.revision and since.filter(outcome=Outcome.UNPLAYED).exists():
        check_current(fixture, sent.revision)  # a card from before a fresh start
    if side in cards:  # a captain's first card is compared with the other's, and so is never stale
        check_current(fixture, sent.revision)
        if Card.of(cards[side]) == card and not sent.photo:
            return None
    draft = Draft(fixture, card, sent.revision, Step.ENTERED, Status.SUBMITTED, side)
    other = fixture.result or cards.get(side.other)
    if other is None:
        return (
            draft._replace(status=Status.CONFIRMED)
            if league.confirmation == League.Confirmation.NONE
            else draft
        )
    theirs = Card.of(other)
    if not card.agrees_with(theirs):
        return draft._replace(status=Status.DISPUTED)
    draft = draft._replace(card=theirs.filled_in_from(card), photo=other.photo)
    if fixture.result is None:
        return draft._replace(status=Status.CONFIRMED)
    # Detail added to a result that counts needs confirming like any card, and never ends another's dispute.
    adds_detail = draft.card != theirs or sent.photo
    return draft if adds_detail and not fixture.pending else None


def is_repeat(fixture: Fixture, card: Card, seen: int, *, side: str) -> bool:
    """Whether that card has been stored for somebody who was looking at the same revision."""
    if seen >= fixture.revision:
        return False
    answers = [Step.CONFIRMED, Step.DISPUTED]
    sent_before = list(fixture.revisions.filter(seen=seen, side=side).exclude(step__in=answers))
    # A captain's card may have been stored with the other captain's detail filled in.
    filled_in = map(Card.of, sent_before if side else ())
    return any(map(card.is_in, sent_before)) or any(
        stored.agrees_with(card) and stored.filled_in_from(card) == stored for stored in filled_in
    )
