"""A season that has been set up, and whose set-up can still be edited."""

from django.db.models import Exists, OuterRef

from league.models import BlockedDate, Fixture, League, Season
from league.models.changes import Kind
from league.queries.nights import nights_played


def unfinished_set_up(league: League) -> Season | None:
    """The last to be set up, until its divisions have fixtures."""
    last = league.changes.filter(kind=Kind.SEASON_SET_UP).first()
    seasons = league.seasons.filter(pk__in=last.about["season"] if last else (), is_closed=False)
    published = Fixture.objects.filter(competition__season=OuterRef("pk"), competition__event=None)
    return seasons.exclude(Exists(published)).first()


def blank_nights(season: Season) -> list[BlockedDate]:
    """The set-up lists only match nights on which nobody plays."""
    blank = season.blocked_dates.filter(club=None, team=None)
    nights = nights_played(season) or {season.match_night}
    return [each for each in blank if each.date.weekday() in nights]
