"""Fitting linked divisions to their clubs and dates. This, and all that it imports, needs the solver."""

from collections.abc import Callable, Sequence
from random import Random

from games.translation import gettext as _
from games.words import listed
from league.competition.scheduling.diary import Diary
from league.competition.scheduling.draft import BENT_RULE, NO_WEEK, Draft, Tie
from league.competition.scheduling.legs import plan_ends
from league.competition.scheduling.problem import Division, Match, NoSchedule
from league.competition.scheduling.repair import Repair
from league.competition.scheduling.seating_search import seat_exactly, seat_nearly
from league.competition.scheduling.words import versus
from league.competition.scheduling.work import Work

# In the solver's units, each of which is about a second.
WORK_AT_LEAST = 20.0
WORK_PER_TEAM = 0.2
FRESH_STARTS = 2


def fit(
    diary: Diary,
    divisions: Sequence[Division],
    needed: int,
    random: Random,
    progress: Callable[[float], None],
) -> tuple[list[Match], bool]:
    """The divisions' matches, and whether the work ran out."""
    teams = sum(len(division.teams) for division in divisions)
    work = Work(WORK_AT_LEAST + WORK_PER_TEAM * teams, random, progress)
    last_weeks = _last_weeks(diary, divisions, needed)
    if seatings := seat_exactly(diary, divisions, needed, last_weeks[0], work):
        return [match for seating in seatings for match in seating.matches], False
    attempts = []
    # Another draw may keep a rule that this one bent, though not one that played matches have bent already.
    under_way = any(diary.fixed[division.name] for division in divisions)
    lengths = last_weeks + last_weeks[-1:] * (0 if under_way else FRESH_STARTS)
    for number, last_week in enumerate(lengths, 1):
        share = work.left * (1 if number == len(lengths) else 0.6)
        attempts.append(_attempt(diary, divisions, last_week, work, share))
        if _shortfall(attempts[-1][0]) == (0, 0):
            break
    draft, ran_out = min(attempts, key=lambda attempt: _shortfall(attempt[0]))
    if left_over := [tie for tie in draft.every_tie() if tie.week is None]:
        raise NoSchedule(_why_left_over(draft, left_over, ran_out))
    return draft.matches(), ran_out


def _attempt(
    diary: Diary, divisions: Sequence[Division], last_week: int, work: Work, share: float
) -> tuple[Draft, bool]:
    start, ends = work.done, plan_ends(diary, divisions, last_week)
    draft = Draft(diary, seat_nearly(diary, divisions, ends, work, until=start + share * 0.3), ends)
    return draft, not Repair(draft, work).run(until=start + share)


def _last_weeks(diary: Diary, divisions: Sequence[Division], needed: int) -> list[int]:
    """The lengths of season to try, shortest first."""
    legs = max(division.meetings for division in divisions)
    if offered := diary.problem.weeks:
        return sorted({min(offered, needed + max(2 * legs, len(diary.wishes(divisions)))), offered})
    return [needed, needed + legs, needed + 3 * legs] if diary.has_dates(divisions) else [needed]


def _shortfall(draft: Draft) -> tuple[int, int]:
    costs = [fault.cost for division in draft.divisions for fault in draft.faults(division)]
    return costs.count(NO_WEEK), sum(BENT_RULE <= cost < NO_WEEK for cost in costs)


def _why_left_over(draft: Draft, ties: Sequence[Tie], ran_out: bool) -> str:
    diary = draft.diary
    teams = list(dict.fromkeys(team for tie in ties for team in tie.teams))
    causes = [cause for team in teams for cause in diary.obstacles(team)]
    causes = causes or [cause for team in ties[0].division.teams for cause in diary.obstacles(team)]
    if ran_out:
        outcome = _("Time ran out before a schedule was found that ends by week %(week)s.")
    else:
        outcome = _("No schedule was found that ends by week %(week)s.")
    if causes:
        remedy = _("Allow a week or two more, or ease one of these: %(causes)s.")
    else:
        remedy = _("Allow a week or two more.")
    about = {
        "week": draft.weeks.stop - 1,
        "matches": listed((versus(tie.home.name, tie.away.name) for tie in ties), most=3),
        "causes": "; ".join(list(dict.fromkeys(causes))[:4]),
    }
    return " ".join(each % about for each in (outcome, _("The nearest had no week for %(matches)s."), remedy))
