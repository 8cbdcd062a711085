"""What plain counting proves: how many weeks are needed, and who is short of them."""

from collections import Counter
from itertools import count
from math import ceil

from games.translation import gettext as _
from games.translation import ngettext, pgettext
from games.words import listed
from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import leg_length
from league.competition.scheduling.legs import earliest_ends, still_to_play, weeks_to_play
from league.competition.scheduling.problem import MAX_WEEKS, Club, Division, NoSchedule
from league.competition.scheduling.words import MOST_NAMED, in_weeks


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
        message = _too_little_room(diary, worst, offered or needed)
        if others := [club for club in short if club != worst]:
            message += " " + _("Also short of room: %(venues)s.") % {"venues": listed(others, MOST_NAMED)}
        raise NoSchedule(message, clubs[worst])
    needed = max([needed, *clubs.values()])
    return min(needed, offered or needed)


def _division_finish(diary: Diary, division: Division) -> int:
    to_play = still_to_play(division, diary.fixed[division.name], legs=division.meetings)
    weeks = weeks_to_play(diary, to_play, count(diary.first_week))
    return diary.first_week - 1 + weeks if weeks else 0


def _too_few_weeks(diary: Diary, division: Division, offered: int) -> str:
    more = _division_finish(diary, division) - offered
    size, meetings = len(division.teams), division.meetings
    about: dict[str, object] = {"division": division.name, "week": offered, "count": more}
    if (usual := leg_length(size) * meetings) > offered and not diary.fixed[division.name]:
        about |= {"needed": usual, "teams": size, "meetings": meetings}
        cause = ngettext(
            "%(division)s needs %(needed)s weeks for %(teams)s teams to meet %(meetings)s time, "
            "and the season has %(week)s.",
            "%(division)s needs %(needed)s weeks for %(teams)s teams to meet %(meetings)s times, "
            "and the season has %(week)s.",
            meetings,
        )
        remedy = ngettext(
            "Add %(count)s week, have fewer meetings, or make the division smaller.",
            "Add %(count)s weeks, have fewer meetings, or make the division smaller.",
            more,
        )
        return f"{cause} {remedy}" % about
    to_play = still_to_play(division, diary.fixed[division.name], legs=meetings)
    weeks = range(diary.first_week, offered + 1)
    free = {team: sum(diary.is_free(team, week) for week in weeks) for team in division.teams}
    team = max(division.teams, key=lambda team: to_play[team.key] - free[team])
    remedy = ngettext("Add %(count)s week.", "Add %(count)s weeks.", more)
    if to_play[team.key] > free[team]:
        free_weeks = ngettext("%(count)s free week", "%(count)s free weeks", free[team]) % {
            "count": free[team]
        }
        about |= {"team": team.name, "matches": _matches(to_play[team.key]), "free_weeks": free_weeks}
        if off := diary.weeks_off(team):
            about["in_weeks"] = in_weeks(off)
            cause = _(
                "%(team)s has %(matches)s to arrange and %(free_weeks)s by week %(week)s, "
                "as it cannot play %(in_weeks)s."
            )
            remedy = ngettext(
                "Add %(count)s week, or drop a date.", "Add %(count)s weeks, or drop a date.", more
            )
        else:
            cause = _("%(team)s has %(matches)s to arrange and %(free_weeks)s by week %(week)s.")
    elif absent := [team.name for team in division.teams if diary.weeks_off(team)]:
        about["teams"] = listed(absent, MOST_NAMED)
        cause = _(
            "The matches of %(division)s do not fit by week %(week)s, "
            "with the dates on which %(teams)s cannot play."
        )
    else:
        cause = _("The matches of %(division)s do not fit by week %(week)s.")
    return f"{cause} {remedy}" % about


def _matches(number: int) -> str:
    return ngettext("%(count)s match", "%(count)s matches", number) % {"count": number}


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
    remedies = [_("allow %(count)s weeks") % {"count": finish}] if finish <= MAX_WEEKS else []
    if homes > club.capacity * len(weeks) and teams > club.capacity and weeks:
        remedies.append(_("raise its capacity to %(count)s") % {"count": ceil(homes / len(weeks))})
        remedies.append(_("move a team to another pub"))
    if lost := diary.short_weeks(club):
        cause = _(
            "%(venue)s has to host %(matches)s for %(teams)s, and has room for %(room)s by week %(week)s, "
            "as it is closed or already booked %(in_weeks)s."
        )
        remedies.append(_("free some of those dates"))
    else:
        cause = _(
            "%(venue)s has to host %(matches)s for %(teams)s, and has room for %(room)s by week %(week)s."
        )
    about = {
        "venue": club,
        "matches": _matches(homes),
        "teams": ngettext("%(count)s team", "%(count)s teams", teams) % {"count": teams},
        "room": sum(_room_in(diary, club, week) for week in weeks),
        "week": last_week,
        "in_weeks": in_weeks(lost),
        "remedies": pgettext("between remedies", ", or ").join(remedies),
    }
    return " ".join(each % about for each in (cause, _("To make them fit, %(remedies)s.")))
