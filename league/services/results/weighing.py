"""Which revision a card makes, if it makes one."""

from dataclasses import replace

from django.utils.translation import gettext as _

from league.competition.matches import SCORED, Outcome, Side
from league.errors import Refused
from league.models import Fixture, League, Result
from league.models.competitions import Format
from league.models.results import Status, Step
from league.queries.cups.brackets import leg_of
from league.services.results.captains_cards import captains_draft
from league.services.results.cards import Card
from league.services.results.fixture_checks import check_current
from league.services.results.revisions import Draft
from league.services.results.submissions import Effect, Submission


def weigh(
    fixture: Fixture, card: Card, sent: Submission, side: Side | None, league: League
) -> Draft | Effect:
    """`card` is what was `sent`, completed. Where there is no revision to store, says why not."""
    as_sent = card if sent.card.games else card.as_deep_as(sent.card)
    if first := stored_before(fixture, as_sent, sent.revision, side):
        if not sent.photo or fixture.revisions.filter(photo__jpeg=sent.photo).exists():
            return Effect.REPEAT
        # Only the photo is new. That its sender never saw the card arrive does not make it stale.
        still_agreed = side and fixture.latest and card.agrees_with(Card.of(fixture.latest))
        sent = replace(sent, revision=fixture.revision if still_agreed else first.revision)
    if side:
        return captains_draft(fixture, card, sent, side, league) or Effect.NOTHING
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
    return counting != card.as_deep_as(counting)


def stored_before(fixture: Fixture, card: Card, seen: int, side: Side | None) -> Result | None:
    """The revision that this card made, if it came before from somebody looking at the same one."""
    if seen >= fixture.revision:
        return None
    answers = [Step.CONFIRMED, Step.DISPUTED, Step.WITHDRAWN]
    for result in fixture.revisions.filter(seen=seen, side=side or "").exclude(step__in=answers):
        if card.is_in(result):
            return result
        may_have_been_pooled = result.is_confirmed or fixture.result_id
        if side and may_have_been_pooled and (stored := Card.of(result)).pooled(card, side) == stored:
            return result
    return None
