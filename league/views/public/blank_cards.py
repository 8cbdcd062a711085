"""How a card is laid out on paper, to be filled in with a pen."""

from math import ceil
from typing import Any

from league.competition import races
from league.competition.cards import CardFormat
from league.competition.rota import line_up_size
from league.views.public import type_sizes

LINES_ON_AN_OPEN_CARD = 12
# The room for a race's tables, and what the names at each one take of it, in millimetres.
WIDTH, HEIGHT, NAMES = 190, 165, 10
BOXES_ACROSS = (13, 20, 30)  # as print.css has them


def blank_card(card: CardFormat) -> dict[str, Any]:
    """The context of its sheet, with the `size` of its type."""
    if card.first_to and not card.adds_scores:
        across, rows = _boxes(card)
        return {
            "size": 11,
            "across": across,
            "boxes": range(1, across * rows + 1),
            "substitutes": line_up_size(card) - card.seats,
        }
    lines = list(enumerate(card.lines or [None] * LINES_ON_AN_OPEN_CARD, 1))
    sections = {
        name: [(number, line) for number, line in lines if not line or line.section == name]
        for name in card.sections or [""]
    }
    return {"size": type_sizes.for_card(len(lines) + len(card.sections)), "sections": sections}


def _boxes(card: CardFormat) -> tuple[int, int]:
    """For one table's games: across, and down. They are as big as leaves room for a table that plays fast."""
    tables, most = len(card.lines), races.most_games(card)
    wanted = min(most, ceil(1.3 * most / tables))
    for across in BOXES_ACROSS:
        room = int((HEIGHT / tables - NAMES) / (WIDTH / across))
        if across * room >= wanted:
            break
    return across, max(1, min(room, ceil(wanted / across)))
