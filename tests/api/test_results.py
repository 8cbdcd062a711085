import pytest

from league.models import AccessKey, Result, Role
from league.services.people import revoke_key
from tests import build

FIVE_FOUR = {"revision": 0, "home_score": 5, "away_score": 4}


def put(client, fixture, body):
    return client.put(f"/api/v1/leagues/vale/fixtures/{fixture.pk}/result/", body)


def table(division):
    return build.api().get(f"/api/v1/leagues/vale/competitions/{division.pk}/standings/")


def test_a_result_goes_in_and_the_table_comes_out(fixture, league, division):
    reply = put(build.api(league), fixture, {"revision": 0, "home_score": 5.5, "away_score": "3.5"})
    assert (reply.status_code, reply.json()["revision"]) == (200, 1)
    assert b'"home_score":5.5,"away_score":3.5' in reply.content
    assert table(division).json()["stale"] is True

    build.settle()

    top = table(division).json()["rows"][0]
    assert top["team"] == {"id": fixture.home.team_id, "name": "A"}
    figures = [
        top[name] for name in ("position", "played", "won", "drawn", "lost", "for", "against", "points")
    ]
    assert str(figures) == "[1, 1, 1, 0, 0, 5.5, 3.5, 2]"


def test_a_card_of_games_is_refereed_and_read_back(fixture, league):
    games = [{"record": build.HOME_WIN}, *[{"winner": "away"}] * 8]
    result = put(build.api(league), fixture, {"revision": 0, "games": games}).json()["result"]
    assert (result["home_score"], result["away_score"], result["games"][0]["home_score"]) == (1, 8, 205)
    assert put(build.api(league), fixture, result).json()["revision"] == 1


def test_a_repeat_is_200_and_a_stale_write_409_with_the_current_state(fixture, league):
    client = build.api(league)
    assert [put(client, fixture, FIVE_FOUR).status_code for _ in range(2)] == [200, 200]

    reply = put(client, fixture, FIVE_FOUR | {"home_score": 3})

    assert (reply.status_code, reply.json()["errors"][0]["code"]) == (409, "stale")
    assert (reply.json()["current"]["revision"], reply.json()["current"]["result"]["home_score"]) == (1, 5)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (FIVE_FOUR | {"home_score": -1}, "home_score"),
        (FIVE_FOUR | {"away_score": 1e9}, "away_score"),
        (FIVE_FOUR | {"away_score": "NaN"}, "away_score"),
        (FIVE_FOUR | {"away_score": 0.333}, "away_score"),
        ({"home_score": 5, "away_score": 4}, "revision"),
        ({"revision": 0}, "home_score"),
        (FIVE_FOUR | {"games": [{"winner": "home"}] * 9}, "home_score"),
        ({"revision": 0, "games": [{"record": build.record("A 6-4\nB R5-5")}]}, "games.0.record"),
        ([], "non_field_errors"),
    ],
)
def test_bad_input_names_its_field_and_stores_nothing(fixture, league, body, field):
    reply = put(build.api(league), fixture, body)
    assert (reply.status_code, [error["attr"] for error in reply.json()["errors"]]) == (400, [field])
    assert not Result.objects.exists()


def test_only_the_leagues_own_live_writing_token_may_write(fixture, league, secretary):
    revoked = build.api(league)
    revoke_key(key=AccessKey.objects.get(), by=secretary)
    clients = [build.api(), revoked, build.api(build.league("other").league), build.api(league, Role.READER)]
    assert [put(client, fixture, FIVE_FOUR).status_code for client in clients] == [401, 401, 403, 403]
    assert not Result.objects.exists()
