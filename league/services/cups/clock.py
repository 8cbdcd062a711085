"""A round's clock."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Event, Round
from league.models.changes import Kind
from league.queries.cups.room import Room
from league.services import changes
from league.services.transaction import Actor, check_open, write


@write()
def set_clock(*, event: Event, minutes: int | None, by: Actor) -> None:
    """Start the current round's clock afresh, or with no minutes stop it."""
    check_open(event.competition.season)
    room = Room(event)
    if room.playing is None:
        raise Refused(_("There is no round to time yet."))
    ends = timezone.now() + timedelta(minutes=minutes) if minutes else None
    Round.objects.filter(pk__in=[each.pk for each in room.rounds]).update(clock_ends_at=ends)
    kind = Kind.CLOCK_STARTED if minutes else Kind.CLOCK_STOPPED
    changes.record(kind, *room.rounds, event=event, round=room.playing, by=by)
