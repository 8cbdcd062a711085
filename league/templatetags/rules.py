"""The rules in words, and worked examples whose every figure comes from the referee."""

from typing import Any

from django import template
from django.utils.translation import pgettext_lazy

import games
from league.views.practice.board import Board, Seat, board_of
from league.views.practice.reckoning import reckon
from league.views.rules.words import in_words

register = template.Library()
register.filter(in_words)

NAMES = (
    pgettext_lazy("player in an example", "Ann"),
    pgettext_lazy("player in an example", "Ben"),
    pgettext_lazy("player in an example", "Cy"),
    pgettext_lazy("player in an example", "Di"),
)


@register.inclusion_tag("rules/examples/line.html")
def line_example(rules: games.Rules, moves: str, rack: str = "") -> dict[str, Any]:
    """The line that these moves make, and which tiles of a rack would go on it."""
    last = _steps(rules, moves)[-1]
    return {
        "board": _board(rules, last),
        "rack": [(tile, bool(tile.bit & last.position.fitting)) for tile in _tiles(rack)],
    }


@register.inclusion_tag("rules/examples/scoring.html")
def scoring_example(rules: games.Rules, moves: str) -> dict[str, Any]:
    """The line after each of these moves, with what the tile scored."""
    steps = _steps(rules, moves)
    totals = [0, *(sum(step.position.scores) for step in steps)]
    return {
        "rows": [
            {"board": _board(rules, step), "points": after - before}
            for step, before, after in zip(steps, totals, totals[1:], strict=False)
        ]
    }


@register.inclusion_tag("rules/examples/ending.html")
def ending_example(rules: games.Rules, *racks: str) -> dict[str, Any]:
    """A hand that ends with these racks, in seat order. An empty one has gone out."""
    rules = games.rules_for(rules.name, len(racks))
    names, held = list(map(str, NAMES)), list(map(_tiles, racks))
    pips = {seat: sum(tile.pips for tile in tiles) for seat, tiles in enumerate(held)}
    out = racks.index("") if "" in racks else None
    return {
        "seats": [Seat(names[seat], tiles, pips=pips[seat]) for seat, tiles in enumerate(held)],
        "reckoning": reckon(rules, names, before=[0] * rules.sides, out=out, pips=pips),
    }


def _steps(rules: games.Rules, moves: str) -> list[games.Step]:
    header = games.Record(rules, ("",) * rules.seats).text()
    verdict = games.replay(f"{header}Hand\n{moves}")
    if verdict.error:
        raise ValueError(f"The example “{moves}” breaks the rules. {verdict.error}")
    return verdict.hands[0].steps()


def _board(rules: games.Rules, step: games.Step) -> Board:
    line = step.position.line
    newest = {step.move.tile: 0} if isinstance(step.move, games.Play) else {}
    return board_of(rules, line, lead=len(line) // 2, beats=newest)


def _tiles(text: str) -> list[games.Tile]:
    return [games.Tile(*map(int, word.split("-"))) for word in text.split()]
