"""Two lives: a first defeat drops a side from the winners to the losers, and a second puts it out."""

from collections.abc import Callable, Container, Sequence
from random import Random
from typing import NamedTuple

from league.competition.draws import Draw, with_byes
from league.competition.matching import cheapest_pairs

# Of the balls after one in the hat, how many it may be drawn against.
REACH = 16


class Size(NamedTuple):
    """A round's ties, byes included."""

    is_losers: bool
    ties: int


class Source(NamedTuple):
    """The winner, or the loser, of a tie. Rounds and their ties are counted from 0."""

    round: int
    tie: int
    loser: bool = False


class Fixed(NamedTuple):
    is_losers: bool
    ties: list[tuple[Source, Source]]


def drawn_sizes(first: Draw) -> list[Size]:
    """Up to the final, where all who have lost once go into one hat after each round of the winners'."""
    sizes, ties, in_hat = [], len(first), 0
    dropping = sum(away is not None for _home, away in first)
    while ties or in_hat > 1:
        sizes += [Size(False, ties)] * bool(ties)
        in_hat += dropping
        if in_hat > 1:
            in_hat = (in_hat + 1) // 2
            sizes.append(Size(True, in_hat))
        dropping = ties = ties // 2
    return sizes


def seeded_rounds(first: Draw) -> list[Fixed]:
    """The usual bracket, from its second round up to the final, in the order of play.

    The losers' side takes turns: its survivors meet one another, and then those who have just dropped.
    """
    rounds: list[Fixed] = []

    def play(
        ones: Sequence[Source | None], others: Sequence[Source | None], *, is_losers: bool = True
    ) -> list[Source | None]:
        """Returns who goes on from each place. With no opponent, that takes no tie."""
        ties: list[tuple[Source, Source]] = []
        onward = []
        for one, other in zip(ones, others, strict=True):
            onward.append(Source(len(rounds) + 1, len(ties)) if one and other else one or other)
            ties += [(one, other)] if one and other else []
        rounds.extend([Fixed(is_losers, ties)] if ties else [])
        return onward

    unbeaten: list[Source | None] = [Source(0, tie) for tie in range(len(first))]
    survivors = [None if away is None else Source(0, tie, True) for tie, (_home, away) in enumerate(first)]
    crossings = [(0, len(first))]
    while len(unbeaten) > 1:
        survivors = play(survivors[::2], survivors[1::2])
        unbeaten = play(unbeaten[::2], unbeaten[1::2], is_losers=False)
        crossings.append((crossing := _crossing(len(unbeaten), crossings), len(unbeaten)))
        survivors = play(
            survivors, [Source(len(rounds), place ^ crossing, True) for place in range(len(unbeaten))]
        )
    return rounds


def _crossing(places: int, earlier: Sequence[tuple[int, int]]) -> int:
    """The loser of tie `n` drops to place `n ^ crossing`: as far as can be from those whom it has beaten.

    Two places meet in the round given by the highest bit in which they differ. The latest drops matter most.
    """

    def nearness(crossing: int) -> float:
        return sum(
            4.0 ** -(age + (crossing ^ (then * places // its_places)).bit_length())
            for age, (then, its_places) in enumerate(reversed(earlier))
        )

    return min(reversed(range(places)), key=nearness)


def draw_losers(balls: int, seed: int, rematch: Callable[[int, int], float], rested: Container[int]) -> Draw:
    """At random, but for the fewest rematches. After that, a bye goes to none of the `rested`.

    `rematch` is the chance that two balls have met, as some may not be known yet.
    """
    hat = Random(seed).sample(range(balls), balls)
    dear = 1000 * REACH * balls
    costs = [
        (i, j, round(dear * rematch(hat[i], hat[j])) + j - i)
        for i in range(balls)
        for j in range(i + 1, min(balls, i + REACH))
    ]
    costs += [(i, balls, dear // 10 * (hat[i] in rested) + balls - i) for i in range(balls) if balls % 2]
    pairs = cheapest_pairs(balls + balls % 2, costs)
    return with_byes([(hat[i], hat[j]) for i, j in pairs if j < balls], balls)
