"""The quick loop against the engine, and so against the referee."""

from random import Random

import pytest

import games
from games.players.playout import playouts_for, tips
from games.tiles import unpack
from tests.games.players.tables import tiles
from tests.games.test_game import random_rules


def with_the_engine(game, rng):
    """Makes the choices that the playout would make with the same chance."""
    face_down, shuffled = None, game.shuffled
    while (seat := game.turn) is not None:
        if game.rules.blind:
            face_down = face_down or list(game.position.rack(seat))
            game = game._replace(shuffled=(face_down.pop(int(rng.random() * len(face_down))),))
        moves = game.legal_moves()
        if plays := [move for move in moves if isinstance(move, games.Play)]:
            left, right = ([play for play in plays if play.end == end] for end in "LR")
            game, face_down = game.play((left + right)[int(rng.random() * len(plays))]), None
        else:
            game = game.play(moves[0])
    return game._replace(shuffled=shuffled)


@pytest.mark.parametrize("name", games.RULE_SETS)
def test_a_playout_ends_as_the_refereed_game_does(name):
    rng = Random(name)
    for _ in range(12):
        rules = random_rules(name, rng)
        game = games.deal(rules, rng)
        while True:
            game = game.play(rng.choice([m for m in game.legal_moves() if isinstance(m, games.Play)]))
            position, seed = game.position, rng.random()
            boneyard = [tile.bit for tile in game.shuffled if tile.bit & position.unseen][: position.drawable]
            ours, theirs = Random(seed), Random(seed)
            totals = playouts_for(rules).finish(
                list(position.known),
                boneyard[::-1],
                tips(position.line),
                game.leader,
                position.scores,
                ours.random,
            )
            game = with_the_engine(game, theirs)
            assert (totals, ours.random()) == (game.scores, theirs.random())
            if game.winner is not None:
                break
            game = game.next_hand(rng)
        verdict = games.replay(game.record().text())
        assert (verdict.error, verdict.scores) == (None, totals)


def test_the_tiles_that_would_score_are_sorted_by_their_points():
    playouts = playouts_for(games.rules_for("fives-and-threes"))
    scoring = playouts.scoring_tiles(tiles("6-3 6-6 3-3 6-1 5-5"), tips(((6, 2), (2, 3))))
    assert {points: unpack(found) for points, found in scoring.items()} == {
        8: unpack(tiles("6-6")),
        4: unpack(tiles("6-3 3-3")),
        2: unpack(tiles("6-3")),
    }
