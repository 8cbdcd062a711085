from datetime import time

import pytest

from league.sheets import SheetError, read_teams
from league.sheets.nights import read_night
from league.sheets.pubs import pub_in


@pytest.mark.parametrize(
    "written",
    ["Thursday", "THU", "Thurs.", "thur", "Th", "Thursdays", "Thursday night", "jueves", "Donnerstag"],
)
def test_a_night_in_any_usual_spelling(written):
    assert read_night(written) == (3, None)


@pytest.mark.parametrize(
    ("heading", "read"),
    [
        ("Ladies", ("Ladies", None, None)),
        ("LADIES' LEAGUE", ("LADIES' LEAGUE", None, None)),
        ("Women's Division 2", ("Women's Division 2", None, None)),
        ("Premier", ("Premier", None, None)),
        ("Harpies:", ("Harpies", None, None)),
        ("Ladies (Thursday 8pm)", ("Ladies", 3, time(20))),
        ("Ladies (Thursday, 7.30)", ("Ladies", 3, time(19, 30))),
        ("Ladies - Thursdays at 20:15", ("Ladies", 3, time(20, 15))),
        ("Ladies (8pm on Thursdays)", ("Ladies", 3, time(20))),
        ("Thursday 8pm", ("Thursday", 3, time(20))),
        ("Division 2 Monday", ("Division 2", 0, None)),
        ("Harpies (Mon):", ("Harpies", 0, None)),
        ("Tuesday League", ("Tuesday League", 1, None)),
    ],
)
def test_a_plain_heading_is_a_division(heading, read):
    found = read_teams(f"Division 1\nSwan\nBell\n{heading}\nCrown\nShip")
    assert [row.team for row in found.rows] == ["Swan", "Bell", "Crown", "Ship"]
    assert [(row.division, row.division_night, row.division_time) for row in found.rows[1:3]] == [
        ("Division 1", None, None),
        read,
    ]
    assert found.warnings == ()


@pytest.mark.parametrize(
    ("listed", "doubted"),
    [
        ("Town\nSwan\nBell\n\nCountry\nCrown\nShip", ["Town", "Country"]),
        ("Swan\nBell\nCOUNTRY\nCrown\nShip", ["COUNTRY"]),
        ("Swan\nBell\nRiverside League\nCrown\nShip", ["Riverside League"]),
        ("Team,Pub\nTown\nA,Swan\nB,Bell\nCountry\nC,Crown\nD,Ship", ["Town", "Country"]),
        ("Swan\n\nBell\n\nCrown\n\nShip", []),
        ("Men\n\nSwan\nBell Ladies\nMerry Men\nRovers (Sun)", []),
    ],
)
def test_what_may_be_a_heading_is_a_team_with_a_warning(listed, doubted):
    found = read_teams(listed)
    assert [row.team for row in found.rows if row.may_be_a_heading] == doubted
    assert len(found.warnings) == len(doubted)


def test_a_heading_over_nothing_is_left_out_with_a_word():
    found = read_teams("Swan\nBell\nLadies")
    assert [row.team for row in found.rows] == ["Swan", "Bell"]
    assert "Left out “Ladies”" in str(found.warnings[0])


@pytest.mark.parametrize(
    "listed", ["Swan (Tuesday)\nBell - Weds", "Team,Home night\nSwan,Tue\nBell,Wed", "Swan,Tue\nBell,Wed"]
)
def test_a_teams_own_night(listed):
    assert [(row.team, row.division, row.night) for row in read_teams(listed).rows] == [
        ("Swan", None, 1),
        ("Bell", None, 2),
    ]


def test_a_division_cannot_have_two_nights():
    with pytest.raises(SheetError, match="one night and one time"):
        read_teams("Ladies (Monday)\nSwan\nBell\nLadies (Friday)\nCrown")


def test_a_ladies_team_plays_at_the_pub_that_it_is_named_for():
    names = ["Swan Ladies", "Swan Ladies B", "Swan Vets", "Merry Men"]
    assert list(map(pub_in, names)) == ["Swan", "Swan", "Swan", "Merry Men"]


@pytest.mark.parametrize(
    "line",
    [
        "Ladies (Thrusday)",
        "Ladies (8pm)",
        "Ladies 8pm",
        "Damas (juebes)",
        "2. Ladies",
        "Ladies B",
        "Ladies Darts",
    ],
)
def test_a_heading_that_cannot_be_read_is_not_silently_a_team(line):
    found = read_teams(f"Men\nSwan\nMen of Kent\n{line}\nCrown\nShip (Old Town)")
    assert [row.team for row in found.rows if row.may_be_a_heading] == [line]


def test_names_with_nights_that_stand_where_headings_would_are_doubted():
    found = read_teams("North (Monday)\nSwan\nBell\nSouth (Thursday)\nCrown\nShip")
    assert [row.team for row in found.rows if row.may_be_a_heading] == ["North", "South"]
    assert read_teams("Swan\nBell (Monday)\nCrown\nShip\nOak\nElm").warnings == ()


def test_one_teams_time_is_not_its_divisions_but_everybodys_is():
    found = read_teams("Team,Night\nSwan,Tuesday 7pm\nBell,Monday")
    assert [(row.night, row.division_time) for row in found.rows] == [(1, None), (0, None)]
    assert "no starting time of its own" in str(found.warnings[0])
    found = read_teams("Team,Night\nSwan,Tuesday 7pm\nBell,Monday 7pm")
    assert ({row.division_time for row in found.rows}, found.warnings) == ({time(19)}, ())
