"""A list of teams, with their divisions and clubs."""

from collections import defaultdict
from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.models import Club, Competition, Team
from league.queries.nights import matches_to_come
from league.services.imports.choosing import choose_season
from league.services.imports.directory import Directory
from league.services.imports.plan import Plan
from league.sheets import TeamRow
from league.sheets.lists import commonest_night


def plan_teams(plan: Plan, rows: Sequence[TeamRow]) -> None:
    choose_season(plan)
    directory = Directory(plan)
    directory.meet_divisions(row.division or plan.choices.division for row in rows)
    directory.clubs.meet(row.club for row in rows)
    directory.meet_teams(row.team for row in rows)
    commonest = _commonest_nights(rows)
    for row in plan.each(rows, is_new=lambda row: directory.teams.get(row.team).pk is None):
        team = directory.teams.get(row.team)
        plan.confirm(team)
        if row.club:
            club = directory.clubs.get(row.club)
            plan.change(club, {"capacity": row.capacity or club.capacity})
            _move_house(team, club, directory)
        elif row.capacity:
            plan.preview.warn(row.place, _("The capacity was left out, as the row names no pub."))
        name = row.division or plan.choices.division
        if division := directory.division(name) if name else None:
            _place(team, division, row, directory)
            _give_its_night(division, row, plan, commonest[row.division])
        if row.night is not None:
            _give_a_home_night(team, division or directory.division_of(team), row, plan)


def _commonest_nights(rows: Sequence[TeamRow]) -> dict[str | None, int | None]:
    by_division = defaultdict(list)
    for row in rows:
        by_division[row.division].append(row)
    return {name: commonest_night(its) for name, its in by_division.items()}


def _give_its_night(division: Competition, row: TeamRow, plan: Plan, commonest: int | None) -> None:
    """Only a new one goes by its teams' nights, as a list for one that is here may have few of them."""
    night = commonest if row.division_night is None and division.pk is None else row.division_night
    new: dict[str, object] = {}
    if night not in (None, division.usual_night):
        new["match_night"] = night
    if row.division_time not in (None, division.usual_time):
        new["match_time"] = row.division_time
    _change_unless_published(division, new, row, plan)


def _give_a_home_night(team: Team, division: Competition | None, row: TeamRow, plan: Plan) -> None:
    usual = division.usual_night if division else plan.season.match_night
    if row.night != (usual if team.home_night is None else team.home_night):
        _change_unless_published(team, {"home_night": None if row.night == usual else row.night}, row, plan)


def _change_unless_published(
    whose: Team | Competition, new: dict[str, object], row: TeamRow, plan: Plan
) -> None:
    """A file never moves published matches, and so cannot change the night that they are on."""
    if new and whose.pk and matches_to_come(whose, plan.league).exists():
        if new.keys() == {"match_time"}:
            message = _(
                "The time of %(name)s was left as it is. Change it on its page, and its matches move too."
            )
        else:
            message = _(
                "The night of %(name)s was left as it is. Change it on its page, and its matches move too."
            )
        plan.preview.doubt(row.place, message % {"name": whose})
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
