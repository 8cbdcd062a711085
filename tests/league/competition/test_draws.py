from collections import Counter
from itertools import combinations, product

import pytest

from league.competition import draws, groups
from league.competition.draws import Origin


def test_the_top_seeds_get_the_byes_and_meet_last():
    assert draws.seeded(6) == [(0, None), (3, 4), (1, None), (2, 5)]


@pytest.mark.parametrize("size", range(2, 40))
def test_any_number_of_entrants_fills_a_first_round(size):
    for draw in draws.seeded(size), draws.at_random(size, seed=size):
        assert sorted(ball for tie in draw for ball in tie if ball is not None) == list(range(size))
        assert len(draw) == draws.round_sizes(size)[0]


def test_a_seed_repeats_its_draw():
    assert draws.at_random(16, seed=1) == draws.at_random(16, seed=1) != draws.at_random(16, seed=2)


@pytest.mark.parametrize(("count", "places"), list(product(range(2, 10), range(1, 6))))
def test_group_mates_never_meet_in_the_first_round(count, places):
    origins = [Origin(group, place) for place in range(places) for group in range(count)]
    for draw in draws.seeded(len(origins), origins), draws.at_random(len(origins), count, origins):
        assert all(away is None or origins[home].group != origins[away].group for home, away in draw)


@pytest.mark.parametrize("count", [2, 4, 8, 16])
def test_a_groups_top_two_can_meet_only_in_the_final(count):
    origins = [Origin(group, place) for place in range(2) for group in range(count)]
    top_half = draws.seeded(2 * count, origins)[: count // 2]
    assert len({origins[ball].group for tie in top_half for ball in tie}) == count


@pytest.mark.parametrize(("entrants", "plate"), [(4, 0), (5, 0), (6, 2), (8, 4), (9, 5), (12, 4), (17, 9)])
def test_the_plate_takes_a_second_rounds_losers_when_the_first_is_mostly_byes(entrants, plate):
    assert draws.plate_entrants(entrants) == plate


def test_seeds_are_dealt_there_and_back():
    assert groups.snake("1234567", 3) == [list("167"), list("25"), list("34")]


@pytest.mark.parametrize("size", range(2, 10))
def test_in_a_group_everyone_meets_once_and_plays_once_a_round(size):
    rounds = groups.all_play_all(range(size))
    assert sorted(tuple(sorted(m)) for matches in rounds for m in matches) == list(
        combinations(range(size), 2)
    )
    assert all(max(Counter(team for match in matches for team in match).values()) == 1 for matches in rounds)


def test_only_teams_level_across_the_cut_are_left_to_choose_between():
    table = [(1, "A"), (2, "B"), (2, "C"), (2, "D"), (5, "E")]
    assert groups.band(table, 1, 3) == [(["A"], 1), (["B", "C", "D"], 2)]
    assert groups.band(table, 1, 4) == [(["A"], 1), (["B", "C", "D"], 3)]
    assert groups.band(table, 3, 3) == [(["B", "C", "D"], 1)]
