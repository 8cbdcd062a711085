from base64 import b64encode

import pytest

from league.models import Role
from tests import build

API = "/api/v1/leagues/vale"
FIVE_FOUR = {"revision": 0, "home_score": 5, "away_score": 4}


@pytest.fixture
def captains(fixture, league):
    return [build.api(league, Role.CAPTAIN, team=entry.team) for entry in (fixture.home, fixture.away)]


def test_a_card_is_sent_disputed_corrected_and_restored(fixture, league, captains):
    (home, away), secretary, match = captains, build.api(league), f"{API}/fixtures/{fixture.pk}"
    assert home.put(f"{match}/result/", FIVE_FOUR).json()["status"] == "submitted"
    assert home.post(f"{match}/confirm/", {"revision": 1}).status_code == 403
    assert away.post(f"{match}/dispute/", {"revision": 1, "reason": "Game 9"}).json()["status"] == "disputed"
    assert away.post(f"{match}/confirm/", {"revision": 1}).status_code == 409
    secretary.put(
        f"{match}/result/", {"revision": 2, "home_score": 4, "away_score": 5, "reason": "Saw the card"}
    )

    restored = secretary.post(f"{match}/restore/", {"revision": 3, "wanted": 1}).json()

    assert (restored["revision"], restored["result"]["home_score"]) == (4, 5)
    history = away.get(f"{match}/revisions/").json()["revisions"]
    assert [(r["step"], r["reason"]) for r in history] == [
        ("entered", ""), ("disputed", "Game 9"), ("entered", "Saw the card"), ("restored", ""),
    ]  # fmt: skip


def test_a_photo_goes_with_a_card_and_is_kept_from_others(fixture, division, league, captains):
    match = f"{API}/fixtures/{fixture.pk}"
    assert (
        captains[0].put(f"{match}/result/", FIVE_FOUR | {"photo": "é"}).json()["errors"][0]["attr"] == "photo"
    )
    captains[0].put(f"{match}/result/", FIVE_FOUR | {"photo": b64encode(build.photo()).decode()})
    third = build.api(league, Role.CAPTAIN, team=division.entries.get(name="C").team)
    replies = [client.get(f"{match}/revisions/1/photo/") for client in (captains[1], third, build.api())]
    assert [reply.status_code for reply in replies] == [200, 403, 401]


def test_a_new_date_is_proposed_and_accepted(fixture, captains):
    match, start = f"{API}/fixtures/{fixture.pk}", {"starts_at": "2099-01-06T20:00:00Z"}
    assert captains[0].post(f"{match}/propose-date/", start).json()["proposed_by"] == "home"
    assert (
        captains[1].post(f"{match}/answer-date/", start | {"accept": True}).json()["starts_at"]
        == start["starts_at"]
    )


def test_a_captain_signs_a_player_for_the_secretary_to_approve(fixture, league, captains):
    signing = {"name": "New Face", "team": fixture.home.team_id, "season": fixture.competition.season_id}
    assert captains[1].post(f"{API}/registrations/", signing).status_code == 403
    spell = captains[0].post(f"{API}/registrations/", signing).json()
    approve = f"{API}/registrations/{spell['id']}/approve/"
    assert (spell["is_approved"], captains[0].post(approve).status_code) == (False, 403)
    assert build.api(league).post(approve).json()["is_approved"] is True
