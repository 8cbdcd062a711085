"""Taking away an event's matches, or the whole event."""

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Competition, Entry, Event, Fixture
from league.models.changes import Kind
from league.models.fixtures import FixtureQuerySet
from league.queries.cups.events import named
from league.queries.cups.slips import is_begun, with_slips
from league.services import changes
from league.services.discarding import discard_competitions, remove_with_history
from league.services.transaction import Actor, check_open, write


@write()
def delete_event(*, event: Event, by: Actor) -> None:
    check_open(event.competition.season)
    doomed = [*event.groups.values_list("pk", flat=True), event.pk]
    clear(doomed, by)
    discard_competitions(Competition.objects.filter(pk__in=doomed), by)
    changes.record(Kind.COMPETITION_DELETED, event, name=event, by=by)


def clear(competitions: list[int], by: Actor) -> None:
    """Leave them with only their entrants."""
    remove_fixtures(Fixture.objects.filter(competition__in=competitions), by)
    if Entry.objects.filter(competition__in=competitions, adjustments__isnull=False).exists():
        raise Refused(_("Take back its penalties and play-offs first."))


def remove_fixtures(fixtures: FixtureQuerySet, by: Actor) -> None:
    """The history of a result that was taken away goes to the removed matches."""
    touched = fixtures.exclude(latest=None, last_table=None).for_listing()
    if played := list(filter(is_begun, with_slips(touched))):
        message = _("These have results, which must be taken away first: %(matches)s.")
        raise Refused(message % {"matches": named(played)}, code="has_results")
    remove_with_history(fixtures, _("Its draw was undone"), by)
