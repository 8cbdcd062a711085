"""A season's own row, its blocked dates, and closing it."""

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import BlockedDate, Season
from league.services.changes import log
from league.services.rows import save
from league.services.transaction import Actor, check_open, write


@write()
def save_season(*, season: Season, by: Actor) -> None:
    check_open(season)
    season.is_guessed = False
    save(season, by=by)


@write()
def block_date(*, blocked: BlockedDate, by: Actor) -> None:
    """The next schedule heeds it. Fixtures that are already published stay where they are."""
    check_open(blocked.season)
    twin = blocked.season.blocked_dates.filter(date=blocked.date, club=blocked.club, team=blocked.team)
    if twin.exclude(pk=blocked.pk).exists():
        raise Refused(_("That date is kept free already."), field="date", code="unique")
    save(blocked, by=by)


@write()
def unblock_date(*, blocked: BlockedDate, by: Actor) -> None:
    check_open(blocked.season)
    if BlockedDate.objects.filter(pk=blocked.pk).delete()[0]:
        log(_("Freed the date %(blocked)s") % {"blocked": blocked}, by=by)


@write()
def set_closed(*, season: Season, closed: bool, by: Actor) -> None:
    """Nothing in a closed season can be changed."""
    season.is_closed = closed
    if Season.objects.filter(pk=season.pk, is_closed=not closed).update(is_closed=closed):
        words = _("Closed the season %(name)s") if closed else _("Reopened the season %(name)s")
        log(words % {"name": season}, by=by)
