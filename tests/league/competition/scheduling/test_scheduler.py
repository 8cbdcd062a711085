import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from league.competition.scheduling import Club, Division, Problem, Team, schedule
from tests.league.competition.scheduling.leagues import assert_fair, league, teams_of


def fair(problem, seed=1):
    made = schedule(problem, seed=seed)
    assert_fair(problem, made)
    return made


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True, check=True
    )
    return done.stdout


@pytest.mark.parametrize("meetings", [1, 2, 3, 4])
@pytest.mark.parametrize("size", [2, 3, 4, 5, 6, 7, 8, 11, 12, 20])
def test_a_division_of_any_size_is_fair_in_the_fewest_weeks(size, meetings):
    assert fair(league(size, meetings=meetings)).weeks == (size - 1 + size % 2) * meetings


@pytest.mark.parametrize(
    ("size", "meetings", "breaks"),
    [(12, 2, 24), (60, 2, 120), (11, 2, 1), (4, 2, 4), (12, 1, 10), (11, 1, 0)],
)
def test_breaks_are_the_fewest_known(size, meetings, breaks):
    quality = schedule(league(size, meetings=meetings), seed=1).quality
    assert (quality.breaks, quality.fewest_breaks, quality.ran_out) == (breaks, breaks, False)


def test_an_odd_division_rests_one_team_a_week_and_each_team_once_a_leg():
    made = fair(league(7, 6))
    assert [bye.week for bye in made.byes] == list(range(1, 15))
    assert Counter(bye.team for bye in made.byes) == dict.fromkeys(range(7), 2)


def test_the_two_teams_of_a_one_table_pub_take_turns_at_no_cost_in_breaks():
    problem = league(12, 12, 12, 12, clubs=[(2, 1)] * 24)
    made, teams = fair(problem), teams_of(problem)
    assert (made.weeks, made.quality.breaks) == (22, 96)
    assert len({(teams[match.home].club, match.week) for match in made.matches}) == 24 * 22


@pytest.mark.parametrize("seed", range(12))
def test_mixed_sizes_in_crowded_pubs_cost_no_extra_breaks_or_weeks(seed):
    random = Random(seed)
    sizes = [random.randint(8, 14) for _ in range(random.randint(2, 4))]
    clubs = [(3, 2), (4, 2), *[(2, 1)] * ((sum(sizes) - 7) // 2)]
    made = fair(league(*sizes, clubs=clubs, seed=seed))
    assert made.quality.breaks == sum(1 if size % 2 else 2 * size for size in sizes)
    assert made.weeks == 2 * (max(sizes) - 1 + max(sizes) % 2)


def test_many_odd_and_even_divisions_can_share_every_pub():
    made = fair(league(*[8, 7] * 6, clubs=[(2, 1)] * 45))
    assert (made.weeks, made.quality.breaks) == (14, 6 * 16 + 6)


def test_divisions_that_meet_a_different_number_of_times_can_share_pubs():
    big, small = league(10, 6, clubs=[(2, 1)] * 6).divisions
    assert fair(Problem([big, Division(small.name, small.teams, meetings=3)])).weeks == 18


def test_a_hall_too_small_for_a_whole_round_spreads_it_over_the_weeks_allowed():
    teams = [Team(n, f"Team {n}", Club("The Hall", 2)) for n in range(6)]
    assert fair(Problem([Division("Open", teams)], weeks=16)).weeks == 16


def test_spare_weeks_that_nothing_needs_are_left_at_the_end():
    assert fair(league(8, 8, clubs=[(2, 1)] * 8, weeks=30)).weeks == 14


def test_another_seed_gives_another_draw():
    problem = league(8, 8, clubs=[(2, 1)] * 4)
    assert fair(problem, seed=1) == fair(problem, seed=1) != fair(problem, seed=2)


def test_another_process_gives_the_same_schedule_even_after_mending():
    code = """
from league.competition.scheduling import *
off = {"a1": {3}, "c": {1}}
teams = [Team(name, name, Club(name[0]), off.get(name, set())) for name in "a1 a2 b1 b2 c d".split()]
print(schedule(Problem([Division("One", teams)], weeks=11), seed=7))
"""
    assert python(code, PYTHONHASHSEED="1") == python(code, PYTHONHASHSEED="2")


def test_a_league_with_nothing_to_fit_never_loads_the_solver():
    code = """
import sys
from league.competition.scheduling import *
schedule(Problem([Division("One", [Team(n, str(n), Club(str(n // 2), 2)) for n in range(9)])]), seed=1)
print("ortools" in sys.modules)
"""
    assert python(code) == "False\n"


def test_progress_rises_to_one():
    shares = []
    schedule(league(6, 6, 6, clubs=[(2, 1)]), seed=1, progress=shares.append)
    assert len(shares) > 1
    assert shares == sorted(set(shares))
    assert shares[-1] == 1
