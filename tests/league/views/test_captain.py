import re
from datetime import date, timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

import games
from league.models import AccessKey, Change, Fixture, League, Player, Result, Role
from league.services import fixtures, people
from league.services.competitions import enter_teams
from league.services.cups import arrange_round, draw_round
from tests import build, cups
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
    assert [str(card["result"]) for card in page.context["cards"]] == ["5–4", "4–5"]
    assert page.text.count('class="differs"') == 2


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


def said(reply):
    return [(message.level_tag, str(message)) for message in reply.context["messages"]]


def test_a_new_link_has_only_letters_and_digits_and_an_old_one_still_opens(fixture, secretary, client):
    link = {"role": Role.CAPTAIN, "kind": AccessKey.Kind.LINK, "team": fixture.home.team, "by": secretary}
    assert all(re.fullmatch("mtd_[a-z0-9]{32}", people.issue_key(**link)[1]) for _ in range(20))
    AccessKey.objects.filter(pk=AccessKey.objects.first().pk).update(digest=AccessKey.digest_of("mtd_Old_1-"))
    assert client.post("/leagues/vale/link/", {"link": "https://x/#mtd_Old_1-"}).status_code == 302


def test_only_the_cards_own_script_gets_an_acknowledgement_in_place_of_a_redirect(fixture, phone, client):
    script, desk_card = {"X-Requested-With": "matador-card"}, f"/leagues/vale/desk/matches/{fixture.pk}/card/"
    assert phone.post(page_of(fixture), FIVE_FOUR, headers=script).json() == {
        "arrived": True,
        "onward": page_of(fixture),
    }
    assert phone.post(page_of(fixture), FIVE_FOUR, headers={"X-Requested-With": "fetch"}).status_code == 302
    assert client.post(desk_card, FIVE_FOUR, headers=script).status_code == 403


def test_a_copy_for_the_phone_uses_up_no_message(fixture, phone):
    phone.post(page_of(fixture), FIVE_FOUR)
    assert "has been sent" not in phone.get(page_of(fixture), headers={"X-Matador-Copy": "1"}).text
    assert "has been sent" in phone.get(page_of(fixture)).text


def test_a_card_begun_before_a_swap_comes_back_with_each_teams_own_part(fixture, phone, secretary):
    [ann] = build.squad(fixture.home, "Ann")
    begun = FIVE_FOUR | {"sides": phone.get(page_of(fixture)).context["form"]["sides"].value(), "home_0": ann}
    begun |= {
        "game1_0_record": build.HOME_WIN + "Score: 205 31",
        "game2_0_home_score": 200,
        "game2_0_away_score": 9,
    }
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)

    form = phone.post(page_of(fixture), begun).context["form"]
    assert (list(form.errors), fresh(fixture).has_card) == (["__all__"], False)
    verdict = games.replay(form["game1_0_record"].value())
    assert (verdict.valid, verdict.scores, verdict.names[1]) == (True, (31, 205), "A's name")

    phone.post(page_of(fixture), form.data.dict())
    card = fresh(fixture).latest
    assert (card.score, card.games.all()[0].sides[1], card.games.all()[1].scores) == ("4–5", "Ann", [9, 200])


def test_after_a_swap_each_game_keeps_its_players_though_the_rotas_differ(fixture, phone, secretary):
    ours, theirs = build.squad(fixture.home, *"abcdef"), build.squad(fixture.away, *"uvwxyz")
    picks = {f"home_{n}": pk for n, pk in enumerate(ours)} | {f"away_{n}": pk for n, pk in enumerate(theirs)}
    begun = FIVE_FOUR | picks | {"sides": f"{fixture.home_id}-{fixture.away_id}"}
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    phone.post(page_of(fixture), phone.post(page_of(fixture), begun).context["form"].data.dict())
    tables = [" v ".join(game.sides) for game in fresh(fixture).latest.games.all()]
    assert (tables[3], tables[8]) == ("w & x v a & b", "w & x v e & f")


def test_both_captains_photos_can_be_seen(fixture, phone, desk):
    for each in (phone, build.phone(fixture.away)):
        each.post(page_of(fixture), FIVE_FOUR | {"photo": SimpleUploadedFile("card.jpg", build.photo())})
    page = desk.get(f"/leagues/vale/desk/matches/{fixture.pk}/").text
    assert set(re.findall(r"photos/(\d+)", page)) == {str(result.pk) for result in fixture.revisions.all()}


def test_the_desks_score_is_turned_round_too(fixture, desk, secretary):
    typed = {"revision": 0, "sides": f"{fixture.home_id}-{fixture.away_id}", "outcome": "awarded home"}
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    form = desk.post(
        f"/leagues/vale/desk/matches/{fixture.pk}/", typed | {"home_score": 7, "away_score": 2}
    ).context["form"]
    assert [form[name].value() for name in ("home_score", "away_score", "outcome")] == [
        "2",
        "7",
        "awarded away",
    ]


def test_and_so_is_a_row_of_the_weeks_results(fixture, desk, secretary):
    row = {"revision": 0, "sides": f"{fixture.home_id}-{fixture.away_id}", "home_score": 7, "away_score": 2}
    week = reverse("desk-week", args=["vale", fixture.day])
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    refused = desk.post(week, {f"{fixture.pk}.{name}": value for name, value in row.items()})
    assert ("swapped" in refused.text, fresh(fixture).has_card) == (True, False)
    desk.post(week, refused.context["form"].data.dict())
    assert fresh(fixture).result.score == "2–7"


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


@pytest.mark.usefixtures("in_week_one")
class TestANewDate:
    @pytest.fixture
    def answer(self, fixture, phone):
        """To a date that the home side has proposed."""
        proposal = {"day": "2026-10-20", "time": "20:00"}
        phone.post(f"{page_of(fixture)}new-date/", proposal, follow=True)
        seen = {"starts_at": fresh(fixture).proposed_start.isoformat()}
        return lambda by, **more: by.post(f"{page_of(fixture)}new-date/answer/", seen | more, follow=True)

    def test_it_shows_its_year_and_one_years_away_is_questioned(self, fixture, phone, answer):
        assert "Tuesday 20 October 2026, 20:00" in build.phone(fixture.away).get(page_of(fixture)).text
        reply = phone.post(f"{page_of(fixture)}new-date/", {"day": "2072-10-20", "time": "20:00"})
        assert ("in 2072, more than" in reply.text, fresh(fixture).proposed_start.year) == (True, 2026)
        phone.post(
            reply.request["PATH_INFO"],
            reply.context["form"].data.dict() | {"confirm": reply.context["confirm"]},
        )
        assert "in 2072, more than" in build.phone(fixture.away).get(page_of(fixture)).text

    def test_taking_it_back_too_late_says_that_it_was_agreed(self, fixture, phone, answer):
        answer(build.phone(fixture.away), accept="on")
        assert said(answer(phone)) == [
            ("info", "That date had been agreed already. The match is on Tuesday 20 October 2026, 20:00.")
        ]

    def test_the_proposer_is_told_of_a_no_until_another_is_proposed(self, fixture, phone, answer):
        theirs, news = build.phone(fixture.away), "the date that you proposed, Tuesday 20 October 2026, is no"
        assert news not in answer(theirs).text
        assert news in phone.get("/leagues/vale/captain/", follow=True).text
        assert news in phone.get("/leagues/vale/captain/matches/").text
        phone.post(f"{page_of(fixture)}new-date/", {"day": "2026-10-27", "time": "20:00"})
        assert news not in phone.get(page_of(fixture)).text

    def test_one_that_has_passed_cannot_be_accepted(self, fixture, answer, monkeypatch):
        later = timezone.now() + timedelta(days=20)
        monkeypatch.setattr(timezone, "now", lambda: later)
        reply = answer(build.phone(fixture.away), accept="on")
        assert (said(reply), ">Accept<" in reply.text) == ([("error", "That date has passed.")], False)
        assert not Fixture.objects.filter(is_rearranged=True).exists()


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
