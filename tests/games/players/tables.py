"""Positions for the players' tests."""

from functools import cache
from random import Random

import games
from games.position import Position
from games.tiles import full_set, pack, unpack
from tests.games.test_game import random_rules


def tiles(text):
    return pack(games.Tile(*map(int, tile.split("-"))) for tile in text.split())


def after(name, racks, moves="", *, boneyard="", scores=None, **options):
    """The game after A has led and these moves have been made. `boneyard` is the first tiles to be drawn."""
    options = {key.replace("_", " "): str(value) for key, value in options.items()}
    rules = games.rules_for(name, len(racks), {"Tiles": str(len(racks[0].split())), **options})
    game = games.deal(rules, Random(1))
    opening = Position.opening(game.position.table, scores or game.scores, list(map(tiles, racks)))
    order = (*(unpack(tiles(tile))[0] for tile in boneyard.split()), *full_set(rules.top))
    game = game._replace(position=opening._replace(turn=0), shuffled=order, leader=0)
    for text in filter(None, moves.split("; ")):
        game = game.play({str(move): move for move in game.legal_moves()}[text])
    return game


def to_move(*arguments, **options):
    game = after(*arguments, **options)
    return game.view(game.turn)


@cache
def moments(name):
    """Every turn of some random hands, under random options."""
    rng, found = Random(name), []
    for _ in range(15):
        game = games.deal(random_rules(name, rng), rng)
        while game.turn is not None:
            found.append(game)
            game = game.play(rng.choice(game.legal_moves()))
    return found
