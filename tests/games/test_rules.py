import pickle

import pytest

import games
from games import rules_for
from tests.games.notation import code, judged, scores, valid


@pytest.mark.parametrize(
    ("name", "racks", "target", "lead"),
    [
        ("matador", {2: 7, 3: 5, 4: 5}, 100, "any"),
        ("team-matador", {4: 5}, 200, "any"),
        ("five-up-matador", {2: 7, 3: 5, 4: 5}, 100, "any"),
        ("double-nine-matador", {2: 7, 3: 5, 4: 5}, 100, "any"),
        ("blind-matador", {2: 14, 3: 9, 4: 7}, 100, "any"),
        ("draw", {2: 7}, 100, "highest"),
        ("block", {2: 7}, 100, "highest"),
        ("partnership", {4: 7}, 200, "any"),
        ("fives-and-threes", {2: 9, 4: 6}, 61, "any"),
    ],
)
def test_each_rule_set_has_its_seats_racks_target_and_lead(name, racks, target, lead):
    for seats in (1, 2, 3, 4):
        if seats in racks:
            rules = valid(name, seats=seats).rules
            assert (rules.tiles, rules.target, rules.lead) == (racks[seats], target, lead)
        else:
            assert code(name, seats=seats) == "bad_rules"


def test_partners_sit_opposite_and_sides_are_numbered_in_seat_order():
    assert [rules_for("team-matador").side_of(seat) for seat in range(4)] == [0, 1, 0, 1]
    assert scores("matador", "out D; pips A 4; pips C 5", seats=4, teams="yes") == (0, 9)
    assert scores("matador", "out D; pips A 4; pips B 1; pips C 5", seats=4) == (0, 0, 0, 10)


def test_the_matador_variations_combine():
    assert scores("team-matador", "A 9-6; B L1-4; C R4-6", set=9, five_up="yes") == (25, 10)


def test_a_blind_double_nine_set_is_shared_out_too():
    assert [valid("blind-matador", set=9, seats=seats).rules.tiles for seats in (2, 3, 4)] == [27, 18, 13]


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("block", {"five_up": "yes"}, "Five up does not apply to Block"),
        ("draw", {"blind": "yes"}, "Blind does not apply"),
        ("partnership", {"round_up": "yes"}, "Round up does not apply"),
        ("matador", {"count": "all"}, "Count does not apply"),
        ("block", {"reserve": 2}, "Reserve does not apply"),
        ("fives-and-threes", {"free_draw": "yes"}, "Free draw does not apply"),
        ("matador", {"teams": "yes"}, "Teams needs 4 seats"),
        ("partnership", {"teams": "no"}, "in pairs"),
        ("matador", {"tiles": 15}, "more than the set of 28"),
        ("matador", {"reserve": 15}, "the deal leaves 14 tiles"),
        ("blind-matador", {"tiles": 5}, "Tiles cannot go with Blind"),
        ("blind-matador", {"reserve": 1}, "Reserve cannot go with Blind"),
        ("blind-matador", {"free_draw": "yes"}, "Free draw cannot go with Blind"),
        ("block", {"scoring": "hands"}, "needs a Target"),
        ("five-up-matador", {"scoring": "hands", "target": 5}, "Five up, which scores during play"),
        ("fives-and-threes", {"scoring": "hands", "target": 5}, "scores during play"),
        ("matador", {"target": 0}, "Target must be a whole number from 1 up"),
        ("matador", {"target": "9" * 5000}, "Target must be"),
        ("matador", {"target": "100 # usual"}, "# and ; are part of the value"),
        ("matador", {"set": 12}, "Set must be 6 or 9"),
        ("matador", {"lead": "youngest"}, "any, rotate, winner or highest"),
        ("matador", {"colour": "red"}, "no option “Colour”"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_at_their_line_with_the_reason(name, options, named):
    error = judged(name, **options).error
    assert (error.code, error.hand, error.line) == ("bad_rules", None, 2)
    assert named in error.message


def test_bad_rules_name_the_option_to_blame():
    with pytest.raises(games.BadRules, match="Round up") as raised:
        rules_for("block", options={"round-up": "yes"})
    assert raised.value.option == "Round up"


def test_rules_list_the_options_that_apply_and_those_that_were_changed():
    rules = rules_for("block", options={"Target": "150", "Lead": "highest"})
    assert list(rules.options()) == ["Target", "Set", "Tiles", "Teams", "Lead", "Scoring"]
    assert rules.changed_options() == {"Target": "150"}
    assert rules_for("matador", 2, {"Blind": "yes"}).changed_options() == {"Blind": "yes"}
    assert rules_for("blind-matador", 2, {"Blind": "no"}).changed_options() == {"Blind": "no"}


def test_a_game_of_hands_always_lists_its_target():
    options = {"Target": "100", "Scoring": "hands"}
    assert rules_for("block", options=options).changed_options() == options


@pytest.mark.parametrize("name", games.RULE_SETS)
def test_rules_are_made_again_from_either_list_or_from_a_pickle(name):
    rules = rules_for(name, options={"Set": "9"})
    again = [rules_for(name, options=listed) for listed in (rules.options(), rules.changed_options())]
    assert {*again, pickle.loads(pickle.dumps(rules))} == {rules}


def test_the_same_game_is_recognised_under_another_name():
    assert rules_for("matador", 4, {"Teams": "yes", "Target": "200"}).plays_as(rules_for("team-matador"))
    assert not rules_for("matador", 4, {"Teams": "yes"}).plays_as(rules_for("team-matador"))
    assert not rules_for("draw").plays_as(rules_for("block"))


def test_options_may_be_numbers_and_booleans():
    rules = games.rules_for("matador", options={"Target": 50, "Five up": True})
    assert (rules.target, rules.five_up) == (50, True)
