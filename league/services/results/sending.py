"""Sending a result. Each carries the revision that its author saw, and one that saw an older is stale."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from league.competition.matches import Side
from league.errors import InputProblem, Refused
from league.models import Fixture, Photo, Role
from league.services import files
from league.services.results import revisions, signings
from league.services.results.cards import Card, Newcomer, Seat
from league.services.results.completing import completed
from league.services.results.cup_ties import with_decider
from league.services.results.doubts import doubts_in
from league.services.results.fixture_checks import load_fixtures, side_of
from league.services.results.revisions import Draft
from league.services.results.submissions import Effect, Reply, Submission
from league.services.results.weighing import weigh
from league.services.transaction import Actor, write


def record_result(
    *, fixture: Fixture, card: Card, revision: int, by: Actor, reason: str = "", photo: bytes | None = None
) -> Reply:
    return record_results(submissions=[Submission(fixture.pk, revision, card, reason, photo)], by=by)[0]


def record_results(*, submissions: Sequence[Submission], by: Actor) -> list[Reply]:
    """All or nothing. In a batch of several, a problem's field starts with its fixture's id."""
    # Before the lock, as photos and records take long.
    cleaned = [replace(sent, photo=files.photo(sent.photo)) if sent.photo else sent for sent in submissions]
    ready = [replace(sent, card=sent.card.with_records_refereed()) for sent in cleaned]
    return _record(submissions=ready, by=by) if ready else []


def doubts_about(submissions: Sequence[Submission], by: Actor) -> list[str]:
    """What to ask before recording these. It refuses as recording would, but takes no lock.

    A captain is asked nothing: the card may go hours later, with nobody looking.
    """
    if by.role == Role.CAPTAIN:
        return []
    cards_alone = [replace(sent, photo=None) for sent in submissions]
    drafts = (each for each in _weigh_all(cards_alone, by, signs=False) if isinstance(each, Draft))
    return [f"{draft.fixture}: {doubt}" for draft in drafts for doubt in doubts_in(draft, draft.fixture.card)]


@write(Role.CAPTAIN, Role.SCORER, Role.ASSISTANT)
def _record(*, submissions: Sequence[Submission], by: Actor) -> list[Reply]:
    weighed = _weigh_all(submissions, by, signs=True)
    drafts = [
        _with_extras(each, sent)
        for sent, each in zip(submissions, weighed, strict=True)
        if isinstance(each, Draft)
    ]
    stored = iter(revisions.append(drafts, by=by))
    signings.drop_replaced(drafts, by)
    return [
        Reply(Effect.STORED, each.fixture, next(stored)) if isinstance(each, Draft) else each
        for each in weighed
    ]


def _with_extras(draft: Draft, sent: Submission) -> Draft:
    photo = Photo.objects.create(jpeg=sent.photo) if sent.photo else draft.photo
    return draft._replace(reason=sent.reason, photo=photo)


def _weigh_all(submissions: Sequence[Submission], by: Actor, *, signs: bool) -> list[Draft | Reply]:
    """A reply for each that calls for no revision."""
    fixtures = load_fixtures([sent.fixture_id for sent in submissions], by)
    has_games = any(sent.card.games for sent in submissions)
    players: set[Seat] = set(by.league.players.values_list("pk", flat=True) if has_games else ())
    weighed: list[Draft | Reply] = []
    problems = []
    for sent in submissions:
        fixture = fixtures[sent.fixture_id]
        try:
            side = side_of(by, fixture)
            card = sent.card.with_ids(partial(_sign, fixture, players, by)) if signs else sent.card
            card = completed(card, fixture, fixture.card, players=players, side=side)
            card = with_decider(card, sent.card.decider, fixture)
            made = weigh(fixture, card, sent, side, by.league)
            weighed.append(made if isinstance(made, Draft) else Reply(made, fixture, fixture.latest))
        except Refused as refusal:
            if len(submissions) == 1:
                raise
            problems += [
                InputProblem(f"{fixture}: {p.message}", f"{fixture.pk}.{p.field}", p.code)
                for p in refusal.problems
            ]
    if problems:
        raise Refused.for_all(problems)
    return weighed


def _sign(fixture: Fixture, players: set[Seat], by: Actor, newcomer: Newcomer, side: Side) -> int:
    players.add(signed := signings.sign(newcomer, side, fixture, by))
    return signed
