import pytest

from league.sheets import read_players, read_teams
from tests.league.sheets.helpers import lines, refusal, warnings


def teams(text):
    return [(row.team, row.division, row.club, row.capacity) for row in read_teams(text).rows]


def players(text):
    return [(row.name, row.team, row.email, row.phone) for row in read_players(text).rows]


@pytest.mark.parametrize("top", ["", "Team\n", "Winter league\nTEAM NAME\n"])
def test_a_list_of_names_needs_no_header_and_keeps_its_commas(top):
    names = ["Team A", "Dog, Duck and Gun", "Group Therapy"]
    assert [team for team, *_ in teams(top + lines(*names))] == names


@pytest.mark.parametrize(
    "text",
    [
        "team,division,club,capacity\nCrown A,Division 1,Crown,2\nCrown B,division 1,CROWN,",
        "Teams\nVenue;Tables;Div;Name;Captain\nCrown;2,0;Division 1;Crown A;Ann\nCrown;2;Division 1;Crown B",
        "Crown A\tDivision 1\tCrown\t2\nCrown B\tDivision 1\tCrown\t2",
        "Division 1\nTeam,Club,Capacity\nCrown A,Crown,2\nTeam,Club,Capacity\nCrown B,Crown,2",
    ],
)
def test_teams_are_read_with_their_division_club_and_capacity(text):
    assert teams(text) == [("Crown A", "Division 1", "Crown", 2), ("Crown B", "Division 1", "Crown", 2)]


def test_captions_split_a_bare_list_into_divisions():
    found = teams(lines("Division 1", "Crown", "", "Division 2", "Swan"))
    assert [row[:2] for row in found] == [("Crown", "Division 1"), ("Swan", "Division 2")]


def test_divisions_may_stand_side_by_side():
    text = lines("Division 1\tDivision 2", "Crown\tSwan", "Plough\t")
    assert [row[:2] for row in teams(text)] == [
        ("Crown", "Division 1"),
        ("Plough", "Division 1"),
        ("Swan", "Division 2"),
    ]


def test_a_list_of_clubs_is_a_team_for_each():
    assert teams(lines("Club,Division", "Crown,1")) == [("Crown", "1", "Crown", None)]
    assert "no column for the team" in str(refusal(lines("Club,Division", "Crown,1", "Crown,1"), read_teams))


def test_a_team_listed_twice_is_read_once_and_a_near_miss_is_kept():
    text = lines("Red Lion A", "red lion a", "Red Loin A", "Bye")
    assert [team for team, *_ in teams(text)] == ["Red Lion A", "Red Loin A"]
    assert [warning.place.row for warning in read_teams(text).warnings] == [2, 4, 3]


def test_every_fault_in_a_list_of_teams_is_named():
    text = lines(
        "team,club,capacity", "A,Crown,1", "B,Crown,2", "A,Swan,1", ",Bell,1", "C,Bell,0", "D,Fox,1.5"
    )
    problems = refusal(text, read_teams).problems
    assert [f"{p.place.column}{p.place.row}" for p in problems] == ["C3", "A4", "A5", "C6", "C7"]


@pytest.mark.parametrize(
    "text",
    [
        "Player,Team,E-mail address,Mobile no.\nAnn Lee,Crown,ann@example.org,07700 900123",
        "Surname,First name,Tel,Email,Team\nLee,Ann,07700 900123,ann@example.org,Crown",
        "Ann Lee\t07700 900123\tann@example.org\tCrown",
    ],
)
def test_players_are_read_with_their_team_and_contact_details(text):
    assert players(text) == [("Ann Lee", "Crown", "ann@example.org", "07700 900123")]


def test_two_players_may_share_a_name():
    text = lines("name", "Lee, Ann", "Lee, Ann")
    assert players(text) == [("Lee, Ann", None, None, None)] * 2
    assert "also in row 2" in warnings(text, read_players)


def test_bad_contact_details_are_named():
    error = refusal(lines("name,email,phone", "Ann,ann.example.org,4.47701E+11"), read_players)
    assert "column B: “ann.example.org” is not an email address" in str(error)
    assert "column C: A spreadsheet cut this phone number" in str(error)
