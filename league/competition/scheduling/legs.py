"""Where each leg of a division ends. Spare weeks have to fall inside the leg that needs them."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import count, pairwise

from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import leg_length
from league.competition.scheduling.problem import Division, Match


def fixed_by_leg(diary: Diary, division: Division) -> list[list[Match]]:
    """Played matches are a pair's earliest meetings. One kept for later belongs where its week falls."""
    by_pair: dict[frozenset[Hashable], list[Match]] = {}
    for match in diary.fixed[division.name]:
        by_pair.setdefault(frozenset((match.home, match.away)), []).append(match)
    length = leg_length(len(division.teams))
    legs: list[list[Match]] = [[] for _ in range(division.meetings)]
    for matches in by_pair.values():
        leg = -1
        for index, match in enumerate(matches):
            by_week = 0 if match.week < diary.first_week else (match.week - 1) // length
            leg = min(max(leg + 1, by_week), division.meetings - len(matches) + index)
            legs[leg].append(match)
    return legs


def still_to_play(division: Division, fixed: Iterable[Match], *, legs: int = 1) -> Counter[Hashable]:
    """By team, the matches of so many legs that are not yet fixed."""
    every = Counter({team.key: legs * (len(division.teams) - 1) for team in division.teams})
    return every - Counter(key for match in fixed for key in (match.home, match.away))


def weeks_to_play(diary: Diary, to_play: Counter[Hashable], weeks: Iterable[int]) -> int:
    """How many of these weeks, at the least, go by before the teams have played so many matches."""
    owed, matches, used = to_play.copy(), to_play.total() // 2, 0
    for week in weeks:
        if not +owed and matches <= 0:
            break
        free = [key for key in to_play if diary.is_free(diary.teams[key], week)]
        owed.subtract(free)
        matches -= len(free) // 2
        used += 1
    return used


def earliest_ends(diary: Diary, division: Division) -> list[int]:
    """The soonest that each leg can end, if each waits for the one before."""
    legs = fixed_by_leg(diary, division)
    ends, end = [], 0
    for fixed, following in pairwise([*legs, []]):
        start = max(end + 1, diary.first_week)
        end = start - 1 + weeks_to_play(diary, still_to_play(division, fixed), count(start))
        # Once the returns are well under way, it is too late for the rest of them to wait.
        under_way = sorted(match.week for match in following)[len(division.teams) // 4 :]
        end = min([end, *(week - 1 for week in under_way)])
        ends.append(end)
    return ends


def plan_ends(diary: Diary, divisions: Sequence[Division], last_week: int) -> dict[str, list[int]]:
    """Share out the spare weeks. Divisions of one length keep in step, so that a club's teams alternate."""
    earliest = {division.name: earliest_ends(diary, division) for division in divisions}
    plan = {}
    for division in divisions:
        peers = [other for other in divisions if _shape(other) == _shape(division)]
        together = [max(ends) for ends in zip(*(earliest[peer.name] for peer in peers), strict=True)]
        wanted = _with_spare_weeks(diary, peers, together, last_week)
        plan[division.name] = _within_reach(diary, division, wanted, earliest[division.name], last_week)
    return plan


def _shape(division: Division) -> tuple[int, int]:
    return leg_length(len(division.teams)), division.meetings


def _with_spare_weeks(diary: Diary, peers: Sequence[Division], ends: list[int], last_week: int) -> list[int]:
    wishes = diary.wishes(peers)
    troubles = [sum(wishes[week + 1] for week in range(*span)) for span in pairwise([0, *ends])]
    unfinished = [leg for leg, end in enumerate(ends) if end >= diary.first_week] or [len(ends) - 1]
    neediest = sorted(unfinished, key=lambda leg: -troubles[leg])
    given = [neediest[spare % len(neediest)] for spare in range(last_week - ends[-1])]
    return [end + sum(taker <= leg for taker in given) for leg, end in enumerate(ends)]


def _within_reach(
    diary: Diary, division: Division, wanted: list[int], earliest: list[int], last_week: int
) -> list[int]:
    """Bring each end forward as far as the following legs need."""
    legs = fixed_by_leg(diary, division)
    ends = [last_week]
    for leg in reversed(range(division.meetings - 1)):
        following = legs[leg + 1]
        needed = weeks_to_play(diary, still_to_play(division, following), range(ends[0], 0, -1))
        before_returns = [max(match.week - 1, earliest[leg]) for match in following]
        ends.insert(0, min(wanted[leg], ends[0] - needed, *before_returns))
    return ends
