"""Points on or off, and places after a play-off."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Adjustment, Entry
from league.models.changes import Kind
from league.services import changes
from league.services.rows import check
from league.services.transaction import Actor, check_open, write


@write()
def adjust(*, adjustment: Adjustment, by: Actor) -> None:
    entry = adjustment.entry
    check_open(entry.competition.season)
    adjustment.made_on = by.league.today()
    check(adjustment)
    alike = entry.adjustments.filter(section=adjustment.section)
    if alike.filter(points=adjustment.points, place=None, reason=adjustment.reason).exists():
        message = _("They have that already. For a second, give a reason that tells the two apart.")
        raise Refused(message, field="reason", code="unique")
    if adjustment.place is not None:
        alike.exclude(place=None).delete()
    adjustment.save()
    _record(Kind.PLACE_GIVEN if adjustment.points is None else Kind.POINTS_ADJUSTED, adjustment, by)


@write()
def order_level_teams(*, entries: Sequence[Entry], reason: str, by: Actor, section: str = "") -> None:
    """After a play-off. The order holds among teams level on points, ahead of every tie-break."""
    for place, entry in enumerate(entries, 1):
        adjust(adjustment=Adjustment(entry=entry, place=place, reason=reason, section=section), by=by)


@write()
def remove_adjustment(*, adjustment: Adjustment, by: Actor) -> None:
    check_open(adjustment.entry.competition.season)
    if Adjustment.objects.filter(pk=adjustment.pk).delete()[0]:
        _record(
            Kind.PLACE_TAKEN_BACK if adjustment.points is None else Kind.POINTS_TAKEN_BACK, adjustment, by
        )


def _record(kind: Kind, adjustment: Adjustment, by: Actor) -> None:
    entry, points, place = adjustment.entry, adjustment.points, adjustment.place
    changes.record(
        kind, adjustment, entry, team=entry, points=points, place=place, why=adjustment.reason, by=by
    )
