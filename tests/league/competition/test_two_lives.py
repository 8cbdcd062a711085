from collections import Counter
from random import Random

import pytest

from league.competition import draws, two_lives
from league.competition.two_lives import Source


def play_seeded(entrants, rng):
    """Each tie's round and sides, and everybody's defeats, up to the final."""
    first = draws.seeded(entrants)
    rounds = [(False, first), *two_lives.seeded_rounds(first)]
    came, met, defeats = {}, [], Counter()
    for number, (is_losers, ties) in enumerate(rounds):
        for tie, sides in enumerate(ties):
            playing = [came.pop(side) if number else side for side in sides if side is not None]
            assert {defeats[side] for side in playing} == {int(is_losers)}
            winner, *beaten = rng.sample(playing, len(playing))
            came[Source(number, tie)] = winner
            came |= {Source(number, tie, True): loser for loser in beaten}
            defeats.update(beaten)
            met += [(number, frozenset(playing))] * len(beaten)
    return met, defeats


@pytest.mark.parametrize("entrants", [*range(2, 41), 100, 256])
def test_a_seeded_draw_leaves_one_side_unbeaten_and_one_beaten_once(entrants):
    met, defeats = play_seeded(entrants, Random(entrants))
    assert sorted(defeats[side] for side in range(entrants)) == [0, 1, *[2] * (entrants - 2)]
    assert len(met) == 2 * entrants - 3


@pytest.mark.parametrize(("entrants", "sides_left"), [(8, 4), (16, 6), (32, 8), (64, 12)])
def test_a_seeded_draw_has_no_rematch_until_few_are_left(entrants, sides_left):
    for seed in range(40):
        met, _defeats = play_seeded(entrants, Random(seed))
        # The last two rounds of eight have two ties between them, and so on.
        early = [sides for _round, sides in met[: -(2 * sides_left - 4)]]
        assert len(set(early)) == len(early)


@pytest.mark.parametrize(
    ("entrants", "sizes"),
    [(2, "W1"), (3, "W2 W1 L1"), (8, "W4 L2 W2 L2 W1 L2 L1"), (9, "W8 W4 L3 W2 L3 W1 L2 L1")],
)
def test_the_losers_hat_takes_all_who_have_lost_once(entrants, sizes):
    drawn = two_lives.drawn_sizes(draws.seeded(entrants))
    assert " ".join(f"{'WL'[is_losers]}{ties}" for is_losers, ties in drawn) == sizes


@pytest.mark.parametrize("balls", [4, 5, 9, 40, 41])
def test_the_losers_are_drawn_with_no_rematch_and_no_second_bye(balls):
    def have_met(one, other):
        return abs(one - other) == 1

    made = {seed: two_lives.draw_losers(balls, seed, have_met, range(1, balls)) for seed in range(10)}
    for draw in made.values():
        assert sorted(ball for tie in draw for ball in tie if ball is not None) == list(range(balls))
        assert not any(away is not None and have_met(home, away) for home, away in draw)
        assert [home for home, away in draw if away is None] == [0] * (balls % 2)
    assert len(set(map(tuple, made.values()))) > 1
