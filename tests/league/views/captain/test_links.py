"""What a private link opens."""

import re
from datetime import date

import pytest

from league.models import AccessKey, Change, League, Player, Role
from league.services import people
from league.services.competitions import enter_teams
from league.services.cups import arrange_round, draw_round
from tests import build, cups
from tests.league.views.captain.helpers import FIVE_FOUR, page_of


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


def test_a_new_link_has_only_letters_and_digits_and_an_old_one_still_opens(fixture, secretary, client):
    link = {"role": Role.CAPTAIN, "kind": AccessKey.Kind.LINK, "team": fixture.home.team, "by": secretary}
    assert all(re.fullmatch("mtd_[a-z0-9]{32}", people.issue_key(**link)[1]) for _ in range(20))
    AccessKey.objects.filter(pk=AccessKey.objects.first().pk).update(digest=AccessKey.digest_of("mtd_Old_1-"))
    assert client.post("/leagues/vale/link/", {"link": "https://x/#mtd_Old_1-"}).status_code == 302


def test_a_copy_for_the_phone_uses_up_no_message(fixture, phone):
    phone.post(page_of(fixture), FIVE_FOUR)
    assert "has been sent" not in phone.get(page_of(fixture), headers={"X-Matador-Copy": "1"}).text
    assert "has been sent" in phone.get(page_of(fixture)).text


@pytest.mark.usefixtures("in_week_one")
def test_a_cup_tie_says_what_it_is_and_takes_its_place_by_its_play_by_date(fixture, secretary, phone):
    cup = cups.event(secretary, "knockout", [], entrants_are="squad")
    enter_teams(competition=cup.competition, teams=[fixture.home.team, fixture.away.team], by=secretary)
    draw_round(event=cup, number=1, by=secretary)
    final = cup.competition.rounds.get()
    final.has_two_legs, final.play_by = True, date(2026, 10, 10)
    arrange_round(changed=final, by=secretary)
    first, second = cup.competition.fixtures.order_by("id")
    cups.send(first, "6-3")

    listed = list(phone.get("/leagues/vale/captain/matches/").context["fixtures"])
    assert [match.day for match in listed[:4]] == [date(2026, 10, 1), date(2026, 10, 8), None, None]
    page = " ".join(phone.get(page_of(second)).text.split())
    assert f"{cup} · Final · second leg" in page
    assert f"First leg: {first.home} 6–3 {first.away}" in page
    assert "Play by Saturday 10 October 2026" in page
