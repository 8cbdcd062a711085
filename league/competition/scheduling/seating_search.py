"""Seating divisions that share clubs: exactly if that can be done, or else as nearly as possible."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import leg_length
from league.competition.scheduling.problem import Club, Division, Problem, Team
from league.competition.scheduling.seating import Seating, drawn_by_lot, grids_for, misfits
from league.competition.scheduling.seating_model import Freedom, seat
from league.competition.scheduling.work import Work

# Bounds on a model's size: a choice is one team in one place of one grid.
MOST_CHOICES = 12_000
MOST_GRIDS = 24
MOST_DIVISIONS = 5
# Steps without a gain after which the search ends.
PATIENCE = 6


def seat_exactly(
    diary: Diary, divisions: Sequence[Division], last_weeks: Sequence[int], work: Work
) -> list[Seating] | None:
    """Try the tidiest first: unbroken runs of weeks, then weeks off, then other grids."""
    tried: list[list[Freedom]] = []
    for last_week, movable, most_grids in [
        (last_weeks[0], False, 1),
        *((last_week, True, 1) for last_week in last_weeks),
        (last_weeks[-1], True, _affordable_grids(divisions)),
    ]:
        freedoms = []
        for division in divisions:
            nights, rounds = _nights(diary, division, last_week), len(grids_for(division)[0].rounds)
            weeks = _bands(nights if movable else nights[:rounds], rounds)
            start = drawn_by_lot(division, nights[:rounds], work.random)
            freedoms.append(Freedom(start, grids_for(division)[:most_grids], weeks))
        if any(_same_choices(freedoms, earlier) for earlier in tried):
            continue
        tried.append(freedoms)
        seatings = seat(diary, freedoms, work, at_most=work.limit / 12, strict=True)
        if seatings and _none_in_the_past(diary, seatings):
            return seatings
    return None


def seat_nearly(
    diary: Diary, divisions: Sequence[Division], ends: Mapping[str, list[int]], work: Work, *, until: float
) -> list[Seating]:
    """Keep each leg to its planned weeks, and reseat a few divisions at a time to lessen the misfits."""
    legs = {division.name: _nights_by_leg(diary, division, ends[division.name]) for division in divisions}
    bands = {
        division.name: [
            band for nights in legs[division.name] for band in _bands(nights, leg_length(len(division.teams)))
        ]
        for division in divisions
    }
    drawn = [drawn_by_lot(d, _best_weeks(diary, d, legs[d.name]), work.random) for d in divisions]
    seatings = {seating.division.name: seating for seating in _first_seating(diary, drawn, bands, work)}
    cost, idle = _cost(diary, list(seatings.values())), 0
    while work.done < until and idle < PATIENCE + len(divisions):
        found = list(misfits(diary, list(seatings.values())))
        if not found:
            break
        [(division, _)] = work.random.choices(found, weights=[weight for _, weight in found])
        changed = seatings | _reseat(diary, seatings, division, bands, work)
        new_cost = _cost(diary, list(changed.values()))
        idle = 0 if new_cost < cost else idle + 1
        if new_cost <= cost:
            seatings, cost = changed, new_cost
    return list(seatings.values())


class _CapacityOnly(Diary):
    def room(self, club: Club, week: int) -> int:
        return club.capacity

    def weeks_off(self, team: Team) -> list[int]:
        return []


def _first_seating(
    diary: Diary, drawn: Sequence[Seating], bands: Mapping[str, list[list[int]]], work: Work
) -> Sequence[Seating]:
    """Follow the fixed matches where there are many. Otherwise fit only the clubs' capacities."""
    freedoms = [Freedom(start, [start.grid], bands[start.division.name]) for start in drawn]
    if any(len(diary.fixed[start.division.name]) > start.grid.size // 2 for start in drawn):
        return [
            (seat(diary, [freedom], work, at_most=0.3, strict=False) or [freedom.start])[0]
            for freedom in freedoms
        ]
    plain = _CapacityOnly(Problem(diary.problem.divisions))
    for attempt in ([_held(start) for start in drawn], freedoms):
        if seatings := seat(plain, attempt, work, at_most=work.limit / 30, strict=True):
            return seatings
    return drawn


def _reseat(
    diary: Diary,
    seatings: Mapping[str, Seating],
    division: Division,
    bands: Mapping[str, list[list[int]]],
    work: Work,
) -> dict[str, Seating]:
    """Free one of: the places of several divisions, their weeks as well, or everything about one."""
    chosen = [seatings[near.name] for near in diary.linked(division)[:MOST_DIVISIONS]]
    match work.random.choice(("places", "weeks", "grid")):
        case "places":
            freedoms = [_held(start) for start in chosen]
        case "weeks":
            freedoms = [Freedom(start, [start.grid], bands[start.division.name]) for start in chosen]
        case _:
            others = grids_for(division)[: _affordable_grids([division]) // 2]
            grids = list(dict.fromkeys([chosen[0].grid, *work.random.sample(others, min(4, len(others)))]))
            freedoms = [Freedom(chosen[0], grids, bands[division.name])]
    freed = {freedom.start.division.name for freedom in freedoms}
    beside = [seating for name, seating in seatings.items() if name not in freed]
    found = seat(diary, freedoms, work, at_most=0.1 * len(freedoms), strict=False, beside=beside)
    return {seating.division.name: seating for seating in found or ()}


def _held(start: Seating) -> Freedom:
    return Freedom(start, [start.grid], [[week] for week in start.weeks])


def _cost(diary: Diary, seatings: Sequence[Seating]) -> int:
    return sum(cost for _, cost in misfits(diary, seatings)) + sum(s.grid.breaks for s in seatings)


def _affordable_grids(divisions: Sequence[Division]) -> int:
    return max(1, min(MOST_GRIDS, MOST_CHOICES // sum(len(division.teams) ** 2 for division in divisions)))


def _same_choices(these: Sequence[Freedom], those: Sequence[Freedom]) -> bool:
    return [(one.grids, one.weeks) for one in these] == [(one.grids, one.weeks) for one in those]


def _none_in_the_past(diary: Diary, seatings: Sequence[Seating]) -> bool:
    fixed = set(diary.problem.fixed)
    return all(m.week >= diary.first_week or m in fixed for seating in seatings for m in seating.matches)


def _nights(diary: Diary, division: Division, last_week: int) -> list[int]:
    """The weeks that may hold a round. If they are too few, the first rounds go before the season."""
    fixed = {match.week for match in diary.fixed[division.name]}
    nights = sorted({*fixed, *range(diary.first_week, last_week + 1)})
    return [*range(len(nights) - len(grids_for(division)[0].rounds), 0), *nights]


def _bands(nights: Sequence[int], rounds: int) -> list[list[int]]:
    """The nights open to each of so many rounds, if they are played in order."""
    return [list(nights[index : len(nights) - rounds + index + 1]) for index in range(rounds)]


def _nights_by_leg(diary: Diary, division: Division, ends: Sequence[int]) -> list[list[int]]:
    nights, length = _nights(diary, division, ends[-1]), leg_length(len(division.teams))
    cuts = [0]
    for leg, end in enumerate(ends[:-1], 1):
        latest = len(nights) - length * (division.meetings - leg)
        cuts.append(min(latest, max(cuts[-1] + length, sum(night <= end for night in nights))))
    return [nights[first:last] for first, last in pairwise([*cuts, len(nights)])]


def _best_weeks(diary: Diary, division: Division, legs: Sequence[Sequence[int]]) -> list[int]:
    """Leave free the weeks that the most teams would rather avoid."""
    wishes = diary.wishes(diary.linked(division))
    wishes.subtract(match.week for match in diary.fixed[division.name])
    length = leg_length(len(division.teams))
    return sorted(week for nights in legs for week in sorted(nights, key=wishes.__getitem__)[:length])
