"""Appending revisions to fixtures. What may be appended is decided in `results`."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeVar

from django.db.models import Case, F, OuterRef, Subquery, Value, When
from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.errors import Refused
from league.models import Change, Fixture, Photo, Result
from league.models.fields import REASON_LENGTH
from league.models.fixtures import State
from league.models.results import Status, Step
from league.services import tables
from league.services.cards import Card, store_games
from league.services.cups import bracket, ratings
from league.services.writing import Actor

T = TypeVar("T")


class Draft(NamedTuple):
    """A revision that is about to be stored."""

    fixture: Fixture
    card: Card
    seen: int
    step: Step
    status: Status
    side: str = ""
    reason: str = ""
    photo: Photo | None = None


def chunks(items: Sequence[T], size: int = 2000) -> Iterator[Sequence[T]]:
    """A query may have only so many parameters."""
    return (items[start : start + size] for start in range(0, len(items), size))


def append(drafts: Sequence[Draft], *, by: Actor) -> list[Result]:
    """Store the revisions, point their fixtures at them, and see to whatever follows from them."""
    results = Result.objects.bulk_create([_result(draft, by) for draft in drafts], batch_size=2000)
    store_games(zip(results, (draft.card.games for draft in drafts), strict=True), league_id=by.league.pk)
    for chunk in chunks(drafts):
        _point_at_revisions([draft.fixture.pk for draft in chunk])
    Change.objects.bulk_create(
        Change(league=by.league, summary=_summary(result), **by.signature)
        for result in results
        if result.step != Step.IMPORTED  # an import logs one line for all
    )
    bracket.check_not_drawn([draft.fixture for draft in drafts if draft.step != Step.DISPUTED])
    confirmed = [draft for draft in drafts if draft.status == Status.CONFIRMED]
    tables.mark_stale({draft.fixture.competition_id for draft in confirmed})
    if _touch_ratings(confirmed):
        ratings.mark_ratings_stale(by.league)
    return results


def _touch_ratings(drafts: Sequence[Draft]) -> bool:
    """A first score between two squads names no players. A correction may take some away."""
    if any(draft.card.games or draft.fixture.result_id for draft in drafts):
        return True
    return ratings.names_players([draft.fixture for draft in drafts])


def _result(draft: Draft, by: Actor) -> Result:
    if len(draft.reason) > REASON_LENGTH:
        raise Refused(_("Keep the reason to %(most)d characters.") % {"most": REASON_LENGTH}, field="reason")
    return Result(
        fixture=draft.fixture,
        revision=draft.fixture.revision + 1,
        seen=draft.seen,
        step=draft.step,
        status=draft.status,
        side=draft.side,
        reason=draft.reason,
        photo=draft.photo,
        outcome=draft.card.outcome,
        awarded_to=draft.card.awarded_to or "",
        home_score=draft.card.home_score,
        away_score=draft.card.away_score,
        **by.signature,
    )


def _point_at_revisions(fixture_ids: Collection[int]) -> None:
    newest_first = Result.objects.filter(fixture=OuterRef("pk")).order_by("-revision")
    counting = newest_first.filter(status=Status.CONFIRMED).annotate(
        counts=Case(When(outcome=Outcome.UNPLAYED, then=None), default=F("pk"))
    )
    fixtures = Fixture.objects.filter(pk__in=fixture_ids)
    fixtures.update(
        latest=Subquery(newest_first.values("pk")[:1]), result=Subquery(counting.values("counts")[:1])
    )
    fixtures.exclude(result=None).update(state=Value(State.ARRANGED), proposed_start=None, proposed_by="")


def _summary(result: Result) -> str:
    summary = f"{result.get_step_display()}: {result.fixture}, {result}"
    return f"{summary} ({result.reason})" if result.reason else summary
