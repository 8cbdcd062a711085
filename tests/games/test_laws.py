"""Which moves are allowed."""

import pytest

from tests.games.notation import code, dealt, ends, judged, message, open_ends, valid

RACKS = dealt("6-4 5-5 2-0", "3-2 5-2 4-0")
STUCK_BEN = dealt("6-6 1-2 1-3", "5-5 4-4 2-0") + "A 6-6; "
BLIND = dealt(
    "6-6 6-5 6-4 6-3 6-2 6-1 6-0 5-5 5-4 5-3 5-2 5-1 5-0 4-4",
    "4-3 4-2 4-1 4-0 3-3 3-2 3-1 3-0 2-2 2-1 2-0 1-1 1-0 0-0",
)


def test_in_matador_the_touching_halves_add_to_seven():
    assert open_ends("matador", "A 6-4; B R3-2; A L1-5") == (5, 2)
    assert message("matador", "A 6-4; B R5-1") == (
        "Ben's 5-1 cannot go on the 4: that end needs a 3 or a matador. It would go on the left."
    )


def test_with_double_nines_they_add_to_ten():
    assert open_ends("double-nine-matador", "A 9-4; B R6-2; A L1-5") == (5, 2)
    assert code("double-nine-matador", "A 9-4; B R3-2") == "does_not_fit"


def test_a_double_lies_in_line_and_shows_one_number():
    assert open_ends("matador", "A 6-4; B R3-3; A R4-1") == (6, 1)


@pytest.mark.parametrize(
    ("rules", "top", "matadors"),
    [("matador", 6, "0-0 4-3 5-2 6-1"), ("double-nine-matador", 9, "0-0 5-5 6-4 7-3 8-2 9-1")],
)
def test_only_the_matadors_go_on_a_blank(rules, top, matadors):
    tiles = [f"{high}-{low}" for high in range(top + 1) for low in range(high + 1)]
    assert [tile for tile in tiles if code(rules, f"A 1-0; B R{tile}") is None] == matadors.split()


def test_a_matador_goes_on_either_end_either_way_round():
    laid = [open_ends("matador", f"A 6-4; B {move}") for move in ("L5-2", "L2-5", "R5-2", "R2-5")]
    assert laid == [(2, 4), (5, 4), (6, 2), (6, 5)]


def test_play_goes_on_at_the_other_end_from_a_blank():
    assert open_ends("matador", "A 2-0; B 5-3") == (3, 0)
    assert message("matador", "A 2-0; B 4-0") == (
        "Ben's 4-0 fits neither end: the 2 needs a 5 or a matador, and the blank needs a matador."
    )


@pytest.mark.parametrize("move", ["B draw 1-1", "B pass"])
def test_a_seat_must_play_even_if_it_has_only_a_matador(move):
    error = judged("matador", dealt("6-6 1-2", "5-2 4-4") + "A 6-6; " + move).error
    assert error.code == "must_play"
    assert "5-2 would go on the ends 6 and 6" in error.message


def test_a_stuck_seat_draws_until_a_tile_fits_and_then_plays_it():
    drawn = STUCK_BEN + "B draw 3-3; B draw 1-0; "
    assert code("matador", drawn + "B 1-0") is None
    assert code("matador", drawn + "B draw 2-2") == "must_play"
    assert code("matador", drawn + "A 1-2") == "out_of_turn"
    assert code("matador", STUCK_BEN + "B draw 3-3; B pass") == "must_draw"


def test_it_passes_once_the_boneyard_is_empty():
    emptied = "A 0-0; " + "B draw; " * 14
    assert code("matador", emptied + "B pass; A 6-1") is None
    assert message("matador", emptied + "B draw") == "Ben cannot draw: the boneyard is empty."


def test_on_a_dead_line_the_next_seat_takes_the_whole_boneyard():
    dead = "A 6-1; B R5-2; A R4-3; B R4-0; A L0-0; "
    assert code("matador", dead + "B draw; " * 13 + "B pass") == "must_draw"
    assert valid("matador", dead + "B draw; " * 14).hands[0].closing.end == "blocked"


def test_the_reserve_stays_in_the_boneyard():
    assert code("matador", STUCK_BEN + "B draw 3-3; B pass", reserve=21) is None
    assert "reserve of 21 tiles" in message("matador", STUCK_BEN + "B draw 3-3; B draw 2-2", reserve=21)


def test_with_a_free_draw_a_seat_that_could_play_may_go_on_drawing_but_not_pass():
    assert code("matador", RACKS + "A 6-4; B draw 1-1; B draw 3-3; B R3-2", free_draw="yes") is None
    assert code("matador", RACKS + "A 6-4; B draw 1-1; B pass", free_draw="yes", reserve=21) == "must_play"


@pytest.mark.parametrize("tile", ["5-5", "6-6", "1-2", "9-9"])
def test_only_a_tile_in_the_boneyard_can_be_drawn(tile):
    assert code("matador", STUCK_BEN + f"B draw {tile}") == "cannot_draw"


def test_a_drawn_tile_must_be_named_in_a_hand_with_a_deal():
    assert code("matador", STUCK_BEN + "B draw") == "syntax"


@pytest.mark.parametrize("move", ["A draw", "A pass"])
def test_the_leader_cannot_be_stuck(move):
    assert code("matador", move) == "must_play"


def test_in_draw_and_block_a_tile_joins_the_same_number_and_a_double_has_no_side_arms():
    assert open_ends("block", "A 6-4; B 4-4; A 4-1") == (6, 1)
    assert (
        message("draw", "A 6-4; B 4-4; A 4-1; B R4-2") == "Ben's 4-2 cannot go on the 1: that end needs a 1."
    )


def test_a_double_that_is_led_offers_its_number_at_both_ends():
    assert open_ends("block", "A 4-4; B L4-1; A R4-2") == (1, 2)


def test_a_stuck_seat_draws_in_draw_and_passes_in_block():
    assert [code("draw", "A 6-6; " + move) for move in ("B draw", "B pass")] == [None, "must_draw"]
    assert [code("block", "A 6-6; " + move) for move in ("B draw", "B pass")] == ["cannot_draw", None]


def test_turns_go_clockwise():
    assert code("matador", "C 6-4; D 3-2; A 5-5; B 2-4", seats=4) is None
    assert (
        message("matador", "C 6-4; B 3-2", seats=4) == "It is Di's turn, not Ben's: Di has to play or draw."
    )


def test_a_pass_may_be_left_out_only_where_there_was_no_choice():
    steps = valid("block", dealt("6-6 6-2 2-1", "5-5 4-4 1-0") + "A 6-6; A 6-2").hands[0].steps()
    assert [(str(step.move), step.omitted) for step in steps[1:]] == [("B pass", True), ("A R6-2", False)]
    assert code("block", dealt("6-6 6-2", "6-5 4-4") + "A 6-6; A 6-2") == "out_of_turn"


def test_only_the_lead_and_a_matador_mind_which_way_round_they_are_written():
    assert open_ends("matador", "A 4-6") == (4, 6)
    assert open_ends("matador", "A 6-4; B R2-3") == open_ends("matador", "A 6-4; B R3-2") == (6, 2)


def test_the_letter_may_be_left_out_for_a_tile_that_fits_one_end_or_where_the_ends_are_alike():
    assert open_ends("matador", "A 6-4; B 1-2") == (2, 4)
    assert open_ends("matador", "A 4-4; B 5-2") == (4, 2)
    assert [code("matador", "A 6-4; B " + tile) for tile in ("3-1", "5-2")] == ["ambiguous"] * 2


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        (RACKS + "A 6-4; B R3-3", "that rack is 5-2 4-0 3-2"),
        ("A 6-4; B 4-6", "it has already been played"),
        ("A 6-4; B R3-7", "the set stops at 6-6"),
        ("A 6-6; B draw 3-3; B draw 1-4; B 1-4; A 3-3", "another seat drew it"),
    ],
)
def test_a_seat_plays_only_what_it_holds(hand, why):
    error = judged("matador", hand).error
    assert (error.code, error.message.partition(": ")[2]) == ("not_held", why + ".")


def test_within_a_statement_the_faults_are_checked_in_order():
    out = dealt("6-6", "5-5") + "A 6-6; "
    assert code("block", out + "A 9-9", target=10) == "game_over"
    assert code("block", out + "A 9-9") == "hand_over"
    assert code("block", dealt("6-6", "5-5") + "B 9-9") == "wrong_leader"
    assert code("matador", RACKS + "A 6-4; A 9-9") == "out_of_turn"
    assert code("matador", RACKS + "A 6-4; B 6-6") == "not_held"
    assert code("matador", RACKS + "A 6-4; B draw 6-4", reserve=22) == "cannot_draw"
    assert code("matador", RACKS + "A 6-4; B draw 6-4") == "must_play"


@pytest.mark.parametrize(
    ("rules", "hand", "could"),
    [
        ("matador", RACKS + "A 6-4; B missed", "could have played 5-2 or 3-2"),
        ("matador", STUCK_BEN + "B missed; A 1-2", "could have drawn"),
        ("matador", "A 6-4; B missed", "could have played or drawn"),
        ("matador", "B missed; A 6-4", "could have played any tile"),
        ("block", dealt("6-6 6-2", "5-5 4-4") + "A 6-6; B missed", "could neither have played nor drawn"),
        ("block", "A 6-6; B missed; A 6-2; B L6-1", "could have played 6-1"),
        (
            "block",
            "A 6-6; B missed",
            "had nothing to draw; the record does not show whether a tile would have fitted",
        ),
    ],
)
def test_a_silent_turn_is_lost_whatever_the_seat_held_and_a_note_says_what_it_could_do(rules, hand, could):
    assert [note.message for note in valid(rules, hand).notes] == [f"Ben missed a turn, and {could}."]


def test_tiles_drawn_after_a_silent_turn_are_kept():
    hand = dealt("6-6 5-5", "1-2 1-3") + "A 6-6; B missed; A draw 4-4; A draw 1-0; A 1-0"
    assert list(map(str, valid("matador", hand).hands[0].closing.rack(0))) == ["5-5", "4-4"]


def test_in_blind_a_seat_discards_until_a_tile_fits_in_whatever_order_it_was_dealt():
    turned = BLIND + "A 6-6; B discard 2-2; B discard 4-2; "
    assert open_ends("blind-matador", turned + "B L3-4") == (4, 6)
    assert code("blind-matador", turned + "B discard 1-0") == "must_play"
    assert code("blind-matador", turned + "B discard 2-2") == "not_held"
    assert code("blind-matador", turned + "A 6-1") == "out_of_turn"


def test_blind_has_no_boneyard_no_pass_and_no_silent_turn():
    codes = [code("blind-matador", "A 6-6; B " + move, seats=3) for move in ("draw", "pass", "missed")]
    assert codes == ["cannot_draw", "must_play", "syntax"]


def test_a_blind_hand_never_blocks():
    dead = "A 6-1; B R5-2; A R4-3; B R4-0; A L0-0; "
    assert ends("blind-matador", dead + "B discard 6-6") == [None]
    assert code("blind-matador", dead + "left A 6-6") == "hand_not_over"
    assert code("blind-matador", "blocked") == "syntax"


def test_tiles_are_discarded_only_in_blind():
    assert code("matador", "A 6-6; B discard 2-2") == "syntax"
