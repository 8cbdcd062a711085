"""Filling in and sending the card."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from league.models import Player, Result
from tests import build
from tests.build import fresh
from tests.league.views.captain.helpers import FIVE_FOUR, page_of


def test_the_line_up_is_dealt_round_the_tables_and_offered_again_next_time(fixture, division, phone):
    ours, theirs = build.squad(fixture.home, *"abcdef"), build.squad(fixture.away, *"uvwxyz")
    picks = {f"home_{n}": pk for n, pk in enumerate(ours)} | {f"away_{n}": pk for n, pk in enumerate(theirs)}

    phone.post(page_of(fixture), FIVE_FOUR | picks | {"line9_home_1": ours[0]})

    tables = [" v ".join(game.sides) for game in fresh(fixture).latest.games.all()]
    assert (tables[0], tables[3], tables[8], len(set(tables))) == (
        "a & b v u & v",
        "a & b v w & x",
        "e & a v w & x",
        9,
    )
    offered = phone.get(page_of(build.match(division, "C", "A"))).context["form"]
    assert [offered[f"away_{n}"].value() for n in range(6)] == ours


def test_a_player_is_signed_on_the_night_only_if_the_card_is_accepted(fixture, phone):
    card = FIVE_FOUR | {"home_0": "new", "home_0_new": "New Face"}
    phone.post(page_of(fixture), card | {"game1_0_home_score": "3"})
    assert not Player.objects.exists()
    for _ in range(2):
        phone.post(page_of(fixture), card)
    assert (Player.objects.get().registrations.get().is_approved, Result.objects.count()) == (False, 1)


@pytest.mark.parametrize(
    ("typed", "field", "said"),
    [
        ({"game7_0_winner": ""}, "game7_0_winner", "Tap the side that won"),
        ({"game3_0_record": build.record("out A; pips B 500; pips D 1")}, "game3_0_record", "500"),
        ({"game2_0_home_score": "50", "game2_0_away_score": "7"}, "game2_0_home_score", "the game is to 200"),
        ({"home_0": "new"}, "home_0_new", "Type the new player"),
        ({"photo": SimpleUploadedFile("card.jpg", b"not a picture")}, "photo", "not a picture"),
    ],
)
def test_a_fault_is_shown_beside_its_field_and_the_rest_of_the_card_is_kept(
    fixture, phone, typed, field, said
):
    form = phone.post(page_of(fixture), FIVE_FOUR | typed).context["form"]
    assert (list(form.errors), said in form.errors[field][0]) == ([field], True)
    assert (form["game9_0_winner"].value(), Result.objects.count()) == ("away", 0)


def test_a_photo_is_seen_only_by_the_two_captains_and_the_secretary(fixture, division, phone, desk):
    phone.post(page_of(fixture), FIVE_FOUR | {"photo": SimpleUploadedFile("card.jpg", build.photo())})
    url = f"/leagues/vale/photos/{fresh(fixture).latest_id}.jpg"
    viewers = [phone, build.phone(fixture.away), desk, build.phone(division.entries.get(name="C")), Client()]
    assert [viewer.get(url).status_code for viewer in viewers] == [200, 200, 200, 404, 404]


def test_a_stale_card_can_be_sent_again_once_the_news_has_been_shown(fixture, phone):
    build.phone(fixture.home).post(page_of(fixture), FIVE_FOUR)
    refused = phone.post(page_of(fixture), six_three := FIVE_FOUR | {"game6_0_winner": "home"})
    phone.post(page_of(fixture), six_three | {"revision": refused.context["form"]["revision"].value()})
    assert ("is now: 5–4" in refused.text, fresh(fixture).latest.score) == (True, "6–3")


def test_only_the_cards_own_script_gets_an_acknowledgement_in_place_of_a_redirect(fixture, phone, client):
    script, desk_card = {"X-Requested-With": "matador-card"}, f"/leagues/vale/desk/matches/{fixture.pk}/card/"
    assert phone.post(page_of(fixture), FIVE_FOUR, headers=script).json() == {
        "arrived": True,
        "onward": page_of(fixture),
    }
    assert phone.post(page_of(fixture), FIVE_FOUR, headers={"X-Requested-With": "fetch"}).status_code == 302
    assert client.post(desk_card, FIVE_FOUR, headers=script).status_code == 403


@pytest.mark.parametrize("typed", ["Ben Archer", "ben  archer", "Ben Archre"])
def test_the_secretary_is_told_that_a_signing_may_be_another_teams_player(
    fixture, division, phone, desk, typed
):
    [ben] = build.squad(division.entries.get(name="C"), "Ben Archer")
    phone.post(page_of(fixture), FIVE_FOUR | {"home_0": "new", "home_0_new": typed})
    to_do = desk.get("/leagues/vale/desk/").text
    assert "Ben Archer already plays for C." in to_do

    address = re.search(r'href="([^"]*duplicate=\d+)"', to_do)[1]
    same = {"duplicate": desk.get(address).context["form"]["duplicate"].value()}
    desk.post(address, same | {"confirm": desk.post(address, same).context["confirm"]})
    assert [(str(spell.team), spell.ends_on) for spell in Player.objects.get(pk=ben).registrations.all()] == [
        ("C", None)
    ]
    assert "Ben Archer was not registered with A" in desk.get("/leagues/vale/desk/").text
