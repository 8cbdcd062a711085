"""Each piece of advice, on a position where it has something to say, and the hints."""

from random import Random

import pytest

import games
from games.players import advice
from games.players.choices import choices
from games.players.knowledge import Knowledge
from tests.games.players.tables import after, moments, to_move

REASONS = {each.merit: each.reason for each in advice.ADVICE}
SPREAD = to_move("block", ["6-5 6-4 5-4 1-0", "2-1 3-2 3-1 2-0"])
B_HAS_NO_SIXES = to_move("block", ["6-6 6-1 6-3 3-2", "3-1 4-4 2-0 4-0"], "A 6-6; B pass; A R6-1; B R1-3")
C_HAS_NO_SIXES = to_move(
    "partnership",
    ["6-6 6-3 3-2", "6-1 5-5 4-4", "5-4 4-0 2-0", "3-1 0-0 5-0"],
    "A 6-6; B R6-1; C pass; D R1-3",
)
EVERY_MATADOR = to_move("matador", ["6-1 0-0 5-2 4-3 1-0", "6-6 5-5 4-4 3-3 2-2"])


def merits(rule, view):
    known = Knowledge.of(view)
    return {str(choice.play): rule(known, choice) for choice in choices(view)}


@pytest.mark.parametrize(
    ("rule", "view", "better", "worse"),
    [
        (
            advice.win_the_game,
            to_move("five-up-matador", ["6-4 6-5", "1-1 2-2"], scores=(95, 0)),
            "6-4",
            "6-5",
        ),
        (advice.take_points, to_move("fives-and-threes", ["6-3 6-5", "1-1 2-2"]), "6-3", "6-5"),
        (advice.give_no_points, to_move("fives-and-threes", ["1-0 6-3", "1-1 2-2"]), "1-0", "6-3"),
        (advice.shed_heavy_tiles, SPREAD, "6-5", "1-0"),
        (advice.shed_doubles, to_move("block", ["3-3 6-5", "2-1 3-2"]), "3-3", "6-5"),
        (advice.keep_a_spread, SPREAD, "6-5", "1-0"),
        (advice.keep_a_run, to_move("matador", ["6-5 2-1 3-3", "1-1 2-2 4-4"]), "6-5", "3-3"),
        (advice.count_the_tiles, SPREAD, "6-5", "1-0"),
        (advice.steer_to_weak_numbers, B_HAS_NO_SIXES, "R3-6", "R3-2"),
        (advice.make_both_ends_the_same, to_move("block", ["3-3 5-3", "2-1 3-2"]), "3-3", "5-3"),
        (advice.keep_matadors, EVERY_MATADOR, "1-0", "6-1"),
        (advice.open_a_blank, EVERY_MATADOR, "1-0", "6-1"),
        (advice.open_a_blank, to_move("matador", ["6-5 2-0", "1-1 2-2"]), "6-5", "2-0"),
        (advice.let_partner_play, C_HAS_NO_SIXES, "R3-2", "R3-6"),
    ],
)
def test_each_rule_prefers_what_the_advice_says(rule, view, better, worse):
    found = merits(rule, view)
    assert found[f"A {better}"] > found[f"A {worse}"]


def test_a_block_is_welcome_only_to_the_lighter_rack():
    moves = "A 0-0; B R0-1; A R1-2; B R2-0; A R0-3; B R3-4; A R4-0; B R0-5; A R5-6; B pass"
    other = "1-0 2-0 4-3 5-0 3-3 4-2 5-4"
    light, heavy = (
        to_move("block", [f"0-0 2-1 3-0 4-0 6-5 6-0 {last}", other], moves, lead="any")
        for last in ("6-1", "6-6")
    )
    assert (
        merits(advice.block_when_lighter, light)["A R6-0"]
        > merits(advice.block_when_lighter, heavy)["A R6-0"]
    )
    assert merits(advice.block_when_lighter, light)["A R6-1"] == 0


def test_in_blind_it_leaves_the_ends_that_most_tiles_fit():
    views = [
        game.view(game.turn)
        for game in moments("blind-matador")
        if game.rules.blind and not game.rules.five_up
    ]
    views = [view for view in views if len(choices(view)) > 1]
    assert views
    for view in views:
        unseen = Knowledge.of(view).unseen
        fit = {choice.play: (choice.fitting & unseen).bit_count() for choice in choices(view)}
        assert fit[games.hint(view).move] == max(fit.values())


@pytest.mark.parametrize(
    ("view", "move", "rule"),
    [
        (to_move("matador", ["6-1 2-1", "1-1 2-2"]), "A 2-1", advice.keep_matadors),
        (to_move("block", ["6-5 1-0", "2-1 3-2"]), "A 6-5", advice.shed_heavy_tiles),
        (to_move("fives-and-threes", ["6-3 6-5", "1-1 2-2"]), "A 6-3", advice.take_points),
        (to_move("fives-and-threes", ["6-6 3-0", "1-1 2-2"], scores=(60, 0)), "A 3-0", advice.win_the_game),
    ],
)
def test_a_hint_gives_the_advice_that_decided_it(view, move, rule):
    hint = games.hint(view)
    assert (str(hint.move), hint.reason) == (move, REASONS[rule])


def test_the_last_tile_goes_where_it_scores_most():
    view = to_move("fives-and-threes", ["6-2 6-3", "3-2 1-1"], "A 6-2; B R2-3")
    assert str(games.hint(view).move) == str(games.LEVELS["hard"](view, Random(1))) == "A R3-6"


def test_a_forced_move_says_why_there_is_no_choice():
    racks = ["6-6 6-1", "5-4 3-2"]
    assert "have to draw" in games.hint(to_move("draw", racks, "A 6-6")).reason
    assert "have to pass" in games.hint(to_move("block", racks, "A 6-6")).reason


@pytest.mark.parametrize("name", games.RULE_SETS)
def test_a_hint_is_a_legal_move_and_never_speaks_of_what_the_game_lacks(name):
    for game in moments(name):
        hint, rules = games.hint(game.view(game.turn)), game.rules
        assert hint.move in game.legal_moves()
        assert rules.teams or "partner" not in hint.reason
        assert rules.join.matadors or "matador" not in hint.reason
        assert rules.in_play or "score" not in hint.reason


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="not this seat's turn"):
        games.hint(after("block", ["6-6", "5-5"]).view(1))
