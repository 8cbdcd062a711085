from league.competition.scheduling import Match, schedule
from tests.league.competition.scheduling.leagues import league


def loosened(size, *weeks):
    """What is said of a season given whole. Each week is its matches, home team first: "01 23"."""
    fixed = [
        Match(week, "Division 1", int(home), int(away))
        for week, matches in enumerate(weeks, 1)
        for home, away in matches.split()
    ]
    return schedule(league(size, fixed=fixed), seed=1).quality.loosened


def test_a_team_with_all_its_home_matches_in_one_half_is_named():
    assert loosened(3, "01", "12", "02", "10", "21", "20") == (
        "In part of the season, home and away are not evenly shared for Team 0 and Team 2.",
    )


def test_a_first_meeting_after_the_returns_began_is_named():
    assert "In Division 1, return matches begin before Team 2 v Team 0 (week 4)." in loosened(
        3, "01", "12", "10", "20", "21", "02"
    )


def test_a_return_that_comes_too_soon_is_named():
    first = ["01 23", "12 34", "20 41", "03 42", "13 40"]
    returns = [" ".join(match[::-1] for match in week.split()) for week in reversed(first)]
    assert loosened(5, *first, *returns)[-1] == (
        "Less than 2 weeks goes by before the return of "
        "Team 3 v Team 1 (week 6) and Team 0 v Team 4 (week 6)."
    )
