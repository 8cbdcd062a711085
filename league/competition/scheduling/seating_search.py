"""Seating divisions that share clubs: exactly if that can be done, or else as nearly as possible."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from league.competition.scheduling.bands import (
    Bands,
    bands_of,
    best_weeks,
    leg_bands,
    nights_by_leg,
    open_nights,
    same_turns,
)
from league.competition.scheduling.catch_up import catch_up_cost
from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import HOME
from league.competition.scheduling.legs import plan_ends
from league.competition.scheduling.problem import Club, Division, Problem, Team
from league.competition.scheduling.seating import Seating, drawn_by_lot, grids_for, misfits, usual_grids
from league.competition.scheduling.seating_model import Freedom, seat
from league.competition.scheduling.work import Work

# Bounds on a model's size: a choice is one team in one place of one grid.
MOST_CHOICES = 12_000
MOST_GRIDS = 24
MOST_DIVISIONS = 5
# Steps without a gain after which the search ends.
PATIENCE = 6


def seat_exactly(
    diary: Diary, divisions: Sequence[Division], needed: int, allowed: int, work: Work
) -> list[Seating] | None:
    """A seating that fits every club, wish and fixed match, on the best grids that allow one."""
    usual = usual_grids(divisions)
    layouts = _layouts(diary, divisions, needed, allowed)
    attempts = [*((layout, 0) for layout in layouts), (layouts[-1], _affordable_grids(divisions))]
    for number, (layout, other_grids) in enumerate(attempts):
        if (layout, other_grids) in attempts[:number]:
            continue
        freedoms = []
        for division, grid, bands in zip(divisions, usual, layout, strict=True):
            start = drawn_by_lot(division, grid, [band[0] for band in bands], work.random)
            grids = dict.fromkeys([grid, *grids_for(division)[:other_grids]])
            freedoms.append(Freedom(start, list(grids), bands))
        seatings = seat(diary, freedoms, work, at_most=work.limit / 16, strict=True)
        if seatings and _none_in_the_past(diary, seatings):
            return seatings
    return None


def _layouts(diary: Diary, divisions: Sequence[Division], needed: int, allowed: int) -> list[list[Bands]]:
    """The tidiest first: no weeks off, then weeks off between legs, within legs, and anywhere."""
    ends = plan_ends(diary, divisions, needed)
    in_step = [leg_bands(d, nights_by_leg(diary, d, ends[d.name])) for d in divisions]
    short, long = (
        [bands_of(open_nights(diary, d, last_week), len(grids_for(d)[0].rounds)) for d in divisions]
        for last_week in (needed, allowed)
    )
    return [
        [[band[:1] for band in bands] for bands in short],
        [[band[:1] for band in bands] for bands in in_step],
        [same_turns(division, bands) for division, bands in zip(divisions, in_step, strict=True)],
        in_step,
        short,
        long,
    ]


def seat_nearly(
    diary: Diary, divisions: Sequence[Division], ends: Mapping[str, list[int]], work: Work, *, until: float
) -> list[Seating]:
    """Keep each leg to its planned weeks, and reseat a few divisions at a time to lessen the misfits."""
    legs = {division.name: nights_by_leg(diary, division, ends[division.name]) for division in divisions}
    bands = {division.name: leg_bands(division, legs[division.name]) for division in divisions}
    drawn = [
        drawn_by_lot(division, grid, best_weeks(diary, division, legs[division.name]), work.random)
        for division, grid in zip(divisions, usual_grids(divisions), strict=True)
    ]
    seatings = _by_name(_first_seating(diary, drawn, bands, work))
    idle = 0
    while work.done < until and idle < PATIENCE + len(divisions):
        if not (found := list(misfits(diary, list(seatings.values())))):
            break
        [(division, _)] = work.random.choices(found, weights=[cost for _, cost in found])
        freedoms = _some_freedom(_around(diary, seatings, division), bands, work.random)
        idle = 0 if _reseat(diary, seatings, freedoms, work) else idle + 1
    # The misfits that remain will be played in spare weeks, which suits some places better than others.
    for name in dict.fromkeys(division.name for division, _ in misfits(diary, list(seatings.values()))):
        near = _around(diary, seatings, seatings[name].division)
        _reseat(diary, seatings, [_ready_to_catch_up(diary, s, legs[s.division.name]) for s in near], work)
    return list(seatings.values())


class _CapacityOnly(Diary):
    def room(self, club: Club, week: int) -> int:
        return club.capacity

    def weeks_off(self, team: Team) -> list[int]:
        return []

    def nights_off(self, team: Team) -> list[tuple[int, int]]:
        return []


def _first_seating(
    diary: Diary, drawn: Sequence[Seating], bands: Mapping[str, Bands], work: Work
) -> Sequence[Seating]:
    """Fit the clubs' capacities all at once. Failing that, or in mid-season, a division at a time."""
    if all(len(diary.fixed[start.division.name]) <= start.grid.size // 2 for start in drawn):
        plain = _CapacityOnly(Problem(diary.problem.divisions))
        movable = [Freedom(start, [start.grid], bands[start.division.name]) for start in drawn]
        for freedoms in ([_held(start) for start in drawn], movable):
            if found := seat(plain, freedoms, work, at_most=work.limit / 30, strict=True):
                return found
    seatings: list[Seating] = []
    for start in drawn:
        either_way = [start.grid, replace(start.grid, flipped=not start.grid.flipped)]
        freedom = Freedom(start, either_way, bands[start.division.name])
        seatings += seat(diary, [freedom], work, at_most=0.3, strict=False, beside=seatings) or [start]
    return seatings


def _by_name(seatings: Sequence[Seating]) -> dict[str, Seating]:
    return {seating.division.name: seating for seating in seatings}


def _around(diary: Diary, seatings: Mapping[str, Seating], division: Division) -> list[Seating]:
    return [seatings[near.name] for near in diary.linked(division)[:MOST_DIVISIONS]]


def _some_freedom(near: Sequence[Seating], bands: Mapping[str, Bands], random: Random) -> list[Freedom]:
    """One of: the places of several divisions, their weeks as well, or everything about the first."""
    match random.choice(("places", "weeks", "grid")):
        case "places":
            return [_held(start) for start in near]
        case "weeks":
            return [Freedom(start, [start.grid], bands[start.division.name]) for start in near]
        case _:
            division = near[0].division
            others = grids_for(division)[: _affordable_grids([division]) // 2]
            grids = dict.fromkeys([near[0].grid, *random.sample(others, min(4, len(others)))])
            return [Freedom(near[0], list(grids), bands[division.name])]


def _ready_to_catch_up(diary: Diary, start: Seating, legs: Sequence[Sequence[int]]) -> Freedom:
    surcharges = {}
    for team in start.teams:
        off = diary.weeks_off(team)
        shut = [w for w in diary.short_weeks(team.club) if not diary.room(team.club, w)] if team.club else []
        if off or shut:
            surcharges[team.key] = [
                sum(
                    catch_up_cost(start, legs, place, index)
                    for index, week in enumerate(start.weeks)
                    if week in off or (week in shut and venues[index] == HOME)
                )
                for place, venues in enumerate(start.grid.venues)
            ]
    return replace(_held(start), surcharges=surcharges)


def _reseat(diary: Diary, seatings: dict[str, Seating], freedoms: Sequence[Freedom], work: Work) -> bool:
    """Change the seatings unless that makes them worse, and say whether they are better."""
    freed = _by_name([freedom.start for freedom in freedoms])
    beside = [seating for name, seating in seatings.items() if name not in freed]
    found = seat(diary, freedoms, work, at_most=0.1 * len(freedoms), strict=False, beside=beside)
    if found is None:
        return False
    gain = _cost(diary, list(seatings.values())) - _cost(diary, [*beside, *found])
    if gain >= 0:
        seatings |= _by_name(found)
    return gain > 0


def _held(start: Seating) -> Freedom:
    return Freedom(start, [start.grid], [[week] for week in start.weeks])


def _cost(diary: Diary, seatings: Sequence[Seating]) -> int:
    return sum(cost for _, cost in misfits(diary, seatings)) + sum(s.grid.breaks for s in seatings)


def _affordable_grids(divisions: Sequence[Division]) -> int:
    return max(1, min(MOST_GRIDS, MOST_CHOICES // sum(len(division.teams) ** 2 for division in divisions)))


def _none_in_the_past(diary: Diary, seatings: Sequence[Seating]) -> bool:
    fixed = set(diary.problem.fixed)
    return all(m.week >= diary.first_week or m in fixed for seating in seatings for m in seating.matches)
