"""Checking a card against its format, and adding it up."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from league.competition.cards import MAX_LINES, CardFormat, Line
from league.competition.matches import GIVEN, SCORED, Outcome, Side
from league.competition.numbers import DECIMAL_PLACES, HALF, MAX_SCORE, ZERO, written
from league.errors import InputProblem, Refused
from league.services.results.cards import Card, CardGame, Seat
from league.services.results.game_checks import checked_game


def checked_card(card: Card, card_format: CardFormat, *, players: Container[Seat]) -> Card:
    """The card as it is stored: each level worked out from the one below. `players` are the league's."""
    if card.outcome in GIVEN and not card.awarded_to:
        raise Refused(_("Say which side gets the match."), field="awarded_to")
    if card.awarded_to and card.outcome not in GIVEN:
        raise Refused(_("Only a walkover or an awarded match is given to a side."), field="awarded_to")
    if card.outcome not in SCORED:
        if card.games or card.home_score is not None or card.away_score is not None:
            raise Refused(_("A match that was not played has no score."), field="outcome")
        return card
    if card.games:
        card = _added_up(card, card_format, players)
    _check_score(card, card_format)
    return card


def _check_score(card: Card, card_format: CardFormat) -> None:
    for field, score in (("home_score", card.home_score), ("away_score", card.away_score)):
        if score is None:
            raise Refused(_("Give both scores, or the games of the card."), field=field, code="required")
        if not 0 <= score <= MAX_SCORE or score != round(score, DECIMAL_PLACES):
            raise Refused(_("A score is a number from 0 to %(most)s.") % {"most": MAX_SCORE}, field=field)
    # Fewer is possible: both teams may be a player short.
    if card_format.lines and not card_format.adds_scores and card.total > len(card_format.lines):
        about = {"total": written(card.total), "lines": len(card_format.lines)}
        raise Refused(
            _("That makes %(total)s games, but the card has only %(lines)d.") % about, field="home_score"
        )


def _added_up(card: Card, card_format: CardFormat, players: Container[Seat]) -> Card:
    may_be_unfinished = card.outcome is not Outcome.PLAYED
    by_line: dict[int, list[CardGame]] = defaultdict(list)
    problems = []
    for index, game in enumerate(card.games):
        try:
            line = _line(card_format, game.line)
            if by_line[game.line] and _share(by_line[game.line], line) is not None:
                raise Refused(_("It was decided already, so there is one game too many."), field="line")
            short = may_be_unfinished or card_format.adds_scores
            game = checked_game(game, line, players=players, may_be_cut_short=short)
            if card_format.adds_scores and not game.scores and not game.conceded:
                raise Refused(_("Give the score: here it counts towards the match."), field="home_score")
            by_line[game.line].append(game)
        except Refused as refusal:
            problems += [_in_game(game.line, f"games.{index}.{p.field}", p) for p in refusal.problems]
    shares = {number: _share(games, _line(card_format, number)) for number, games in by_line.items() if games}
    if not problems and not may_be_unfinished:
        undecided = [n for n in range(1, len(card_format.lines) + 1) if shares.get(n) is None]
        problems = [
            _in_game(n, "games", InputProblem(_("It has no result yet."), code="required")) for n in undecided
        ]
    if problems:
        raise Refused.for_all(problems)

    games = tuple(game for number in sorted(by_line) for game in by_line[number])
    decided = [share for share in shares.values() if share is not None]
    home, away = sum(decided, ZERO), len(decided) - sum(decided, ZERO)
    if card_format.adds_scores:
        home, away = (sum((_points(game, side, card_format) for game in games), ZERO) for side in Side)
    if card.home_score not in (None, home) or card.away_score not in (None, away):
        message = _("The card does not add up: its games make %(home)s–%(away)s.")
        raise Refused(message % {"home": written(home), "away": written(away)}, field="home_score")
    return replace(card, games=games, home_score=home, away_score=away)


def _line(card_format: CardFormat, number: int) -> Line | None:
    most = len(card_format.lines) or MAX_LINES
    if not 1 <= number <= most:
        raise Refused(_("The card has games 1 to %(most)d only.") % {"most": most}, field="line")
    return card_format.lines[number - 1] if card_format.lines else None


def _share(games: Sequence[CardGame], line: Line | None) -> Decimal | None:
    """The home side's share of a line: 1, ½ or 0, or None while it is undecided."""
    if games[-1].conceded:
        return Decimal(games[-1].winner is Side.HOME)
    home, away = (sum(game.winner is side for game in games) for side in Side)
    if line and max(home, away) < line.wins_needed and len(games) < line.best_of:
        return None
    return HALF if home == away else Decimal(home > away)


def _points(game: CardGame, side: Side, card_format: CardFormat) -> Decimal:
    """Where scores are added up, a conceded game is won by its target to nothing."""
    if game.scores:
        return Decimal(game.scores[side is Side.AWAY])
    line = _line(card_format, game.line)
    return Decimal((line.refereed.target if line and line.refereed else 1) if game.winner is side else 0)


def _in_game(number: int, field: str, problem: InputProblem) -> InputProblem:
    return InputProblem(
        _("Game %(number)d: %(message)s") % {"number": number, "message": problem.message},
        field,
        problem.code,
    )
