"""A score means nothing without its sides, so a change of sides is a revision too."""

from collections.abc import Sequence

from league.competition.matches import Outcome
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
