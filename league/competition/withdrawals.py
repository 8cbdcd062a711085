"""What becomes of a team's matches when it withdraws. No result is touched, so it can always be undone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Protocol

from league.competition.matches import Match, Outcome, Side, Team


class Withdrawal(StrEnum):
    VOID = "void"  # as if it had never entered
    AWARD = "award"  # those played stand, and the rest are walkovers
    FIRST_HALF = "first_half"  # likewise, but the return matches are void


class Placed(Protocol):
    @property
    def withdrawal(self) -> str: ...

    @property
    def took_over_from_id(self) -> int | None: ...


def successors(entries: Mapping[int, Placed]) -> dict[int, int]:
    """For each withdrawn entry whose matches stand, the one that has its place now."""
    stand = {pk for pk, entry in entries.items() if entry.withdrawal not in ("", Withdrawal.VOID)}
    next_of = {gone: pk for pk in sorted(entries) if (gone := entries[pk].took_over_from_id or 0) in stand}
    holders = dict(next_of)
    for _each in next_of:  # a place can be handed on more than once
        holders = {gone: next_of.get(holder, holder) for gone, holder in holders.items()}
    return holders


def after_withdrawals(
    matches: Sequence[Match[Team]], withdrawn: Mapping[Team, Withdrawal]
) -> list[Match[Team]]:
    """The same matches, as they now count. Give them in the order of their weeks, unplayed ones included."""
    if not withdrawn:
        return list(matches)
    meetings = Counter(frozenset((match.home, match.away)) for match in matches)
    met: Counter[frozenset[Team | None]] = Counter()
    counted = []
    for match in matches:
        pair = frozenset((match.home, match.away))
        is_return = 2 * met[pair] >= meetings[pair]
        met[pair] += 1
        counted.append(_as_it_counts(match, withdrawn, is_return=is_return))
    return counted


def _as_it_counts(
    match: Match[Team], withdrawn: Mapping[Team, Withdrawal], *, is_return: bool
) -> Match[Team]:
    home = withdrawn.get(match.home)
    away = None if match.away is None else withdrawn.get(match.away)
    if Withdrawal.VOID in (home, away) or (is_return and Withdrawal.FIRST_HALF in (home, away)):
        return replace(match, outcome=Outcome.VOID)
    if match.outcome is not Outcome.UNPLAYED or not (home or away):
        return match
    if home and away:
        return replace(match, outcome=Outcome.VOID)
    return replace(match, outcome=Outcome.WALKOVER, awarded_to=Side.AWAY if home else Side.HOME)
