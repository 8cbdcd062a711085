"""Hands refereed a second, beside the `dominoes` package making the same moves.

Ours starts from the text of whole games and ends with their verdicts. The package is handed its tiles and
moves ready made, and has only to set them out and make them.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

import dominoes

import games
from games.statements import Rack

BATCHES = 20
GAMES_IN_A_BATCH = 10
ROUNDS = 3
BASELINE = "dominoes, from ready-made moves"


class ReadyMade(NamedTuple):
    racks: list[list[Any]]
    leader: int
    moves: list[tuple[Any, bool]]
    somebody_out: bool


def main() -> None:
    rng = Random(1)
    batches = [_batch(rng) for _ in range(BATCHES)]
    seconds: defaultdict[str, float] = defaultdict(float)
    # Taking turns in short batches shares out whatever else the machine is doing.
    for _, trials in batches * ROUNDS:
        for name, trial in trials.items():
            start = time.process_time()
            trial()
            seconds[name] += time.process_time() - start
    hands = sum(size for size, _ in batches)
    print(f"{hands:,} four-handed partnership hands, {ROUNDS} times over, in CPU time")
    for name, taken in seconds.items():
        print(f"{name:<34}{hands * ROUNDS / taken:>8,.0f} hands a second{seconds[BASELINE] / taken:>7.2f}×")


def _batch(rng: Random) -> tuple[int, dict[str, Callable[[], None]]]:
    """How many hands, and each way of replaying them."""
    rules, players = games.rules_for("partnership"), [games.random_player] * 4
    texts = [games.play_game(rules, players, rng).text() for _ in range(GAMES_IN_A_BATCH)]
    verdicts = [games.replay(text) for text in texts]
    hands = [_ready_made(hand) for verdict in verdicts for hand in verdict.hands]
    return len(hands), {
        BASELINE: partial(_replay_with_package, hands),
        "Matador, from text with deals": partial(_replay, texts),
        "Matador, from text without deals": partial(_replay, [_without_deals(each) for each in verdicts]),
    }


def _replay(texts: Sequence[str]) -> None:
    for text in texts:
        assert games.replay(text).finished


def _replay_with_package(hands: Sequence[ReadyMade]) -> None:
    for racks, leader, moves, somebody_out in hands:
        game = dominoes.Game(dominoes.Board(), list(map(dominoes.Hand, racks)), [], leader, (), leader, None)
        for tile, on_the_left in moves:
            game.make_move(tile, on_the_left)
        assert game.result.won == somebody_out


def _ready_made(hand: games.HandVerdict) -> ReadyMade:
    assert hand.opening
    plays = [step.move for step in hand.steps() if isinstance(step.move, games.Play)]
    racks = [[dominoes.Domino(tile.high, tile.low) for tile in hand.opening.rack(seat)] for seat in range(4)]
    moves = [(dominoes.Domino(*play.halves), play.end != "R") for play in plays]
    return ReadyMade(racks, plays[0].seat, moves, hand.end == "out")


def _without_deals(verdict: games.Verdict) -> str:
    assert verdict.record
    hands = []
    for hand in verdict.hands:
        assert hand.closing
        left = [Rack("left", seat, rack) for seat in range(4) if (rack := hand.closing.rack(seat))]
        hands.append((*(step.move for step in hand.steps()), *left))
    return replace(verdict.record, hands=tuple(hands)).text()


if __name__ == "__main__":
    main()
