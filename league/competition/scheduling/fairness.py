"""Judging finished fixtures: their breaks, and any rule of fairness that they bend."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from games.translation import gettext as _
from games.translation import ngettext
from games.words import listed
from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import AWAY, HOME, count_breaks, least_gap
from league.competition.scheduling.problem import Division, Match, Team
from league.competition.scheduling.words import MOST_NAMED, in_weeks, versus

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
            if at_home:
                words = _("%(team)s is at home %(count)s times running, %(in_weeks)s")
            else:
                words = _("%(team)s is away %(count)s times running, %(in_weeks)s")
            fault = words % {"team": team.name, "count": len(weeks), "in_weeks": in_weeks(weeks)}
            causes = diary.obstacles(team)
            yield f"{fault} ({'; '.join(causes)})." if causes else f"{fault}."


def _lopsided(diary: Diary, division: Division, meetings: Meetings) -> Iterator[str]:
    uneven: dict[Hashable, None] = {}
    for leg in zip(*meetings.values(), strict=True):
        for key, own in _by_team(leg).items():
            if abs(2 * _venues(key, own).count(HOME) - len(own)) > 1:
                uneven[key] = None
    if uneven:
        names = listed((diary.teams[key].name for key in uneven), MOST_NAMED)
        yield _("In part of the season, home and away are not evenly shared for %(teams)s.") % {
            "teams": names
        }


def _overlapping_legs(diary: Diary, division: Division, meetings: Meetings) -> Iterator[str]:
    for earlier, later in pairwise(zip(*meetings.values(), strict=True)):
        returns_begin, last_meeting = min(m.week for m in later), max(m.week for m in earlier)
        late = [match for match in earlier if match.week >= returns_begin]
        early = [match for match in later if match.week <= last_meeting]
        if late and len(late) <= len(early):
            words = _("In %(division)s, return matches begin before %(matches)s.")
            yield words % {"division": division.name, "matches": _named(diary, late)}
        elif early:
            words = _("In %(division)s, not everyone has met before the return of %(matches)s.")
            yield words % {"division": division.name, "matches": _named(diary, early)}


def _quick_returns(diary: Diary, division: Division, meetings: Meetings) -> Iterator[str]:
    gap = least_gap(len(division.teams))
    quick = [b for series in meetings.values() for a, b in pairwise(series) if b.week - a.week < gap]
    if quick:
        words = ngettext(
            "Less than %(count)s week goes by before the return of %(matches)s.",
            "Less than %(count)s weeks goes by before the return of %(matches)s.",
            gap,
        )
        yield words % {"count": gap, "matches": _named(diary, quick)}


def _named(diary: Diary, matches: Sequence[Match]) -> str:
    teams, words = diary.teams, _("%(match)s (week %(week)s)")
    names = (
        words % {"match": versus(teams[m.home].name, teams[m.away].name), "week": m.week} for m in matches
    )
    return listed(names, most=3)
