import pytest

from tests.games.notation import code, dealt, ends, scores, valid

FOUR = "pips A 10; pips B 4; pips C 3; pips D 20"


def test_the_seat_that_lays_its_last_tile_scores_the_other_racks():
    hand = dealt("6-4", "3-2", "5-5") + "A 6-4"
    assert (ends("matador", hand, seats=3), scores("matador", hand, seats=3)) == (["out"], (15, 0, 0))


def test_a_hand_is_blocked_when_nobody_can_play_or_draw():
    hand = dealt("6-6 2-0", "5-5 4-4") + "A 6-6; B draw 3-3"
    assert ends("matador", hand, reserve=22) == [None]
    assert (ends("matador", hand, reserve=23), scores("matador", hand, reserve=23)) == (["blocked"], (22, 0))


def test_in_a_block_the_lightest_rack_scores_its_differences():
    assert scores("matador", "blocked; " + FOUR, seats=4) == (0, 0, 7 + 1 + 17, 0)


def test_nobody_scores_if_the_lightest_is_tied():
    assert scores("matador", "blocked; pips A 4; pips B 4; pips C 20", seats=3) == (0, 0, 0)


@pytest.mark.parametrize(("pips", "winner"), [(49, None), (50, 1), (51, 1)])
def test_the_first_side_to_reach_or_pass_the_target_wins(pips, winner):
    verdict = valid("matador", "out B; pips A 50", f"out B; pips A {pips}")
    assert (verdict.winner, verdict.finished) == (winner, winner is not None)


def test_round_up_raises_the_total_for_going_out_once_and_leaves_a_block_alone():
    assert scores("matador", "out A; pips B 6; pips C 6", seats=3, round_up="yes") == (15, 0, 0)
    assert scores("matador", "out A; pips B 20", round_up="yes") == (20, 0)
    assert scores("matador", "blocked; pips A 1; pips B 7", round_up="yes") == (6, 0)


def test_in_team_matador_the_first_seat_out_scores_both_opponents_and_not_its_partner():
    assert scores("team-matador", dealt("6-6", "3-2", "6-4", "1-0") + "C 6-4") == (6, 0)


def test_a_blocked_pair_scores_the_difference_of_the_totals_and_level_pairs_nothing():
    assert scores("team-matador", "blocked; " + FOUR) == (11, 0)
    assert scores("team-matador", "blocked; pips A 1; pips B 6; pips C 11; pips D 6") == (0, 0)


def test_five_up_scores_ends_of_five_ten_or_fifteen_starting_with_the_lead():
    assert scores("five-up-matador", "A 5-5; B R2-0; A L2-4") == (10, 5)
    assert scores("five-up-matador", "A 9-6", set=9) == (15, 0)


def test_in_five_up_a_later_double_counts_once_and_zero_is_no_score():
    assert scores("five-up-matador", "A 2-4; B R3-3") == (0, 5)
    assert scores("five-up-matador", "A 0-0") == (0, 0)


def test_five_up_points_are_on_top_of_the_hands_score():
    assert valid("five-up-matador", dealt("6-4", "3-0") + "A 6-4").hands[0].scores == (13, 0)


def test_reaching_the_target_ends_the_game_on_that_tile_even_a_last_one():
    verdict = valid("five-up-matador", dealt("6-4", "3-0") + "A 6-4", target=10)
    assert (verdict.winner, verdict.scores, verdict.hands[0].end) == (0, (10, 0), "target")
    assert code("five-up-matador", "A 6-4; B 3-0", target=10) == "game_over"


def test_in_blind_a_last_discard_goes_out_and_only_face_down_tiles_count():
    rack = "5-5 5-4 5-3 5-0 4-4 4-2 4-0 3-3 3-2"
    discards = "".join(f"C discard {tile}; " for tile in rack.split())
    left = "left A 6-5 6-4 6-3 6-2 6-1 6-0 5-2 5-1; left B 4-3 4-1 3-1 2-2 2-1 2-0 1-1"
    hand = f"A 6-6; B discard 3-0; B 1-0; {discards}{left}"
    assert scores("blind-matador", hand, seats=3) == (0, 0, 64 + 27)


@pytest.mark.parametrize("rules", ["draw", "block"])
def test_in_draw_and_block_fewer_pips_score_all_the_opponents_and_equal_pips_both_score(rules):
    assert scores(rules, "blocked; pips A 3; pips B 5") == (5, 0)
    assert scores(rules, "out B; pips A 5") == (0, 5)
    assert scores(rules, "blocked; pips A 11; pips B 11") == (11, 11)


def test_going_out_against_the_double_blank_scores_nothing():
    assert scores("block", dealt("6-6", "0-0") + "A 6-6") == (0, 0)


def test_if_both_reach_the_target_the_higher_wins_and_level_totals_play_on():
    level = "blocked; pips A 20; pips B 20"
    assert valid("block", "out B; pips A 1", level, target=20).winner == 1
    assert valid("block", level, target=20).winner is None
    assert valid("block", level, "out A; pips B 1", target=20).winner == 0


def test_in_partnership_the_winning_pair_scores_the_other_pairs_pips():
    assert scores("partnership", "out B; pips A 10; pips C 3; pips D 20") == (0, 13)
    assert scores("partnership", "blocked; " + FOUR) == (24, 0)


def test_count_all_scores_all_four_racks_and_so_needs_the_partners():
    assert scores("partnership", "out B; pips A 10; pips C 3; pips D 20", count="all") == (0, 33)
    assert scores("partnership", "blocked; " + FOUR, count="all") == (37, 0)
    assert ends("partnership", "out B; pips A 10; pips C 3", count="all") == [None]


@pytest.mark.parametrize("count", ["opponents", "all"])
def test_a_level_partnership_block_scores_nothing(count):
    assert scores("partnership", "blocked; pips A 1; pips B 6; pips C 11; pips D 6", count=count) == (0, 0)


def test_scoring_hands_gives_one_chalk_whatever_the_pips():
    chalks = {"scoring": "hands", "target": 3}
    hands = ["out A", "blocked; pips A 30; pips B 3", "blocked; pips A 4; pips B 4", "out A; pips B 0"]
    assert [hand.scores for hand in valid("block", *hands, **chalks).hands] == [
        (1, 0),
        (0, 1),
        (0, 0),
        (1, 0),
    ]
    assert valid("team-matador", "out B", "out D", "out B", **chalks).winner == 1


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        ("A 2-1", 1),
        ("A 4-1", 1),
        ("A 3-3", 2),
        ("A 6-3", 3),
        ("A 5-5", 2),
        ("A 6-6", 4),
        ("A 4-3", 0),
        ("A 0-0", 0),
        ("A 6-6; B 6-3", 8),
        ("A 6-6; B 6-3; A 3-3", 6),
        ("A 6-6; B 6-4; A 4-4", 4),
    ],
)
def test_fives_and_threes_counts_the_fives_and_threes_in_the_ends(moves, points):
    *earlier, _ = moves.split(";")
    before = sum(scores("fives-and-threes", ";".join(earlier)))
    assert sum(scores("fives-and-threes", moves)) - before == points


def test_a_fives_and_threes_pair_is_out_only_when_both_are_and_an_empty_seat_is_skipped():
    racks = dealt("1-0 4-4", "6-6 6-5", "4-0 4-3", "5-5 6-2")
    ann_is_empty = racks + "A 1-0; C 0-4; A 4-4; "
    assert ends("fives-and-threes", ann_is_empty, seats=4) == [None]
    assert scores("fives-and-threes", ann_is_empty + "C 4-3", seats=4) == (1 + 3 + 1, 0)


def test_an_empty_seat_may_be_written_as_passing_but_has_nothing_to_play():
    ann_is_empty = "A 1-0; B 0-2; C 2-3; D 3-4; A 4-5; B 5-6; C pass; D pass; "
    codes = [code("fives-and-threes", ann_is_empty + move, seats=4, tiles=2) for move in ("A pass", "A 6-6")]
    assert codes == [None, "not_held"]


def test_a_blocked_hand_of_fives_and_threes_scores_nothing():
    verdict = valid("fives-and-threes", dealt("1-0 6-6", "5-5 4-4") + "A 1-0")
    assert (verdict.hands[0].end, verdict.scores) == ("blocked", (0, 0))


def test_a_score_that_would_pass_an_exact_target_is_ignored():
    verdict = valid("fives-and-threes", "scored A 8; scored A 3; scored A 2", target=10)
    assert (verdict.scores, verdict.winner) == ((10, 0), 0)
    assert scores("fives-and-threes", "A 6-6", target=3) == (0, 0)


@pytest.mark.parametrize(("target", "end", "total"), [(4, "target", 4), (5, "out", 5), (1, "out", 1)])
def test_the_point_for_going_out_is_a_score_of_its_own_after_the_tiles(target, end, total):
    verdict = valid("fives-and-threes", dealt("6-6", "5-5") + "A 6-6", target=target)
    assert (verdict.hands[0].end, verdict.scores, verdict.winner) == (end, (total, 0), 0)
