import pytest

from league.services import cups as services
from tests import build, cups
from tests.league.entering.helpers import EMAIL, ask, entrants, states, typed

FORMS, REQUESTS = "/api/v1/leagues/vale/entry-forms/", "/api/v1/leagues/vale/entry-requests/"


@pytest.fixture
def api(league):
    return build.api(league)


def error(reply):
    assert reply.status_code == 400
    return reply.json()["errors"][0]


def test_a_form_is_made_changed_and_deleted(api, secretary):
    event = cups.event(secretary, "swiss", ["Ann"])
    body = {"season": event.competition.season_id, "event": event.pk, "limit": 8}
    made = api.post(FORMS, body).json()
    assert (made["places"], made["why_closed"]) == ({"taken": 1, "free": 7, "asked_for": 0}, "")
    assert made["url"] == f"http://testserver/leagues/vale/enter/{made['id']}/"
    assert error(api.post(FORMS, body))["attr"] == "event"
    address = f"{FORMS}{made['id']}/"
    assert "closed" in api.patch(address, {"is_open": False}).json()["why_closed"]
    assert "cannot move" in error(api.patch(address, {"event": None}))["detail"]
    assert api.delete(address).status_code == 204


def test_a_season_has_one_form_and_a_group_none(api, teams, secretary):
    assert "already" in error(api.post(FORMS, {"season": teams.season_id}))["detail"]
    cup = cups.event(secretary, "knockout", "ABCDEF")
    services.make_groups(event=cup, count=2, by=secretary)
    for season, event in ((teams.season, cup.groups.first()), (build.season(secretary, "Next"), cup)):
        assert error(api.post(FORMS, {"season": season.pk, "event": event.pk}))["attr"] == "event"


def test_a_request_from_start_to_finish(api, pairs):
    body = {"form": pairs.pk, **typed(pairs, "Ann & Bob")}
    first, again = api.post(REQUESTS, body), api.post(REQUESTS, body)
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    address = f"{REQUESTS}{first.json()['id']}/"
    assert api.patch(address, {"partner": "Bo", "state": "accepted"}).json()["state"] == "waiting"
    assert api.post(f"{address}accept/").json()["state"] == "accepted"
    assert entrants(pairs) == ["Ann & Bo"]
    assert error(api.post(f"{address}decline/"))["code"] == "still_in"
    assert api.post(f"{address}put-back/").json()["team"] is None
    assert api.post(f"{address}decline/").json()["state"] == "declined"
    listed = api.get(REQUESTS, {"entry_form": pairs.pk, "state": "declined"}).json()["results"]
    assert [each["email"] for each in listed] == [EMAIL]
    assert (api.delete(address).status_code, states(pairs)) == (204, [])


@pytest.mark.parametrize(("field", "most"), [("partner", "é" * 120), ("phone", "1" * 40)])
def test_a_field_takes_its_most_and_no_more(api, pairs, field, most):
    address = f"{REQUESTS}{ask(pairs, 'Ann & Bob').pk}/"
    assert [api.patch(address, {field: value}).status_code for value in (most, most + "1")] == [200, 400]


def test_a_namesake_is_chosen_by_id_or_made_by_null(api, pairs, league):
    ann, *_others = (league.players.create(name=name) for name in ("Ann", "Ann", "Bob"))
    address = f"{REQUESTS}{ask(pairs, 'Ann & Bob').pk}/accept/"
    assert error(api.post(address))["code"] == "namesake"
    assert api.post(address, {"name": ann.pk, "partner": None}).json()["team"] == ann.member_of.get().pk
    assert league.players.filter(name="Bob").count() == 2


def test_teams_are_accepted_up_to_the_limit(api, teams, division):
    last = [ask(teams, f"Swan {letter}") for letter in "ABC"][-1]
    assert error(api.post(f"{FORMS}{teams.pk}/accept/"))["attr"] == "division"
    assert api.post(f"{FORMS}{teams.pk}/accept/", {"division": division.pk}).json() == {
        "accepted": 2,
        "said": [],
    }
    assert error(api.post(f"{REQUESTS}{last.pk}/accept/", {"division": division.pk}))["code"] == "full"
