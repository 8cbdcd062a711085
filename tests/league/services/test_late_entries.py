from itertools import permutations

import pytest

from league.competition.withdrawals import Withdrawal
from league.errors import Refused, Stale
from league.services import fixtures, results
from league.services.competitions import remove_entry, withdraw
from tests import build

pytestmark = pytest.mark.usefixtures("in_week_one")


def pairings(division, without=None):
    sides = division.fixtures.exclude(state="bye").values_list("home__name", "away__name")
    return sorted(pair for pair in sides if without not in pair)


def test_a_late_team_takes_over_the_bye_and_meets_everyone_home_and_away(secretary):
    division = build.division(secretary, "A", "B", "C")
    build.play(division, "A 5-4 B")
    fixtures.take_over(competition=division, team=build.team(secretary, "N"), instead_of=None, by=secretary)
    assert pairings(division) == sorted(permutations("ABCN", 2))
    assert build.points(division) == {"A": 2, "B": 0, "C": 0, "N": 0}


def test_in_a_voided_teams_place_it_also_owes_the_matches_that_were_played(division, secretary):
    build.play(division, "D 5-4 A")
    gone = division.entries.get(name="D")
    withdraw(entry=gone, treatment=Withdrawal.VOID, by=secretary)

    fixtures.take_over(competition=division, team=build.team(secretary, "N"), instead_of=gone, by=secretary)

    assert pairings(division, without="D") == sorted(permutations("ABCN", 2))
    assert build.match(division, "N", "A").is_postponed
    assert build.match(division, "N", "B").venue.name == "N Arms"


def test_with_no_place_free_nothing_is_stored(division, secretary):
    with pytest.raises(Refused, match="no byes"):
        fixtures.take_over(
            competition=division, team=build.team(secretary, "N"), instead_of=None, by=secretary
        )
    assert division.entries.count() == 4


def test_a_team_with_results_cannot_be_taken_out(division, secretary):
    build.play(division, "A 5-4 B")
    with pytest.raises(Refused, match="Withdraw them instead"):
        remove_entry(entry=division.entries.get(name="A"), by=secretary)
    remove_entry(entry=division.entries.get(name="D"), by=secretary)
    assert pairings(division) == sorted(permutations("ABC", 2))


def test_a_swap_of_home_and_away_does_not_stop_a_team_being_taken_out(division, fixture, secretary):
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    remove_entry(entry=fixture.home, by=secretary)
    assert pairings(division) == sorted(permutations("BCD", 2))


def test_a_team_cannot_be_in_two_divisions(division, secretary):
    with pytest.raises(Refused, match="A are in Division 1 already"):
        build.division(secretary, division.entries.first().team, name="Division 2", fixtures=False)


def test_where_byes_are_too_few_the_rest_of_its_matches_are_left_to_rearrange(secretary):
    division = build.division(secretary, "A", "B", "C")
    division.fixtures.filter(state="bye", round__number__lte=4).delete()
    fixtures.take_over(competition=division, team=build.team(secretary, "N"), instead_of=None, by=secretary)
    assert pairings(division) == sorted(permutations("ABCN", 2))
    assert division.fixtures.filter(state="postponed").count() == 4


def test_a_score_typed_for_the_team_that_left_is_not_the_newcomers(division, fixture, secretary):
    withdraw(entry=fixture.home, treatment=Withdrawal.AWARD, by=secretary)
    fixtures.take_over(
        competition=division, team=build.team(secretary, "N"), instead_of=fixture.home, by=secretary
    )
    with pytest.raises(Stale, match="N took over from A"):
        results.record_result(fixture=fixture, card=build.score("9-0"), revision=0, by=secretary)


def test_byes_with_dates_but_no_weeks_are_all_taken_over(secretary):
    division = build.division(secretary, "A", "B", "C")
    division.fixtures.update(round=None)
    fixtures.take_over(competition=division, team=build.team(secretary, "N"), instead_of=None, by=secretary)
    assert not division.fixtures.exclude(state="arranged").exists()
