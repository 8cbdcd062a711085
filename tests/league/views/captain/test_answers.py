"""What each party is shown of a card, and told of their answer."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from league.models import Change, Fixture, League, Result, Role
from tests import build
from tests.build import fresh
from tests.league.views.captain.helpers import FIVE_FOUR, page_of, said


def test_cards_that_differ_are_shown_side_by_side(fixture, phone):
    phone.post(page_of(fixture), FIVE_FOUR)
    page = build.phone(fixture.away).post(
        page_of(fixture), FIVE_FOUR | {"game5_0_winner": "away"}, follow=True
    )
    assert [str(card["result"]) for card in page.context["cards"]] == ["5–4", "4–5"]
    assert page.text.count('class="differs"') == 2


def test_a_walkover_is_claimed_for_the_other_captain_to_confirm(fixture, division, phone):
    phone.post(f"{page_of(fixture)}walkover/", {"revision": 0, "to": "us"})
    build.phone(fixture.away).post(f"{page_of(fixture)}confirm/", {"revision": 1})
    assert (fresh(fixture).result.outcome, build.points(division)["A"]) == ("walkover", 2)


def test_both_captains_photos_can_be_seen(fixture, phone, desk):
    for each in (phone, build.phone(fixture.away)):
        each.post(page_of(fixture), FIVE_FOUR | {"photo": SimpleUploadedFile("card.jpg", build.photo())})
    page = desk.get(f"/leagues/vale/desk/matches/{fixture.pk}/").text
    assert set(re.findall(r"photos/(\d+)", page)) == {str(result.pk) for result in fixture.revisions.all()}


def test_games_added_to_a_result_are_put_to_the_other_captain_and_are_no_dispute(
    fixture, division, phone, client
):
    build.play(division, "A 5-4 B")
    phone.post(page_of(fixture), FIVE_FOUR | {"revision": 1})
    assert "disputed" not in client.get(fixture.get_absolute_url()).text
    theirs = build.phone(fixture.away)
    assert "needs your answer" in theirs.get("/leagues/vale/captain/matches/").text
    assert "Confirm their card" in theirs.get(page_of(fixture)).text
    theirs.post(f"{page_of(fixture)}dispute/", {"revision": 2, "reason": "No"})
    assert "This result is disputed" in client.get(fixture.get_absolute_url()).text


@pytest.mark.usefixtures("in_week_one")
def test_both_captains_the_secretary_and_the_api_see_when_a_card_will_count(fixture, phone, desk, league):
    League.objects.update(confirmation="automatic")
    phone.post(page_of(fixture), FIVE_FOUR)
    Result.objects.update(created_at=timezone.now())
    Fixture.objects.update(starts_at=timezone.now())
    pages = [each.get(page_of(fixture)) for each in (phone, build.phone(fixture.away))]
    pages.append(desk.get(f"/leagues/vale/desk/matches/{fixture.pk}/"))
    assert all("it counts from Sunday 4 October 2026, 13:00." in page.text for page in pages)
    history = build.api(league).get(f"/api/v1/leagues/vale/fixtures/{fixture.pk}/revisions/").json()
    assert history["counts_at"].startswith("2026-10-04T1")


def test_a_claim_is_taken_back_on_the_phone_or_by_the_api(fixture, phone, league):
    phone.post(f"{page_of(fixture)}walkover/", {"revision": 0, "to": "us"})
    assert "Take back our card" in phone.get(page_of(fixture)).text
    reply = phone.post(f"{page_of(fixture)}take-back/", {"revision": 1}, follow=True)
    assert said(reply) == [("success", "Taken back. A v B has no result.")]
    phone.post(page_of(fixture), FIVE_FOUR | {"revision": 2})
    api = build.api(league, Role.CAPTAIN, team=fixture.home.team)
    assert (
        api.post(f"/api/v1/leagues/vale/fixtures/{fixture.pk}/withdraw/", {"revision": 3}).json()["revision"]
        == 4
    )
    assert (fresh(fixture).has_card, Change.objects.filter(kind="result.withdrawn").count()) == (False, 2)


def test_confirming_again_after_the_match_was_voided_says_so(fixture, phone, desk):
    build.phone(fixture.away).post(page_of(fixture), FIVE_FOUR)
    phone.post(f"{page_of(fixture)}confirm/", {"revision": 1}, follow=True)
    desk.post(
        f"/leagues/vale/desk/matches/{fixture.pk}/", {"revision": 2, "outcome": "void", "reason": "Ringers"}
    )
    reply = phone.post(f"{page_of(fixture)}confirm/", {"revision": 1}, follow=True)
    assert said(reply) == [("info", "That had arrived already. The result of A v B is: Void.")]


def test_the_second_captains_reason_is_shown_beside_the_firsts(fixture, division, phone, desk):
    build.play(division, "A 5-4 B")
    for each, reason in [(phone, "It was 6-3"), (build.phone(fixture.away), "It was 4-5")]:
        each.post(f"{page_of(fixture)}dispute/", {"revision": 1, "reason": reason})
    page = desk.get(f"/leagues/vale/desk/matches/{fixture.pk}/")
    assert [remark.reason for remark in page.context["remarks"]] == ["It was 6-3", "It was 4-5"]
