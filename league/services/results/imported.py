"""A result in a file. It is weighed as a secretary's is, but overrules no person without leave."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from league.competition.matches import Outcome
from league.models import Fixture, Game, Result
from league.models.results import Status, Step
from league.services.results import revisions
from league.services.results.cards import Card
from league.services.results.revisions import Draft
from league.services.results.weighing import official_draft
from league.services.transaction import Actor

# About a week's matches. A file with more is one line in the log, and not a line for each.
MOST_LOGGED = 25
NO_RESULT = Card(outcome=Outcome.UNPLAYED)


class Imported(NamedTuple):
    draft: Draft
    overrules_somebody: bool


def counts_already(card: Card, fixture: Fixture) -> bool:
    """Then the file changes nothing, and leaves any dispute for a person to settle."""
    counting = fixture.result if fixture.pending else fixture.latest
    return counting is not None and card.is_in(counting)


def weigh_imported(card: Card, fixture: Fixture) -> Imported | None:
    """`card` has been completed, and the fixture may be one that is not stored yet."""
    if counts_already(card, fixture) or not (draft := official_draft(fixture, card, Step.IMPORTED)):
        return None
    latest = fixture.latest
    if latest and latest.status == Status.SUBMITTED and not fixture.result_id and card.is_in(latest):
        # The file bears a captain out. The card stays theirs, so that no later file overwrites it unasked.
        return Imported(draft._replace(step=Step.CONFIRMED, side=latest.side), overrules_somebody=False)
    return Imported(draft, latest is not None and latest.step != Step.IMPORTED and not latest.is_blank)


def store_imported(drafts: Sequence[Draft], report: Callable[[float], None], *, by: Actor) -> None:
    """For an import, which holds the lock, and afterwards records a change of its own."""
    done = 0
    for chunk in revisions.chunks(drafts):
        report(done / len(drafts))
        done += len(revisions.append(chunk, one_change_each=len(drafts) <= MOST_LOGGED, by=by))


def without_imported(fixture: Fixture) -> Draft:
    """For a match that a file's row was not about after all. Any result that the file overruled returns."""
    by_hand = fixture.revisions.filter(status=Status.CONFIRMED).exclude(step=Step.IMPORTED).last()
    if by_hand and by_hand.outcome != Outcome.UNPLAYED:
        return Draft(
            fixture, Card.of(by_hand), fixture.revision, Step.RESTORED, Status.CONFIRMED, photo=by_hand.photo
        )
    return Draft(fixture, NO_RESULT, fixture.revision, Step.IMPORTED, Status.CONFIRMED)


def wind_back(matches: Sequence[tuple[Fixture, Result | None]], reason: str, *, by: Actor) -> None:
    """Append what makes each stand as it did at that revision. The caller holds the lock, and logs it."""
    waiting = {fixture.pk: _since_confirmed(fixture, then) for fixture, then in matches}
    counted = {pk: its.pop(0) for pk, its in waiting.items()}
    drafts = [_as_it_counted(fixture, counted[fixture.pk], reason) for fixture, _then in matches]
    for (fixture, _then), stored in zip(
        matches, revisions.append(drafts, one_change_each=False, by=by), strict=True
    ):
        _hand_back_games(counted[fixture.pk], stored)
        # Whose a card or an objection is depends on its author, so each keeps its own.
        for old in filter(None, waiting[fixture.pk]):
            fixture.latest, author = stored, Actor(by.league, user=old.user, key=old.key)
            draft = Draft(
                fixture, Card.of(old), fixture.revision, Step(old.step), Status(old.status), old.side
            )
            again = draft._replace(reason=old.reason, photo=old.photo)
            [stored] = revisions.append([again], one_change_each=False, by=author)


def _hand_back_games(original: Result | None, copy: Result) -> None:
    """The two have the same games. Exchanging them keeps their addresses, and their order in the ratings."""
    if original and (games := [game.pk for game in original.games.all()]):
        copy.games.update(result=original)
        Game.objects.filter(pk__in=games).update(result=copy)


def _since_confirmed(fixture: Fixture, then: Result | None) -> list[Result | None]:
    """The revision that counted then, and any that waited after it."""
    if then is None or then.is_confirmed:
        return [then]
    history = fixture.revisions.filter(revision__lte=then.revision)
    counted = history.filter(status=Status.CONFIRMED).last()
    return [counted, *history.filter(revision__gt=counted.revision if counted else 0)]


def _as_it_counted(fixture: Fixture, then: Result | None, reason: str) -> Draft:
    if then is None or then.is_blank:
        return Draft(fixture, NO_RESULT, fixture.revision, Step.WITHDRAWN, Status.CONFIRMED, reason=reason)
    step = Step.IMPORTED if then.step == Step.IMPORTED else Step.RESTORED
    return Draft(
        fixture, Card.of(then), fixture.revision, step, Status.CONFIRMED, then.side, reason, then.photo
    )
