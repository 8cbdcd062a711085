"""The weeks in which a division's rounds may be played. A round's band is the weeks open to it."""

from collections.abc import Sequence
from itertools import pairwise

from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import leg_length
from league.competition.scheduling.problem import Division

Bands = list[list[int]]


def open_nights(diary: Diary, division: Division, last_week: int) -> list[int]:
    """The weeks that may hold a round. If they are too few, the first rounds go before the season."""
    fixed = {match.week for match in diary.fixed[division.name]}
    nights = sorted({*fixed, *range(diary.first_week, last_week + 1)})
    return [*range(len(nights) - leg_length(len(division.teams)) * division.meetings, 0), *nights]


def bands_of(nights: Sequence[int], rounds: int) -> Bands:
    """The nights open to each of so many rounds, if they are played in order."""
    return [list(nights[index : len(nights) - rounds + index + 1]) for index in range(rounds)]


def leg_bands(division: Division, legs: Sequence[Sequence[int]]) -> Bands:
    return [band for nights in legs for band in bands_of(nights, leg_length(len(division.teams)))]


def same_turns(division: Division, bands: Bands) -> Bands:
    """One week for each round, so that the weeks off skip the same turns of the circle in every leg.

    Each leg starts one turn further on, and so has one more round to play after its weeks off. Any team
    of a longer division then has a place here that is away whenever it is at home.
    """
    length = leg_length(len(division.teams))
    late = (index % length >= length - index // length for index in range(len(bands)))
    return [band[-1:] if is_late else band[:1] for band, is_late in zip(bands, late, strict=True)]


def nights_by_leg(diary: Diary, division: Division, ends: Sequence[int]) -> list[list[int]]:
    nights, length = open_nights(diary, division, ends[-1]), leg_length(len(division.teams))
    cuts = [0]
    for leg, end in enumerate(ends[:-1], 1):
        latest = len(nights) - length * (division.meetings - leg)
        cuts.append(min(latest, max(cuts[-1] + length, sum(night <= end for night in nights))))
    return [nights[first:last] for first, last in pairwise([*cuts, len(nights)])]


def best_weeks(diary: Diary, division: Division, legs: Sequence[Sequence[int]]) -> list[int]:
    """Leave free the weeks that the most teams would rather avoid."""
    wishes = diary.wishes(diary.linked(division))
    wishes.subtract(match.week for match in diary.fixed[division.name])
    length = leg_length(len(division.teams))
    return sorted(week for nights in legs for week in sorted(nights, key=wishes.__getitem__)[:length])
