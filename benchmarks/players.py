"""Random hands a second, beside the `dominoes` package, and how long hard thinks.

Each shuffles, deals, plays four-handed partnership at random and scores the hand. The public `Game` is used
as the package's is, and then as a `Player` has it, with a view for every move. The playouts are hard's own.
"""

import random
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from statistics import fmean

import dominoes

import games
from games.players.choices import choices
from games.players.playout import playouts_for, tips
from games.players.series import rules_for_sides
from games.tiles import full_set

ROUNDS = 30
HANDS_IN_A_ROUND = 200
GAMES_OF_EACH = 3
BASELINE = "dominoes"


def main() -> None:
    _random_hands()
    print(f"\nHard's CPU time in ms, over {GAMES_OF_EACH} games of each against medium")
    print(f"{'':<22}{'moves':>7}{'mean':>7}{'choices':>9}{'mean':>7}{'longest':>9}")
    for name in games.RULE_SETS:
        _thinking(rules_for_sides(name, 2, {}))
    print("A choice is a move with more than one thing to be done.")


def _random_hands() -> None:
    random.seed(1)  # The package shuffles with the module's own generator.
    rules, rng = games.rules_for("partnership"), random.Random(1)
    trials: dict[str, Callable[[], None]] = {
        BASELINE: partial(_hands_with_package, rng),
        "Matador's Game": partial(_hands_with_game, rules, rng),
        "The same, with views": partial(_hands_with_views, rules, rng),
        "Matador's playouts": partial(_hands_with_playouts, rules, rng),
    }
    seconds: defaultdict[str, float] = defaultdict(float)
    for name, trial in [*trials.items()] * ROUNDS:
        start = time.process_time()
        trial()
        seconds[name] += time.process_time() - start
    hands = ROUNDS * HANDS_IN_A_ROUND
    print(f"{hands:,} random partnership hands, from the shuffle to the score, in CPU time")
    for name, taken in seconds.items():
        print(f"{name:<22}{hands / taken:>8,.0f} hands a second{seconds[BASELINE] / taken:>7.2f}×")


def _hands_with_package(rng: random.Random) -> None:
    for _ in range(HANDS_IN_A_ROUND):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*rng.choice(game.valid_moves))


def _hands_with_game(rules: games.Rules, rng: random.Random) -> None:
    for _ in range(HANDS_IN_A_ROUND):
        game = games.deal(rules, rng)
        while game.outcome is None:
            game = game.play(rng.choice(game.legal_moves()))


def _hands_with_views(rules: games.Rules, rng: random.Random) -> None:
    for _ in range(HANDS_IN_A_ROUND):
        game = games.deal(rules, rng)
        while (seat := game.turn) is not None:
            game = game.play(games.random_player(game.view(seat), rng))


def _hands_with_playouts(rules: games.Rules, rng: random.Random) -> None:
    finish, tiles = playouts_for(rules).finish, list(full_set(rules.top))
    for _ in range(HANDS_IN_A_ROUND):
        rng.shuffle(tiles)
        lead, bits = tiles[0], [tile.bit for tile in tiles]
        racks = [sum(bits[1:7]), sum(bits[7:14]), sum(bits[14:21]), sum(bits[21:])]
        finish(racks, [], tips(((lead.high, lead.low),)), 0, (0, 0), rng.random)


def _thinking(rules: games.Rules) -> None:
    every: list[float] = []
    real: list[float] = []

    def timed_hard(view: games.View, rng: random.Random) -> games.Move:
        start = time.process_time()
        move = games.LEVELS["hard"](view, rng)
        every.append(1000 * (time.process_time() - start))
        if len(choices(view)) > 1:
            real.append(every[-1])
        return move

    players: list[games.Player] = [timed_hard, games.LEVELS["medium"]]
    for seed in range(GAMES_OF_EACH):
        games.play_game(rules, players * (rules.seats // 2), random.Random(seed))
    print(
        f"{rules.name:<22}{len(every):>7}{fmean(every):>7.1f}{len(real):>9}{fmean(real):>7.1f}{max(every):>9.1f}"
    )


if __name__ == "__main__":
    main()
