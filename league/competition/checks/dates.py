"""Dates that are far from their season, as one with a slip in its year is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from league.competition.checks.facts import Fixture, Season
from league.competition.checks.findings import Code, SeasonWarning, competition, in_full, matches, titles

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
        if season.starts_on - day > FAR:
            why = f"long before the season starts, on {in_full(season.starts_on)}"
        elif day - end > FAR:
            why = f"long after the season that starts on {in_full(season.starts_on)}"
        else:
            continue
        named = [fixture for fixture in nights[day] if not fixture.is_bye] or nights[day]
        subjects = [*matches(season, named), *(competition(season, pk) for pk in sorted(cups[day]))]
        yield SeasonWarning(
            Code.OUTSIDE_SEASON,
            f"{in_full(day)} is {why}. It is the date of {titles(subjects)}.",
            "Check the year. Correct the date, or change the season’s own.",
            subjects,
            {(Code.OUTSIDE_SEASON, day, subject.kind, subject.id): 1 for subject in subjects},
        )


def _runs_until(usual_end: date, days: Iterable[date]) -> date:
    """A season with no last day lasts as long as its matches keep coming."""
    end = usual_end
    for day in days:
        if timedelta() < day - end <= FAR:
            end = day
    return end
