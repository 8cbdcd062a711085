"""Which nights of the week are played on."""

from collections.abc import Sequence
from datetime import date
from statistics import mode

from django.db.models import Q

from league.models import Competition, Entry, Fixture, League, Season, Team
from league.models.competitions import Format
from league.models.fixtures import FixtureQuerySet
from league.queries.match_lists import midnight


def home_nights(divisions: Sequence[Competition]) -> dict[Competition, list[int]]:
    """For each division, the night of each of its teams; or its own, if it has no teams."""
    nights: dict[Competition, list[int]] = {division: [] for division in divisions}
    by_id = {division.pk: division for division in divisions}
    for entry in Entry.objects.filter(competition__in=divisions, withdrawal="").select_related("team"):
        division = by_id[entry.competition_id]
        nights[division].append(division.night_of(entry.team))
    return {division: its or [division.usual_night] for division, its in nights.items()}


def nights_played(season: Season, *, apart_from: Competition | None = None) -> set[int]:
    """By any of its divisions."""
    divisions = season.competitions.filter(format=Format.LEAGUE, event=None)
    nights = home_nights([division for division in divisions if division != apart_from])
    return {night for its in nights.values() for night in its}


def usual_day(fixtures: Sequence[Fixture]) -> date | None:
    """The one that most of them are on."""
    return mode(fixture.day for fixture in fixtures) if fixtures else None


def matches_to_come(row: Competition | Team, league: League) -> FixtureQuerySet:
    """The league matches that a division's night, or a team's home night, still bears on."""
    theirs = Q(competition=row) if isinstance(row, Competition) else Q(home__team=row)
    in_leagues = Fixture.objects.filter(theirs, competition__format=Format.LEAGUE, competition__event=None)
    return in_leagues.in_open_seasons().without_card().filter(starts_at__gte=midnight(league))
