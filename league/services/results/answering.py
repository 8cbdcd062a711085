"""Confirming, disputing and restoring a card that has been sent."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.errors import Forbidden, Refused
from league.models import Fixture, League, Result, Role
from league.models.results import Status, Step
from league.services.results import revisions
from league.services.results.cards import Card
from league.services.results.fixture_checks import check_current, load_fixtures, side_of
from league.services.results.revisions import Draft
from league.services.results.submissions import Effect, Reply
from league.services.results.weighing import is_repeat
from league.services.transaction import Actor, write


@write(Role.CAPTAIN)
def confirm_result(*, fixture: Fixture, revision: int, by: Actor, reason: str = "") -> Reply:
    """Make the submitted card official. The side that sent it cannot confirm it."""
    fixture = load_fixtures([fixture.pk], by)[fixture.pk]
    side = side_of(by, fixture)
    if not (seen := _answerable(fixture, revision, Step.CONFIRMED)) or seen.is_confirmed:
        return Reply(Effect.NOTHING if seen else Effect.REPEAT, fixture, fixture.latest)
    if side and side == seen.side:
        raise Forbidden(_("This is your own card. The other captain or a secretary must confirm it."))
    if side and fixture.result and seen.status == Status.DISPUTED:
        raise Forbidden(_("This match already has a result that counts. Only a secretary can change it."))
    return _store(_copy(fixture, seen, Step.CONFIRMED, Status.CONFIRMED, reason), by)


@write(Role.CAPTAIN)
def dispute_result(*, fixture: Fixture, revision: int, reason: str, by: Actor) -> Reply:
    """A result that was confirmed goes on counting until a secretary settles the dispute."""
    fixture = load_fixtures([fixture.pk], by)[fixture.pk]
    side = side_of(by, fixture)
    if not reason.strip():
        raise Refused(_("Say what is wrong with the card."), field="reason", code="required")
    if not (seen := _answerable(fixture, revision, Step.DISPUTED)):
        return Reply(Effect.REPEAT, fixture, fixture.latest)
    if side and side == seen.side and not seen.is_confirmed:
        raise Forbidden(_("This is your own card. To put it right, send it again."))
    return _store(_copy(fixture, seen, Step.DISPUTED, Status.DISPUTED, reason), by)


@write()
def restore_result(*, fixture: Fixture, wanted: int, revision: int, by: Actor, reason: str = "") -> Reply:
    """Make an earlier revision's card the one that counts, as a new revision."""
    fixture = load_fixtures([fixture.pk], by)[fixture.pk]
    earlier = fixture.revisions.filter(revision=wanted).first()
    if earlier is None:
        raise Refused(_("This match has no revision %(number)d.") % {"number": wanted}, field="wanted")
    if earlier.sides_have_changed:
        message = _("The sides have changed since then, so that cannot be brought back. Enter the result.")
        raise Refused(message, field="wanted", code="sides_changed")
    if is_repeat(fixture, Card.of(earlier), revision, side=""):
        return Reply(Effect.REPEAT, fixture, fixture.latest)
    check_current(fixture, revision)
    if earlier == fixture.latest and earlier.is_confirmed:
        return Reply(Effect.NOTHING, fixture, earlier)
    return _store(_copy(fixture, earlier, Step.RESTORED, Status.CONFIRMED, reason)._replace(side=""), by)


def confirm_unanswered_cards() -> None:
    """In leagues that ask for it, a card that nobody answers in time counts."""
    unanswered = Fixture.objects.filter(
        result=None,
        latest__status=Status.SUBMITTED,
        competition__season__is_closed=False,
        competition__season__league__confirmation=League.Confirmation.AUTOMATIC,
    )
    for fixture in unanswered.in_full():
        days = fixture.league.confirm_after_days
        if fixture.latest and fixture.latest.created_at + timedelta(days=days) <= timezone.now():
            try:
                confirm_result(
                    fixture=fixture,
                    revision=fixture.revision,
                    by=Actor(fixture.league),
                    reason=_("No answer in time"),
                )
            except Refused:
                continue  # somebody answered at the last moment


def _answerable(fixture: Fixture, revision: int, answer: Step) -> Result | None:
    """The revision that is being answered, or None if it has had this answer already."""
    if fixture.revisions.filter(seen=revision, step=answer).exists():
        return None
    check_current(fixture, revision)
    if fixture.latest is None or fixture.latest.outcome == Outcome.UNPLAYED:
        raise Refused(_("No card has been sent for this match yet."))
    return fixture.latest


def _copy(fixture: Fixture, source: Result, step: Step, status: Status, reason: str) -> Draft:
    return Draft(fixture, Card.of(source), fixture.revision, step, status, source.side, reason, source.photo)


def _store(draft: Draft, by: Actor) -> Reply:
    return Reply(Effect.STORED, draft.fixture, revisions.append([draft], by=by)[0])
