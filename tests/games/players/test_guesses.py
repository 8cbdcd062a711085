from collections import Counter
from random import Random

import pytest

import games
from games.players import guesses
from games.players.knowledge import Knowledge
from games.reneges import Evidence, find_renege
from games.tiles import unpack
from games.trail import Trail
from tests.games.players.tables import moments, to_move


def renege(game, racks):
    """What the referee would find in the public moves, if these racks were turned up."""
    position = games.Position.opening(game.position.table, (0,) * game.rules.sides, None)
    trail = Trail(position)
    for move, _ in game.history:
        trail.add(move, 0, position.fitting)
        position = position.after(move)
    for seat, rack in enumerate(racks):
        position = position.showing(seat, rack)
    return find_renege(Evidence(trail, position, 0, count_unseen=True))


@pytest.mark.parametrize("hasty_tries", [0, 5])
@pytest.mark.parametrize("name", games.RULE_SETS)
def test_a_guess_is_a_deal_that_the_referee_would_believe(name, hasty_tries, monkeypatch):
    monkeypatch.setattr(guesses, "_HASTY_TRIES", hasty_tries)
    rng = Random(1)
    for game in rng.sample(moments(name), 40):
        known = Knowledge.of(game.view(game.turn))
        racks, boneyard = guesses.Guesser(known, rng.random).guess()
        assert tuple(rack.bit_count() for rack in racks) == game.position.held
        assert racks[game.turn] & known.rack == known.rack
        assert len(boneyard) == game.position.drawable
        dealt = [tile for part in (*racks, *boneyard) for tile in unpack(part)]
        assert len(dealt) == len({*dealt} & {*unpack(known.unseen | known.rack)})
        assert renege(game, racks) is None


def guessed(view, seat):
    guesser = guesses.Guesser(Knowledge.of(view), Random(1).random)
    return Counter(str(tile) for _ in range(1000) for tile in unpack(guesser.guess().racks[seat]))


def test_a_tile_that_a_seat_could_have_played_is_less_likely_and_more_so_if_it_is_heavy():
    often = guessed(to_move("block", ["6-6 2-1 2-2", "6-2 3-2 1-0"], "A 6-6; B R6-2"), 1)
    assert 0 < often["6-5"] < often["6-0"] < often["5-4"]


def test_the_leader_is_always_given_a_tile_that_would_have_won_the_lead():
    assert guessed(to_move("block", ["6-6 6-1 2-2", "5-5 6-2 1-0"], "A 6-1"), 0)["6-6"] == 1000
