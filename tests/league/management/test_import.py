from datetime import date, timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from league.models import Competition, Fixture, League, Result, Team
from league.services.fixtures import swap_home_and_away
from tests import build

RESULTS = """\
date,home,away,home_score,away_score
2026-10-22,Crown,Bell,5,4
2026-10-29,Bell,Ship,3,6
2027-01-07,Ship,Crown,,
"""


@pytest.fixture
def load(tmp_path, db):
    def run(text, *options):
        (tmp_path / "results.csv").write_text(text)
        call_command(
            "import", tmp_path / "results.csv", "--league", "vale", *options, stdout=(out := StringIO())
        )
        return out.getvalue()

    return run


def test_it_makes_the_league_season_division_and_teams(load):
    assert "Fixtures: 3 new. Results: 2 new." in load(RESULTS, "--win", "3")
    assert build.points(Competition.objects.get()) == {"Ship": 3, "Crown": 3, "Bell": 0}
    assert [f"{fixture.starts_at:%d %H:%M}" for fixture in Fixture.objects.all()][:2] == [
        "22 19:30",
        "29 20:30",
    ]


def test_the_same_file_again_changes_nothing(load):
    load(RESULTS, "--adjust", "Bell=-1", "--win", "3")
    assert "Vale, 2026–27. Rows that change nothing: 3." in load(RESULTS, "--adjust", "Bell=-1")
    assert build.points(Competition.objects.get()) == {"Ship": 3, "Crown": 3, "Bell": -1}


def test_a_corrected_row_is_a_new_revision(load):
    load(RESULTS)
    assert "Results: 1 changed. Rows that change nothing: 2." in load(RESULTS.replace("5,4", "4,5"))
    assert [str(result) for result in Result.objects.all()] == ["5–4", "4–5", "3–6"]


def test_a_correction_made_by_hand_is_kept_unless_told(load, capsys):
    load(RESULTS)
    division = Competition.objects.get()
    build.play(division, "Crown 1-8 Bell")
    load(RESULTS)
    assert "Crown v Bell was entered by hand as 1–8" in capsys.readouterr().err
    load(RESULTS, "--overwrite")
    assert build.match(division, "Crown", "Bell").result.score == "5–4"


def test_results_land_on_fixtures_that_are_there_already(load, division):
    load("home,away,score\na,b,5-4\n")
    assert (division.fixtures.count(), Team.objects.count(), build.points(division)["A"]) == (12, 4, 2)


def test_a_dry_run_and_a_bad_file_store_nothing(load):
    assert "Nothing was stored" in load(RESULTS, "--dry-run")
    with pytest.raises(CommandError, match="Row 5"):
        load(RESULTS + "2027-01-14,Ship,Ship,5,4\n")
    assert not League.objects.exists()


def test_a_result_lands_on_a_match_whose_sides_were_swapped(load, fixture, secretary):
    swap_home_and_away(fixture=fixture, by=secretary)
    load("home,away,score\nB,A,5-4\n")
    assert build.fresh(fixture).result.score == "5–4"


def test_a_date_long_before_the_season_named_is_warned_of(load, division, capsys):
    load("date,home,away,score\n2025-09-23,A,B,5-4\n", "--season", "2026–27")
    assert "long before the season starts" in capsys.readouterr().err


def test_a_new_team_is_not_also_a_row_that_changes_nothing(load, capsys):
    assert "change nothing" not in load("team\nCrown\nBell\n", "--kind", "teams")
    assert "makes a new, public one" in capsys.readouterr().err


def test_a_list_of_players_is_not_taken_for_fixtures(load):
    with pytest.raises(CommandError, match="list of players"):
        load("Name,Team,Email\nAnn Lee,Crown,ann@example.org\nBob Cole,Bell,\n")


@pytest.mark.parametrize("year", ["2025", "2028"])
def test_another_years_file_needs_its_season_named(load, year):
    load(RESULTS)
    other = f"date,home,away,score\n{year}-10-02,Ship,Crown,8-1\n"
    with pytest.raises(CommandError, match="Say which season"):
        load(other)
    load(other, "--season", year)
    assert (Fixture.objects.count(), Competition.objects.count()) == (4, 2)


def test_a_season_begun_by_a_list_of_teams_takes_its_dates_from_the_results(load):
    load("Team\nCrown\nBell\nShip\n", "--kind", "teams")
    load(RESULTS)
    season = Competition.objects.get().season
    assert (season.name, str(season.starts_on), season.match_night) == ("2026–27", "2026-10-22", 3)


def test_what_the_options_change_is_reported_even_in_a_dry_run(load):
    load(RESULTS)
    assert "From the options: Crown, −2 points" in load(RESULTS, "--adjust", "Crown=-2", "--dry-run")


def test_a_postponed_match_is_to_be_rearranged_and_not_chased(load, desk):
    load("date,home,away,score\n2020-10-22,Crown,Bell,postponed\n")
    todo = desk.get("/leagues/vale/desk/").context
    assert (todo["missing"].in_all, todo["to_rearrange"].in_all) == (0, 1)


def test_a_season_that_a_secretary_made_keeps_its_dates(load, secretary):
    build.season(secretary, "2026", date(2026, 5, 7))
    with pytest.raises(CommandError, match="Say which season"):
        load("date,home,away,score\n2025-05-06,A,B,5-4\n")


def test_one_slip_in_a_year_is_warned_of_and_does_not_start_the_season(load, capsys):
    load(RESULTS + "2026-01-14,Crown,Ship,5,4\n")
    assert str(Competition.objects.get().season.starts_on) == "2026-10-22"
    assert "long before the season starts" in capsys.readouterr().err


def test_a_swapped_match_does_not_make_a_new_weeks_file_a_correction(load, secretary):
    division = build.division(secretary, *"ABCD", meetings=4)
    first, again = division.fixtures.in_full().filter(home__name="A", away__name="B")
    beside = division.fixtures.in_full().filter(round=again.round).exclude(pk=again.pk).get()
    load(f"date,home,away,score\n{first.day},A,B,9-0\n")
    swap_home_and_away(fixture=beside, by=secretary)
    late = again.day + timedelta(days=1)
    load(f"date,home,away,score\n{beside.day},{beside.away},{beside.home},5-4\n{late},A,B,2-7\n")
    assert [build.fresh(match).result.score for match in (first, again)] == ["9–0", "2–7"]


def test_the_ranking_is_set_and_then_kept(load):
    assert "From the options" in load(RESULTS, "--rank-by", "average")
    load(RESULTS, "--win", "3")
    assert [row["average"] for row in build.rows(Competition.objects.get())] == [3, 3, 0]
