"""A season's own row, its blocked dates, and closing it."""

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import BlockedDate, Season
from league.models.changes import Kind
from league.services import changes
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
        changes.record(Kind.BLOCKED_DATE_DELETED, blocked, name=blocked, by=by)


@write()
def set_closed(*, season: Season, closed: bool, by: Actor) -> None:
    """Nothing in a closed season can be changed."""
    season.is_closed = closed
    if Season.objects.filter(pk=season.pk, is_closed=not closed).update(is_closed=closed):
        changes.record(Kind.SEASON_CLOSED if closed else Kind.SEASON_REOPENED, season, name=season, by=by)
