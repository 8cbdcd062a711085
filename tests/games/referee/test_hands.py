"""The three ways of writing a hand, and how hands make a game."""

import pytest

import games
from tests.games.notation import code, dealt, ends, judged, message, scores, valid, written

ANN_OUT = "A 6-6; B 6-5; A 5-4; "
"""With two tiles each."""
BLOCKED = dealt("6-6 2-0", "5-5 4-4") + "A 6-6; "


def test_the_three_kinds_of_hand_mix_in_one_record():
    hands = [BLOCKED, ANN_OUT + "left B 3-1", "out B; pips A 7"]
    assert [hand.scores for hand in valid("block", *hands).hands] == [(18, 0), (4, 0), (0, 7)]


@pytest.mark.parametrize(
    ("deal", "why"),
    [
        (dealt("6-6 5-5", "4-4"), "Ben is dealt 1 tile, but each seat gets 2."),
        (dealt("6-6 6-6", "4-4 3-3"), "Ann cannot have 6-6 twice."),
        (dealt("6-6 5-4", "4-5 3-3"), "5-4 is dealt to both Ann and Ben."),
        (dealt("6-6 12-1", "4-4 3-3"), "Ann cannot have 12-1: the set stops at 6-6."),
        (dealt("6-6 5-5") + "deal A 4-4 3-3", "Ann already has a “deal” line in this hand."),
        (dealt("6-6 5-5") + "A 6-6", "There is no deal line for Ben: give every seat's or none."),
    ],
)
def test_a_deal_that_cannot_be_is_refused(deal, why):
    error = judged("block", deal).error
    assert (error.code, error.message) == ("bad_deal", why)


@pytest.mark.parametrize(
    "hand",
    [
        ANN_OUT + "left B 3-1 2-1",
        ANN_OUT + "left B 6-6",
        ANN_OUT + "left B 7-7",
        ANN_OUT + "left A 3-1",
        ANN_OUT + "left B 3-1; left B 3-1",
        "A 6-6; B draw 1-1; B draw 6-5; B 6-5; A 5-4; left B 3-1 2-1 0-0",
    ],
)
def test_tiles_left_that_cannot_be_are_refused(hand):
    assert code("draw", hand, tiles=2) == "bad_deal"


@pytest.mark.parametrize(
    ("rules", "hand"),
    [
        ("matador", "out A; pips B 169"),
        ("matador", "blocked; pips A 100; pips B 69"),
        ("matador", "out A; pips A 3"),
        ("block", "out A; pips B 70"),
        ("block", "blocked; pips A 60; pips B 60"),
    ],
)
def test_pips_that_cannot_be_are_refused(rules, hand):
    assert code(rules, hand) == "bad_deal"


def test_the_heaviest_rack_is_allowed():
    assert scores("block", "out A; pips A 0; pips B 69") == (69, 0)


@pytest.mark.parametrize(
    "hand",
    [
        "A 6-4; out A",
        "out A; B 6-4",
        "blocked; A pass",
        "scored A 5; left A 6-4",
        "A 6-4; deal A 6-4",
        dealt("6-6", "5-5") + "out A",
        dealt("6-6", "5-5") + "A 6-6; left B 5-5",
        "pips B 5; out A",
        "out A; pips B 5; pips B 5",
        "out A; scored A 5",
        "C 6-4",
        "out E",
    ],
)
def test_a_statement_out_of_its_place_is_a_fault_of_syntax(hand):
    assert code("five-up-matador", hand) == "syntax"


def test_points_during_play_have_no_place_in_a_game_without_them():
    assert code("matador", "scored A 5") == "syntax"


def test_points_on_a_sheet_count_in_their_order():
    assert valid("five-up-matador", "scored A 5; scored B 10", target=10).winner == 1
    assert code("five-up-matador", "scored B 10; scored A 10", target=10) == "game_over"


def test_a_seat_whose_pips_do_not_count_needs_no_line_but_may_have_one():
    assert ends("team-matador", "out C; pips B 12; pips D 9") == ["out"]
    assert ends("team-matador", "out C; pips B 12; pips D 9; pips A 3", target=20) == ["out"]
    assert ends("team-matador", "A 6-6; left B 2-1; left D 3-1; left C 1-1", tiles=1, target=5) == ["out"]
    assert ends("fives-and-threes", "blocked", "out A") == ["blocked", "out"]


@pytest.mark.parametrize(
    ("hand", "lacks"),
    [
        ("", "nobody has led"),
        (dealt("6-6 6-5", "6-4 4-4") + "A 6-6", "it is Ben's turn"),
        ("A 6-6", "nobody is out, and there are no “left” lines to show a block"),
        (ANN_OUT, "it needs a “left” line for Ben"),
        ("A 6-6; left B 5-5 4-4", "it needs a “left” line for Ann"),
        ("blocked; pips A 3", "it needs the pips of Ben"),
    ],
)
def test_an_unfinished_hand_is_valid_but_no_other_may_follow(hand, lacks):
    verdict = valid("block", hand, tiles=2)
    assert (verdict.finished, verdict.hands[0].end, verdict.scores) == (False, None, (0, 0))
    assert judged("block", hand, "out A", tiles=2).error == games.Fault(
        "hand_not_over", 2, 7, f"Hand 1 is not over: {lacks}."
    )


def test_left_lines_with_nobody_out_claim_a_block():
    hand = "A 6-6; left A 2-0; left B 5-5 4-4"
    assert scores("block", hand, tiles=2) == (18, 0)
    assert code("draw", hand, tiles=2) == "hand_not_over"


def test_left_lines_may_follow_the_winning_tile():
    assert ends("five-up-matador", "A 6-4; left A 3-3; left B 1-1 5-2", tiles=2, target=10) == ["target"]


def test_passes_after_a_block_are_accepted_even_if_it_ended_the_game():
    assert valid("block", BLOCKED + "B pass; A pass; B pass", target=10).finished
    assert code("block", BLOCKED + "B missed") == "hand_over"
    assert code("block", dealt("6-6", "5-5") + "A 6-6; B pass") == "hand_over"


def test_nothing_is_played_after_the_end_of_a_hand_or_of_the_game():
    assert message("block", ANN_OUT + "B 4-4", tiles=2) == "The hand is over: Ann is out."
    assert code("block", "out A; blocked") == "hand_over"
    assert message("partnership", "out A; pips B 9; pips D 2", "", target=10) == (
        "The game is over: Ann and Cy won it with 11."
    )


@pytest.mark.parametrize("form", ["{record}Score: {score} # on the board", "Score: {score}\n{record}"])
def test_the_tables_score_is_checked_whether_it_stands_first_or_last(form):
    record = written("block", "out A; pips B 12")
    assert games.replay(form.format(record=record, score="12 0")).valid
    error = games.replay(form.format(record=record, score="21-0")).error
    assert (error.code, error.message) == (
        "wrong_score",
        "The score is given as 21 0, but the hands make it 12 0.",
    )


def test_the_first_faulty_statement_is_reported_by_its_hand_and_its_line_in_the_file():
    error = judged("block", "out A; pips B 3", "\n# a comment\nA 6-6\nB 5-5\nB shuffles").error
    assert (error.code, error.hand, error.line) == ("does_not_fit", 2, 10)


def test_the_hands_of_an_invalid_record_can_be_stepped_through_up_to_the_fault():
    verdict = judged("block", "out A; pips B 3", "A 6-6\nB L6-5\nA 4-4")
    assert [(step.line, step.position.line) for step in verdict.hands[1].steps()] == [
        (7, ((6, 6),)),
        (8, ((5, 6), (6, 6))),
    ]
    assert (verdict.scores, verdict.record) == ((3, 0), None)


def test_the_verdict_as_json():
    assert valid("block", "out A; pips B 3", "A 6-6; B missed; A 6-1; B L6-2").as_json() == {
        "valid": True,
        "finished": False,
        "winner": None,
        "scores": [3, 0],
        "hands": [{"end": "out", "scores": [3, 0]}, {"end": None, "scores": [0, 0]}],
        "notes": [{"hand": 2, "line": 7, "message": "Ben missed a turn, and could have played 6-2."}],
        "more_notes": 0,
    }
    assert judged("block", "A 6-6; B draw").as_json() == {
        "valid": False,
        "error": {
            "code": "cannot_draw",
            "hand": 1,
            "line": 5,
            "message": "Ben cannot draw: nobody draws in this game.",
        },
    }
