"""Clubs and teams."""

from contextlib import suppress
from datetime import date

from django.db.models import ProtectedError
from django.utils import timezone

from league.models import Club, Entry, Fixture, Player, Team
from league.models.changes import Kind
from league.models.fixtures import FixtureQuerySet
from league.services import changes, files
from league.services.home_nights import following_nights
from league.services.rows import save
from league.services.transaction import Actor, write


@write()
def save_club(*, club: Club, by: Actor) -> None:
    save(club, by=by)


@write()
def save_team(*, team: Team, by: Actor) -> list[Fixture]:
    """A new name or pub applies from the season in play on. Older tables and played matches keep theirs.

    Returns the matches that moved to a new home night.
    """
    was_at = Team.objects.filter(pk=team.pk).values_list("club", flat=True).first()
    with following_nights(team, by=by) as moved:
        save(team, by=by)
        if elsewhere := update_entries(team, was_at):
            changes.record(Kind.SCHEDULE_NEW_VENUE, *elsewhere, count=len(elsewhere), name=team, by=by)
    return moved


def update_entries(team: Team, was_at: int | None) -> list[Fixture]:
    """Returns the matches that went to its new pub."""
    moved: list[Fixture] = []
    season = team.league.current_season()
    onward = team.league.seasons.filter(
        is_closed=False, starts_on__gte=season.starts_on if season else date.min
    )
    for entry in team.entries.filter(competition__season__in=onward):
        moves = entry.club_id == was_at != team.club_id  # a cup's entrant may play for another club
        if moves:
            entry.club = team.club
            moved += home_matches_to_come(entry, was_at)
            move_home_matches(entry, was_at)
        if moves or entry.name != team.name:
            entry.name = team.name
            entry.save()
    return moved


def move_home_matches(entry: Entry, old_club: int | None) -> None:
    """Those still to come go to the entry's new club."""
    home_matches_to_come(entry, old_club).update(venue=entry.club)


def home_matches_to_come(entry: Entry, club: int | None) -> FixtureQuerySet:
    unplayed = Fixture.objects.filter(home=entry, venue=club, away__isnull=False).without_card()
    return unplayed.exclude(starts_at__lt=timezone.now())


@write()
def remove(*, row: Club | Team | Player, by: Actor) -> bool:
    """Delete it if nothing rests on it, and otherwise archive it. Returns whether it was deleted."""
    in_old_squad = not isinstance(row, Club) and row.registrations.filter(season__is_closed=True).exists()
    if not in_old_squad and not (isinstance(row, Player) and row.member_of.exists()):
        with suppress(ProtectedError):
            with files.following(row, by.league):
                type(row).objects.filter(pk=row.pk).delete()
            name = {} if isinstance(row, Player) else {"name": row}
            changes.record(Kind(f"{row._meta.model_name}.deleted"), by=by, **name)
            return True
    row.is_archived = True
    save(row, by=by)
    return False
