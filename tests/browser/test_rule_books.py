"""Cards in sections and races, on a captain's phone and on paper."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from league import presets
from league.competition.cards import CardFormat, Line
from league.models import Result
from league.services import competitions
from league.services.transaction import Actor
from tests.browser.conftest import PHONE, fits_the_phone, sign_in, tap, tap_winners

TAPS = {"H": "home", "A": "away", "h": "home-nil", "a": "away-nil"}


def play_as(match, card, game="partnership"):
    card = presets.CARDS[card].card(game) if isinstance(card, str) else card
    match.competition.card_format = card.as_json()
    competitions.save_competition(competition=match.competition, by=Actor(match.league))


def table(page, number):
    return page.locator(".table-of-race").nth(number - 1)


def next_game(page, number):
    return table(page, number).locator(".game:not(.past):visible")


def win(page, number, winners):
    """A small letter is a win to nothing."""
    for winner in winners:
        next_game(page, number).locator(f"[value={TAPS[winner]}]").tap()


def choose(page, side, *names):
    for place, name in enumerate(names):
        page.locator(f"[name={side}_{place}]").select_option(label=name)


def faults_on(page):
    page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")
    found = [] if fits_the_phone(page) else ["too wide"]
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += [(each["id"], each["nodes"][0]["html"]) for each in Axe().run(page).response["violations"]]
    return found


def test_a_card_in_sections_is_sent(match, phone_of):
    play_as(match, "darts-and-dominoes", "fives-and-threes")
    page = phone_of(match.home)
    choose(page, "home", "Ann", "Cy", "Ed", "Gus", "Ivy", "Kit")
    tap_winners(page, "HHHHHAAHAAAA")
    expect(page.locator(".section-of-card > h2")).to_have_text(["Darts 5–2", "Dominoes 1–4"])
    expect(page.locator("#tally")).to_have_text("6–6")
    assert faults_on(page) == []
    tap(page, "Send the card")
    expect(page.get_by_role("heading", name="6–6 (Darts 5–2, Dominoes 1–4)")).to_be_visible()
    assert faults_on(page) == []


def test_a_race_is_sent_with_a_newcomer_a_bonus_and_a_slip_put_right(match, phone_of, lost):
    play_as(match, "race-with-bonus")
    page = phone_of(match.home)
    choose(page, "home", "Ann", "Cy", "Ed", "Gus", "Ivy")
    expect(page.locator(".game:visible")).to_have_count(2)
    win(page, 1, "HAh")
    next_game(page, 1).get_by_role("button", name="Score, or change players").tap()
    next_game(page, 1).get_by_label("Cy", exact=True).select_option(label="Someone new…")
    next_game(page, 1).get_by_label("their name").fill("Zoe")
    win(page, 1, "HHHA")
    expect(next_game(page, 1)).to_contain_text("Ann & Zoe")
    next_game(page, 2).get_by_role("button", name="Score, or change players").tap()
    next_game(page, 2).get_by_label("Ed", exact=True).select_option(label="Ivy (Substitute 1)")
    win(page, 2, "AAAAAAAAHHHHHH")  # more games than the page came with
    expect(page.locator(".so-far")).to_have_text("12–10 first to 13")

    table(page, 2).get_by_role("button", name="Show the earlier games").tap()
    page.locator("[name=game2_2_winner][value=away]").tap()  # which takes it out
    expect(page.locator("#game2_2")).to_contain_text("left out")
    lost[:] = ["/"]
    tap(page, "Send the card")
    expect(page.locator("#draft-status")).to_contain_text("only when a side has won the race")
    lost.clear()
    expect(page.get_by_text("Nobody has won: it stands at 12–9")).to_be_in_viewport()
    win(page, 1, "H")
    page.reload()
    expect(page.locator(".so-far")).to_have_text("13–9 first to 13")
    assert faults_on(page) == []
    tap(page, "Send the card")
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()

    games = Result.objects.get().games.all()
    assert [game.sides[0] for game in games] == 3 * ["Ann & Cy"] + 5 * ["Ann & Zoe"] + 13 * ["Ivy & Gus"]
    expect(page.get_by_text("+1 bonus")).to_have_count(1)
    page.get_by_text("Change our card").tap()
    expect(page.locator(".game.past:visible")).to_have_count(21)
    assert faults_on(page) == []
    tap(page, "Send the card")
    expect(page.get_by_text("Nothing has changed.")).to_be_visible()


def test_the_pad_keeps_a_later_game_of_a_race_through_a_reload(match, phone_of):
    line = Line(rules="partnership", options={"Target": "20"})
    play_as(match, CardFormat(lines=(line,), first_to=3, shutout_bonus=True))
    page = phone_of(match.home)
    win(page, 1, "H")
    next_game(page, 1).get_by_role("button", name="Score, or change players").tap()
    tap(page, "Keep score hand by hand")
    for hand in (1, 2):
        page.locator(".pad [type=radio][value=A]").tap()
        for rack in page.locator(".pad [data-seat]:visible").all():
            rack.fill("6")
        tap(page, "Add the hand")
        expect(page.locator(".pad li")).to_have_count(hand)
        page.reload()
    expect(page.locator("#tally")).to_have_text("3–0")
    tap(page, "Send the card")
    expect(page.get_by_text("+1 bonus")).to_be_visible()


@pytest.mark.parametrize(
    ("card", "scores", "total"),
    [
        ("games-and-points", [(230, 50), (150, 204)], "350–250"),
        ("race-to-150", [(30, 20), (31, 31), (29, 35), (40, 10), (20, 25)], "150–121"),
    ],
)
def test_the_running_total_is_the_one_that_counts(match, phone_of, card, scores, total):
    play_as(match, card)
    page = phone_of(match.home)
    for line, (home, away) in enumerate(scores, 1):
        page.locator(f"[name=game{line}_0_home_score]").fill(str(home))
        page.locator(f"[name=game{line}_0_away_score]").fill(str(away))
    expect(page.locator("#tally")).to_have_text(total)
    assert faults_on(page) == []
    tap(page, "Send the card")
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()
    assert Result.objects.get().score == total


def test_a_race_is_sent_with_no_script(match, open_page, secretary):
    play_as(match, CardFormat(lines=(Line(rules="partnership"),), first_to=2))
    page = open_page(PHONE, java_script_enabled=False)
    sign_in(page, secretary.user)
    page.goto(reverse("desk-card", args=["vale", match.pk]))
    for turn in (0, 1, 2):
        page.locator(f"[name=game1_{turn}_winner][value=home]").check()
    page.locator("#game1_2").get_by_label("Not played").check()
    page.locator("#game1_1").get_by_role("button", name="Score, or change players").click()
    page.locator("[name=game1_1_home_0]").select_option(label="Kit")
    page.get_by_role("button", name="Save the card").click()
    expect(page.get_by_text("is saved: 2–0.")).to_be_visible()
    assert [game.sides[0] for game in Result.objects.get().games.all()] == ["", "Kit"]


def test_enter_moves_through_the_weeks_sections(match, open_page, secretary):
    play_as(match, "darts-and-dominoes")
    page = open_page(PHONE)
    sign_in(page, secretary.user)
    page.goto(reverse("desk-week", args=["vale", match.day]))
    expect(page.locator("#week .number").first).to_be_focused()
    assert faults_on(page) == []
    page.locator("#week .number").first.focus()
    page.keyboard.type("5\n2\n1\n4\n")
    expect(page.get_by_text("is saved: 6–6 (Darts 5–2, Dominoes 1–4).")).to_be_visible()


def test_every_kind_of_blank_card_is_one_page_with_room_to_write(match, page):
    table = Line(rules="partnership")
    in_eight = tuple(Line(name="Darts", section=f"Part {n // 5}") for n in range(40))
    races = [CardFormat(lines=(table,) * n, first_to=150, shutout_bonus=True) for n in (1, 3, 10)]
    usual = [presets.CARDS[name].card("Bowls" if name == "triples" else "block") for name in presets.CARDS]
    for card in [*usual, *races, CardFormat(lines=in_eight)]:
        play_as(match, card)
        page.goto(reverse("print-card", args=["vale", match.pk]))
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1, card
        heights = page.locator(".blank td, .games span").evaluate_all(
            "all => all.map(box => box.offsetHeight)"
        )
        assert min(heights) * 25.4 / 96 >= (9 if card in usual else 3.5), card
