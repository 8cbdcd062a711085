from itertools import islice
from random import Random

import games
from games.players import hard
from games.players.choices import choices
from games.players.playout import Playouts
from games.players.stakes import standing
from tests.games.players.tables import to_move


def with_best_play(game):
    """A's lead at the end of the hand."""
    if game.turn is None:
        return game.scores[0] - game.scores[1]
    return (min if game.turn else max)(with_best_play(game.play(move)) for move in game.legal_moves())


def endings(rng):
    """With the whole set dealt to two seats, counting shows the other rack."""
    while True:
        game = games.deal(games.rules_for("block", options={"Tiles": "14"}), rng)
        while game.turn is not None and max(game.position.held) > 3:
            game = game.play(rng.choice(game.legal_moves()))
        if game.turn == 0 and len(choices(game.view(0))) > 1:
            yield game


def test_hard_throws_away_fewer_points_than_medium_in_endings_that_can_be_solved():
    rng, lost = Random(1), {"medium": 0, "hard": 0}
    for game in islice(endings(rng), 120):
        for level in lost:
            move = games.LEVELS[level](game.view(0), rng)
            lost[level] += with_best_play(game) - with_best_play(game.play(move))
    assert lost["hard"] < lost["medium"]


def test_its_effort_is_a_count_however_many_moves_there_are(monkeypatch):
    playouts = []
    monkeypatch.setattr(Playouts, "finish", lambda *_: playouts.append(1) or (0, 0))
    monkeypatch.setattr(hard, "opinion", lambda *_: 0)
    view = to_move(
        "block", ["6-6 6-5 6-4 6-3 6-2 6-1 6-0 5-5 5-4 5-3", "0-0 1-0 1-1 2-0 2-1 2-2 3-0 3-1 3-2 3-3"]
    )
    hard.hard_player(view, Random(1))
    assert len(playouts) == 1480


def test_winning_is_worth_more_than_its_points_and_points_past_the_target_nothing():
    rules = games.rules_for("matador", 3)
    assert standing(rules, 0, (50, 20, 40)) == 10
    assert (
        standing(rules, 0, (100, 0, 0))
        == standing(rules, 0, (160, 0, 0))
        > standing(rules, 0, (99, 0, 0)) + 1
    )
    assert standing(rules, 1, (100, 0, 0)) == -standing(rules, 0, (100, 0, 0))
