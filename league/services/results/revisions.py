"""Appending revisions to fixtures. What may be appended is decided in `weighing` and `answering`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from django.db.models import Exists, OuterRef, Subquery

from league.competition.cards import OPEN_CARD
from league.competition.matches import Outcome
from league.models import Appearance, Change, Fixture, Game, Photo, Result
from league.models.changes import Kind
from league.models.fixtures import State
from league.models.results import Status, Step
from league.services import changes
from league.services.results.cards import SIDES, Card, CardGame
from league.services.results.cup_ties import check_not_drawn
from league.services.results.records import refereed
from league.services.rows import check_reason
from league.services.transaction import Actor

T = TypeVar("T")

KINDS: dict[str, Kind] = {
    Status.SUBMITTED: Kind.RESULT_SENT,
    Status.DISPUTED: Kind.RESULT_DISPUTED,
    Status.CONFIRMED: Kind.RESULT_CONFIRMED,
}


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


def append(drafts: Sequence[Draft], *, by: Actor, one_change_each: bool = True) -> list[Result]:
    """Store the revisions, point their fixtures at them, and record what that changed."""
    results = Result.objects.bulk_create([_result(draft, by) for draft in drafts], batch_size=2000)
    _store_games(zip(results, (draft.card.games for draft in drafts), strict=True), league_id=by.league.pk)
    for chunk in chunks(results):
        _point_at(chunk)
    check_not_drawn([draft.fixture for draft in drafts if draft.step not in (Step.DISPUTED, Step.WITHDRAWN)])
    if one_change_each:
        changes.record_all(
            [_change(result, draft.fixture, by) for draft, result in zip(drafts, results, strict=True)], by=by
        )
    return results


def _result(draft: Draft, by: Actor) -> Result:
    check_reason(draft.reason)
    card_format = draft.fixture.card if draft.card.games else OPEN_CARD
    home_games, away_games = draft.card.games_won or (None, None)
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
        decider=draft.card.decider or "",
        home_score=draft.card.home_score,
        away_score=draft.card.away_score,
        home_games=home_games,
        away_games=away_games,
        sections=[section.as_json() for section in draft.card.sections] or None,
        max_appearances=card_format.max_appearances,
        limits={str(players): most for players, most in card_format.limits.items()} or None,
        **by.signature,
    )


def _point_at(results: Sequence[Result]) -> None:
    """Each becomes its fixture's latest revision, and a confirmed one the result that counts."""
    alike: dict[tuple[bool, bool], list[Any]] = defaultdict(list)
    for result in results:
        alike[result.is_confirmed, result.outcome == Outcome.UNPLAYED].append(result.fixture_id)
    newest = Subquery(Result.objects.filter(fixture=OuterRef("pk")).order_by("-revision").values("pk")[:1])
    for (is_confirmed, is_taken_away), ids in alike.items():
        fields: dict[str, Any] = {"latest": newest}
        if is_confirmed and is_taken_away:
            fields["result"] = None
        elif is_confirmed:
            fields |= {"result": newest, "state": State.ARRANGED, "proposed_start": None, "proposed_by": ""}
        Fixture.objects.filter(pk__in=ids).update(**fields)
    _postpone_undated(alike[True, True])


def _postpone_undated(ids: list[int]) -> None:
    """Where a division's other matches have dates, one with neither a date nor a result is postponed."""
    if ids:
        dated = Exists(Fixture.objects.filter(competition=OuterRef("competition"), starts_at__isnull=False))
        undated = Fixture.objects.filter(dated, pk__in=ids, starts_at=None, competition__event=None)
        undated.update(state=State.POSTPONED)


def _kind(result: Result) -> Kind:
    if result.step == Step.WITHDRAWN:
        return Kind.RESULT_WITHDRAWN
    return Kind.RESULT_REMOVED if result.outcome == Outcome.UNPLAYED else KINDS[result.status]


def _change(result: Result, fixture: Fixture, by: Actor) -> Change:
    return changes.describe(
        _kind(result),
        fixture,
        result,
        match=fixture,
        step=result.step,
        result={"outcome": result.outcome, "score": result.score}
        | ({"detail": result.detail} if result.sections or result.decider else {}),
        reason=result.reason,
        by=by,
    )


def _store_games(cards: Iterable[tuple[Result, Sequence[CardGame]]], *, league_id: int) -> None:
    written = [(result, game) for result, games in cards for game in games]
    rows = Game.objects.bulk_create(
        Game(
            league_id=league_id,
            result=result,
            line=game.line,
            rules=game.rules,
            section=game.section,
            a_side=game.a_side,
            scores=list(game.scores or ()),
            winner=SIDES.index(game.winner) if game.winner else None,
            is_conceded=game.conceded,
            record=game.record,
            hands=list(refereed(game.record).hands),
        )
        for result, game in written
    )
    Appearance.objects.bulk_create(
        Appearance(game=row, player_id=cast(int, player), seat=2 * place + side, side=side)
        for row, (_, game) in zip(rows, written, strict=True)
        for side, players in enumerate((game.home_players, game.away_players))
        for place, player in enumerate(players)
    )
