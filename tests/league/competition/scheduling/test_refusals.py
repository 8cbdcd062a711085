import re

import pytest

from league.competition.scheduling import Club, Division, Match, NoSchedule, Problem, Team, schedule
from tests.league.competition.scheduling.leagues import league, with_wishes

A, B = Team("a", "Anchor"), Team("b", "Bell")


def refusal(problem):
    with pytest.raises(NoSchedule) as refused:
        schedule(problem, seed=1)
    return str(refused.value)


def test_a_club_that_is_too_small_is_named_with_three_ways_out():
    assert refusal(league(12, clubs=[(3, 1)])) == (
        "Club 0 has to host 33 matches for 3 teams, and has room for 22 by week 22. To make them fit, "
        "allow 33 weeks, or raise its capacity to 2, or move a team to another pub."
    )


def test_every_club_that_is_too_small_is_named_at_once():
    assert re.fullmatch(
        r"Club 1 .* Also short of room: Club 0\.", refusal(league(12, clubs=[(3, 1), (4, 1)]))
    )


def test_a_full_club_has_no_night_to_lose():
    message = refusal(with_wishes(league(2, clubs=[(2, 1)], weeks=2), closed={0: {1}}))
    assert message.endswith("booked in week 1. To make them fit, allow 3 weeks, or free some of those dates.")


def test_a_season_that_is_too_short_is_told_by_how_much():
    assert refusal(league(8, 11, weeks=20)).startswith(
        "Division 2 needs 22 weeks for 11 teams to meet 2 times, and the season has 20. Add 2 weeks"
    )


def test_a_team_with_more_matches_than_free_weeks_is_named_with_its_dates():
    assert refusal(with_wishes(league(6, weeks=11), off={2: {3, 8}})) == (
        "Team 2 has 10 matches to arrange and 9 free weeks by week 11, as it cannot play in weeks 3 and 8. "
        "Add 1 week, or drop a date."
    )


def test_two_teams_cannot_have_the_same_bye():
    assert "Team 0 and Team 1 cannot play. Add 1 week" in refusal(
        with_wishes(league(5, weeks=10), off={0: {3}, 1: {3}})
    )


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        (Problem([]), "no teams"),
        (league(6, 1), "Division 2 has 1 team."),
        (league(65), "Division 1 has 65 teams."),
        (league(*[50] * 21), "The most in one schedule is 1,000"),
        (league(*[50] * 20, clubs=[(1000, 1)]), "raise its capacity to 500"),
        (league(4, meetings=5), "1 to 4 times, not 5"),
        (league(4, weeks=0), "no week 0"),
        (league(4, clubs=[(1, 0)]), "Club 0 has no room"),
        (Problem([Division("One", [A, B]), Division("One", [])]), "same name"),
        (Problem([Division("One", [A, B]), Division("Two", [A, B])]), "Anchor is entered more than once"),
        (
            Problem([Division("One", [Team(1, "A", Club("Swan", 1)), Team(2, "B", Club("Swan", 2))])]),
            "Two different pubs are called Swan",
        ),
        (league(4, 4, fixed=[Match(1, "Division 1", 0, 7)]), "not between two teams of Division 1"),
        (
            league(4, fixed=[Match(week, "Division 1", 0, 1) for week in (1, 2, 3)]),
            "Team 0 and Team 1 have more",
        ),
    ],
)
def test_a_problem_that_makes_no_sense_is_refused(problem, words):
    assert words in refusal(problem)
