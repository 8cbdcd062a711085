"""Closing a season, and starting the next from it."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Competition, Entry, Job, Registration, Season
from league.services import competitions, scheduling, seasons, tables
from league.services.divisions import CARRIED_OVER, divisions_of
from league.services.writing import Actor, check_open, write


class Move(NamedTuple):
    entry: Entry
    position: int | None
    to: Competition | None
    # It shares its place with a team that goes elsewhere, so the secretary must choose.
    is_in_doubt: bool = False


def proposed_moves(season: Season) -> list[Move]:
    """Where each team would play next season, by the tables as they stand. One that withdrew leaves."""
    divisions, moves = divisions_of(season), []
    for index, division in enumerate(divisions):
        entries = {entry.team_id: entry for entry in division.entries.all()}
        rows = [row for row in tables.work_out_table(division) if not row["withdrawn"]]
        bound_for = defaultdict(set)
        its_moves = []
        for place, row in enumerate(rows):
            goes_up = index > 0 and place < division.promoted
            goes_down = index + 1 < len(divisions) and place >= len(rows) - division.relegated
            to = divisions[index - 1 if goes_up else index + 1 if goes_down else index]
            bound_for[row["position"]].add(to)
            its_moves.append(Move(entries.pop(row["team"]["id"]), row["position"], to))
        moves += [move._replace(is_in_doubt=len(bound_for[move.position]) > 1) for move in its_moves]
        moves += [Move(entry, None, None) for entry in entries.values()]
    return moves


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
    seasons.set_closed(season=season, closed=True, by=by)
    following = Season(
        league=by.league,
        name=name,
        starts_on=starts_on,
        match_night=season.match_night,
        match_time=season.match_time,
    )
    seasons.save_season(season=following, by=by)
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
    return scheduling.plan_schedule(season=following, by=by)
