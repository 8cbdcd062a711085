"""A match's games, and the score that they add up to."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from games.translation import gettext as _
from league.competition.cards import MAX_BEST_OF
from league.competition.matches import Pair, Section, Side, ahead
from league.competition.numbers import HALF, ZERO
from league.sheets import cells
from league.sheets.names import name_key
from league.sheets.problems import Report, quoted
from league.sheets.records import Record, Values
from league.sheets.result_reader import ResultReader
from league.sheets.scores import WITH_A_SCORE, Status, WrittenResult

WINNERS = {
    **dict.fromkeys(["h", "home", "homewin", "w", "win", "won", "local"], Side.HOME),
    **dict.fromkeys(["a", "away", "awaywin", "l", "loss", "lost", "visitante"], Side.AWAY),
}
DRAWN = {"d", "draw", "drawn", "tie", "empate"}
CONCEDED_TO = {Status.HOME_WALKOVER: Side.HOME, Status.AWAY_WALKOVER: Side.AWAY}
SEATS = ("player", "partner", "third")
PARTNERS = re.compile(r" *[&/+;] *| (?:and|y) ")


class GameRow(NamedTuple):
    """With no winner it was drawn. Several on one `line` are a best of three or more."""

    line: int
    winner: Side | None
    scores: tuple[int, int] | None = None
    conceded: bool = False
    home_players: tuple[str, ...] = ()
    away_players: tuple[str, ...] = ()
    section: str = ""
    table: int | None = None  # In a race it is the table that is the card's line.


class CardReader:
    def __init__(self, matches: Sequence[Record], report: Report, *, day_first: bool) -> None:
        self._report = report
        self._results = ResultReader(
            [g for match in matches for g in match.games], report, day_first=day_first
        )

    def of(self, match: Record) -> tuple[WrittenResult | None, tuple[GameRow, ...]]:
        """The games that were played, and their sum. With none, what the first of them says instead."""
        read = [(record, self._game(record, line)) for record, line in _with_lines(match.games)]
        games = tuple(game for _, game in read if game)
        if not games or (len(read) == 1 and games[0].conceded):
            return self._results.of(match.games[0]), ()
        for record in (record for record, game in read if game is None):
            self._report.warn(
                record.place(), _("This game has no result, so it was left out."), topic="no game"
            )
        remarks = (cells.simplified(record.values["status"]) for record in (match, *match.games))
        status = next(filter(None, map(WITH_A_SCORE.get, remarks)), Status.PLAYED)
        return WrittenResult(status, *games_won(games)), _without_match_score(games)

    def _game(self, record: Record, line: int) -> GameRow | None:
        home, away = (self._players(record, side) for side in Side)
        table = cells.whole_number(record.values["table"]) if record.values["table"] else None
        game = GameRow(line, None, None, False, home, away, record.values["section"], table)
        verdict = next(
            (f for f in ("winner", "score", "status") if _is_verdict(record.values[f], record, game)), ""
        )
        winner = _winner(record.values[verdict], record, game) if verdict else None
        if not verdict and record.values["winner"].lower() not in cells.NOTHING:
            message = _("%(cell)s is neither side. Write “home”, “away” or “draw”.")
            self._report.refuse(record.place("winner"), message % {"cell": quoted(record.values["winner"])})
        said = self._results.of(record._replace(values=Values(record.values | {verdict: "", "winner": ""})))
        if said and said.status in CONCEDED_TO:
            return game._replace(winner=CONCEDED_TO[said.status], conceded=True)
        if said is None or said.home is None or said.away is None:
            return game._replace(winner=winner) if verdict else None
        return game._replace(
            winner=winner if verdict else ahead(said.home, said.away), scores=_scores(said.home, said.away)
        )

    def _players(self, record: Record, side: Side) -> tuple[str, ...]:
        written = (record.read(f"{side}_{seat}", cells.name, self._report) for seat in SEATS)
        names = (
            name for cell in written if cell and cell.lower() not in cells.NOTHING for name in _names(cell)
        )
        return tuple(filter(None, names))


def _names(cell: str) -> list[str]:
    """A comma parts only three names, as in "Ann, Bob & Cy". Otherwise it follows a surname."""
    names = PARTNERS.split(cell)
    listed = [name.strip() for each in names for name in each.split(",")]
    is_triple = len(listed) == 3 and "," not in names[-1] * (len(names) > 1)
    return listed if is_triple else names


def _with_lines(games: Sequence[Record]) -> list[tuple[Record, int]]:
    """By their own numbers, if they all have one. Those may start again in each section, or at each table."""
    numbers = [cells.whole_number(game.values["game"]) or 0 for game in games]
    sections, tables = ([game.values[field] for game in games] for field in ("section", "table"))
    lines: Sequence[int] = numbers
    if min(numbers) <= 0:
        lines = range(1, len(games) + 1)
    elif (distinct := len(set(zip(sections, tables, numbers, strict=True)))) > len(set(numbers)):
        is_by_table = distinct > len(set(zip(sections, numbers, strict=True)))
        own = [cells.whole_number(table) or 0 for table in tables] if is_by_table else numbers
        places = [(sections.index(section), number) for section, number in zip(sections, own, strict=True)]
        in_order = {place: line for line, place in enumerate(sorted(set(places)), 1)}
        lines = [in_order[place] for place in places]
    return sorted(zip(games, lines, strict=True), key=lambda game: game[1])


def _is_verdict(cell: str, record: Record, game: GameRow) -> bool:
    return bool(cell) and (name_key(cell) in DRAWN or _winner(cell, record, game) is not None)


def _winner(cell: str, record: Record, game: GameRow) -> Side | None:
    """A side's own name comes first, as a team may be called A."""
    for side, players in zip(Side, (game.home_players, game.away_players), strict=True):
        if name_key(cell) in map(name_key, (record.values[side], record.values[f"{side}_player"], *players)):
            return side
    return WINNERS.get(name_key(cell))


def _scores(home: Decimal, away: Decimal) -> tuple[int, int] | None:
    """1-0 and ½-½ say only who won."""
    return (int(home), int(away)) if home + away > 1 and home % 1 == away % 1 == 0 else None


def _without_match_score(games: tuple[GameRow, ...]) -> tuple[GameRow, ...]:
    """Beside a column of winners, a score that disagrees with them is the match's, repeated on each row."""
    if all(game.winner is ahead(*game.scores) for game in games if game.scores):
        return games
    return tuple(game._replace(scores=None) for game in games)


def games_won(games: Sequence[GameRow]) -> Pair:
    """A line counts once, unless it has more wins than any "best of" needs. Then it is a race's table."""
    lines: dict[int, Counter[Side | None]] = defaultdict(Counter)
    for game in games:
        lines[game.line][game.winner] += 1
    won = Counter(ahead(wins[Side.HOME], wins[Side.AWAY]) for wins in lines.values())
    if any(max(wins.values()) > MAX_BEST_OF // 2 + 1 for wins in lines.values()):
        won = Counter(game.winner for game in games)
    shared = HALF * won[None] if won[None] else ZERO
    return won[Side.HOME] + shared, won[Side.AWAY] + shared


def sections_of(games: Sequence[GameRow]) -> tuple[Section, ...]:
    """None unless every game says which it is in."""
    names = dict.fromkeys(game.section for game in games)
    if "" in names:
        return ()
    return tuple(Section(name, *games_won([g for g in games if g.section == name])) for name in names)
