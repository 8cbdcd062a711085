"""A result in a file. It is weighed as a secretary's is, but overrules no person without leave."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from league.models import Fixture
from league.models.results import Status, Step
from league.services.results import revisions
from league.services.results.cards import Card
from league.services.results.revisions import Draft
from league.services.results.weighing import official_draft
from league.services.transaction import Actor

# About a week's matches. A file with more is one line in the log, and not a line for each.
MOST_LOGGED = 25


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
