"""A league's first season, from a list of its teams."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from datetime import date

from django.utils.translation import gettext as _

from league.models import BlockedDate, Club, Competition, Job, Season, Team
from league.services import competitions, fixtures, people
from league.services.seasons import dates
from league.services.transaction import Actor, write
from league.sheets import TeamRow
from league.sheets.names import loose_key, name_key

# "Red Lion A" and "Red Lion 'B'" play at the Red Lion.
LETTERED = re.compile(r"""(.+?)[ -]+[("'‘“]?[A-H][)"'’”]?""", re.IGNORECASE)
PROMOTED = 2
NUMBERS = [("one", "first"), ("two", "second"), ("three", "third"), ("four", "fourth"), ("five", "fifth")]


@write()
def set_up_season(
    *, season: Season, teams: Sequence[TeamRow], rules: Competition, blank_dates: Iterable[date], by: Actor
) -> Job:
    """Each division gets a copy of `rules`. Returns the job that works out a preview of the fixtures."""
    dates.save_season(season=season, by=by)
    for day in sorted(set(blank_dates)):
        dates.block_date(blocked=BlockedDate(season=season, date=day), by=by)
    pubs = {name_key(club.name): club for club in by.league.clubs.all()}
    known = {name_key(team.name): team for team in by.league.teams.filter(kind=Team.Kind.SQUAD)}
    divisions = defaultdict(list)
    for row in teams:
        team = known.get(name_key(row.team)) or Team(league=by.league, name=row.team)
        if row.club or not team.club:
            team.club = _pub(row, pubs, by)
        people.save_team(team=team, by=by)
        divisions[_division_name(row.division)].append(team)
    for tier, (name, its_teams) in enumerate(sorted(divisions.items(), key=lambda d: _rank(d[0])), 1):
        division = copy(rules)
        division.season, division.name, division.tier = season, name, tier
        division.promoted, division.relegated = PROMOTED * (tier > 1), PROMOTED * (tier < len(divisions))
        competitions.save_competition(competition=division, by=by)
        competitions.enter_teams(competition=division, teams=its_teams, by=by)
    return fixtures.plan_schedule(season=season, by=by)


def _division_name(written: str | None) -> str:
    return (
        written if written and not written.isdigit() else _("Division %(number)s") % {"number": written or 1}
    )


def _rank(division: str) -> int:
    """By its number. Those with none, such as a Premier, come first, in the order given."""
    words = division.lower().split()
    spelled = [place for place, names in enumerate(NUMBERS, 1) if any(name in words for name in names)]
    return int(digits[0]) if (digits := re.search(r"[0-9]{1,3}", division)) else min(spelled, default=0)


def _pub(row: TeamRow, pubs: dict[str, Club], by: Actor) -> Club:
    lettered = LETTERED.fullmatch(row.team)
    name = row.club or (lettered[1] if lettered else row.team)
    if not row.club and name_key(name) not in pubs:  # "Swan B" plays at The Swan
        name = next((pub.name for pub in pubs.values() if loose_key(pub.name) == loose_key(name)), name)
    pub = pubs.setdefault(name_key(name), Club(league=by.league, name=name))
    pub.capacity = row.capacity or pub.capacity
    people.save_club(club=pub, by=by)
    return pub
