import pytest

from league.models import League, Player, Role
from tests import build

API = "/api/v1/leagues/vale"


@pytest.mark.parametrize(
    ("resource", "count"),
    {
        "clubs": 4,
        "players": 0,
        "teams": 4,
        "seasons": 1,
        "competitions": 1,
        "fixtures": 12,
        "jobs": 1,
    }.items(),
)
def test_a_list_holds_its_own_leagues_rows(division, league, resource, count):
    build.division(build.league("other"), "X", "Y")
    listed = build.api(league).get(f"{API}/{resource}/").json()
    assert (list(listed), listed["count"]) == (["count", "next", "previous", "results"], count)


def test_fixtures_are_filtered_and_take_few_queries(division, secretary, django_assert_num_queries):
    other = build.division(secretary, "X", "Y", name="Division 2")
    build.play(other, "X 5-4 Y")
    with django_assert_num_queries(3):
        listed = build.api().get(f"{API}/fixtures/", {"competition": other.pk}).json()["results"]
    assert {
        (f["home"]["name"], f["revision"], f["result"] and f["result"]["home_score"]) for f in listed
    } == {
        ("X", 1, 5),
        ("Y", 0, None),
    }
    assert listed[0]["starts_at"] == "2026-10-01T19:30:00Z"


def test_contact_details_are_for_secretaries_only(league):
    Player.objects.create(league=league, name="Ann", phone="01632 960123")
    clients = [
        build.api(),
        build.api(league, Role.READER),
        build.api(build.league("other").league),
        build.api(league),
    ]
    assert ["960123" in client.get(f"{API}/players/").text for client in clients] == [
        False,
        False,
        False,
        True,
    ]


def test_a_private_league_needs_one_of_its_own_tokens(division, league):
    League.objects.update(is_public=False)
    clients = [build.api(), build.api(build.league("other").league), build.api(league, Role.READER)]
    for path in ("/", "/teams/", f"/competitions/{division.pk}/standings/"):
        assert [client.get(API + path).status_code for client in clients] == [404, 404, 200]


def test_a_team_is_made_and_changed(league):
    client = build.api(league)
    club = client.post(f"{API}/clubs/", {"name": "Crown"}).json()
    team = client.post(f"{API}/teams/", {"name": "Crown  A", "club": club["id"]}).json()
    assert client.patch(f"{API}/teams/{team['id']}/", {"is_archived": True}).json()["name"] == "Crown A"
    assert client.post(f"{API}/teams/", {"name": "crown a"}).json()["errors"][0]["attr"] == "name"


def test_another_leagues_id_in_a_body_is_refused(league):
    theirs = build.team(build.league("other"), "X")
    reply = build.api(league).post(f"{API}/teams/", {"name": "A", "club": theirs.club_id})
    assert (reply.status_code, reply.json()["errors"][0]["attr"]) == (400, "club")


def test_changing_the_points_moves_the_table(division, league):
    build.play(division, "A 5-4 B")
    build.api(league).patch(f"{API}/competitions/{division.pk}/", {"win": 3, "per_game": 0.5})
    assert build.points(division) == {"A": 5.5, "B": 2, "C": 0, "D": 0}


def test_an_unknown_route_answers_in_the_shape_of_every_error(league):
    reply = build.api().get(f"{API}/nothing/")
    assert (reply.status_code, reply.json()["errors"][0]["code"]) == (404, "not_found")
