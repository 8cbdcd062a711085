"""Closing a season, and starting the next from it."""

from collections.abc import Mapping
from datetime import date

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Competition, Entry, Job, Registration, Season
from league.queries.divisions import CARRIED_OVER, divisions_of
from league.services import competitions, fixtures
from league.services.seasons import dates
from league.services.transaction import Actor, check_open, write


@write()
def roll_over(
    *, season: Season, name: str, starts_on: date, placed: Mapping[Entry, Competition | None], by: Actor
) -> Job:
    """Close the season and start the next, with each team in the division given, and its squad with it.

    Returns the job that works out a preview of the new fixtures.
    """
    check_open(season)
    if starts_on <= season.starts_on:
        raise Refused(_("The next season must start after this one did."), field="starts_on")
    divisions = divisions_of(season)
    if any(
        entry.competition not in divisions or to not in (None, *divisions) for entry, to in placed.items()
    ):
        raise Refused(_("Only this season's divisions, and the teams in them, carry over."), field="changes")
    dates.set_closed(season=season, closed=True, by=by)
    following = Season(
        league=by.league,
        name=name,
        starts_on=starts_on,
        match_night=season.match_night,
        match_time=season.match_time,
        max_squad=season.max_squad,
        signings_close_on=season.signings_close_for(starts_on),
    )
    dates.save_season(season=following, by=by)
    for old in divisions:
        if teams := [entry.team for entry, division in placed.items() if division == old]:
            new = Competition(season=following, **{field: getattr(old, field) for field in CARRIED_OVER})
            competitions.save_competition(competition=new, by=by)
            competitions.enter_teams(competition=new, teams=teams, by=by)
    staying = season.registrations.filter(
        team__in=[entry.team_id for entry, division in placed.items() if division],
        ends_on=None,
        is_approved=True,
        player__is_archived=False,
    )
    Registration.objects.bulk_create(
        Registration(season=following, player_id=spell.player_id, team_id=spell.team_id) for spell in staying
    )
    return fixtures.plan_schedule(season=following, by=by)
