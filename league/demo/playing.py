"""A game of random moves, ready to be stored."""

from random import Random

import games
from league.models.games import Hand
from league.services.results import Refereed


def played_out(rules: games.Rules, rng: Random) -> Refereed:
    """The engine judges each move and scores each hand, so the referee is not asked to do it all again."""
    game, hands = games.deal(rules, rng), []
    while True:
        before = game.scores
        while not game.outcome:
            game = game.play(rng.choice(game.legal_moves()))
        made = [total - earlier for total, earlier in zip(game.scores, before, strict=True)]
        hands.append(Hand(end=game.outcome.end, scores=made))
        if game.winner is not None:
            record = Refereed(game.record().text())
            record.hands = hands
            return record
        game = game.next_hand(rng)
