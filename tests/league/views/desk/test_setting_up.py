import pytest
from django.contrib.auth import get_user
from django.test import Client

from league.models import AccessKey, Club, Competition, Player, Season, Team
from tests import build

DESK = "/leagues/vale/desk"
SETUP = {
    "teams": "Division 1\nRed Lion A\nCrown\nDivision 2\nRed Lion B\nShip",
    "meetings": 2, "game": "fives-and-threes", "card": "singles-and-pairs", "points": "close-loss",
    "name": "Winter", "match_night": 3, "match_time": "20:30", "starts_on": "2026-10-01",
    "blank_dates": "8th October 2026",
}  # fmt: skip


def test_pasted_teams_become_pubs_divisions_and_a_preview(desk):
    preview = desk.post(f"{DESK}/setup/", SETUP).url
    build.settle()
    assert list(Club.objects.values_list("name", flat=True)) == ["Crown", "Red Lion", "Ship"]
    assert [(c.name, c.win, c.card.lines[0].title) for c in Competition.objects.all()] == [
        (name, 3, "Fives and Threes") for name in ("Division 1", "Division 2")
    ]
    page = desk.get(preview).text
    assert ("Thursday 15 October" in page, "Thursday 8 October" in page) == (True, False)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"teams": "Team,Division\nCrown,1\nShip,1\n crown,2"}, "Crown"),
        ({"teams": "Crown"}, "at least two teams"),
        ({"blank_dates": "Christmas"}, "“Christmas” is not a date"),
        ({"blank_dates": "25/12/2026"}, "Friday 25 December 2026 is not a Thursday"),
        ({"starts_on": "9999-12-30"}, "2999"),
        ({"ends_on": "2026-09-01"}, "cannot end before it starts"),
    ],
)
def test_a_refused_set_up_says_why_and_keeps_what_was_typed(desk, typed, said):
    page = desk.post(f"{DESK}/setup/", SETUP | typed)
    assert said in str(page.context["form"].errors)
    assert (SETUP | typed)["teams"] in page.text
    assert not Season.objects.exists()


def test_a_name_that_differs_only_in_case_or_spaces_is_caught(desk, division):
    page = desk.post(f"{DESK}/teams/new/", {"name": " a "})
    assert "There is already one called “A”" in page.text
    assert Team.objects.count() == 4


def test_a_double_click_does_nothing_twice(desk):
    first, again = (
        desk.post(f"{DESK}/players/new/", {"name": "Ann", "csrfmiddlewaretoken": "one page"}) for _ in "12"
    )
    assert (first.url, Player.objects.count()) == (again.url, 1)
    desk.post(f"{DESK}/players/new/", {"name": "Ann", "csrfmiddlewaretoken": "another page"})
    assert Player.objects.count() == 2  # namesakes are allowed
    for _ in "12":
        desk.post(
            f"{DESK}/tokens/new/", {"label": "Site", "role": "reader", "csrfmiddlewaretoken": "one page"}
        )
    assert AccessKey.objects.count() == 1


def test_an_invitation_makes_one_secretary(desk, league):
    link = desk.post(f"{DESK}/secretaries/invite/", {"label": "Dot"}).context["secret"]
    account = {"first_name": "Dot", "email": "Dot@vale.example", "new_password": build.PASSWORD}
    dot, stranger = Client(), Client()
    assert dot.get(link).status_code == 200  # looking at it does not use it up

    assert dot.post(link, account).url == f"{DESK}/"

    stranger.post(link, account | {"email": "x@vale.example"})
    assert (get_user(dot).username, get_user(stranger).is_authenticated) == ("dot@vale.example", False)
    assert league.memberships.count() == 2


def test_somebody_who_is_signed_in_can_accept_an_invitation(desk, league):
    link = desk.post(f"{DESK}/secretaries/invite/", {"label": "Dot"}).context["secret"]
    dot = Client()
    dot.force_login(build.league("other").user)
    assert (dot.post(link).url, league.memberships.count()) == (f"{DESK}/", 2)


def test_people_see_only_their_own_leagues_desks(desk, league):
    build.league("other")
    assert [each.slug for each in desk.get("/desk/").context["leagues"]] == ["vale"]
    assert desk.get("/leagues/other/desk/teams/").status_code == 404


def test_the_last_secretary_cannot_be_removed(desk, league):
    page = desk.post(f"{DESK}/secretaries/{league.memberships.get().pk}/remove/")
    assert "needs a secretary" in page.text


def test_divisions_are_ranked_by_their_numbers_whatever_the_order_of_the_rows(desk):
    rows = "Team,Division\nAnchor,2\nBell,First\nCrown,2\nDrum,First\nEagle,Premier\nFox,Premier"
    desk.post(f"{DESK}/setup/", SETUP | {"teams": rows})
    assert [division.name for division in Competition.objects.all()] == ["Premier", "First", "Division 2"]


def test_a_pub_is_shared_however_its_teams_spell_it_and_the_preview_says_so(desk):
    preview = desk.post(
        f"{DESK}/setup/", SETUP | {"teams": "King's Head\nKings Head B\nThe Swan\nSwan B"}
    ).url
    build.settle()
    assert desk.get(preview).context["shared"] == {
        "King's Head": ["King's Head", "Kings Head B"],
        "The Swan": ["Swan B", "The Swan"],
    }
