import pytest

from league.models import Role
from tests import build, cups

ROOT = "/api/v1/leagues/vale/"


@pytest.fixture
def call(league):
    client = build.api(league)

    def call(method, path, status=200, **body):
        response = getattr(client, method)(ROOT + path, body, format="json")
        assert response.status_code == status, response.content
        return response.json() if response.content else None

    return call


def test_a_swiss_is_run_into_a_knockout(call, secretary):
    season = build.season(secretary).pk
    swiss = call("post", "cups/", 201, season=season, name="Day", format="swiss", is_seeded=True)["id"]
    entered = call("post", f"cups/{swiss}/enter/", pasted="A & B\nC & D\nE & F\nG & H")
    assert call("post", f"cups/{swiss}/check-in/", entries=[entered[0]["id"]])[0]["is_checked_in"]
    assert call("patch", f"entrants/{entered[0]['id']}/", fixed_table=7)["has_left"] is False
    job = call("post", f"cups/{swiss}/pair/", 202, round=1)
    build.settle()
    assert call("get", f"jobs/{job['id']}/")["outcome"]["paired"]
    call("post", f"cups/{swiss}/clock/", 204, minutes=30)
    assert call("post", f"cups/{swiss}/pair/", 400, round=2)["errors"][0]["code"] == "results_missing"
    pairings = call("post", f"cups/{swiss}/swap/", one=entered[2]["id"], other=entered[3]["id"])
    assert [(p["table"], p["away"]["name"]) for p in pairings] == [(7, "G & H"), (1, "E & F")]
    for pairing in pairings:
        call(
            "put",
            f"fixtures/{pairing['id']}/result/",
            revision=pairing["revision"],
            home_score=200,
            away_score=50,
        )

    cup = call("post", "cups/", 201, season=season, name="Cup", format="knockout")["id"]
    call("post", f"cups/{cup}/qualify/", sources=[swiss], places=2)
    assert [ball["name"] for ball in call("get", f"cups/{cup}/hat/", round=1)] == ["A & B", "C & D"]
    assert call("post", f"cups/{cup}/draw/", round=1, ties=[[2, 1]])[0]["home"]["name"] == "C & D"
    [final] = call("get", "rounds/", competition=cup)["results"]
    assert call("patch", f"rounds/{final['id']}/", has_two_legs=True)["name"] == "Final"
    assert len(call("get", f"cups/{cup}/pairings/")) == 2
    assert call("post", f"cups/{cup}/undo/", round=1) == []
    build.settle()
    assert call("get", "ratings/")["count"] == 8


def test_a_correction_names_the_later_ties_and_can_take_them_away(call, secretary):
    cup = cups.event(secretary, "knockout", "ABC")
    _, semi, final = call("post", f"cups/{cup.pk}/draw/", round=1)
    build.play(cup.competition, "B 200-0 C", "A 200-0 B")
    card = {"fixture": semi["id"], "revision": 1, "home_score": 0, "away_score": 200}
    assert (
        f"match {final['id']}" in call("post", f"cups/{cup.pk}/correct/", 400, **card)["errors"][0]["detail"]
    )
    assert call("post", f"cups/{cup.pk}/correct/", undo=[final["id"]], **card)[2]["away"]["name"] == "C"


def test_an_events_format_is_settled_and_its_name_is_not(call, secretary):
    cup = cups.event(secretary, "knockout", "AB")
    call("patch", f"cups/{cup.pk}/", 400, format="swiss")
    assert call("patch", f"cups/{cup.pk}/", name="Shield", has_plate=True)["name"] == "Shield"
    assert "#mtd_" in call("post", f"cups/{cup.pk}/scorer/", 201)["link"]
    call("delete", f"cups/{cup.pk}/", 204)


def test_only_this_leagues_secretary_runs_an_event_and_only_with_its_own_rows(call, secretary, league):
    cup = cups.event(secretary, "swiss", "AB")
    other = build.league("other")
    stranger = cups.event(other, "swiss", "XY").competition.entries.first()
    scorer = build.api(league, Role.SCORER, competition=cup.competition)
    answers = [
        c.post(f"{ROOT}cups/{cup.pk}/pair/", {"round": 1})
        for c in (build.api(), scorer, build.api(other.league))
    ]
    assert [answer.status_code for answer in answers] == [401, 403, 403]
    call("post", f"cups/{cup.pk}/enter/", 400, teams=[stranger.team_id])
    call("patch", f"entrants/{stranger.pk}/", 404, seed=1)
