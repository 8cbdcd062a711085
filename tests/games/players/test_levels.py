"""What holds for every computer player."""

from random import Random

import pytest

import games
from games.players import hard
from games.players.choices import choices
from games.tiles import pack, unpack
from tests.games.players.tables import moments
from tests.games.test_game import random_rules

each_rule_set = pytest.mark.parametrize("name", games.RULE_SETS)


@pytest.fixture
def _little_effort(monkeypatch):
    monkeypatch.setattr(hard, "_GUESSES", (2, 2, 1, 1))


@each_rule_set
@pytest.mark.usefixtures("_little_effort")
def test_every_game_that_the_computer_plays_passes_the_referee(name):
    rng = Random(name)
    for rules in [games.rules_for(name), *(random_rules(name, rng) for _ in range(8))]:
        levels = rng.sample(["hard", "medium", "easy", "hard"], rules.seats)
        record = games.play_game(rules, [games.LEVELS[level] for level in levels], rng)
        verdict = games.replay(record.text())
        assert (verdict.error, verdict.finished, verdict.notes) == (None, True, ())


def with_unseen_tiles_swapped(game, rng):
    """The same game to the seat whose turn it is, with all the tiles that it cannot see moved about."""
    position, unseen = game.position, game.view(game.turn).unseen
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def swapped(tiles):
        return [swap.get(tile, tile) for tile in tiles]

    racks = tuple(pack(swapped(unpack(rack))) for rack in position.known)
    position = position._replace(known=racks, unseen=pack(swapped(unpack(position.unseen))))
    return game._replace(position=position, shuffled=tuple(swapped(game.shuffled)))


@each_rule_set
@pytest.mark.parametrize("level", games.LEVELS)
@pytest.mark.usefixtures("_little_effort")
def test_swapping_tiles_that_a_seat_cannot_see_never_changes_its_move(name, level):
    rng, player, changed = Random(1), games.LEVELS[level], 0
    for game in [game for game in moments(name) if len(choices(game.view(game.turn))) > 1][:25]:
        other = with_unseen_tiles_swapped(game, rng)
        changed += other.position.known != game.position.known
        assert player(other.view(game.turn), Random(2)) == player(game.view(game.turn), Random(2))
    assert changed > 10
