"""Hands refereed a second, beside the `dominoes` package making the same moves.

Ours starts from the text of whole games and ends with their verdicts. The package is handed its racks and
moves ready made, and the time to set up its games is not counted.
"""

import gc
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import dominoes

import games
from games.statements import Rack

GAMES = 100
ROUNDS = 7


def main() -> None:
    rules, rng = games.rules_for("partnership"), Random(1)
    records = [games.play_game(rules, [games.random_player] * 4, rng) for _ in range(GAMES)]
    dealt = [record.text() for record in records]
    verdicts = [games.replay(text) for text in dealt]
    undealt = [_without_deals(verdict) for verdict in verdicts]
    hands = [hand for verdict in verdicts for hand in verdict.hands]
    trials: dict[str, Callable[[], float]] = {
        "dominoes, from ready-made moves": lambda: _time_package(hands),
        "Matador, from text with deals": lambda: _time_replay(dealt),
        "Matador, from text without deals": lambda: _time_replay(undealt),
    }
    # Taking turns, and keeping each one's best, shares out whatever else the machine is doing.
    rounds = [[trial() for trial in trials.values()] for _ in range(ROUNDS)]
    best = [min(seconds) for seconds in zip(*rounds, strict=True)]
    print(f"{len(hands):,} four-handed partnership hands; CPU time, best of {ROUNDS}")
    for name, seconds in zip(trials, best, strict=True):
        print(f"{name:<34}{len(hands) / seconds:>8,.0f} hands a second{best[0] / seconds:>7.2f}×")


def _time_replay(texts: Sequence[str]) -> float:
    gc.collect()
    start = time.process_time()
    finished = [games.replay(text).finished for text in texts]
    seconds = time.process_time() - start
    assert all(finished)
    return seconds


def _time_package(hands: Sequence[games.HandVerdict]) -> float:
    prepared = [_for_package(hand) for hand in hands]
    gc.collect()
    start = time.process_time()
    for game, moves in prepared:
        for tile, on_the_left in moves:
            game.make_move(tile, on_the_left)
    seconds = time.process_time() - start
    assert [game.result.won for game, _ in prepared] == [hand.end == "out" for hand in hands]
    return seconds


def _for_package(hand: games.HandVerdict) -> tuple[Any, list[tuple[Any, bool]]]:
    assert hand.opening
    plays = [step.move for step in hand.steps if isinstance(step.move, games.Play)]
    game = dominoes.Game.new(starting_player=plays[0].seat)
    racks = map(hand.opening.rack, range(4))
    game.hands = [dominoes.Hand(dominoes.Domino(tile.high, tile.low) for tile in rack) for rack in racks]
    return game, [(dominoes.Domino(*play.halves), play.end != "R") for play in plays]


def _without_deals(verdict: games.Verdict) -> str:
    assert verdict.record
    hands = []
    for hand in verdict.hands:
        assert hand.closing
        left = [Rack("left", seat, rack) for seat in range(4) if (rack := hand.closing.rack(seat))]
        hands.append((*(step.move for step in hand.steps), *left))
    return replace(verdict.record, hands=tuple(hands)).text()


if __name__ == "__main__":
    main()
