from itertools import combinations, pairwise
from math import cos, radians, sin
from random import Random

import pytest

import games
from league.views.practice.board import WIDTHS, board_of, lead_of
from league.views.practice.layout import EAST, SOUTH, WEST, bounds, lay_out


def boards(name, options, seed):
    """The board after each tile of a hand."""
    rng, rules = Random(seed), games.rules_for(name, options=options)
    game = games.deal(rules, rng)
    while game.turn is not None:
        game = game.play(rng.choice(game.legal_moves()))
        view = game.view(0)
        yield board_of(rules, view.line, lead=lead_of(seen.move for seen in view.history), is_open=True)


def gap(one, other):
    """Negative where two tiles overlap, and zero where they touch."""
    a, b = one.box, other.box
    return max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)


def halves_of(laid):
    x, y, angle = laid.spot
    step = complex(cos(radians(angle)), sin(radians(angle))) / 2
    return [(complex(x, y) - step, laid.halves[0]), (complex(x, y) + step, laid.halves[1])]


TABLES = [("matador", {}), ("double-nine-matador", {}), ("partnership", {}), ("draw", {"Set": "9"})]


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_a_line_keeps_to_the_table_and_joins_by_the_right_halves(name, options):
    top = games.rules_for(name, options=options).top
    for seed in range(6):
        *_, board = boards(name, options, seed)
        spots = [laid.spot for laid in board.tiles]
        assert all(gap(*pair) >= 0 for pair in combinations(spots + [o.spot for o in board.openings], 2))
        assert all(gap(*pair) == 0 for pair in pairwise(spots))
        assert board.box.right - board.box.left <= WIDTHS[top] + 2
        for one, other in pairwise(board.tiles):
            joins = [(abs(p - q), (a, b)) for p, a in halves_of(one) for q, b in halves_of(other)]
            assert min(joins)[1] == (one.halves[1], other.halves[0])


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_a_tile_once_laid_never_moves(name, options):
    for before, after in pairwise(boards(name, options, 1)):
        assert set(before.tiles) <= set(after.tiles)


def test_a_long_line_turns_back_beneath_itself():
    spots = lay_out([(1, 2)] * 6, lead=0, width=12, crosswise=False)
    assert [spot.angle for spot in spots] == [EAST, EAST, EAST, SOUTH, WEST, WEST]
    assert bounds(spots) == (-1, -0.5, 5, 2.5)


@pytest.mark.parametrize(("name", "angle"), [("block", SOUTH), ("draw", SOUTH), ("matador", EAST)])
def test_doubles_lie_crosswise_except_in_matador(name, angle):
    assert board_of(games.rules_for(name), [(6, 4), (4, 4)], lead=0).tiles[1].spot.angle == angle


def test_an_open_end_shows_what_it_needs():
    board = board_of(games.rules_for("matador"), [(0, 4)], lead=0, is_open=True)
    assert [opening.needs for opening in board.openings] == ["★", "3"]
