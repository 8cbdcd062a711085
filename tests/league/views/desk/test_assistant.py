"""An assistant enters and settles results. That every other route refuses them is in tests/routes."""

import re

import pytest
from django.test import Client

from league.competition.matches import Side
from league.errors import Forbidden
from league.models import Membership, Registration, Role
from league.services import cups, fixtures, people, results
from league.services.results import Card, CardGame
from league.services.results.cards import Newcomer
from tests import build
from tests.cups import event
from tests.desk import address, send, words


@pytest.fixture
def assistant(secretary):
    return build.assistant(secretary)


@pytest.fixture
def helper(assistant):
    client = Client()
    client.force_login(assistant.user)
    return client


def invitation(desk):
    page = desk.post(address("desk-invite"), {"label": "Pat", "role": "assistant"})
    return re.search(r"/join/\w+/", page.text)[0]


def test_an_assistant_is_invited_and_lands_on_their_own_list(desk, league):
    newcomer, link = Client(), invitation(desk)
    assert "Become an assistant" in newcomer.get(link).text
    typed = {"first_name": "Pat", "email": "pat@vale.example", "new_password": build.PASSWORD}
    assert "As an assistant" in newcomer.post(link, typed, follow=True).text
    assert league.memberships.get(user__email="pat@vale.example").role == Role.ASSISTANT
    assert league.changes.first().sentence == "Joined as an assistant"


def test_a_secretary_who_tries_the_link_stays_one_and_does_not_use_it_up(desk):
    link = invitation(desk)
    assert "You are a secretary here already" in desk.post(link).text
    assert Membership.objects.get().role == Role.SECRETARY
    assert "Become an assistant" in Client().get(link).text


def test_an_assistant_settles_a_dispute(helper, assistant, fixture):
    for entry, score in ((fixture.home, "5-4"), (fixture.away, "4-5")):
        seen = build.fresh(fixture).revision
        results.record_result(
            fixture=fixture, card=build.score(score), revision=seen, by=build.captain(entry)
        )
    assert "Disputed 1 A v B" in words(helper.get(address("desk")))
    assert "This one is right" in helper.get(address("desk-match", fixture)).text
    assert send(helper, "desk-restore", fixture, revision=2, wanted=2, reason="Photo").is_done
    result = build.fresh(fixture).result
    assert (result.score, result.user) == ("4–5", assistant.user)


def test_every_link_on_an_assistants_pages_opens(helper, assistant, fixture, division):
    results.record_result(fixture=fixture, card=build.score("5-4"), revision=0, by=assistant)
    unplayed = build.match(division, "C", "D")
    for path in (
        address("desk"),
        address("desk-results"),
        *(address("desk-match", f) for f in (fixture, unplayed)),
    ):
        links = set(
            re.findall(r'(?:href|action)="(/leagues/vale/desk/[^"]*)"', helper.get(path, follow=True).text)
        )
        assert {link for link in links if helper.get(link, follow=True).status_code != 200} == set()


def test_an_assistant_finds_a_cups_tables_and_enters_a_result_there(helper, secretary):
    cup = event(secretary, "knockout", ["A", "B"])
    cups.draw_round(event=cup, number=1, by=secretary)
    tie = cup.competition.fixtures.get()
    assert f'href="{address("scorer", cup)}"' in helper.get(address("desk")).text
    assert address("scorer-match", cup, tie) in helper.get(address("scorer", cup)).text
    typed = {"revision": 0, "outcome": "played", "home_score": 200, "away_score": 40}
    assert send(helper, "scorer-match", cup, tie, **typed).is_done
    assert build.fresh(tie).result.score == "200–40"


def test_somebody_new_on_an_assistants_card_waits_for_a_secretary(assistant, fixture):
    home, away = (Newcomer("Ann"), Newcomer("Bea")), (Newcomer("Cy"), Newcomer("Di"))
    first = CardGame(line=1, home_players=home, away_players=away, winner=Side.HOME)
    card = Card(games=(first, *(CardGame(line=line, winner=Side.HOME) for line in range(2, 10))))
    results.record_result(fixture=fixture, card=card, revision=0, by=assistant)
    assert list(Registration.objects.values_list("is_approved", flat=True)) == [False] * 4


def test_the_services_refuse_an_assistant_anything_else(assistant, fixture):
    with pytest.raises(Forbidden):
        fixtures.postpone(fixture=fixture, by=assistant)
    with pytest.raises(Forbidden):
        people.sign_player(
            name="Ann", team=fixture.home.team, season=fixture.competition.season, by=assistant
        )
