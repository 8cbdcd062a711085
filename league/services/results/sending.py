"""Sending, confirming, disputing and restoring results.

Each write carries the revision that its author saw. A repeat of one already stored changes nothing; any other
that saw an older revision is stale.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from league.competition.cards import CardFormat
from league.competition.matches import SCORED, Outcome, Side
from league.errors import Forbidden, InputProblem, Refused, Stale
from league.models import Event, Fixture, League, Photo, Result, Role
from league.models.results import Status, Step
from league.queries.cards import captains_cards
from league.services import new_sides
from league.services.results import photos, revisions
from league.services.results.card_checks import checked_card
from league.services.results.cards import Card
from league.services.results.revisions import Draft
from league.services.transaction import Actor, check_open, write

CAPTAINS_OUTCOMES = (Outcome.PLAYED, Outcome.WALKOVER, Outcome.ABANDONED)


@dataclass(frozen=True)
class Submission:
    fixture_id: int
    revision: int
    card: Card
    reason: str = ""
    photo: bytes | None = None  # as `photos.cleaned` gives it


def record_result(
    *, fixture: Fixture, card: Card, revision: int, by: Actor, reason: str = "", photo: bytes | None = None
) -> None:
    jpeg = photos.cleaned(photo) if photo else None
    record_results(submissions=[Submission(fixture.pk, revision, card, reason, jpeg)], by=by)


@write(Role.CAPTAIN, Role.SCORER)
def record_results(*, submissions: Sequence[Submission], by: Actor) -> list[Result]:
    """All or nothing. In a batch of several, a problem's field starts with its fixture's id."""
    fixtures = _load([submission.fixture_id for submission in submissions], by)
    players = (
        set(by.league.players.values_list("pk", flat=True)) if any(s.card.games for s in submissions) else ()
    )
    drafts, problems = [], []
    for submission in submissions:
        fixture = fixtures[submission.fixture_id]
        try:
            side = _side_of(by, fixture)
            card = _checked(submission.card, fixture, players)
            if draft := _weigh(fixture, card, submission, side, by):
                photo = Photo.objects.create(jpeg=submission.photo) if submission.photo else draft.photo
                drafts.append(draft._replace(reason=submission.reason, photo=photo))
        except Refused as refusal:
            if len(submissions) == 1:
                raise
            problems += [
                InputProblem(f"{fixture}: {p.message}", f"{fixture.pk}.{p.field}", p.code)
                for p in refusal.problems
            ]
    if problems:
        raise Refused.for_all(problems)
    return revisions.append(drafts, by=by)


@write(Role.CAPTAIN)
def confirm_result(*, fixture: Fixture, revision: int, by: Actor, reason: str = "") -> None:
    """Make the submitted card official. The side that sent it cannot confirm it."""
    fixture = _load([fixture.pk], by)[fixture.pk]
    side = _side_of(by, fixture)
    if not (seen := _answerable(fixture, revision, Step.CONFIRMED)) or seen.is_confirmed:
        return
    if side and side == seen.side:
        raise Forbidden(_("This is your own card. The other captain or a secretary must confirm it."))
    if side and fixture.result and seen.status == Status.DISPUTED:
        raise Forbidden(_("This match already has a result that counts. Only a secretary can change it."))
    revisions.append([_copy(fixture, seen, Step.CONFIRMED, Status.CONFIRMED, reason)], by=by)


@write(Role.CAPTAIN)
def dispute_result(*, fixture: Fixture, revision: int, reason: str, by: Actor) -> None:
    """A result that was confirmed goes on counting until a secretary settles the dispute."""
    fixture = _load([fixture.pk], by)[fixture.pk]
    side = _side_of(by, fixture)
    if not reason.strip():
        raise Refused(_("Say what is wrong with the card."), field="reason", code="required")
    if not (seen := _answerable(fixture, revision, Step.DISPUTED)):
        return
    if side and side == seen.side and not seen.is_confirmed:
        raise Forbidden(_("This is your own card. To put it right, send it again."))
    revisions.append([_copy(fixture, seen, Step.DISPUTED, Status.DISPUTED, reason)], by=by)


@write()
def restore_result(*, fixture: Fixture, wanted: int, revision: int, by: Actor, reason: str = "") -> None:
    """Make an earlier revision's card the one that counts, as a new revision."""
    fixture = _load([fixture.pk], by)[fixture.pk]
    earlier = fixture.revisions.filter(revision=wanted).first()
    if earlier is None:
        raise Refused(_("This match has no revision %(number)d.") % {"number": wanted}, field="wanted")
    new_sides.check_unchanged_since(earlier)
    if not _is_repeat(fixture, Card.of(earlier), revision, side=""):
        _check_current(fixture, revision)
        draft = _copy(fixture, earlier, Step.RESTORED, Status.CONFIRMED, reason)
        revisions.append([draft._replace(side="")], by=by)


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


def _load(ids: Sequence[int], by: Actor) -> dict[int, Fixture]:
    """The fixtures as they are now that the league is locked."""
    if len(set(ids)) < len(ids):
        raise Refused(_("The same match is given twice."))
    fixtures: dict[int, Fixture] = {}
    for chunk in revisions.chunks(ids):
        found = Fixture.objects.of(by.league).filter(pk__in=chunk).order_by()
        found = found.select_related(
            "competition__season", "round", "home", "away", "latest"
        ).prefetch_related("latest__games__appearances")
        fixtures |= {fixture.pk: fixture for fixture in found}
    if missing := set(ids) - fixtures.keys():
        raise Refused(_("There is no match %(id)d in this league.") % {"id": min(missing)}, code="not_found")
    for season in {fixture.competition.season for fixture in fixtures.values()}:
        check_open(season)
    return fixtures


def _side_of(by: Actor, fixture: Fixture) -> Side | None:
    """A captain's side. None for those whose word counts at once."""
    if not fixture.home_id or not fixture.away_id:
        raise Refused(_("A bye has no result.") if fixture.is_bye else _("The two sides are not known yet."))
    if by.role == Role.SCORER and not _is_scorer_of(by, fixture):
        raise Forbidden(_("This link is for another competition."))
    if by.role != Role.CAPTAIN:
        return None
    if side := fixture.side_of(by.team_id):
        return side
    raise Forbidden(_("Your team is not playing in this match."))


def _is_scorer_of(by: Actor, fixture: Fixture) -> bool:
    """A cup's scorer is its groups' too."""
    own = by.key.competition_id if by.key else None
    its_groups = Event.objects.filter(pk=fixture.competition_id, group_of=own or 0)
    return own == fixture.competition_id or its_groups.exists()


def _checked(card: Card, fixture: Fixture, players: Container[int]) -> Card:
    """The format may have changed since the match, so whatever fitted then still does."""
    if fixture.latest and fixture.latest.score:
        stored = Card.of(fixture.latest)
        keeps_games = (
            card.games and replace(card, outcome=stored.outcome, awarded_to=stored.awarded_to) == stored
        )
        was_whole = stored.outcome is Outcome.PLAYED or card.outcome is not Outcome.PLAYED
        if (keeps_games and was_whole) or (not card.games and card.total <= stored.total):
            return replace(checked_card(replace(card, games=()), CardFormat(), players=()), games=card.games)
    return checked_card(card, fixture.card, players=players)


def _weigh(fixture: Fixture, card: Card, sent: Submission, side: Side | None, by: Actor) -> Draft | None:
    """The revision that this card makes, or None if it changes nothing."""
    if _is_repeat(fixture, card, sent.revision, side=side or ""):
        return None
    if side:
        return _weigh_captains(fixture, card, sent, side, by.league)
    _check_current(fixture, sent.revision)
    if fixture.latest is None and card.outcome is Outcome.UNPLAYED:
        return None
    if fixture.latest and fixture.latest.is_confirmed and Card.of(fixture.latest) == card and not sent.photo:
        return None
    paper = fixture.latest.photo if fixture.latest and card.outcome in SCORED else None
    return Draft(fixture, card, sent.revision, Step.ENTERED, Status.CONFIRMED, photo=paper)


def _weigh_captains(
    fixture: Fixture, card: Card, sent: Submission, side: Side, league: League
) -> Draft | None:
    if card.outcome not in CAPTAINS_OUTCOMES:
        raise Forbidden(_("Only a secretary can void or award a match."))
    cards = captains_cards(fixture)
    since = fixture.revisions.filter(revision__gt=sent.revision)
    if sent.revision < fixture.revision and since.filter(outcome=Outcome.UNPLAYED).exists():
        _check_current(fixture, sent.revision)  # a card from before a fresh start
    if side in cards:  # a captain's first card is compared with the other's, and so is never stale
        _check_current(fixture, sent.revision)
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


def is_party_to(fixture: Fixture, by: Actor) -> bool:
    """Unconfirmed cards, reasons and photos are for the two captains and the secretaries."""
    return by.is_secretary or (by.role == Role.CAPTAIN and fixture.side_of(by.team_id) is not None)


def _is_repeat(fixture: Fixture, card: Card, seen: int, *, side: str) -> bool:
    if seen >= fixture.revision:
        return False
    sent_before = fixture.revisions.filter(seen=seen, side=side).exclude(
        step__in=[Step.CONFIRMED, Step.DISPUTED]
    )
    # A captain's card may have been stored with the other captain's detail filled in.
    stored = map(Card.of, sent_before)
    return any(s == card or (side and s.agrees_with(card) and s.filled_in_from(card) == s) for s in stored)


def _answerable(fixture: Fixture, revision: int, answer: Step) -> Result | None:
    """The revision that is being answered, or None if it has had this answer already."""
    if fixture.revisions.filter(seen=revision, step=answer).exists():
        return None
    _check_current(fixture, revision)
    if fixture.latest is None or fixture.latest.outcome == Outcome.UNPLAYED:
        raise Refused(_("No card has been sent for this match yet."))
    return fixture.latest


def _check_current(fixture: Fixture, seen: int) -> None:
    if seen != fixture.revision:
        latest = fixture.latest
        now = f"{latest} ({latest.reason})" if latest and latest.reason else latest or _("no result")
        message = _("This result has changed since you looked, and is now: %(now)s. Check it and try again.")
        raise Stale(message % {"now": now}, fixture_id=fixture.pk)


def _copy(fixture: Fixture, source: Result, step: Step, status: Status, reason: str) -> Draft:
    return Draft(fixture, Card.of(source), fixture.revision, step, status, source.side, reason, source.photo)
