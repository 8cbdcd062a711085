"""A score means nothing without its sides, so a change of sides is a revision too."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.errors import Refused
from league.models import Fixture, Result
from league.models.results import Status, Step
from league.services.transaction import Actor


def record_new_sides(fixtures: Sequence[Fixture], reason: str, by: Actor) -> None:
    """For fixtures with no card. A form that was opened with the old sides is stale from now on."""
    for fixture in fixtures:
        fixture.latest = Result.objects.create(
            fixture=fixture,
            revision=fixture.revision + 1,
            seen=fixture.revision,
            step=Step.NEW_SIDES,
            status=Status.CONFIRMED,
            outcome=Outcome.UNPLAYED,
            reason=reason,
            **by.signature,
        )
    Fixture.objects.bulk_update(fixtures, ["latest"])


def changed_since(result: Result) -> bool:
    return result.fixture.revisions.filter(step=Step.NEW_SIDES, revision__gte=result.revision).exists()


def check_unchanged_since(result: Result) -> None:
    if changed_since(result):
        message = _("The sides have changed since then, so that cannot be brought back. Enter the result.")
        raise Refused(message, field="wanted", code="sides_changed")
