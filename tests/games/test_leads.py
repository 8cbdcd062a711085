import pytest

from tests.games.notation import code, dealt, message

RACKS = dealt("6-1", "5-2", "4-3", "0-0")
SHEET = "out B; pips A 1; pips C 1; pips D 1"


def led_by(seat):
    """With one tile each, the leader is out at once."""
    return RACKS + f"{seat} " + {"A": "6-1", "B": "5-2", "C": "4-3", "D": "0-0"}[seat]


def may_lead(rules, *before, **options):
    codes = {seat: code(rules, *before, led_by(seat), seats=4, tiles=1, **options) for seat in "ABCD"}
    assert set(codes.values()) <= {None, "wrong_leader"}
    return "".join(seat for seat, error in codes.items() if error is None)


def test_any_accepts_whoever_the_record_shows():
    assert may_lead("matador", led_by("C")) == "ABCD"


def test_rotate_starts_anywhere_and_then_moves_on_one_seat():
    assert may_lead("matador", lead="rotate") == "ABCD"
    assert may_lead("matador", led_by("D"), lead="rotate") == "A"


def test_hands_from_a_score_sheet_take_their_place_in_the_rotation():
    assert may_lead("matador", led_by("A"), SHEET, SHEET, lead="rotate") == "D"
    assert may_lead("matador", SHEET, lead="rotate") == "ABCD"


def test_winner_is_the_seat_that_went_out_or_won_the_block():
    assert may_lead("matador", SHEET, lead="winner") == "B"
    assert may_lead("matador", "blocked; pips A 9; pips B 8; pips C 2; pips D 7", lead="winner") == "C"


def test_either_partner_may_lead_for_the_winners():
    assert may_lead("team-matador", led_by("C"), lead="winner") == "AC"


def test_points_made_in_play_do_not_decide_who_won_the_hand():
    assert may_lead("five-up-matador", "scored A 15; " + SHEET, lead="winner") == "B"


def test_anyone_leads_at_first_and_after_a_tie():
    tie = "blocked; pips A 3; pips B 3; pips C 5; pips D 7"
    assert may_lead("matador", lead="winner") == may_lead("matador", SHEET, tie, lead="winner") == "ABCD"


@pytest.mark.parametrize(
    ("ann", "ben", "reason"),
    [
        ("6-5 1-1", "2-2 1-0", "2-2 is the highest double"),
        ("6-5 6-4", "0-0 1-0", "0-0 is the highest double"),
        ("6-0 6-1", "5-4 1-0", "5-4 is the heaviest tile, and nobody has a double"),
        ("5-4 2-1", "6-3 1-0", "6-3 is the heaviest tile, and nobody has a double"),
    ],
)
def test_highest_is_the_top_double_then_the_heaviest_tile_then_the_higher_half(ann, ben, reason):
    assert message("block", dealt(ann, ben) + f"A {ann[:3]}") == f"Ben should lead, not Ann: {reason}."


def test_the_leader_may_lay_any_tile():
    assert code("block", dealt("6-6 1-0", "2-2 2-1") + "A 1-0") is None


def test_highest_applies_to_every_deal_but_only_where_it_is_shown():
    assert may_lead("matador", led_by("D"), lead="highest") == "D"
    assert code("block", "B 1-0; A 0-6; B 1-2; A 6-6") is None


def test_a_leader_who_misses_the_turn_still_had_the_lead():
    assert may_lead("matador", RACKS + "A missed; B 5-2", lead="rotate") == "B"
