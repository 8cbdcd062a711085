from collections import Counter

import pytest

import games
from games.players.series import Series, Tally, rules_for_sides


def deals(record):
    return [hand[: record.rules.seats] for hand in record.hands]


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_every_player_has_every_side_equally_often_and_follows_every_other(sides):
    series = Series(games.rules_for("matador", sides), ("easy",) * sides, seed=1)
    seatings = Counter(series.seating(number) for number in range(24))
    assert len(seatings) == {2: 2, 3: 6, 4: 24}[sides]
    assert len(set(seatings.values())) == 1


def test_a_pair_of_games_has_the_same_deals_and_leads_and_the_next_pair_has_others():
    series = Series(games.rules_for("team-matador"), ("medium", "easy"), seed=1)
    first, second, third = map(series.record, range(3))
    assert deals(first)[:3] == deals(second)[:3] != deals(third)[:3]
    assert first.hands[0][4].seat == second.hands[0][4].seat


def test_wins_go_to_the_player_wherever_it_sat():
    *_, tally = Series(games.rules_for("block"), ("easy", "medium"), seed=1).play(20, jobs=1)
    assert tally.games == sum(tally.wins) == 20
    assert tally.wins[1] >= 15


def test_more_cores_play_the_same_games():
    series = Series(games.rules_for("block", options={"Target": "10"}), ("hard", "easy"), seed=3)
    assert list(series.play(4, jobs=2)) == list(series.play(4, jobs=1))


def test_the_interval_is_wilsons():
    assert Tally((81, 182), games=263).interval(0) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Tally((0, 20), games=20).interval(0) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(
    ("name", "sides", "options", "seats"),
    [
        ("matador", 2, {}, 2),
        ("matador", 3, {}, 3),
        ("matador", 2, {"Teams": "yes"}, 4),
        ("partnership", 2, {}, 4),
        ("fives-and-threes", 2, {}, 2),
        ("fives-and-threes", 2, {"Teams": "yes"}, 4),
    ],
)
def test_the_table_is_the_smallest_with_that_many_sides(name, sides, options, seats):
    assert rules_for_sides(name, sides, options).seats == seats
