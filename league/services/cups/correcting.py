"""Correcting a tie that others depend on."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.models import Role, Slip
from league.services import results
from league.services.results import Card, Reply, Submission
from league.services.standings import LaterTiesPlayed
from league.services.transaction import Actor, write


@write(Role.SCORER, Role.ASSISTANT)
def correct_tie(*, submission: Submission, undo: Collection[int], by: Actor) -> Reply:
    """Record a result. Later ties that it overtakes lose theirs, if `undo` lists every one of them."""
    try:
        return results.record_results(submissions=[submission], by=by)[0]
    except LaterTiesPlayed as played:
        if not by.is_secretary or any(fixture.pk not in undo for fixture in played.fixtures):
            raise
        unplayed, reason = Card(outcome=Outcome.UNPLAYED), _("An earlier tie was corrected")
        taken_away = [Submission(f.pk, f.revision, unplayed, reason) for f in played.fixtures if f.has_card]
        Slip.objects.filter(fixture__in=played.fixtures).delete()
        return results.record_results(submissions=[submission, *taken_away], by=by)[0]
