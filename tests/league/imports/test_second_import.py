"""A corrected copy mends the table, and a doubt is asked."""

import pytest

from league.models import Club, Competition, Entry, Fixture, RemovedMatch, Round, Team
from league.queries.warnings import warnings_of
from tests import build
from tests.league.imports.helpers import RIGHT, WEEKS, load, matches, said, sheet, teams

TEAMS = ["Bell", "Crown", "Plough", "Ship"]
SLIPS = {
    "a name": ("Ship,Plough", "Ship,Plouhg"),
    "a name that is no near miss": ("Ship,Plough", "Ship,Plow"),
    "a name in every row": ("Plough", "Plouhg"),
    "both names": ("Ship,Plough", "Ship.,Plouhg"),
    "a name and the score": ("Ship,Plough,6-3", "Ship,Plouhg,3-6"),
    "a name and the date": ("01,Ship,Plough", "02,Ship,Plouhg"),
    "the opponent": ("Ship,Plough", "Ship,Crown"),
    "an opponent that is met later": ("Bell,Crown", "Bell,Ship"),
    "home and away": ("Ship,Plough,6-3", "Plough,Ship,3-6"),
    "home and away, but not the score": ("Ship,Plough", "Plough,Ship"),
    "the date and the score": ("01,Ship,Plough,6-3", "22,Ship,Plough,2-7"),
    "a whole night's date": ("10-08", "10-09"),
}


@pytest.mark.parametrize("slip", SLIPS.values(), ids=SLIPS)
@pytest.mark.parametrize("is_listed", [False, True], ids=["alone", "after the fixtures"])
def test_a_corrected_copy_mends_the_table(secretary, league, slip, is_listed):
    returns = [
        f"{day.replace('-10-', '-11-')},{away},{home},"
        for day, home, away, _ in (r.split(",") for r in WEEKS)
    ]
    if is_listed:
        load(secretary, sheet(*(row[:-3] for row in WEEKS), *returns))
    load(secretary, RIGHT.replace(*slip))
    preview = load(secretary, RIGHT)
    assert matches(league) == sorted(WEEKS + returns * is_listed)
    assert teams(league) == sorted(Club.objects.values_list("name", flat=True)) == TEAMS
    assert (Entry.objects.count(), preview.near_misses, said(preview)) == (4, [], "")
    assert warnings_of(league.seasons.get()) == []
    assert load(secretary, RIGHT).steps == 0


def test_it_says_what_it_replaced_and_keeps_its_history(secretary):
    load(secretary, RIGHT.replace("Ship,Plough", "Ship,Plouhg"))
    preview = load(secretary, RIGHT)
    [each] = preview.replacements
    assert (each.earlier, each.in_file) == (
        "Ship v Plouhg, 6–3, 1 Oct 2026",
        "Ship v Plough, 6–3, 1 Oct 2026",
    )
    assert "Teams: 1 removed." in preview.summary()
    assert str(RemovedMatch.objects.get().revisions.get()) == "6–3"


def test_a_published_match_that_a_slip_was_taken_for_is_still_to_be_played(secretary, league, division):
    build.match(division, "A", "B"), build.match(division, "C", "D")
    days = {("A", "B"): "2026-10-01", ("C", "D"): "2026-10-01", ("B", "A"): "2026-12-03"}
    for sides, day in days.items():
        Fixture.objects.filter(pk=build.match(division, *sides).pk).update(starts_at=f"{day}T19:30Z")
    before = matches(league)
    load(secretary, sheet("2026-10-01,B,A,4-5", "2026-10-01,C,D,6-3"))
    load(secretary, sheet("2026-10-01,A,B,5-4", "2026-10-01,C,D,6-3"))
    played = {"2026-10-01,A,B,": "2026-10-01,A,B,5-4", "2026-10-01,C,D,": "2026-10-01,C,D,6-3"}
    assert matches(league) == sorted(played.get(row, row) for row in before)


@pytest.mark.parametrize(
    "row",
    [
        "2026-10-01,Bell,Crwon,5-4",
        "2026-10-01,Bell,Ship,5-4",
        "2026-10-01,Crown,Bell,4-5",
        "2026-10-02,Bell,Crown,1-8",
    ],
)
def test_where_it_is_not_plain_it_asks(secretary, league, row):
    load(secretary, sheet(row))
    [question] = load(secretary, text := sheet(WEEKS[0])).replacements
    assert (question.is_plain, question.replaced, len(matches(league))) == (False, False, 2)
    load(secretary, text, replace={str(question.fixture): True})
    assert (matches(league), teams(league)) == ([WEEKS[0]], ["Bell", "Crown"])


def test_what_is_plain_can_be_declined(secretary, league):
    load(secretary, RIGHT.replace("Ship,Plough", "Ship,Plouhg"))
    load(secretary, RIGHT, replace_all=False)
    assert len(matches(league)) == 7


def test_a_result_corrected_by_hand_is_never_replaced_unasked(secretary, league):
    load(secretary, RIGHT.replace("Ship,Plough", "Ship,Plouhg"))
    build.play(Competition.objects.get(), "Ship 5-4 Plouhg")
    [question] = load(secretary, RIGHT).replacements
    assert (question.replaced, len(matches(league))) == (False, 7)


def test_an_absent_row_deletes_nothing(secretary, league):
    load(secretary, RIGHT)
    later = ["2026-10-22,Crown,Bell,4-5", "2026-10-22,Plough,Ship,3-6"]
    for rows in (WEEKS[1:], [*WEEKS[2:], *later], later):
        assert load(secretary, sheet(*rows)).replacements == []
    assert matches(league) == sorted(WEEKS + later)


def test_a_file_that_only_overlaps_the_last_corrects_no_night_that_it_leaves_out(secretary, league):
    load(secretary, RIGHT)
    again = ["2026-10-22,Bell,Crown,1-8", "2026-10-22,Ship,Plough,2-7"]
    preview = load(secretary, sheet(*WEEKS[4:], *again))
    assert matches(league) == sorted(WEEKS + again)
    assert [each.replaced for each in preview.replacements] == [False, False]


def test_a_team_that_was_listed_stays_when_its_only_match_goes(secretary, league):
    load(secretary, "Team,Division\nFox,Division 1", kind="teams")
    load(secretary, RIGHT.replace("Ship,Plough", "Ship,Fox"))
    load(secretary, RIGHT)
    assert (matches(league), Entry.objects.filter(name="Fox").count()) == (sorted(WEEKS), 1)


def test_a_stray_team_that_has_players_leaves_the_table_and_is_pointed_out(secretary, league):
    load(secretary, RIGHT.replace("Ship,Plough", "Ship,Plouhg"))
    build.squad(Entry.objects.get(name="Plouhg"), "Ann")
    assert "Plouhg has no matches left" in said(load(secretary, RIGHT))
    assert (Entry.objects.count(), Team.objects.count()) == (4, 5)


def test_a_corrected_bye_and_week(secretary, league):
    head, rows = (
        "Week,Home,Away,Score",
        ["1,Bell,Crown,5-4", "1,Plough,bye,", "2,Crown,Plough,1-8", "2,Bell,bye,"],
    )
    load(
        secretary,
        sheet(*rows, head=head).replace("1,Plough", "1,Plouhg").replace("2,Crown,Plough", "22,Crwon,Plough"),
    )
    load(secretary, sheet(*rows, head=head))
    assert (len(matches(league)), teams(league)) == (4, ["Bell", "Crown", "Plough"])
    assert [week.number for week in Round.objects.all()] == [1, 2]


@pytest.mark.parametrize("replay", ["2026-10-29,Ship,Plough,6-3", "2026-10-29,Ship,Plough,"])
@pytest.mark.parametrize("at_once", [False, True])
def test_a_postponed_row_and_its_replay_are_one_match(secretary, league, replay, at_once):
    first = RIGHT.replace("Plough,6-3", "Plough,postponed")
    if not at_once:
        load(secretary, first)
    load(secretary, f"{first}\n{replay}")
    assert matches(league) == sorted([WEEKS[0], *WEEKS[2:], replay])
    assert load(secretary, f"{first}\n{replay}").steps == 0


def test_the_next_meeting_is_no_replay_where_teams_meet_that_often(secretary, league):
    rows = [*WEEKS, *(row.replace("-10-", "-11-") for row in WEEKS)]
    rows[0] = rows[0].replace("5-4", "postponed")
    load(secretary, sheet(*rows))
    assert matches(league) == sorted(rows)


def in_division(name):
    return sheet(*(f"{row},{name}" for row in WEEKS), head="Date,Home,Away,Score,Division")


@pytest.mark.parametrize("name", ["Div 1", "Division One", "1st Division", "DIV. I", "1", "D1"])
def test_a_division_under_another_name_is_the_same_division(secretary, name):
    load(secretary, in_division("Division 1"))
    assert load(secretary, in_division(name)).steps == 0


def test_a_copy_corrects_the_name_of_a_division_that_came_in_a_file(secretary):
    load(secretary, in_division("Division 2"))
    assert load(secretary, in_division("Premier")).steps == 1
    assert Competition.objects.get().name == "Premier"


def test_a_new_division_of_the_same_teams_is_a_question(secretary):
    load(secretary, in_division("Division 1"))
    [question] = load(secretary, in_division("Pairs").replace("-10-", "-11-")).near_misses
    assert (question.name, question.candidates, question.chosen) == ("Pairs", ["Division 1"], "")


def test_one_row_in_the_wrong_division(secretary, league):
    load(secretary, in_division("Division 1").replace("6-3,Division 1", "6-3,Division 3"))
    load(secretary, in_division("Division 1"))
    assert (matches(league), Competition.objects.count(), Entry.objects.count()) == (sorted(WEEKS), 1, 4)


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        ("2026-10-01,Ship,Bell,5-4,Division 1", "Bell have 2 matches on"),
        ("2026-10-01,Bell,bye,,Division 1", "Bell have both a bye and a match"),
        ("2026-10-22,Fox,Bell,5-4,Division 2", "Bell"),
    ],
)
def test_the_preview_has_the_seasons_new_warnings(secretary, row, warning):
    assert warning in said(load(secretary, f"{in_division('Division 1')}\n{row}"))


def test_results_played_in_another_order_than_the_fixtures_get_a_warning(secretary):
    load(secretary, sheet(*(row[:-3] for row in WEEKS)))
    assert "Crown have 2 matches on" in said(load(secretary, sheet("2026-10-01,Crown,Ship,7-2")))


def test_any_new_name_can_be_said_to_mean_a_team(secretary, league):
    text = RIGHT.replace("Ship,Plough", "Ship,Plow")
    assert load(build.league("dale"), text).new_teams[0] == "Plow"
    load(secretary, text, same_as={"Plow": "Plough"})
    assert matches(league) == sorted(WEEKS)


def test_a_league_begun_from_results_guesses_its_pubs(secretary):
    Club.objects.create(league=secretary.league, name="The Swan")
    preview = load(secretary, sheet("2026-10-01,Crown A,Swan B,5-4", "2026-10-01,Crown B,Fox,6-3"))
    pubs = {team.name: team.club.name for team in Team.objects.all()}
    assert pubs == {"Crown A": "Crown", "Crown B": "Crown", "Swan B": "The Swan", "Fox": "Fox"}
    assert "Crown has room for 1, but hosts 2" in said(preview)


def test_players_who_are_the_sides_get_no_pub(secretary):
    load(secretary, "Player 1,Player 2,Score\nAnn,Bob,5-4")
    assert not Club.objects.exists()


def test_with_no_dates_the_return_matches_are_no_corrections(secretary, league):
    head, kept = "Home,Away,Score", ["Bell,Ship,7-2", "Crown,Plough,1-8"]
    load(secretary, sheet("Bell,Crown,5-4", "Ship,Plough,6-3", *kept, head=head))
    preview = load(secretary, sheet(*kept, "Crown,Bell,4-5", "Plough,Ship,3-6", head=head))
    assert ([each.replaced for each in preview.replacements], len(matches(league))) == ([False, False], 6)


@pytest.mark.parametrize("row", ["2026-11-05,Bell,Crown,5-4", "2026-11-05,Bell,Crown,1-8"])
def test_a_second_meeting_does_not_move_the_first(secretary, league, row):
    load(secretary, RIGHT)
    [question] = load(secretary, sheet(*WEEKS[4:], row)).replacements
    assert (question.replaced, matches(league)) == (False, sorted([*WEEKS, row]))


@pytest.mark.parametrize("slip", ["02,Plough,Ship,3-6", "02,Plough,Ship,2-7", "02,Ship,Plow,6-3"])
def test_a_row_that_differs_in_more_is_a_question(secretary, slip):
    load(secretary, RIGHT.replace("01,Ship,Plough,6-3", slip))
    assert [each.replaced for each in load(secretary, RIGHT).replacements] == [False]


@pytest.mark.parametrize("text", [f"{RIGHT}\n{WEEKS[1]}", RIGHT.replace("Ship,Plough,6-3", "Ship,bye,")])
def test_a_row_that_was_there_twice_or_was_a_bye(secretary, league, text):
    load(secretary, text)
    load(secretary, RIGHT)
    assert matches(league) == sorted(WEEKS)


def test_an_old_postponement_does_not_take_back_the_replay(secretary, league):
    load(secretary, first := RIGHT.replace("Plough,6-3", "Plough,postponed"))
    load(secretary, sheet("2026-10-29,Ship,Plough,6-3"))
    preview = load(secretary, first)
    assert (preview.steps, "has been played since" in said(preview)) == (0, True)


def test_a_name_that_came_in_an_earlier_file_can_still_be_said_to_mean_another(secretary, league):
    load(secretary, text := RIGHT.replace("Ship,Plough", "Ship,Plow"))
    load(secretary, text, same_as={"Plow": "Plough"})
    assert (matches(league), teams(league)) == (sorted(WEEKS), TEAMS)
    build.team(secretary, "Plow")
    assert "Merge the two" in said(load(secretary, text, same_as={"Plow": "Plough"}))


def test_a_copy_with_a_slip_in_every_row_is_still_a_copy(secretary, league):
    load(secretary, sheet("2026-10-01,Bell,Crwon,5-4", "2026-10-01,Plough,Ship,3-6"))
    load(secretary, sheet(*WEEKS[:2]))
    assert (matches(league), teams(league)) == (WEEKS[:2], TEAMS)


def test_with_one_match_a_night_only_a_copy_corrects_a_date_and_a_score(secretary, league):
    rows = ["2026-10-01,Bell,Crown,5-4", "2026-10-08,Crown,Ship,6-3", "2026-10-15,Ship,Bell,7-2"]
    load(secretary, sheet(*rows))
    load(secretary, sheet(rows[2], later := "2026-12-10,Bell,Crown,1-8"))
    assert matches(league) == [*rows, later]
    rows[1] = "2026-10-09,Crown,Ship,3-6"
    load(secretary, sheet(*rows, later))
    assert matches(league) == [*rows, later]


def test_an_undated_home_win_at_the_other_pub_is_no_plain_correction(secretary, league):
    load(secretary, "Home,Away,Score\nBell,Crown,5-4\nShip,Plough,6-3")
    [question] = load(secretary, "Home,Away,Score\nShip,Plough,6-3\nCrown,Bell,5-4").replacements
    assert not question.replaced


@pytest.mark.parametrize("detail", ["address", "phone", "map_link"])
def test_a_slips_pub_stays_once_somebody_has_filled_it_in(secretary, detail):
    load(secretary, RIGHT.replace("Ship,Plough", "Ship,Plouhg"))
    Club.objects.filter(name="Plouhg").update(**{detail: "https://map.example/"})
    load(secretary, RIGHT)
    assert (teams(secretary.league), Club.objects.filter(name="Plouhg").exists()) == (TEAMS, True)
