"""From a file's rows to the matches that a table is made of."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from league.competition.matches import Match, Outcome, Side
from league.competition.numbers import ZERO
from league.sheets.problems import SheetProblem, quoted
from league.sheets.results import ResultRow
from league.sheets.scores import Status

ENDINGS: dict[Status, tuple[Outcome, Side | None]] = {
    Status.PLAYED: (Outcome.PLAYED, None),
    Status.BYE: (Outcome.PLAYED, None),
    Status.UNPLAYED: (Outcome.UNPLAYED, None),
    Status.POSTPONED: (Outcome.UNPLAYED, None),
    Status.HOME_WALKOVER: (Outcome.WALKOVER, Side.HOME),
    Status.AWAY_WALKOVER: (Outcome.WALKOVER, Side.AWAY),
    Status.BOTH_FORFEIT: (Outcome.BOTH_FORFEIT, None),
    Status.AWARDED_HOME: (Outcome.AWARDED, Side.HOME),
    Status.AWARDED_AWAY: (Outcome.AWARDED, Side.AWAY),
    Status.ABANDONED: (Outcome.ABANDONED, None),
    Status.VOID: (Outcome.VOID, None),
}


def match_of(row: ResultRow) -> Match[str]:
    return Match(row.home, row.away, row.home_score or ZERO, row.away_score or ZERO, *ENDINGS[row.status])


def league_rows(
    rows: Sequence[ResultRow], is_wanted: Callable[[ResultRow], object]
) -> tuple[list[ResultRow], list[SheetProblem]]:
    """Without cup ties and friendlies, but for those that are wanted. Says which went."""
    kept, left_out = [], defaultdict(list)
    for row in rows:
        if not row.aside:
            kept.append(row)
        elif is_wanted(row):
            kept.append(replace(row, division=row.aside, aside=""))
        else:
            left_out[row.aside].append(row.place)
    return kept, [
        SheetProblem(f"Left out, as a match marked {quoted(mark)} is not of the league.", first, tuple(rest))
        for mark, (first, *rest) in left_out.items()
    ]


def teams_of(rows: Sequence[ResultRow]) -> list[str]:
    return sorted({name for row in rows for name in (row.home, row.away) if name}, key=str.casefold)
