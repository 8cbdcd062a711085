"""Dates that are far from their season, as one with a slip in its year is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import partial

from games.translation import gettext as _
from league.competition.checks.facts import Fixture, Season
from league.competition.checks.findings import (
    Code,
    SeasonWarning,
    Subject,
    competition,
    in_full,
    matches,
    titles,
)

FAR = timedelta(days=60)
USUAL_LENGTH = timedelta(days=270)


def outside_season(season: Season) -> Iterator[SeasonWarning]:
    nights: dict[date, list[Fixture]] = defaultdict(list)
    for fixture in filter(season.is_ours, season.fixtures.values()):
        is_off = not fixture.outcome and not season.takes_place(fixture)
        if fixture.day and not is_off:
            nights[fixture.day].append(fixture)
    cups: dict[date, set[int]] = defaultdict(set)
    for pk, day in season.cup_dates:
        cups[day].add(pk)
    days = sorted(nights.keys() | cups.keys())
    end = season.ends_on or _runs_until(season.starts_on + USUAL_LENGTH, days)
    for day in days:
        if season.starts_on - day <= FAR and day - end <= FAR:
            continue
        named = [fixture for fixture in nights[day] if not fixture.is_bye] or nights[day]
        its_cups = [competition(season, pk) for pk in sorted(cups[day])]
        subjects = [*matches(season, named), *its_cups]
        yield SeasonWarning(
            Code.OUTSIDE_SEASON,
            partial(_too_far, season, day, named, its_cups),
            _("Check the year. Correct the date, or change the season’s own."),
            subjects,
            {(Code.OUTSIDE_SEASON, day, subject.kind, subject.id): 1 for subject in subjects},
        )


def _too_far(season: Season, day: date, fixtures: list[Fixture], cups: list[Subject]) -> str:
    if season.starts_on - day > FAR:
        words = _("%(day)s is long before the season starts, on %(start)s. It is the date of %(names)s.")
    else:
        words = _("%(day)s is long after the season that starts on %(start)s. It is the date of %(names)s.")
    return words % {
        "day": in_full(day),
        "start": in_full(season.starts_on),
        "names": titles(season, fixtures, cups),
    }


def _runs_until(usual_end: date, days: Iterable[date]) -> date:
    """A season with no last day lasts as long as its matches keep coming."""
    end = usual_end
    for day in days:
        if timedelta() < day - end <= FAR:
            end = day
    return end
