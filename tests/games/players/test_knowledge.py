import pytest

import games
from games.matching import most_filled
from games.players.knowledge import Knowledge
from tests.games.players.tables import moments, tiles, to_move

SIXES = tiles("6-0 6-1 6-2 6-3 6-4 6-5 6-6")
RACKS = ["6-6 6-1 2-2", "5-4 3-2 1-0"]


@pytest.mark.parametrize("name", games.RULE_SETS)
def test_the_true_racks_are_never_ruled_out(name):
    for game in moments(name):
        known = Knowledge.of(game.view(game.turn))
        for seat, rack in enumerate(game.position.known):
            hidden, places = rack & ~known.rack, known.places[seat]
            assert (
                most_filled([place.tiles & hidden for place in places]) == len(places) == hidden.bit_count()
            )
            assert not hidden or hidden & known.holds_one_of(seat)


def test_a_pass_shows_that_a_seat_has_none_of_a_number():
    known = Knowledge.of(to_move("block", RACKS, "A 6-6; B pass"))
    assert known.chance_of_none(1, SIXES) == 1
    assert known.chance_by_counting(1, SIXES) == pytest.approx(20 / 25 * 19 / 24 * 18 / 23)


@pytest.mark.parametrize(("free", "sure"), [("no", True), ("yes", False)])
def test_a_draw_shows_the_same_unless_it_could_have_been_by_choice(free, sure):
    moves = "A 6-6; B draw; B draw; B R6-2"
    known = Knowledge.of(to_move("draw", RACKS, moves, boneyard="4-4 6-2", free_draw=free))
    assert (known.chance_of_none(1, SIXES) == 1) is sure


def test_whoever_wins_the_lead_knows_that_the_higher_doubles_were_not_dealt():
    known = Knowledge.of(to_move("block", ["4-4 6-1 2-2", "5-4 3-2 1-0"]))
    assert known.chance_of_none(1, tiles("5-5 6-6")) == 1 > known.chance_of_none(1, tiles("3-3"))


def test_whoever_loses_the_lead_knows_that_the_leader_has_a_higher_double_until_it_is_played():
    racks = ["6-6 6-1 2-2", "4-4 6-2 1-0"]
    assert Knowledge.of(to_move("block", racks, "A 6-1")).holds_one_of(0) == tiles("5-5 6-6")
    known = Knowledge.of(to_move("block", racks, "A 6-6"))
    assert known.holds_one_of(0) == known.unseen
