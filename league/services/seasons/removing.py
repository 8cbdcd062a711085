"""Removing a season that was made by mistake."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.models import EntryRequest, Job, Season
from league.models.changes import Kind
from league.queries.losses import counted, lost_with
from league.services import changes
from league.services.discarding import discard_competitions
from league.services.transaction import Actor, check_open, write
from league.services.undoable import undoable


@write()
def remove_season(*, season: Season, by: Actor) -> list[str]:
    """Returns what that did, in sentences."""
    check_open(season)
    competitions, fees, spells = season.competitions.all(), season.fees.count(), season.registrations.count()
    asked = EntryRequest.objects.filter(form__season=season).count()
    said = [_("The season %(name)s goes. Teams, pubs and players stay in the league.") % {"name": season}]
    if competitions:
        said.append(_("With it go: %(names)s.") % {"names": ", ".join(map(str, competitions))})
    said += lost_with(competitions) + counted(
        (spells, ngettext("%d player's registration goes.", "%d players' registrations go.", spells)),
        (fees, ngettext("%d fee or fine goes.", "%d fees and fines go.", fees)),
        (
            asked,
            ngettext(
                "%d request to enter goes for good: undoing this will not bring it back.",
                "%d requests to enter go for good: undoing this will not bring them back.",
                asked,
            ),
        ),
    )
    with undoable(season.pk, by=by):
        discard_competitions(competitions, by, _("Its season was removed"))
        season.fees.all().delete()
        by.league.jobs.filter(kind=Job.Kind.SCHEDULE, arguments__season=season.pk).delete()
        Season.objects.filter(pk=season.pk).delete()
        changes.record(Kind.SEASON_DELETED, season, name=season, by=by)
    if (shown := by.league.current_season()) and shown.is_closed:
        said.append(_("The site shows %(name)s, which stays closed until you reopen it.") % {"name": shown})
    return said
