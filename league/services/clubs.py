"""Clubs and teams."""

from contextlib import suppress

from django.db.models import ProtectedError, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from league.models import Club, Entry, Fixture, Player, Team
from league.services import tables
from league.services.writing import Actor, log, save, write


@write()
def save_club(*, club: Club, by: Actor) -> None:
    save(club, by=by)


@write()
def save_team(*, team: Team, by: Actor) -> None:
    """A new name or pub applies to the season in hand. Older tables and played matches keep theirs."""
    save(team, by=by)
    season = by.league.seasons.current()
    entries = Entry.objects.filter(
        team=team, competition__season=season, competition__season__is_closed=False
    )
    for entry in entries.exclude(Q(name=team.name) & Q(club=team.club)):
        to_come = Fixture.objects.filter(home=entry, venue=entry.club).without_card()
        to_come.exclude(starts_at__lt=timezone.now()).exclude(state="bye").update(venue=team.club)
        entry.name, entry.club = team.name, team.club
        entry.save()
        tables.mark_stale([entry.competition_id])


@write()
def remove(*, row: Club | Team | Player, by: Actor) -> bool:
    """Delete it if nothing rests on it, and otherwise archive it. Returns whether it was deleted."""
    if not (isinstance(row, Player) and row.member_of.exists()):
        with suppress(ProtectedError):
            type(row).objects.filter(pk=row.pk).delete()
            log(_("Deleted: %(name)s") % {"name": _("a player") if isinstance(row, Player) else row}, by=by)
            return True
    row.is_archived = True
    save(row, by=by)
    return False
