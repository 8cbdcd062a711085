"""A card in sections, through each form."""

import pytest
from django.urls import reverse

from league import presets
from league.competition.cards import CardFormat, Line
from league.models import Change
from league.queries import reminders
from league.services import fixtures
from tests import build, cups
from tests.build import fresh
from tests.desk import address, send, words
from tests.doors import REMOVAL, WALKOVER, Admin, Desk, Scorer, WeekForm, boxes_for
from tests.league.views.captain.helpers import FIVE_FOUR, page_of, play_as, sent_again, tapped

PAGES = [Desk, WeekForm, Admin, Scorer]
SIX_ALL = "6–6 (Darts 5–2, Dominoes 1–4)"
CARD = {"revision": 0} | tapped("HHHHHAAHAAAA")


@pytest.fixture
def door(request, secretary, tmp_path):
    return request.param(secretary, tmp_path)


@pytest.fixture
def match(secretary):
    """Of an event, so that a scorer can enter it too."""
    cups.pair(swiss := cups.event(secretary, "swiss", "AB", "squad"))
    return play_as(build.match(swiss.competition, "A", "B"), "darts-and-dominoes")


@pytest.fixture
def fixture(fixture):
    return play_as(fixture, "darts-and-dominoes")


@pytest.mark.parametrize("door", PAGES, indirect=True)
def test_each_page_takes_a_score_for_each_section_and_keeps_the_games_behind_it(door, match, desk):
    send(desk, "desk-card", match, **CARD)
    form = door.browser(match).get(door.address(match)).context["form"]
    assert [str(field.value()) for field in form if field.name.endswith("_score")] == list("5214")
    assert "Nothing has changed." in door.enter(match, "5-2 1-4")
    assert fresh(match).result.games.count() == 12

    assert "A new score replaces the card" in door.enter(match, "4-3 2-3")
    assert str(fresh(match).result) == "6–6 (Darts 4–3, Dominoes 2–3)"
    door.enter(match, REMOVAL)
    assert fresh(match).result is None
    door.enter(match, WALKOVER)
    assert fresh(match).result.awarded_to == "home"


@pytest.mark.parametrize("door", PAGES, indirect=True)
def test_each_page_says_what_is_wrong_with_a_section(door, match):
    assert "Give the score in Dominoes too." in door.enter(match, "5-2 -")
    assert "Give both scores in Dominoes." in door.enter(match, "5-2 1-")
    assert "That makes 7 games in Dominoes, which has only 5." in door.enter(match, "3-2 5-2")
    assert not fresh(match).has_card


@pytest.mark.parametrize("route", ["desk-match", "desk-card"])
def test_a_card_from_before_the_sections_is_saved_as_it_is_or_given_them(fixture, desk, route):
    send(desk, "desk-card", play_as(fixture, "nine-pairs"), **FIVE_FOUR)
    typed = sent_again(desk.get(address(route, play_as(fixture, "darts-and-dominoes"))))
    assert "Nothing has changed." in words(send(desk, route, fixture, **typed).page)
    assert fresh(fixture).result.games.count() == 9
    send(desk, route, fixture, **typed | boxes_for("5-2 1-4") | {"reason": "Now in sections"})
    assert str(fresh(fixture).result) == SIX_ALL


@pytest.mark.parametrize(
    ("typed", "said"), [("W- 1-4", "A walkover is for the whole match."), ("W- -W", "Only one side")]
)
def test_a_walkover_in_the_week_is_for_the_whole_match(fixture, secretary, typed, said):
    assert said in WeekForm(secretary, None).enter(fixture, typed)
    assert not fresh(fixture).has_card


def test_two_cards_that_differ_only_in_their_sections_are_seen_to(fixture, phone, desk):
    phone.post(page_of(fixture), {"revision": 0} | boxes_for("5-2 1-4"))
    assert SIX_ALL in reminders.sentence(fresh(fixture))
    assert SIX_ALL in Change.objects.first().sentence
    theirs = build.phone(fixture.away)
    theirs.post(page_of(fixture), {"revision": 1} | boxes_for("4-3 2-3"))
    for page in (theirs.get(page_of(fixture)), desk.get(address("desk-match", fixture))):
        assert "Darts ≠ 5–2 Dominoes ≠ 1–4" in words(page)
        assert "Darts ≠ 4–3 Dominoes ≠ 2–3" in words(page)


def test_games_that_do_not_make_a_sections_score_are_refused_on_screen(fixture, phone):
    page = phone.post(page_of(fixture), CARD | boxes_for("4-3 2-3"))
    assert "Darts does not add up: its games make 5–2." in words(page)


def test_sections_are_turned_round_after_a_swap(fixture, desk, secretary):
    typed = {"revision": 0, "sides": f"{fixture.home_id}-{fixture.away_id}"} | boxes_for("5-2 1-4")
    week = reverse("desk-week", args=["vale", fixture.day])
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    for page in (
        desk.post(address("desk-match", fixture), typed | {"outcome": "played"}),
        desk.post(address("desk-card", fixture), typed),
        desk.post(week, {f"{fixture.pk}.{name}": value for name, value in typed.items()}),
    ):
        boxes = (box for box in page.context["form"] if box.name.endswith("_score") and box.value())
        assert [box.value() for box in boxes] == list("2541")


def test_the_match_page_and_the_history_show_each_section(fixture, desk, client):
    send(desk, "desk-card", fixture, **CARD)
    play_as(fixture, "race-to-13")
    for page in (client.get(fixture.get_absolute_url()), desk.get(address("desk-revision", fixture, 1))):
        assert "Darts 5–2 1 ✓" in words(page)
        assert "Dominoes 1–4 8 ✓" in words(page)


def test_a_removed_match_keeps_its_sections(fixture, desk):
    send(desk, "desk-card", fixture, **CARD)
    send(desk, "desk-remove-match", fixture, reason="Twice")
    assert "# A Score B Darts 5–2 1 ✓" in words(desk.get(address("desk-match", fixture), follow=True))


def test_games_with_no_place_on_the_new_card_are_shown_beside_it(fixture, phone):
    phone.post(page_of(fixture), CARD)
    page = phone.get(page_of(play_as(fixture, "nine-pairs")))
    assert "have no place on the card as it is now" in page.text
    assert not any(field.value() for field in page.context["form"] if field.name.startswith("game"))
    assert "Nothing has changed." in phone.post(page_of(fixture), sent_again(page), follow=True).text
    assert fresh(fixture).latest.games.count() == 12
    phone.post(page_of(fixture), FIVE_FOUR | sent_again(page))
    assert str(fresh(fixture).latest) == "5–4"


def test_a_card_begun_before_the_format_changed_comes_back_to_be_checked(fixture, phone):
    begun = sent_again(phone.get(page_of(fixture))) | CARD
    page = phone.post(page_of(play_as(fixture, "nine-pairs")), begun)
    assert ("has changed the games on this card" in page.text, fresh(fixture).has_card) == (True, False)
    phone.post(page_of(fixture), sent_again(page))
    assert fresh(fixture).latest.score == "6–3"


def test_a_team_of_a_stated_size_has_substitutes_who_can_be_put_into_a_game(fixture, phone):
    play_as(fixture, CardFormat(lines=(Line(players=3, name="Bowls"),) * 2, team_size=7))
    picks = {f"home_{n}": pk for n, pk in enumerate(build.squad(fixture.home, *"abcdef"))}
    typed = {"revision": 0, "line2_home_2": "place6"} | picks | tapped("HA")
    page = phone.post(page_of(fixture), typed)
    assert [page.context["form"][f"home_{n}"].label for n in (5, 6)] == ["Player 6", "Substitute 1"]
    assert "Say who Substitute 1 is" in page.text
    phone.post(page_of(fixture), typed | {"home_6": "new", "home_6_new": "Zoe"})
    assert [game.sides[0] for game in fresh(fixture).latest.games.all()] == ["a & b & c", "d & e & Zoe"]


def test_a_card_with_no_size_says_why_it_asks_for_so_many_and_takes_a_name_twice(fixture, phone):
    play_as(fixture, CardFormat(lines=presets.CARDS["darts-and-dominoes"].card().lines))
    assert "each of its 18 seats" in phone.get(page_of(fixture)).text
    [ann] = build.squad(fixture.home, "Ann")
    phone.post(page_of(fixture), CARD | {"home_0": ann, "home_1": ann})
    assert [game.sides[0] for game in fresh(fixture).latest.games.all()[:3]] == ["Ann", "Ann", ""]


def test_games_won_are_shown_beside_the_points_that_count(fixture, phone):
    play_as(fixture, "games-and-points")
    scores = {"game1_0_home_score": 230, "game1_0_away_score": 50, "revision": 0}
    assert "Give the score." in phone.post(page_of(fixture), scores).text
    scores |= {"game2_0_home_score": 150, "game2_0_away_score": 204}
    page = phone.post(page_of(fixture), scores, follow=True)
    assert "Score that counts 350–250 Games won 1–1" in words(page)
    assert str(fresh(fixture).latest) == "350–250 (games 1–1)"


@pytest.mark.parametrize(
    ("card", "said"), [("darts-and-dominoes", "Darts Dominoes Signed"), ("race-to-13", "First to 13.")]
)
def test_a_slip_asks_for_what_the_scorer_will(match, desk, card, said):
    assert said in words(desk.get(address("desk-cup-slips", play_as(match, card).competition_id)))


def test_the_week_says_under_a_match_only_what_its_boxes_do_not(fixture, desk, phone):
    def said():
        return words(desk.get(address("desk-week", fixture.day)))

    send(desk, "desk-card", fixture, **CARD)
    assert "Darts 5–2" not in said()
    phone.post(page_of(fixture), {"revision": 1} | boxes_for("4-3 2-3"))
    assert "Open Disputed: 6–6 (Darts 4–3, Dominoes 2–3)" in said()


def test_each_game_says_who_plays_it_and_does_not_repeat_its_section(fixture, phone):
    said = words(phone.get(page_of(fixture)))
    assert all(each in said for each in ("Game 4 singles", "Game 5 pairs", "Game 8 Matador, singles"))
