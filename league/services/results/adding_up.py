"""Working out a card's score from its games."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from league.competition.cards import MAX_LINES, CardFormat, Line
from league.competition.matches import Outcome, Pair, Section, Side, ahead
from league.competition.numbers import HALF, ZERO, written
from league.errors import InputProblem, Refused
from league.services.results.cards import Card, CardGame, Seat
from league.services.results.game_checks import checked_game

ONE = Decimal(1)
SHARES: dict[Side | None, Pair] = {Side.HOME: (ONE, ZERO), Side.AWAY: (ZERO, ONE), None: (HALF, HALF)}

ByLine = Mapping[int, Sequence[CardGame]]


def added_up(card: Card, card_format: CardFormat, players: Container[Seat]) -> Card:
    by_line = _checked_games(card, card_format, players)
    (home, away), games_won = _tally(by_line, card_format)
    if card.home_score not in (None, home) or card.away_score not in (None, away):
        message = _("The card does not add up: its games make %(home)s–%(away)s.")
        raise Refused(message % {"home": written(home), "away": written(away)}, field="home_score")
    sections = tuple(_section(name, by_line, card_format) for name in card_format.sections)
    for said, made in zip(card.sections, sections, strict=False):
        if said != made:
            message = _("%(section)s does not add up: its games make %(home)s–%(away)s.")
            about = {"section": made.name, "home": written(made.home_score), "away": written(made.away_score)}
            raise Refused(message % about, field="sections")
    games = tuple(game for number in sorted(by_line) for game in by_line[number])
    return replace(
        card, games=games, home_score=home, away_score=away, sections=sections, games_won=games_won
    )


def capped(home: Decimal, away: Decimal, target: int) -> Pair:
    """Losers who passed the target too stop one short of it, so that they have still lost."""
    most = Decimal(target)
    return min(home, most - (home < away)), min(away, most - (away < home))


def _checked_games(card: Card, card_format: CardFormat, players: Container[Seat]) -> ByLine:
    may_be_unfinished, is_race = card.outcome is not Outcome.PLAYED, bool(card_format.first_to)
    by_line: dict[int, list[CardGame]] = defaultdict(list)
    problems = []
    for index, game in enumerate(card.games):
        try:
            line = _line(card_format, game.line)
            if not is_race and by_line[game.line] and _share(by_line[game.line], line):
                raise Refused(_("It was decided already, so there is one game too many."), field="line")
            short = may_be_unfinished or card_format.adds_scores
            game = checked_game(game, line, players=players, may_be_cut_short=short)
            if card_format.adds_scores and not game.scores and not game.conceded:
                raise Refused(_("Give the score: here it counts towards the match."), field="home_score")
            by_line[game.line].append(game)
        except Refused as refusal:
            where = _name_of(card.games[: index + 1], is_race=is_race)
            problems += [_in(where, f"games.{index}.{p.field}", p) for p in refusal.problems]
    if not problems and not may_be_unfinished and not is_race:
        undecided = InputProblem(_("It has no result yet."), code="required")
        problems = [
            _in(_("Game %(number)d") % {"number": number}, "games", undecided)
            for number, line in enumerate(card_format.lines, 1)
            if not (by_line[number] and _share(by_line[number], line))
        ]
    if problems:
        raise Refused.for_all(problems)
    return {number: games for number, games in by_line.items() if games}


def _line(card_format: CardFormat, number: int) -> Line | None:
    most = len(card_format.lines) or MAX_LINES
    if not 1 <= number <= most:
        tables, games = (
            _("The race has tables 1 to %(most)d only."),
            _("The card has games 1 to %(most)d only."),
        )
        raise Refused((tables if card_format.first_to else games) % {"most": most}, field="line")
    return card_format.lines[number - 1] if card_format.lines else None


def _section(name: str, by_line: ByLine, card_format: CardFormat) -> Section:
    its_own = {number: games for number, games in by_line.items() if games[0].section == name}
    scores, games_won = _tally(its_own, card_format)
    return Section(name, *scores, games_won)


def _tally(by_line: ByLine, card_format: CardFormat) -> tuple[Pair, Pair | None]:
    """The score; and the games won, where that is something else."""
    lines = [(_line(card_format, number), games) for number, games in by_line.items()]
    played = [(line, game) for line, games in lines for game in games]
    if card_format.first_to:
        won = _sum(_in_a_race(game, line, card_format) for line, game in played)
    else:
        won = _sum(filter(None, (_share(games, line) for line, games in lines)))
    if not card_format.adds_scores:
        return won, None
    return _sum(_points(game, line, card_format) for line, game in played), won


def _sum(pairs: Iterable[Pair]) -> Pair:
    home, away = zip((ZERO, ZERO), *pairs, strict=True)
    return sum(home, ZERO), sum(away, ZERO)


def _share(games: Sequence[CardGame], line: Line | None) -> Pair | None:
    """Each side's share of a line, or None while it is undecided."""
    if games[-1].conceded:
        return SHARES[games[-1].winner]
    home, away = (sum(game.winner is side for game in games) for side in Side)
    if line and max(home, away) < line.wins_needed and len(games) < line.best_of:
        return None
    return SHARES[ahead(home, away)]


def _in_a_race(game: CardGame, line: Line | None, card_format: CardFormat) -> Pair:
    has_bonus = card_format.shutout_bonus and line is not None and line.is_won_to_nothing(game.scores)
    return _sum([SHARES[game.winner]] * (1 + has_bonus))


def _points(game: CardGame, line: Line | None, card_format: CardFormat) -> Pair:
    """A conceded game is won by its target to nothing. A table conceded in a race adds nothing."""
    if game.scores is None:
        worth = 0 if card_format.first_to else line.target if line else 1
        home, away = SHARES[game.winner]
        return home * worth, away * worth
    home, away = map(Decimal, game.scores)
    return (
        capped(home, away, line.target)
        if card_format.caps_scores and line and line.refereed
        else (home, away)
    )


def _name_of(games: Sequence[CardGame], *, is_race: bool) -> str:
    """Of the last of them."""
    about = {"number": games[-1].line, "turn": sum(game.line == games[-1].line for game in games)}
    return (_("Table %(number)d, game %(turn)d") if is_race else _("Game %(number)d")) % about


def _in(where: str, field: str, problem: InputProblem) -> InputProblem:
    return InputProblem(f"{where}: {problem.message}", field, problem.code)
