"""Points on or off, and places after a play-off."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.competition.numbers import written
from league.errors import Refused
from league.models import Adjustment, Entry
from league.services import standings
from league.services.changes import log
from league.services.rows import check
from league.services.transaction import Actor, check_open, write


@write()
def adjust(*, adjustment: Adjustment, by: Actor) -> None:
    entry = adjustment.entry
    check_open(entry.competition.season)
    adjustment.made_on = by.league.today()
    check(adjustment)
    if entry.adjustments.filter(points=adjustment.points, place=None, reason=adjustment.reason).exists():
        message = _("They have that already. For a second, give a reason that tells the two apart.")
        raise Refused(message, field="reason", code="unique")
    if adjustment.place is not None:
        entry.adjustments.exclude(place=None).delete()
    adjustment.save()
    log(_describe(adjustment), by=by)
    standings.mark_stale([entry.competition_id])


@write()
def order_level_teams(*, entries: Sequence[Entry], reason: str, by: Actor) -> None:
    """After a play-off. The order holds among teams level on points, ahead of every tie-break."""
    for place, entry in enumerate(entries, 1):
        adjust(adjustment=Adjustment(entry=entry, place=place, reason=reason), by=by)


@write()
def remove_adjustment(*, adjustment: Adjustment, by: Actor) -> None:
    check_open(adjustment.entry.competition.season)
    if Adjustment.objects.filter(pk=adjustment.pk).delete()[0]:
        log(_("Taken back: %(adjustment)s") % {"adjustment": _describe(adjustment)}, by=by)
        standings.mark_stale([adjustment.entry.competition_id])


def _describe(adjustment: Adjustment) -> str:
    about = {"team": adjustment.entry, "reason": adjustment.reason, "place": adjustment.place}
    if adjustment.points is None:
        return _("%(team)s placed %(place)d among level teams: %(reason)s") % about
    return _("%(team)s, %(points)s points: %(reason)s") % (about | {"points": written(adjustment.points)})
