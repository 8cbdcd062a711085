"""Too much on one night, for a team or for a club."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import partial

from games.translation import gettext as _
from league.competition.checks.facts import Club, Fixture, Season
from league.competition.checks.findings import Code, SeasonWarning, Subject, in_full, matches, titles


def double_booked(season: Season) -> Iterator[SeasonWarning]:
    nights: dict[tuple[date, int], list[Fixture]] = defaultdict(list)
    names = {}
    for day, fixture in _on_nights(season):
        for side in season.sides(fixture):
            nights[day, side.team].append(fixture)
            names[side.team] = side.name
    for (day, team), booked in sorted(item for item in nights.items() if len(item[1]) > 1):
        # A week off in one competition leaves a team free to play in another.
        playing_in = {fixture.competition for fixture in booked if not fixture.is_bye}
        clashing = [fixture for fixture in booked if fixture.competition in playing_in]
        if len(clashing) < 2 or not any(map(season.is_ours, clashing)):
            continue
        played = [fixture for fixture in clashing if not fixture.is_bye]
        if len(played) > 1:
            mend = _("Rearrange one, or remove one that should not be there.")
        else:
            mend = _("Rearrange the match, or remove the bye.")
        yield SeasonWarning(
            Code.DOUBLE_BOOKED,
            partial(_too_busy, season, names[team], day, played),
            mend,
            matches(season, clashing),
            {(Code.DOUBLE_BOOKED, team, day): len(clashing) - 1},
        )


def over_capacity(season: Season) -> Iterator[SeasonWarning]:
    nights: dict[tuple[date, int], list[Fixture]] = defaultdict(list)
    for day, fixture in _on_nights(season):
        if fixture.venue and not fixture.is_bye:
            nights[day, fixture.venue].append(fixture)
    crowded = ((day, pk) for (day, pk), hosted in nights.items() if len(hosted) > season.clubs[pk].capacity)
    for day, pk in sorted(crowded):
        club, hosted = season.clubs[pk], nights[day, pk]
        if any(map(season.is_ours, hosted)):
            yield SeasonWarning(
                Code.OVER_CAPACITY,
                partial(_too_full, season, club, day, hosted),
                _("Rearrange or swap one, or give the pub more room."),
                [*matches(season, hosted), Subject("club", pk, club.name)],
                {(Code.OVER_CAPACITY, pk, day): len(hosted) - club.capacity},
            )


def _too_busy(season: Season, team: str, day: date, played: list[Fixture]) -> str:
    if len(played) > 1:
        words = _("%(team)s have %(count)s matches on %(day)s: %(matches)s.")
    else:
        words = _("%(team)s have both a bye and a match on %(day)s: %(matches)s.")
    return words % {
        "team": team,
        "count": len(played),
        "day": in_full(day),
        "matches": titles(season, played),
    }


def _too_full(season: Season, club: Club, day: date, hosted: list[Fixture]) -> str:
    words = _("%(venue)s has room for %(capacity)s, but hosts %(count)s matches on %(day)s: %(matches)s.")
    about = {"venue": club.name, "capacity": club.capacity, "count": len(hosted)}
    return words % {**about, "day": in_full(day), "matches": titles(season, hosted)}


def _on_nights(season: Season) -> Iterator[tuple[date, Fixture]]:
    for fixture in season.fixtures.values():
        if fixture.day and season.competitions[fixture.competition].on_nights and season.takes_place(fixture):
            yield fixture.day, fixture
