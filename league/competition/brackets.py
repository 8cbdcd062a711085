"""Who is in each tie of a knockout: a pure function of the draw and the results."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from typing import NamedTuple

from league.competition.matches import Outcome, Side
from league.competition.meaning import MEASURES, Meaning, Measure
from league.competition.numbers import ZERO


class Gap(Enum):
    UNDECIDED = "undecided"
    NOBODY = "nobody"


class Feed(NamedTuple):
    """The winner, or the loser, of an earlier tie."""

    tie: int
    loser: bool = False


Who = int | Gap
Leg = Meaning[int] | None


@dataclass(frozen=True)
class Tie:
    """A leg is None until it has a result. `played_by` is the two sides, once any card has been sent.

    A series goes to whoever wins most of its legs, and any other tie on aggregate.
    """

    key: int
    home: Who | Feed
    away: Who | Feed
    legs: Sequence[Leg] = (None,)
    played_by: frozenset[int | None] = frozenset()
    is_series: bool = False
    # It takes a final's losers at home, and only if that was their first defeat.
    is_replay: bool = False


class Progress(NamedTuple):
    """A tie is `overtaken` if it was played by sides that no longer belong in it."""

    home: Who
    away: Who
    winner: Who = Gap.UNDECIDED
    loser: Who = Gap.UNDECIDED
    overtaken: bool = False


def follow(ties: Sequence[Tie], withdrawn: Container[int] = ()) -> dict[int, Progress]:
    """Give each tie after those that feed it."""
    progress: dict[int, Progress] = {}

    def who(side: Who | Feed) -> Who:
        if not isinstance(side, Feed):
            return side
        return progress[side.tie].loser if side.loser else progress[side.tie].winner

    for index, tie in enumerate(ties):
        home, away = who(tie.home), who(tie.away)
        if tie.is_replay and isinstance(tie.home, Feed) and isinstance(home, int):
            home = home if home == progress[tie.home.tie].home else Gap.NOBODY
        if tie.played_by and tie.played_by != {home, away}:
            progress[tie.key] = Progress(home, away, overtaken=True)
        else:
            gone = {side for side in (home, away) if isinstance(side, int) and side in withdrawn}
            if len(gone) == 2:  # one may have gone through, and played on, before it too withdrew
                gone -= {side for later in ties[index + 1 :] for side in later.played_by or ()}
            progress[tie.key] = Progress(home, away, *_outcome(home, away, tie, gone))
    return progress


def _outcome(home: Who, away: Who, tie: Tie, withdrawn: Container[int]) -> tuple[Who, Who]:
    if Gap.NOBODY in (home, away):
        return away if home is Gap.NOBODY else home, Gap.NOBODY
    if isinstance(home, Gap) or isinstance(away, Gap):
        return Gap.UNDECIDED, Gap.UNDECIDED
    won = winner(tie.legs, is_series=tie.is_series)
    staying = [side for side in (home, away) if side not in withdrawn]
    if won is Gap.UNDECIDED and len(staying) < 2:
        won = staying[0] if staying else Gap.NOBODY
    return (won, won) if isinstance(won, Gap) else (won, away if won == home else home)


def winner(legs: Sequence[Leg], *, is_series: bool = False) -> Who:
    if is_series:
        return _of_series(legs)[0]
    won = _without_decider(legs)
    if won is Gap.UNDECIDED and all(legs):
        return next(filter(None, (_side(leg, leg.match.decider) for leg in reversed(legs) if leg)), won)
    return won


def _without_decider(legs: Sequence[Leg]) -> Who:
    """On aggregate, except that a leg which is forfeited or awarded settles them all."""
    for leg in filter(None, reversed(legs)):
        if leg.decided_by == "both_forfeit":
            return Gap.NOBODY
        if leg.decided_by == "award" and (given := _side(leg, leg.winner)):
            return given
    if not all(legs):
        return Gap.UNDECIDED
    ways = {leg.measures for leg in legs if leg}
    for measure in ways.pop() if len(ways) == 1 else MEASURES["score"]:
        totals = aggregate(legs, measure)
        if len(set(totals.values())) == 2:
            return max(totals, key=totals.__getitem__)
    return Gap.UNDECIDED


def _side(leg: Meaning[int], side: Side | None) -> int | None:
    return {Side.HOME: leg.match.home, Side.AWAY: leg.match.away, None: None}[side]


def _of_series(legs: Sequence[Leg]) -> tuple[Who, int]:
    """Its winner, and how many legs that took. If both sides forfeit one, neither goes on."""
    wins: Counter[Who] = Counter()
    for played, leg in enumerate(legs, 1):
        wins[won := winner([leg])] += 1
        if won is Gap.NOBODY or (won is not Gap.UNDECIDED and 2 * wins[won] > len(legs)):
            return won, played
    return Gap.UNDECIDED, len(legs)


def legs_wanted(legs: Sequence[Leg], *, is_series: bool = False) -> list[bool]:
    """Whether each has been played, or is sure to be. The first always is."""
    won, last = _of_series(legs) if is_series else (winner(legs), len(legs))
    to_come = len(legs) // 2 + 1 - max(wins_in(legs).values(), default=0) if is_series else len(legs)
    wanted = []
    for index, leg in enumerate(legs):
        is_open = winner([leg]) is Gap.UNDECIDED if is_series else leg is None
        to_come -= is_open
        wanted.append(index == 0 or (won is Gap.UNDECIDED and to_come >= 0 if is_open else index < last))
    return wanted


def wins_in(legs: Sequence[Leg]) -> Counter[int]:
    return Counter(won for leg in legs if isinstance(won := winner([leg]), int))


def is_level(legs: Sequence[Leg]) -> bool:
    """Only a decider can part the sides."""
    return all(legs) and _without_decider(legs) is Gap.UNDECIDED


def is_drawn(legs: Sequence[Leg]) -> bool:
    return all(leg and leg.match.outcome is Outcome.PLAYED for leg in legs) and winner(legs) is Gap.UNDECIDED


def aggregate(legs: Sequence[Leg], measure: Measure = "score") -> dict[int, Decimal]:
    totals: dict[int, Decimal] = {}
    for leg in filter(None, legs):
        for side, entry in zip(Side, (leg.match.home, leg.match.away), strict=True):
            if entry is not None:
                totals[entry] = totals.get(entry, ZERO) + leg.figures(side, measure)[0]
    return totals
