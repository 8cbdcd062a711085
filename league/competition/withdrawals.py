"""What becomes of a team's matches when it withdraws. No result is touched, so it can always be undone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum

from league.competition.matches import Match, Outcome, Side, Team


class Withdrawal(StrEnum):
    VOID = "void"  # as if it had never entered
    AWARD = "award"  # those played stand, and the rest are walkovers
    FIRST_HALF = "first_half"  # likewise, but the return matches are void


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
