from itertools import combinations

import pytest

from league.competition.mixer import History, mix


def night(size, rounds):
    tables, players = [], list(range(size))
    for number in range(1, rounds + 1):
        mixed = mix(players, History(tables), number)
        seated = [player for table in mixed.tables for pair in table for player in pair]
        assert sorted(seated + mixed.sitting_out) == players
        assert len(mixed.sitting_out) == size % 4
        tables += mixed.tables
        games = [History(tables).games[player] for player in players]
        assert max(games) - min(games) <= 1
    return History(tables)


@pytest.mark.parametrize("size", range(4, 22))
def test_nobody_has_a_partner_twice_in_a_whole_round_robin_of_rounds(size):
    history = night(size, size - 1 + (size % 4 == 1))
    assert max(history.partnered(*two) for two in combinations(range(size), 2)) == 1


def test_opponents_vary():
    history = night(16, 5)
    assert max(history.opposed(*two) for two in combinations(range(16), 2)) <= 2


def test_a_late_arrival_plays_at_once():
    assert "late" not in mix([*"ABCD", "late"], History([(("A", "B"), ("C", "D"))]), 2).sitting_out
