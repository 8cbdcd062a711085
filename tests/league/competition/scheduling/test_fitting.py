from dataclasses import replace

import pytest

from league.competition.scheduling import Club, Match, NoSchedule, Team, fitting, schedule
from tests.league.competition.scheduling.leagues import assert_fair, assert_playable, league, with_wishes


def fair(problem):
    made = schedule(problem, seed=2)
    assert_fair(problem, made)
    return made


def played_until(week, problem):
    played = [match for match in schedule(problem, seed=1).matches if match.week <= week]
    return replace(problem, fixed=played, first_week=week + 1)


def with_late_team(problem):
    first, *others = problem.divisions
    late = Team("late", "Latecomers", Club("New Inn"))
    return replace(problem, divisions=[replace(first, teams=[*first.teams, late]), *others])


def test_teams_are_away_when_their_clubs_are_closed_or_booked():
    made = fair(with_wishes(league(12), closed={0: {3, 9}, 1: {4}, 2: {20}}, booked={3: {5: 1}}))
    assert (made.weeks, made.quality.breaks) == (22, 24)


def test_a_booking_takes_only_its_own_table():
    made = fair(with_wishes(league(4, clubs=[(4, 3)]), booked={0: dict.fromkeys(range(1, 7), 1)}))
    assert made.weeks == 6


def test_a_team_that_cannot_play_is_given_the_bye():
    made = fair(with_wishes(league(9), off={0: {4}, 1: {15}}))
    assert {(4, 0), (15, 1)} <= {(bye.week, bye.team) for bye in made.byes}
    assert (made.weeks, made.quality.breaks) == (18, 1)


def test_an_even_division_takes_a_spare_week_off_rather_than_split_a_round():
    made = fair(with_wishes(league(8, weeks=20), off={0: {3}}))
    assert 3 not in {match.week for match in made.matches}
    assert made.quality.breaks == 16


def test_more_dates_than_spare_weeks_are_caught_up_match_by_match():
    fair(with_wishes(league(8, weeks=16), off={0: {2}, 1: {4}, 2: {5}, 3: {10}, 4: {13}}))


def test_a_full_pub_that_closes_for_a_night_makes_it_up_in_a_spare_week():
    problem = league(6, 6, clubs=[(2, 1)] * 6, weeks=12)
    fair(with_wishes(problem, closed={0: {2}, 7: {9}}, off={3: {4}}))


def test_an_open_ended_season_grows_by_a_week_for_each_half_that_loses_one():
    assert fair(with_wishes(league(8), off={0: {2}, 1: {12}})).weeks == 16


def test_a_rule_that_the_wishes_make_impossible_is_bent_and_named():
    problem = with_wishes(league(4, weeks=6), closed={0: {2, 3, 4}})
    made = schedule(problem, seed=1)
    assert_playable(problem, made)
    assert made.quality.loosened[0].startswith("Team 0 is away 3 times running, in weeks 2, 3 and 4 (Pub ")
    assert "is closed or already booked in weeks 2, 3 and 4" in made.quality.loosened[0]


def test_wishes_that_only_clash_together_are_named():
    problem = with_wishes(league(4, weeks=6), closed={0: {1, 2, 3}, 1: {1, 2, 3}, 2: {1}})
    with pytest.raises(NoSchedule, match=r"by week 6.*Allow a week or two more.*closed or already booked"):
        schedule(problem, seed=1)


def test_when_the_work_runs_out_the_best_found_is_given_and_said_to_be_so(monkeypatch):
    monkeypatch.setattr(fitting, "WORK_AT_LEAST", 1)
    monkeypatch.setattr(fitting, "FRESH_STARTS", 0)
    monkeypatch.setattr(fitting, "WORK_PER_TEAM", 0)
    problem = with_wishes(league(10, weeks=20), off={0: {2}, 1: {4}, 2: {7}, 3: {13}, 4: {16}})
    made = schedule(problem, seed=1)
    assert_playable(problem, made)
    assert made.quality.ran_out
    assert made.quality.sentences[-1].startswith("Time ran out")


def test_scheduling_again_in_mid_season_loses_nothing():
    made = fair(played_until(5, league(10, 10, clubs=[(2, 1)] * 10)))
    assert (made.weeks, made.quality.breaks) == (18, 40)


def test_a_finished_season_is_left_as_it_is():
    problem = played_until(10, league(6))
    assert fair(problem).matches == tuple(problem.fixed)


def test_a_kept_match_stays_even_against_a_wish():
    kept = [Match(9, "Division 1", 0, 1), Match(2, "Division 1", 3, 2)]
    assert fair(with_wishes(league(8, fixed=kept), off={0: {9}}, closed={3: {2}})).quality.breaks == 16


def test_a_postponed_match_is_given_a_week_to_come():
    problem = played_until(2, league(8))
    assert fair(replace(problem, fixed=problem.fixed[1:])).weeks == 15


@pytest.mark.parametrize("size", [5, 6])
def test_a_late_team_is_fitted_around_the_matches_played(size):
    fair(with_late_team(played_until(2, league(size))))


def test_a_team_that_joins_after_the_returns_began_is_said_to_be_out_of_step():
    problem = with_late_team(played_until(4, league(4)))
    made = schedule(problem, seed=1)
    assert_playable(problem, made)
    assert any(
        "before the return" in line or "return matches begin" in line for line in made.quality.loosened
    )


def test_a_season_may_start_late():
    assert fair(league(6, 6, clubs=[(2, 1)] * 3, first_week=4)).weeks == 13
