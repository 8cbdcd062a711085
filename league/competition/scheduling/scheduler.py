"""From a problem to a schedule."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from random import Random

from league.competition.scheduling.diary import Diary
from league.competition.scheduling.fairness import bent_rules, breaks_in
from league.competition.scheduling.feasibility import weeks_needed
from league.competition.scheduling.outcome import Bye, Quality, Schedule
from league.competition.scheduling.problem import Division, Match, Problem, check
from league.competition.scheduling.seating import drawn_by_lot, grids_for
from league.competition.scheduling.solver import load_solver


def schedule(problem: Problem, *, seed: int, progress: Callable[[float], None] | None = None) -> Schedule:
    """The same problem and seed give the same schedule. Raises `NoSchedule` if the matches do not fit.

    `progress` is told the share done, rising to 1, at most a hundred times.
    """
    check(problem)
    diary = Diary(problem)
    needed = weeks_needed(diary)
    random = Random(seed)
    groups = list(_linked_groups(diary))
    meter = _Meter(len(groups), progress)
    matches: list[Match] = []
    ran_out = False
    for group in groups:
        if _needs_fitting(diary, group):
            load_solver()  # only now, as many leagues never need it
            from league.competition.scheduling.fitting import fit

            found, cut_short = fit(diary, group, needed, random, meter.report)
            ran_out |= cut_short
        else:
            grid = grids_for(group[0])[0]
            weeks = range(problem.first_week, problem.first_week + len(grid.rounds))
            found = drawn_by_lot(group[0], grid, weeks, random).matches
        matches += found
        meter.finish_part()
    return _judged(diary, matches, ran_out)


class _Meter:
    def __init__(self, parts: int, progress: Callable[[float], None] | None) -> None:
        self.parts, self.progress = parts, progress
        self.finished = self.percent = 0

    def report(self, share_of_part: float) -> None:
        percent = int(100 * (self.finished + min(share_of_part, 0.99)) / self.parts)
        if self.progress and percent > self.percent:
            self.percent = percent
            self.progress(percent / 100)

    def finish_part(self) -> None:
        self.finished += 1
        self.report(0)


def _linked_groups(diary: Diary) -> Iterator[list[Division]]:
    """Divisions that compete for no club can be scheduled apart."""
    seen: set[str] = set()
    for division in diary.problem.divisions:
        if division.name not in seen:
            group = diary.linked(division)
            seen.update(member.name for member in group)
            yield group


def _needs_fitting(diary: Diary, group: Sequence[Division]) -> bool:
    return diary.has_dates(group) or any(team.club and diary.is_tight(team.club) for team in group[0].teams)


def _judged(diary: Diary, matches: list[Match], ran_out: bool) -> Schedule:
    divisions = diary.problem.divisions
    rank = {key: index for index, key in enumerate(diary.teams)}
    matches.sort(key=lambda match: (match.week, rank[match.home]))
    byes: list[Bye] = []
    loosened: list[str] = []
    for division in divisions:
        own = [match for match in matches if match.division == division.name]
        byes += _byes(division, own)
        loosened += bent_rules(diary, division, own)
    byes.sort(key=lambda bye: bye.week)
    fewest = sum(grids_for(division)[0].breaks for division in divisions)
    return Schedule(
        tuple(matches), tuple(byes), Quality(breaks_in(matches), fewest, ran_out, tuple(loosened))
    )


def _byes(division: Division, matches: Sequence[Match]) -> Iterator[Bye]:
    for week, played in groupby(matches, key=lambda match: match.week):
        busy = {key for match in played for key in (match.home, match.away)}
        if 2 * len(busy) > len(division.teams):
            yield from (Bye(week, division.name, team.key) for team in division.teams if team.key not in busy)
