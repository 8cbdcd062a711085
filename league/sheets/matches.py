"""From a file's rows to the matches that a table is made of."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import ceil

from games.translation import gettext as _
from league.competition.cards import KINDS, MAX_LINES, CardFormat, Line
from league.competition.matches import Match, Outcome, Side
from league.competition.numbers import ZERO
from league.sheets.problems import SheetProblem, quoted
from league.sheets.results import ResultRow
from league.sheets.scores import Status
from league.sheets.section_names import are_kinds_of_game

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
    scores = row.home_score or ZERO, row.away_score or ZERO
    return Match(
        row.home, row.away, *scores, *ENDINGS[row.status], games=row.games_won, sections=row.sections
    )


def section_names(rows: Iterable[ResultRow]) -> list[str]:
    return list(dict.fromkeys(section.name for row in rows for section in row.sections))


def may_be_one_match(rows: Sequence[ResultRow]) -> bool:
    """Whether their sections only name the game, or only set out the singles and pairs of one score."""
    names, parted = section_names(rows), [row for row in rows if row.sections]
    return len(names) < 2 or (are_kinds_of_game(names) and all(row.has_total or row.games for row in parted))


def card_for(rows: Sequence[ResultRow]) -> CardFormat:
    """One with their sections, and room for their scores. Raises ValueError if there can be none."""
    games: dict[str, int] = dict.fromkeys(section_names(rows), 1)
    for section in (section for row in rows for section in row.sections):
        games[section.name] = max(games[section.name], ceil(section.home_score + section.away_score))
    if sum(games.values()) > MAX_LINES:  # Those are points, then.
        return CardFormat(lines=tuple(Line(name=name, section=name) for name in games), adds_scores=True)
    named = (
        len(side) for row in rows for game in row.games for side in (game.home_players, game.away_players)
    )
    players = min(max([2, *named]), max(KINDS))
    lines = (Line(players=players, name=name, section=name) for name, n in games.items() for _ in range(n))
    return CardFormat(lines=tuple(lines))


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
    message = _("Left out, as a match marked %(mark)s is not of the league.")
    return kept, [
        SheetProblem(message % {"mark": quoted(mark)}, first, tuple(rest))
        for mark, (first, *rest) in left_out.items()
    ]


def teams_of(rows: Sequence[ResultRow]) -> list[str]:
    return sorted({name for row in rows for name in (row.home, row.away) if name}, key=str.casefold)
