import pytest

from tests import build

API = "/api/v1/leagues/vale"


@pytest.fixture
def api(league):
    return build.api(league)


def test_a_season_is_set_up_scheduled_and_rolled_over(api):
    season = api.post(f"{API}/seasons/", {"name": "One", "starts_on": "2026-10-01"}).json()["id"]
    division = api.post(f"{API}/competitions/", {"season": season, "name": "Top", "tier": 1}).json()["id"]
    for name in "AB":
        api.post(
            f"{API}/entries/",
            {"competition": division, "team": api.post(f"{API}/teams/", {"name": name}).json()["id"]},
        )
    api.post(f"{API}/blocked-dates/", {"season": season, "date": "2026-10-01"})

    asked = api.post(f"{API}/seasons/{season}/schedule/")
    assert (asked.status_code, asked.json()["state"]) == (202, "waiting")
    build.settle()
    assert api.post(f"{asked['Location']}publish/").json()["outcome"]["published"] is True

    starts = [f["starts_at"][:10] for f in api.get(f"{API}/fixtures/?ordering=-starts_at").json()["results"]]
    assert starts == ["2026-10-15", "2026-10-08"]
    assert (
        api.post(f"{API}/seasons/{season}/roll-over/", {"name": "Two", "starts_on": "2027-10-01"}).status_code
        == 202
    )
    assert [s["is_closed"] for s in api.get(f"{API}/seasons/").json()["results"]] == [False, True]


def test_a_withdrawal_and_a_penalty_move_the_table(api, division, fixture):
    api.post(f"{API}/entries/{fixture.home_id}/withdraw/", {"treatment": "award"})
    api.post(f"{API}/adjustments/", {"entry": fixture.away_id, "points": -0.5, "reason": "Late card"})
    assert build.points(division) == {"C": 4, "D": 4, "B": 3.5, "A": 0}
    api.post(f"{API}/entries/{fixture.home_id}/reinstate/")
    assert build.points(division)["C"] == 0


def test_a_clash_is_refused_unless_it_is_meant(api, division, fixture):
    url, busy = (
        f"{API}/fixtures/{fixture.pk}/rearrange/",
        {"starts_at": build.match(division, "A", "C").starts_at},
    )
    assert {error["code"] for error in api.post(url, busy).json()["errors"]} == {"clash"}
    assert api.post(url, busy | {"anyway": True}).status_code == 200


def test_a_friendly_is_recorded_and_removed(api, fixture):
    game = api.post(
        f"{API}/games/", {"players": build.squad(fixture.home, *"abcd"), "record": build.HOME_WIN}
    ).json()
    assert (game["scores"], game["fixture"], [seat["side"] for seat in game["appearances"]]) == (
        [205, 31],
        None,
        [0, 1, 0, 1],
    )
    assert api.delete(f"{API}/games/{game['id']}/").status_code == 204


def test_a_secretary_makes_a_token_and_revokes_it(api, league):
    made, reader = api.post(f"{API}/keys/", {"role": "reader", "label": "Site"}).json(), build.api()
    reader.credentials(HTTP_AUTHORIZATION=f"Bearer {made['secret']}")
    assert (reader.get(f"{API}/").status_code, made["secret"] in api.get(f"{API}/keys/").text) == (200, False)
    api.delete(f"{API}/keys/{made['id']}/")
    assert reader.get(f"{API}/").status_code == 401


def test_a_hidden_field_cannot_be_read_off_the_order(league):
    for name, phone in (("Ann", "9"), ("Ben", "1")):
        league.players.create(name=name, phone=phone)
    assert build.api().get(f"{API}/players/?ordering=phone").json()["results"][0]["name"] == "Ann"
