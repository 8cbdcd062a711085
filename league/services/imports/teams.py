"""A list of teams, with their divisions and clubs."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.models import Club, Competition, Team
from league.queries.nights import matches_to_come
from league.services.imports.choosing import choose_season
from league.services.imports.directory import Directory
from league.services.imports.plan import Plan
from league.sheets import TeamRow


def plan_teams(plan: Plan, rows: Sequence[TeamRow]) -> None:
    choose_season(plan)
    directory = Directory(plan)
    directory.meet_divisions(row.division or plan.choices.division for row in rows)
    directory.clubs.meet(row.club for row in rows)
    directory.meet_teams(row.team for row in rows)
    for row in plan.each(rows, is_new=lambda row: directory.teams.get(row.team).pk is None):
        team = directory.teams.get(row.team)
        plan.confirm(team)
        if row.club:
            club = directory.clubs.get(row.club)
            plan.change(club, {"capacity": row.capacity or club.capacity})
            _move_house(team, club, directory)
        elif row.capacity:
            plan.preview.warn(row.place, _("The capacity was left out, as the row names no pub or club."))
        night = row.night
        if name := row.division or plan.choices.division:
            _place(team, division := directory.division(name), row, directory)
            _set_nights(division, row, plan, match_night=row.division_night, match_time=row.division_time)
            night = None if night == division.night_of(team) else night
        _set_nights(team, row, plan, home_night=night)


def _set_nights(whose: Team | Competition, row: TeamRow, plan: Plan, **given: object) -> None:
    """A file never moves published matches, and so cannot change the night that they are on."""
    new = {name: value for name, value in given.items() if value not in (None, getattr(whose, name))}
    if not new:
        return
    if whose.pk and matches_to_come(whose, plan.league).exists():
        message = _(
            "The night of %(name)s was left as it is. Change it on its page, and its matches move too."
        )
        plan.preview.warn(row.place, message % {"name": whose})
    else:
        plan.change(whose, new)


def _move_house(team: Team, club: Club, directory: Directory) -> None:
    """Matches that have been played keep their venue."""
    plan = directory.plan
    if not plan.change(team, {"club": club}):
        return
    for entry in directory.entries_by_id.values():
        if entry.team is team:
            plan.moved_house.append((entry, entry.club_id))
            plan.change(entry, {"club": club})


def _place(team: Team, division: Competition, row: TeamRow, directory: Directory) -> None:
    directory.check_may_enter(division, team, row.place)
    plan, now = directory.plan, directory.division_of(team)
    entry = now and directory.find_entry(now, team)
    if not now or not entry or not entry.pk or division.tier is None or directory.find_entry(division, team):
        plan.confirm(directory.entry(division, team))
    elif entry.home_fixtures.exists() or entry.away_fixtures.exists() or entry.adjustments.exists():
        message = _("%(team)s cannot move to %(new)s, as it has matches or adjustments in %(old)s.")
        plan.preview.refuse(row.place, message % {"team": team, "new": division, "old": now})
    else:
        plan.confirm(entry)
        plan.competitions |= {id(now): now, id(division): division}
        plan.change(entry, {"competition": division}, f"{team}: {now} → {division}")
