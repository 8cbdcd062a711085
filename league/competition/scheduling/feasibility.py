"""What plain counting proves: how many weeks are needed, and who is short of them."""

from collections import Counter
from itertools import count
from math import ceil

from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import leg_length
from league.competition.scheduling.legs import earliest_ends, still_to_play, weeks_to_play
from league.competition.scheduling.problem import MAX_WEEKS, Club, Division, NoSchedule
from league.competition.scheduling.words import counted, in_weeks, listed


def weeks_needed(diary: Diary) -> int:
    """The soonest that a fair season can end, or the last week on offer if that is sooner.

    Refuses a problem whose matches cannot fit at all.
    """
    divisions, offered = diary.problem.divisions, diary.problem.weeks
    finishes = [_division_finish(diary, division) for division in divisions]
    if offered is not None and max(finishes) > offered:
        raise NoSchedule(
            _too_few_weeks(diary, divisions[finishes.index(max(finishes))], offered), max(finishes)
        )
    needed = max(*finishes, *(earliest_ends(diary, division)[-1] for division in divisions))
    clubs = {club: _club_finish(diary, club) for club in diary.members if diary.is_tight(club)}
    # An open-ended season grows to make up for lost dates, but not to cure a club that is too small.
    short = [
        club
        for club, finish in clubs.items()
        if finish > (offered or MAX_WEEKS) or (not offered and _is_too_small(diary, club, needed))
    ]
    if short:
        worst = max(short, key=clubs.__getitem__)
        others = [club.name for club in short if club != worst]
        also = f" Also short of room: {listed(others)}." if others else ""
        raise NoSchedule(_too_little_room(diary, worst, offered or needed) + also, clubs[worst])
    needed = max([needed, *clubs.values()])
    return min(needed, offered or needed)


def _division_finish(diary: Diary, division: Division) -> int:
    to_play = still_to_play(division, diary.fixed[division.name], legs=division.meetings)
    weeks = weeks_to_play(diary, to_play, count(diary.first_week))
    return diary.first_week - 1 + weeks if weeks else 0


def _too_few_weeks(diary: Diary, division: Division, offered: int) -> str:
    needed = _division_finish(diary, division)
    remedy = f"Add {counted(needed - offered, 'week')}"
    size, meetings = len(division.teams), division.meetings
    if (usual := leg_length(size) * meetings) > offered and not diary.fixed[division.name]:
        return (
            f"{division.name} needs {usual} weeks for {size} teams to meet {counted(meetings, 'time')}, "
            f"and the season has {offered}. {remedy}, have fewer meetings, or make the division smaller."
        )
    to_play = still_to_play(division, diary.fixed[division.name], legs=meetings)
    weeks = range(diary.first_week, offered + 1)
    free = {team: sum(diary.is_free(team, week) for week in weeks) for team in division.teams}
    team = max(division.teams, key=lambda team: to_play[team.key] - free[team])
    if to_play[team.key] > free[team]:
        off = diary.weeks_off(team)
        cause = f", as it cannot play {in_weeks(off)}. {remedy}, or drop a date." if off else f". {remedy}."
        return (
            f"{team.name} has {counted(to_play[team.key], 'match', 'matches')} to arrange "
            f"and {counted(free[team], 'free week')} by week {offered}{cause}"
        )
    absent = [team.name for team in division.teams if diary.weeks_off(team)]
    cause = f", with the dates on which {listed(absent)} cannot play" if absent else ""
    return f"The matches of {division.name} do not fit by week {offered}{cause}. {remedy}."


def _homes_to_come(diary: Diary, club: Club) -> int:
    """The fewest home matches that the club's teams must still be given."""
    homes = 0
    for division, team in diary.members[club]:
        fixed = Counter(match.home for match in diary.fixed[division.name])
        opponents = len(division.teams) - 1
        due = opponents * division.meetings // 2 - fixed[team.key]
        homes += max(0, min(due, opponents * division.meetings - len(diary.fixed_weeks[team.key])))
    return homes


def _room_in(diary: Diary, club: Club, week: int) -> int:
    return min(diary.spare_room(club, week), sum(diary.is_free(t, week) for _, t in diary.members[club]))


def _club_finish(diary: Diary, club: Club) -> int:
    homes, week = _homes_to_come(diary, club), 0
    while homes > 0 and week <= MAX_WEEKS:
        week += 1
        homes -= _room_in(diary, club, week)
    return week


def _is_too_small(diary: Diary, club: Club, last_week: int) -> bool:
    # A part-played season has shown that the club is big enough, though its home matches may be behind.
    return diary.first_week == 1 and _homes_to_come(diary, club) > club.capacity * last_week


def _too_little_room(diary: Diary, club: Club, last_week: int) -> str:
    weeks = range(diary.first_week, last_week + 1)
    homes, teams = _homes_to_come(diary, club), len(diary.members[club])
    finish = _club_finish(diary, club)
    remedies = [f"allow {finish} weeks"] if finish <= MAX_WEEKS else []
    if homes > club.capacity * len(weeks) and teams > club.capacity and weeks:
        remedies += [f"raise its capacity to {ceil(homes / len(weeks))}", "move a team to another club"]
    cause = ""
    if lost := diary.short_weeks(club):
        cause = f", as it is closed or already booked {in_weeks(lost)}"
        remedies.append("free some of those dates")
    return (
        f"{club.name} has to host {counted(homes, 'match', 'matches')} for {counted(teams, 'team')}, "
        f"and has room for {sum(_room_in(diary, club, week) for week in weeks)} by week {last_week}{cause}. "
        f"To make them fit, {', or '.join(remedies)}."
    )
