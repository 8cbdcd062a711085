"""Many games between the same computer players, on every core."""

import multiprocessing
import os
import signal
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from math import sqrt
from random import Random
from typing import NamedTuple

from games.game import View, play_game
from games.options import BadRules
from games.players.levels import LEVELS
from games.record import Record
from games.referee.game import replay
from games.rules import Rules, rules_for
from games.rulesets import rule_set_named
from games.statements import Move
from games.translation import gettext as _
from games.words import either

_Z_95 = 1.96


class Tally(NamedTuple):
    wins: tuple[int, ...]
    """In the order of the series' levels."""
    games: int = 0
    hands: int = 0

    @property
    def unfinished(self) -> int:
        return self.games - sum(self.wins)

    def interval(self, player: int) -> tuple[float, float]:
        """Wilson's 95% interval for the player's share of the games."""
        wins, games, square = self.wins[player], self.games, _Z_95 * _Z_95
        middle, spread = wins + square / 2, _Z_95 * sqrt(wins * (games - wins) / games + square / 4)
        return max(0.0, (middle - spread) / (games + square)), min(1.0, (middle + spread) / (games + square))


@dataclass(frozen=True)
class Series:
    """One level for each side. Each run of deals is played once from every side, to share out the luck."""

    rules: Rules
    levels: tuple[str, ...]
    seed: int

    def nothing_played(self) -> Tally:
        return Tally((0,) * len(self.levels))

    def play(self, count: int, jobs: int) -> Generator[Tally, None, None]:
        """The tally after each game. It does not depend on the number of `jobs`."""
        jobs = min(jobs, count, usable_cores())
        if jobs == 1:
            yield from self._tallies(map(self._result, range(count)))
            return
        # Ctrl-C is left to this process, which ends the workers as it leaves the pool.
        spawn = multiprocessing.get_context("spawn")
        with spawn.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from self._tallies(pool.imap(self._result, range(count)))

    def seating(self, number: int) -> tuple[int, ...]:
        """Which of the levels takes each side. With three or four, who follows whom changes too."""
        run, turn = divmod(number, self.rules.sides)
        orders = list(permutations(range(1, self.rules.sides)))
        order = (0, *orders[run % len(orders)])
        return order[turn:] + order[:turn]

    def record(self, number: int) -> Record:
        rules, seating = self.rules, self.seating(number)
        deals = Random(f"{self.seed} deals {number // rules.sides}")
        thoughts = Random(f"{self.seed} moves {number}")
        players = [
            partial(_move, self.levels[seating[rules.side_of(seat)]], thoughts) for seat in range(rules.seats)
        ]
        return play_game(rules, players, deals)

    def _result(self, number: int) -> tuple[int | None, int]:
        """The player that won, by the referee's word, and the number of hands."""
        verdict = replay(self.record(number).text())
        if verdict.error:
            raise RuntimeError(f"The referee refused game {number} of {self}: {verdict.error}")
        winner = None if verdict.winner is None else self.seating(number)[verdict.winner]
        return winner, len(verdict.hands)

    def _tallies(self, results: Iterable[tuple[int | None, int]]) -> Iterator[Tally]:
        tally = self.nothing_played()
        for winner, hands in results:
            wins = tuple(won + (player == winner) for player, won in enumerate(tally.wins))
            tally = Tally(wins, tally.games + 1, tally.hands + hands)
            yield tally


def rules_for_sides(name: str, sides: int, options: Mapping[str, str]) -> Rules:
    """The rules at the smallest table that has this many sides. Raises `BadRules`."""
    rule_set, tables = rule_set_named(name), []
    for seats in rule_set.seats:
        with suppress(BadRules):
            tables.append(rules_for(name, seats, options))
    if fitting := [rules for rules in tables if rules.sides == sides]:
        return fitting[0]
    # If the options are what is wrong, this says how.
    rules_for(name, sides if sides in rule_set.seats else tables[0].seats if tables else None, options)
    counts = either(sorted({rules.sides for rules in tables}))
    message = _("This game of %(game)s has %(counts)s sides: name one player for each, not %(sides)s.")
    raise BadRules(message % {"game": rule_set.title, "counts": counts, "sides": sides})


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _move(level: str, thoughts: Random, view: View, _deals: Random) -> Move:
    """Thinking must not use up the dealer's chance, or the later deals would depend on who sat where."""
    return LEVELS[level](view, thoughts)
