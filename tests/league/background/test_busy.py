"""While a long write holds the lock, a request is told to try again, and a worker waits."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from league.models import League, Result
from league.services import deadlines, imports, patience, results
from tests import build
from tests.desk import address, words
from tests.league.imports.helpers import RIGHT, matches
from tests.locks import in_another_process, in_this_process, locked

pytestmark = pytest.mark.django_db(transaction=True)

BUSY = "Matador is busy storing something large"
SCORE = {"revision": 0, "home_score": 5, "away_score": 4}


@pytest.fixture(autouse=True)
def _short_of_patience(monkeypatch):
    monkeypatch.setattr(patience, "SECONDS", 0.1)


@pytest.mark.parametrize("how", [in_this_process, in_another_process])
def test_every_door_says_to_try_again_and_the_same_card_is_then_stored(fixture, league, desk, how):
    api, phone = build.api(league), build.phone(fixture.home)
    result = f"/api/v1/leagues/vale/fixtures/{fixture.pk}/result/"
    card = {f"game{n}_0_winner": "home" for n in range(1, 10)} | {"revision": 0}
    with locked(league, how):
        replies = [
            api.put(result, SCORE),
            phone.post(address("captain-match", fixture), card, headers={"X-Requested-With": "matador-card"}),
            phone.post(address("captain-match", fixture), card),
            desk.post(address("desk-new-club"), {"name": "The Lamb", "capacity": 1}),
        ]
        assert desk.get(address("table", fixture.competition)).status_code == 200
    assert [(reply.status_code, reply["Retry-After"]) for reply in replies] == [(503, "5")] * 4
    assert BUSY in replies[0].data["errors"][0]["detail"]
    assert replies[1].json() == {"busy": True}
    assert (BUSY in words(replies[3]), 'value="The Lamb"' in replies[3].text) == (True, True)
    assert not Result.objects.exists()
    assert api.put(result, SCORE).status_code == 200


def test_a_button_or_the_admin_offers_to_send_what_was_typed_again(fixture, league, admin_client):
    results.record_result(
        fixture=fixture, card=build.score("5-4"), revision=0, by=build.captain(fixture.home)
    )
    sent = [
        (build.phone(fixture.away), address("captain-dispute", fixture), {"revision": 1, "reason": "We won"}),
        (admin_client, "/admin/league/club/add/", {"league": league.pk, "name": "We won", "capacity": 1}),
    ]
    with locked(league):
        pages = [client.post(url, typed) for client, url, typed in sent]
    for (client, url, _), page in zip(sent, pages, strict=True):
        assert (page.status_code, "Try again</button>" in page.text) == (503, True)
        again = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
        assert client.post(url, again).status_code == 302
    assert (build.fresh(fixture).latest.reason, league.clubs.filter(name="We won").count()) == ("We won", 1)


def test_only_the_first_request_waits_and_a_success_restores_patience(fixture, league):
    api, lock = build.api(league), league.pk if connection.vendor == "postgresql" else None

    def patience_after_a_card():
        api.put(f"/api/v1/leagues/vale/fixtures/{fixture.pk}/result/", SCORE)
        api.get(address("table", fixture.competition))
        with patience.impatiently():
            return patience.seconds_for(lock)

    with locked(league):
        assert patience_after_a_card() == patience.BRIEF_SECONDS
    assert patience_after_a_card() == patience.SECONDS


def test_a_write_that_belongs_to_no_league_waits_only_on_sqlite(client, secretary):
    with locked(secretary.league):
        reply = client.post("/sign-in/", {"username": "sec@vale.example", "password": build.PASSWORD})
    assert build.PASSWORD not in reply.text
    assert (reply.status_code, BUSY in reply.text) == (
        (503, True) if connection.vendor == "sqlite" else (302, False)
    )


def test_a_worker_waits_its_turn(fixture, secretary):
    def send():
        with closing(connection):
            results.record_result(fixture=fixture, card=build.score("5-4"), revision=0, by=secretary)

    with ThreadPoolExecutor(1) as worker, locked(secretary.league):
        sending = worker.submit(send)
        with pytest.raises(TimeoutError):
            sending.result(timeout=5 * patience.SECONDS)
    sending.result()
    assert Result.objects.count() == 1


def test_the_sweep_passes_over_a_busy_league_and_comes_back(fixture, league):
    League.objects.update(confirmation="automatic")
    results.record_result(
        fixture=fixture, card=build.score("5-4"), revision=0, by=build.captain(fixture.home)
    )
    Result.objects.update(created_at=timezone.now() - timedelta(days=9))
    with locked(league):
        deadlines.meet_deadlines()
    assert build.fresh(fixture).result is None
    deadlines.meet_deadlines()
    assert build.fresh(fixture).result.score == "5–4"


@pytest.mark.parametrize(("is_overtaken", "under_the_lock"), [(False, [False]), (True, [False, True])])
def test_an_import_is_planned_again_under_the_lock_only_if_overtaken(
    secretary, monkeypatch, is_overtaken, under_the_lock
):
    plans, plan_results = [], imports.steps.PLANNERS["results"]

    def planning(plan, rows):
        plans.append(connection.in_atomic_block)
        plan_results(plan, rows)
        if is_overtaken and len(plans) == 1:
            build.team(secretary, "Bell")

    monkeypatch.setitem(imports.steps.PLANNERS, "results", planning)
    imports.receive(
        name="a.csv", content=RIGHT.encode(), choices=imports.Choices(), at_once=True, by=secretary
    )
    build.settle()
    assert (plans, len(matches(secretary.league)), secretary.league.teams.count()) == (under_the_lock, 6, 4)
