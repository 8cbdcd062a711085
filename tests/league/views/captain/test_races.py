"""A race, through the card's form as a browser with no script sends it."""

import gzip

import pytest

from league.competition.cards import CardFormat, Line
from league.services import fixtures
from tests import build
from tests.build import fresh
from tests.desk import words
from tests.league.views.captain.helpers import page_of, play_as, raced, sent_again


@pytest.fixture
def fixture(fixture):
    return play_as(fixture, "race-with-bonus")


@pytest.mark.parametrize(
    ("tables", "score", "games"),
    [
        (("HHHHHHHAAA", "HHHHHHAAAA"), "13–7", 20),
        (("HHHHHHAAAAAAH", "HHHHHHAAAAAAH"), "14–12", 26),
        (("hHHHHH", "HHHHHHa"), "13–2", 13),
        (("HHHHHH.HHHHHHH", ""), "13–0", 13),
    ],
)
def test_a_race_takes_as_many_games_as_it_needs(fixture, phone, tables, score, games):
    phone.post(page_of(fixture), raced(*tables))
    card = fresh(fixture).latest
    assert (card.score, card.games.count()) == (score, games)


@pytest.mark.parametrize(
    ("typed", "field", "said"),
    [
        (raced("HHH", "AA"), "__all__", "Nobody has won: it stands at 3–2"),
        (raced("H" * 9, "H" * 9), "__all__", "goes on long after"),
        (raced("H" * 13) | {"game1_4_home_0": "new"}, "game1_4_home_new", "Type the new player"),
        (raced("H." + "H" * 12) | {"game1_4_home_score": 7}, "game1_4_away_score", "Give both scores"),
        (raced("h") | {"game1_0_home_score": 200, "game1_0_away_score": 5}, "game1_0_winner", "not won to"),
    ],
)
def test_a_fault_is_named_where_it_is(fixture, phone, typed, field, said):
    page = phone.post(page_of(fixture), typed)
    assert list(page.context["form"].errors) == [field]
    assert said in words(page)


def test_a_substitute_stays_on_and_the_card_comes_back_as_it_was_sent(fixture, phone):
    ours = build.squad(fixture.home, *"abcde")
    typed = raced("HHhHHH", "HHHAHHH") | {f"home_{n}": pk for n, pk in enumerate(ours)}
    typed |= {"game1_2_home_1": "new", "game1_2_home_new": "Zoe", "game1_5_home_1": ours[1]}
    typed |= {"game2_6_home_0": "place4", "game2_3_home_score": 30, "game2_3_away_score": 210}
    page = phone.post(page_of(fixture), typed, follow=True)
    seated = [game.sides[0] for game in fresh(fixture).latest.games.all()]
    assert seated == 2 * ["a & b"] + 3 * ["a & Zoe"] + ["a & b"] + 6 * ["c & d"] + ["e & d"]
    for shown in ("Table 1 7–0", "3 a & Zoe ✓ 100–0 +1 bonus", "Table 2 6–1"):
        assert shown in words(page)
    assert "Nothing has changed." in phone.post(page_of(fixture), sent_again(page), follow=True).text


def test_asking_for_more_games_or_for_a_games_boxes_sends_nothing(fixture, phone):
    page = phone.post(page_of(fixture), raced("HA" * 6 + "H" * 7) | {"more": "game1_3"})
    form = page.context["form"]
    assert (form.errors, fresh(fixture).has_card, "Not sent yet." in page.text) == ({}, False, True)
    assert [name in form.fields for name in ("game1_21_winner", "game1_3_record", "game1_4_record")] == [
        True,
        True,
        False,
    ]


def test_a_race_is_turned_round_after_a_swap(fixture, phone, secretary):
    typed = raced("hHHHHH", "HHHHHHA") | {"sides": f"{fixture.home_id}-{fixture.away_id}"}
    typed |= {"game2_5_home_0": "new", "game2_5_home_new": "Zoe"}
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    phone.post(page_of(fixture), sent_again(phone.post(page_of(fixture), typed)))
    card = fresh(fixture).latest
    assert (card.score, card.games.first().scores, card.games.last().sides) == ("1–13", [0, 100], ["", "Zoe"])


def test_only_the_game_on_which_two_races_differ_is_marked(fixture, phone):
    phone.post(page_of(fixture), raced("HHHHHHHA", "HHHHHH"))
    page = build.phone(fixture.away).post(page_of(fixture), raced("HHHHHHHAA", "HHHHHH"), follow=True)
    assert page.context["differing"] == {(1, 9)}


def test_a_race_still_shows_as_one_when_the_card_has_changed(fixture, phone):
    phone.post(page_of(fixture), raced("hHHHHH", "HHHHHH"))
    page = words(phone.get(page_of(play_as(fixture, "nine-pairs"))))
    for shown in ("Table 1 7–0", "+1 bonus", "have no place on the card as it is now"):
        assert shown in page


def test_a_race_that_adds_scores_takes_one_for_each_table(fixture, phone):
    play_as(fixture, CardFormat(lines=(Line(rules="partnership"),) * 2, first_to=60, adds_scores=True))
    scores = {"game1_0_home_score": 35, "game1_0_away_score": 20, "game2_0_away_score": 30}
    page = phone.post(page_of(fixture), scores | {"game2_0_home_score": 25, "revision": 0}, follow=True)
    assert fresh(fixture).latest.score == "60–50"
    assert "2 25–30 ✓" in words(page)


def test_the_page_for_a_race_to_13_is_lighter_than_one_for_nine_games(fixture, phone):
    for entry in fixture.entries:
        build.squad(entry, *(f"{entry}'s player {n}" for n in range(10)))
    race = phone.get(page_of(fixture)).content
    nine = phone.get(page_of(play_as(fixture, "nine-pairs"))).content
    assert len(race) < len(nine)
    assert len(gzip.compress(race)) < 10_000


def test_next_weeks_line_up_is_the_one_that_began_the_last_race(fixture, phone):
    ours = build.squad(fixture.home, *"abcde")
    typed = raced("H" * 7, "H" * 6) | {f"home_{n}": pk for n, pk in enumerate(ours)}
    phone.post(page_of(fixture), typed | {"game1_2_home_1": "place4"})
    form = phone.get(page_of(build.match(fixture.competition, "A", "C"))).context["form"]
    assert [form[f"home_{n}"].value() for n in range(5)] == ours
