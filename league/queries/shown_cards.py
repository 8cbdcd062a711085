"""A stored card, laid out to be read. It is shown as it was sent, whatever its format has become."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple, Protocol

from django.utils.translation import gettext as _

from league.competition.cards import CardFormat
from league.competition.matches import Match, Pair, Section, Side
from league.competition.numbers import HALF, ZERO, written_score
from league.models import Game, Result
from league.queries.cards import games_of


class OnALine(Protocol):
    """A game, as it is stored or as it is sent."""

    @property
    def line(self) -> int | None: ...
    @property
    def rules(self) -> str: ...
    @property
    def section(self) -> str: ...
    @property
    def a_side(self) -> int | None: ...


class Row(NamedTuple):
    game: Game
    key: tuple[int | None, int]  # its line, and its turn there from 1
    number: int | None
    has_bonus: bool


class Part(NamedTuple):
    """A section, a race's table, or all of a card that has neither."""

    name: str
    score: str
    games_won: str
    rows: list[Row]


class ShownCard(NamedTuple):
    parts: list[Part]
    points: str  # these two are given only where several games' points are added up
    games_won: str


def fits(games: Sequence[OnALine], card_format: CardFormat) -> bool:
    """Whether each game has a place on a card of that format, as the game that it was."""
    lines = dict(enumerate(card_format.lines, 1))
    repeats = card_format.first_to and not card_format.adds_scores
    return all(
        (line := lines.get(game.line or 0))
        and game.rules in ("", line.rules or line.name)
        and (game.section == line.section or not game.section or not line.section)
        and game.a_side in (None, line.players)
        and (repeats or turn <= line.best_of)
        for game, turn in zip(games, turns(games), strict=True)
    )


def turns(games: Sequence[OnALine]) -> Iterator[int]:
    """For each, which game of its line it is, from 1."""
    so_far: Counter[int | None] = Counter()
    for game in games:
        so_far[game.line] += 1
        yield so_far[game.line]


def shown_card(result: Result | None) -> ShownCard | None:
    """None if it says no more than its score."""
    games = games_of(result)
    if result is None or not (games or result.sections):
        return None
    match = result.as_match(Side.HOME, Side.AWAY)
    is_a_score_a_table = match.games and max(turns(games), default=1) == 1  # which needs no headings
    is_race = not match.sections and not is_a_score_a_table and _was_a_race(result, match, games)
    bonuses = _bonus_games(match, games) if is_race and not match.games else set()
    rows = [
        Row(game, (game.line, turn), turn if is_race else game.line, game in bonuses)
        for game, turn in zip(games, turns(games), strict=True)
    ]
    if match.sections:
        parts = [_section(each, rows) for each in match.sections]
    elif is_race:
        tables = dict.fromkeys(game.line for game in games)
        parts = [_table([row for row in rows if row.game.line == n], counts=not match.games) for n in tables]
    else:
        parts = [Part("", "", "", rows)]
    games_won = _games_won(match.games)
    return ShownCard(parts, result.score if games_won else "", games_won)


def _was_a_race(result: Result, match: Match[Side], games: list[Game]) -> bool:
    """On any other card a line is worth one game, however many it took."""
    if sum(match.games or (match.home_score, match.away_score)) > len({game.line for game in games}):
        return True
    return bool(result.fixture and result.fixture.card.first_to and fits(games, result.fixture.card))


def _share(game: Game, side: int) -> Decimal:
    return HALF if game.winner is None else Decimal(game.winner == side)


def _bonus_games(match: Match[Side], games: list[Game]) -> set[Game]:
    """A side's score is more than its wins by as many games as it won to nothing."""
    bonuses: set[Game] = set()
    for side, score in enumerate((match.home_score, match.away_score)):
        extra = int(score - sum(_share(game, side) for game in games))
        to_nil = [game for game in games if game.winner == side and 0 in game.scores]
        bonuses.update(sorted(to_nil, key=lambda game: -max(game.scores))[: max(extra, 0)])
    return bonuses


def _section(section: Section, rows: list[Row]) -> Part:
    its_own = [row for row in rows if row.game.section == section.name]
    score = written_score((section.home_score, section.away_score))
    return Part(section.name, score, _games_won(section.games), its_own)


def _table(rows: list[Row], *, counts: bool) -> Part:
    home, away = (
        sum((_share(row.game, side) * (1 + row.has_bonus) for row in rows), ZERO) for side in (0, 1)
    )
    name = _("Table %(number)s") % {"number": rows[0].game.line}
    return Part(name, written_score((home, away)) if counts else "", "", rows)


def _games_won(games: Pair | None) -> str:
    return written_score(games) if games and sum(games) > 1 else ""
