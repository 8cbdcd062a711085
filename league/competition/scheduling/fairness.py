"""Judging finished fixtures: their breaks, and any rule of fairness that they bend."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import AWAY, HOME, count_breaks, least_gap
from league.competition.scheduling.problem import Division, Match, Team
from league.competition.scheduling.words import counted, in_weeks, listed

Meetings = Mapping[frozenset[Hashable], Sequence[Match]]


def breaks_in(matches: Sequence[Match]) -> int:
    """The matches are in order of week, here and below."""
    return sum(count_breaks(_venues(key, own)) for key, own in _by_team(matches).items())


def bent_rules(diary: Diary, division: Division, matches: Sequence[Match]) -> list[str]:
    meetings: dict[frozenset[Hashable], list[Match]] = {}
    for match in matches:
        meetings.setdefault(frozenset((match.home, match.away)), []).append(match)
    by_team = _by_team(matches)
    return [
        *(sentence for team in division.teams for sentence in _long_runs(diary, team, by_team[team.key])),
        *_lopsided(diary, division, meetings),
        *_overlapping_legs(diary, division, meetings),
        *_quick_returns(diary, division, meetings),
    ]


def _by_team(matches: Sequence[Match]) -> dict[Hashable, list[Match]]:
    by_team: dict[Hashable, list[Match]] = {}
    for match in matches:
        for key in (match.home, match.away):
            by_team.setdefault(key, []).append(match)
    return by_team


def _venues(team: Hashable, matches: Sequence[Match]) -> str:
    return "".join(HOME if match.home == team else AWAY for match in matches)


def _long_runs(diary: Diary, team: Team, matches: Sequence[Match]) -> Iterator[str]:
    for at_home, run in groupby(matches, key=lambda match: match.home == team.key):
        if len(weeks := [match.week for match in run]) > 2:
            causes = diary.obstacles(team)
            yield (
                f"{team.name} is {'at home' if at_home else 'away'} {len(weeks)} times running, "
                f"{in_weeks(weeks)}" + (f" ({'; '.join(causes)})." if causes else ".")
            )


def _lopsided(diary: Diary, division: Division, meetings: Meetings) -> Iterator[str]:
    uneven: dict[Hashable, None] = {}
    for leg in zip(*meetings.values(), strict=True):
        for key, own in _by_team(leg).items():
            if abs(2 * _venues(key, own).count(HOME) - len(own)) > 1:
                uneven[key] = None
    if uneven:
        names = listed(diary.teams[key].name for key in uneven)
        yield f"In part of the season, home and away are not evenly shared for {names}."


def _overlapping_legs(diary: Diary, division: Division, meetings: Meetings) -> Iterator[str]:
    for earlier, later in pairwise(zip(*meetings.values(), strict=True)):
        returns_begin, last_meeting = min(m.week for m in later), max(m.week for m in earlier)
        late = [match for match in earlier if match.week >= returns_begin]
        early = [match for match in later if match.week <= last_meeting]
        if late and len(late) <= len(early):
            yield f"In {division.name}, return matches begin before {_named(diary, late)}."
        elif early:
            yield f"In {division.name}, not everyone has met before the return of {_named(diary, early)}."


def _quick_returns(diary: Diary, division: Division, meetings: Meetings) -> Iterator[str]:
    gap = least_gap(len(division.teams))
    quick = [b for series in meetings.values() for a, b in pairwise(series) if b.week - a.week < gap]
    if quick:
        yield f"Less than {counted(gap, 'week')} goes by before the return of {_named(diary, quick)}."


def _named(diary: Diary, matches: Sequence[Match]) -> str:
    teams = diary.teams
    return listed((f"{teams[m.home].name} v {teams[m.away].name} (week {m.week})" for m in matches), most=3)
