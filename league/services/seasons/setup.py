"""A season, from a list of its teams."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, time
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import BlockedDate, Competition, Job, Season, Team
from league.models.changes import Kind
from league.queries.divisions import RULES, divisions_of
from league.queries.nights import matches_to_come
from league.queries.set_ups import blank_nights, unfinished_set_up
from league.services import changes, competitions, fixtures
from league.services.seasons import dates
from league.services.seasons.listed_teams import ListedTeams
from league.services.transaction import Actor, write
from league.sheets import TeamRow
from league.sheets.cells import unaccented
from league.sheets.lists import commonest_night
from league.sheets.names import name_key
from league.sheets.nights import WEEKDAYS
from league.sheets.team_headings import FOR_WHOM

PROMOTED = 2
NUMBERS = [
    ("one", "first", "uno", "primera"),
    ("two", "second", "dos", "segunda"),
    ("three", "third", "tres", "tercera"),
    ("four", "fourth", "cuatro", "cuarta"),
    ("five", "fifth", "cinco", "quinta"),
]
NIGHTS = (*WEEKDAYS, "lunes", "martes", "miercoles", "jueves", "viernes", "sabado", "domingo")


@write()
def set_up_season(
    *, season: Season, teams: Sequence[TeamRow], rules: Competition, blank_dates: Iterable[date], by: Actor
) -> Job:
    """Each division gets a copy of `rules`. Returns the job that works out a preview of the fixtures.

    A season that has been set up, but has no fixtures yet, is brought into line with what is given.
    """
    if season.pk and season != unfinished_set_up(by.league):
        raise Refused(_("The fixtures of %(name)s are out. Change it under Season.") % {"name": season})
    listed_before = blank_nights(season) if season.pk else []
    dates.save_season(season=season, by=by)
    _block(season, listed_before, set(blank_dates), by)
    listed = ListedTeams(season, teams, by)
    divisions = {name: _listed(season, rows, listed) for name, rows in _by_division(teams).items()}
    _divide(season, divisions, rules, by)
    listed.drop_unused()
    changes.record(Kind.SEASON_SET_UP, season, *listed.made, name=season, by=by)
    return fixtures.plan_schedule(season=season, by=by)


class _Listed(NamedTuple):
    teams: list[Team]
    night: int | None
    time: time | None


def changing_night_in_play(season: Season, teams: Sequence[TeamRow]) -> list[Team]:
    """A team has one home night for every season, so a new one moves the matches that it has left."""
    known = {name_key(team.name): team for team in season.league.teams.filter(kind=Team.Kind.SQUAD)}
    shown = set(season.competitions.values_list("entries__team", flat=True)) if season.pk else set()
    return [
        team
        for rows in _by_division(teams).values()
        for row, night in zip(rows, _nights(season, rows)[1], strict=True)
        if (team := known.get(name_key(row.team))) and night != team.home_night
        if (row.night is not None or team.pk in shown) and matches_to_come(team, season.league).exists()
    ]


def _by_division(teams: Sequence[TeamRow]) -> dict[str, list[TeamRow]]:
    rows = defaultdict(list)
    for row in teams:
        rows[_division_name(row.division)].append(row)
    return rows


def _nights(season: Season, rows: Sequence[TeamRow]) -> tuple[int | None, list[int | None]]:
    """A division's own, and each team's. With none in its heading, it has the one that most teams have."""
    night = rows[0].division_night
    if night is None and (commonest := commonest_night(rows)) != season.match_night:
        night = commonest
    usual = season.match_night if night is None else night
    return night, [None if row.night == usual else row.night for row in rows]


def _listed(season: Season, rows: Sequence[TeamRow], listed: ListedTeams) -> _Listed:
    night, home_nights = _nights(season, rows)
    return _Listed(list(map(listed.team, rows, home_nights)), night, rows[0].division_time)


def _block(season: Season, listed_before: list[BlockedDate], days: set[date], by: Actor) -> None:
    blank = {each.date: each for each in listed_before}
    days_kept = set(season.blocked_dates.filter(club=None, team=None).values_list("date", flat=True))
    for day in sorted(blank.keys() - days):
        dates.unblock_date(blocked=blank[day], by=by)
    for day in sorted(days - days_kept):
        dates.block_date(blocked=BlockedDate(season=season, date=day), by=by)


def _divide(season: Season, divisions: dict[str, _Listed], rules: Competition, by: Actor) -> None:
    """Of a division that is there already, only what the set-up has changed is changed."""
    there = {name_key(division.name): division for division in divisions_of(season)}
    if list(there) != list(map(name_key, divisions)):
        ladders = list(map(_ladder, divisions))
        in_order = sorted(divisions, key=lambda name: (ladders.index(_ladder(name)), _rank(name)))
        divisions = {name: divisions[name] for name in in_order}
    wanted = {name_key(name): listed.teams for name, listed in divisions.items()}
    ladder_of = dict(enumerate(map(_ladder, divisions), 1))
    was = next(iter(there.values()), rules)
    changed = [name for name in RULES if getattr(rules, name) != getattr(was, name)]
    for key, division in there.items():
        for entry in division.entries.exclude(team__in=wanted.get(key, ())):
            competitions.remove_entry(entry=entry, by=by)
        if key not in wanted:
            competitions.remove_competition(competition=division, by=by)
    for tier, (name, listed) in enumerate(divisions.items(), 1):
        division = there.get(name_key(name)) or Competition(season=season)
        for field in changed if division.pk else RULES:
            setattr(division, field, getattr(rules, field))
        if list(there) != list(wanted):
            division.promoted, division.relegated = (
                PROMOTED * (ladder_of.get(other) == ladder_of[tier]) for other in (tier - 1, tier + 1)
            )
        division.name, division.tier = name, tier
        division.match_night, division.match_time = listed.night, listed.time
        competitions.save_competition(competition=division, by=by)
        competitions.enter_teams(competition=division, teams=listed.teams, by=by)


def _division_name(written: str | None) -> str:
    return (
        written if written and not written.isdigit() else _("Division %(number)s") % {"number": written or 1}
    )


def _ladder(division: str) -> str:
    """Teams go up and down only among divisions that are for the same people, or named for the same night."""
    words = [*FOR_WHOM.findall(division), *(day for day in NIGHTS if day in unaccented(division).lower())]
    return " ".join(re.sub(r"['’]?s?['’]?$", "", word.lower()) for word in words)


def _rank(division: str) -> int:
    """By its number. Those with none, such as a Premier, come first, in the order given."""
    words = division.lower().split()
    spelled = [place for place, names in enumerate(NUMBERS, 1) if any(name in words for name in names)]
    return int(digits[0]) if (digits := re.search(r"[0-9]{1,3}", division)) else min(spelled, default=0)
