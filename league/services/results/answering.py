"""Confirming, disputing, taking back and restoring a card that has been sent."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from league.competition.matches import Outcome, Side
from league.errors import Busy, Forbidden, Refused
from league.languages import speaking_as
from league.models import Fixture, League, Result, Role
from league.models.results import Status, Step
from league.queries.cards import Positions, counts_at, party_of, positions_in
from league.services.results import revisions, signings
from league.services.results.captains_cards import objectors
from league.services.results.cards import Card
from league.services.results.fixture_checks import check_current, load_fixtures, side_of
from league.services.results.revisions import Draft
from league.services.results.submissions import Effect, Reply
from league.services.results.weighing import stored_before
from league.services.transaction import Actor, write


@write(Role.CAPTAIN, Role.ASSISTANT)
def confirm_result(*, fixture: Fixture, revision: int, by: Actor, reason: str = "") -> Reply:
    """Make the submitted card official. The side that sent it cannot confirm it."""
    fixture = load_fixtures([fixture.pk], by)[fixture.pk]
    side = side_of(by, fixture)
    if earlier := _answers(fixture, revision, Step.CONFIRMED):
        is_own = party_of(earlier[0], fixture) == side
        return Reply(Effect.REPEAT if is_own else Effect.NOTHING, fixture, fixture.latest)
    check_current(fixture, revision)
    if (seen := _latest_card(fixture)).is_confirmed:
        return Reply(Effect.NOTHING, fixture, seen)
    positions = positions_in(fixture)
    if side and (why_not := why_not_confirmable(fixture, positions, side)):
        raise Forbidden(why_not)
    draft = _with_the_others_detail(_copy(fixture, seen, Step.CONFIRMED, Status.CONFIRMED, reason), positions)
    reply = _store(draft, by)
    signings.drop_replaced([draft], by)
    return reply


def _with_the_others_detail(draft: Draft, positions: Positions) -> Draft:
    """The captain whose card gives way still knows their own players best."""
    other = Side(draft.side).other if draft.side else None
    if other is None or not (theirs := positions.open_cards.get(other)):
        return draft
    return draft._replace(
        card=draft.card.borrowing(Card.of(theirs), other), photo=draft.photo or theirs.photo
    )


def why_not_confirmable(fixture: Fixture, positions: Positions, side: Side) -> str:
    """What keeps that captain from confirming the card that waits, if anything does."""
    if fixture.pending and fixture.pending.side == side:
        return _("This is your own card. The other captain or a secretary must confirm it.")
    if fixture.result and fixture.is_disputed:
        return _("This match already has a result that counts. Only a secretary can change it.")
    card = Card.of(_latest_card(fixture))
    against = objectors(positions, card, put_forward_by=positions.open_cards) - {side}
    if None in against:
        return _("The secretary has disputed this card, and will settle it.")
    return _("The other captain disputes this. They or the secretary must end that.") if against else ""


@write(Role.CAPTAIN, Role.ASSISTANT)
def dispute_result(*, fixture: Fixture, revision: int, reason: str, by: Actor) -> Reply:
    """A result that was confirmed goes on counting until the dispute is settled."""
    fixture = load_fixtures([fixture.pk], by)[fixture.pk]
    side = side_of(by, fixture)
    if not reason.strip():
        raise Refused(_("Say what is wrong with the card."), field="reason", code="required")
    earlier = _answers(fixture, revision, Step.DISPUTED)
    if any((party_of(each, fixture), each.reason) == (side, reason) for each in earlier):
        return Reply(Effect.REPEAT, fixture, fixture.latest)
    # Somebody else's dispute leaves the card as it was, and so does not make this one stale.
    check_current(fixture, revision + len(earlier))
    seen = _latest_card(fixture)
    if side and side == seen.side and side in positions_in(fixture).open_cards:
        raise Forbidden(_("This is your own card. To put it right, send it again."))
    return _store(_copy(fixture, seen, Step.DISPUTED, Status.DISPUTED, reason)._replace(seen=revision), by)


@write(Role.CAPTAIN)
def withdraw_result(*, fixture: Fixture, revision: int, by: Actor, reason: str = "") -> Reply:
    """A captain takes back their card that waits, and their dispute. What anybody else has said stands."""
    fixture = load_fixtures([fixture.pk], by)[fixture.pk]
    if not (side := side_of(by, fixture)):
        raise Forbidden(_("Only a captain can take back a card. A secretary takes the result away."))
    if any(party_of(each, fixture) == side for each in _answers(fixture, revision, Step.WITHDRAWN)):
        return Reply(Effect.REPEAT, fixture, fixture.latest)
    check_current(fixture, revision)
    positions = positions_in(fixture)
    if not positions.has_open(side):
        return Reply(Effect.NOTHING, fixture, fixture.latest)
    positions.withdraw(side)
    return _store(_what_is_left(fixture, positions)._replace(reason=reason), by)


def _what_is_left(fixture: Fixture, positions: Positions) -> Draft:
    left = next(iter(positions.open_cards.values()), fixture.result)
    if left is None:
        return Draft(
            fixture, Card(outcome=Outcome.UNPLAYED), fixture.revision, Step.WITHDRAWN, Status.CONFIRMED
        )
    card = Card.of(left)
    differs = fixture.result and not card.agrees_with(Card.of(fixture.result))
    is_disputed = differs or objectors(positions, card, put_forward_by=positions.open_cards)
    settled = Status.CONFIRMED if left == fixture.result else Status.SUBMITTED
    return _copy(fixture, left, Step.WITHDRAWN, Status.DISPUTED if is_disputed else settled, "")


@write(Role.ASSISTANT)
def restore_result(*, fixture: Fixture, wanted: int, revision: int, by: Actor, reason: str = "") -> Reply:
    """Make an earlier revision's card the one that counts, as a new revision."""
    fixture = load_fixtures([fixture.pk], by)[fixture.pk]
    earlier = fixture.revisions.filter(revision=wanted).first()
    if earlier is None:
        raise Refused(_("This match has no revision %(number)d.") % {"number": wanted}, field="wanted")
    if earlier.sides_have_changed:
        message = _("The sides have changed since then, so that cannot be brought back. Enter the result.")
        raise Refused(message, field="wanted", code="sides_changed")
    draft = _copy(fixture, earlier, Step.RESTORED, Status.CONFIRMED, reason)
    if earlier in (positions := positions_in(fixture, up_to=revision)).open_cards.values():
        draft = _with_the_others_detail(draft, positions)
    if stored_before(fixture, draft.card, revision, None):
        return Reply(Effect.REPEAT, fixture, fixture.latest)
    check_current(fixture, revision)
    if earlier == fixture.latest and earlier.is_confirmed:
        return Reply(Effect.NOTHING, fixture, earlier)
    return _store(draft._replace(side=""), by)


def confirm_unanswered_cards(league: League) -> datetime | None:
    """Where a league asks for it, a card that nobody answers in time counts. Returns the next deadline."""
    to_come = []
    for fixture in Fixture.objects.of(league).in_open_seasons().unanswered().in_full():
        if (deadline := counts_at(fixture)) and deadline > timezone.now():
            to_come.append(deadline)
        elif deadline:
            try:
                with speaking_as(league):
                    by, reason = Actor(league), _("No answer in time")
                    confirm_result(fixture=fixture, revision=fixture.revision, by=by, reason=reason)
            except Busy:
                raise
            except Refused:  # somebody answered at the last moment
                continue
    return min(to_come, default=None)


def _answers(fixture: Fixture, revision: int, answer: Step) -> list[Result]:
    return list(fixture.revisions.filter(seen=revision, step=answer).select_related("key"))


def _latest_card(fixture: Fixture) -> Result:
    if fixture.latest is None or not fixture.has_card:
        raise Refused(_("No card has been sent for this match yet."))
    return fixture.latest


def _copy(fixture: Fixture, source: Result, step: Step, status: Status, reason: str) -> Draft:
    return Draft(fixture, Card.of(source), fixture.revision, step, status, source.side, reason, source.photo)


def _store(draft: Draft, by: Actor) -> Reply:
    return Reply(Effect.STORED, draft.fixture, revisions.append([draft], by=by)[0])
