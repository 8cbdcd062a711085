import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from league.models import AccessKey, Change, League, Player, Result
from league.services import people
from tests import build
from tests.build import fresh

FIVE_FOUR = {"revision": 0} | {f"game{n}_0_winner": "home" if n <= 5 else "away" for n in range(1, 10)}


def page_of(fixture):
    return f"/leagues/vale/captain/matches/{fixture.pk}/"


@pytest.fixture
def phone(fixture):
    return build.phone(fixture.home)


@pytest.mark.usefixtures("in_week_one")
def test_the_link_opens_the_teams_next_match_and_changes_nothing(division, phone):
    changes = Change.objects.count()
    first = division.fixtures.involving(division.entries.get(name="A").team_id).first()
    reply = phone.get("/leagues/vale/captain/", follow=True)
    assert (reply.context["fixture"], Change.objects.count()) == (first, changes)
    assert ("no-store" in reply["Cache-Control"], reply["Referrer-Policy"]) == (True, "same-origin")


def test_a_revoked_link_stops_working(fixture, phone, secretary):
    people.revoke_key(key=AccessKey.objects.get(), by=secretary)
    assert phone.post(page_of(fixture), FIVE_FOUR).status_code == 403


def test_a_link_shows_its_own_private_league_and_no_other(fixture, phone, client):
    build.league("other")
    League.objects.update(is_public=False)
    assert [phone.get(f"/leagues/{slug}/").status_code for slug in ("vale", "other")] == [200, 404]
    assert "Vale" not in client.get("/leagues/vale/link/").text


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
        ({"photo": SimpleUploadedFile("card.jpg", b"not a picture")}, "photo", "not a photo"),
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


def test_cards_that_differ_are_shown_side_by_side(fixture, phone):
    phone.post(page_of(fixture), FIVE_FOUR)
    page = build.phone(fixture.away).post(
        page_of(fixture), FIVE_FOUR | {"game5_0_winner": "away"}, follow=True
    )
    assert [(str(card["result"]), card["differing"]) for card in page.context["cards"]] == [
        ("5–4", {5}),
        ("4–5", {5}),
    ]


def test_a_walkover_is_claimed_for_the_other_captain_to_confirm(fixture, division, phone):
    phone.post(f"{page_of(fixture)}walkover/", {"revision": 0, "to": "us"})
    build.phone(fixture.away).post(f"{page_of(fixture)}confirm/", {"revision": 1})
    assert (fresh(fixture).result.outcome, build.points(division)["A"]) == ("walkover", 2)


def test_captains_see_each_others_details(fixture, phone):
    team = fixture.away.team
    team.captain = Player.objects.create(league=team.league, name="Ben", phone="01632 960001")
    team.save()
    assert "01632 960001" in phone.get("/leagues/vale/captain/contacts/").text


def test_a_team_that_has_left_sees_no_details_and_its_link_can_be_revoked(fixture, phone, desk, league):
    league.teams.update(captain=Player.objects.create(league=league, name="Ben", phone="01632 960001"))
    fixture.competition.fixtures.involving(fixture.home.team_id).delete()
    fixture.home.delete()
    assert "960001" not in phone.get("/leagues/vale/captain/contacts/").text
    assert f"/keys/{AccessKey.objects.get().pk}/revoke/" in desk.get("/leagues/vale/desk/captains/").text


def test_a_stale_card_can_be_sent_again_once_the_news_has_been_shown(fixture, phone):
    build.phone(fixture.home).post(page_of(fixture), FIVE_FOUR)
    refused = phone.post(page_of(fixture), six_three := FIVE_FOUR | {"game6_0_winner": "home"})
    phone.post(page_of(fixture), six_three | {"revision": refused.context["form"]["revision"].value()})
    assert ("is now: 5–4" in refused.text, fresh(fixture).latest.score) == (True, "6–3")
