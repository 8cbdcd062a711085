"""The player that guesses the unseen tiles, and plays each of its choices out on every guess."""

from dataclasses import dataclass
from functools import cache, partial
from math import sqrt
from random import Random

from games.game import View
from games.players.choices import Choice, choices
from games.players.guesses import Guesser
from games.players.knowledge import Knowledge
from games.players.medium import opinion
from games.players.playout import playouts_for, tips
from games.players.stakes import standing
from games.statements import Move

_GUESSES = (50, 80, 120, 200)
"""In each round of trials."""
_SHORTLISTS = (8, 4, 3, 2)
"""The most choices that go into each round."""
_TRUST_IN_ADVICE = 0.5
_OUT_OF_REACH = 60
"""In pips: a choice this far behind, over the root of the playouts so far, is not tried again."""


@dataclass(slots=True)
class _Trial:
    choice: Choice
    opinion: float
    total: int = 0
    playouts: int = 0

    def worth(self) -> float:
        return self.opinion * _TRUST_IN_ADVICE + self.total / max(self.playouts, 1)


def hard_player(view: View, rng: Random) -> Move:
    offered = choices(view)
    if len(offered) < 2:
        return offered[0].play if offered else view.moves[0]
    known = Knowledge.of(view)
    guesser = Guesser(known, rng.random)
    trials = [_Trial(choice, opinion(known, choice)) for choice in offered]
    for guesses, most in zip(_GUESSES, _SHORTLISTS, strict=True):
        trials = _still_in_the_running(trials)[:most]
        if len(trials) > 1:
            _play_out(view, trials, guesser, guesses)
    return max(trials, key=_Trial.worth).choice.play


def _still_in_the_running(trials: list[_Trial]) -> list[_Trial]:
    """Best first."""
    ranked = sorted(trials, key=_Trial.worth, reverse=True)
    best = ranked[0].worth()
    return [t for t in ranked if (best - t.worth()) * sqrt(t.playouts) <= _OUT_OF_REACH]


def _play_out(view: View, trials: list[_Trial], guesser: Guesser, count: int) -> None:
    """Every choice meets the same guesses, so that the luck of the deal cancels out."""
    rules, seat, chance = view.rules, view.seat, guesser.chance
    finish, worth = playouts_for(rules).finish, cache(partial(standing, rules, rules.side_of(seat)))
    guesses = [guesser.guess() for _ in range(count)]
    for trial in trials:
        ends, tile, scores = tips(trial.choice.line), trial.choice.play.tile.bit, trial.choice.scores
        for racks, boneyard in guesses:
            after = racks.copy()
            after[seat] ^= tile
            trial.total += worth(finish(after, boneyard.copy(), ends, seat, scores, chance))
        trial.playouts += count
