import re

import pytest
from playwright.sync_api import expect

from games import RULE_SETS
from league.models import Result
from tests import build, marker
from tests.browser.conftest import fits_the_phone, play_for, tap, tap_winners, wait_until_kept


def open_pad(page):
    page.get_by_text("Score, or change players").first.tap()
    tap(page, "Keep score hand by hand")
    return page.locator(".pad")


def hand(pad, out, **pips):
    pad.locator(f"[type=radio][value={out}]").tap()
    for seat, left in pips.items():
        pad.locator(f"[data-seat={seat}]").fill(str(left))
    tap(pad, "Add the hand")


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_whole_game_is_scored_hand_by_hand(match, phone_of, name):
    rules = play_for(match, name)
    game, page = marker.played(rules, seed=3), phone_of(match.home)
    pad = open_pad(page)
    expect(pad.get_by_text("Points during play")).to_be_visible(visible=bool(rules.in_play))
    expect(pad.get_by_text("Blocked")).to_have_count(0 if rules.blind else 1)
    for number, (points, ending, pips) in enumerate(marker.hands_on_the_pad(game)):
        for seat, made in points:
            pad.get_by_label("How many").fill(str(made))
            pad.locator("[data-scorers] button").nth("ABCD".index(seat)).tap()
            expect(pad.locator("[data-points]")).to_have_value("")
        if ending:
            hand(pad, ending, **pips)
            expect(pad.locator("[type=radio]:checked")).to_have_count(0)
        expect(pad.locator("li").last).to_have_text(
            "Hand {}: {}–{}".format(number + 1, *game.hands[number].scores)
        )
    expect(pad).to_contain_text("The game is won.")
    expect(page.locator("#tally")).to_have_text("0–1" if game.winner else "1–0")
    assert fits_the_phone(page)
    tap(page, "Send the card")
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()
    assert Result.objects.get().games.get().scores == list(game.scores)


def test_a_game_is_scored_with_the_network_cut_in_the_middle(match, phone_of, lost):
    play_for(match, "team-matador")
    page = phone_of(match.home)
    pad, totals = open_pad(page), page.locator("[data-totals]")
    hand(pad, "A", B=60, D=50)
    expect(totals).to_have_text("110–0")
    hand(pad, "B", A=1, C=1)
    expect(totals).to_have_text("110–2")
    wait_until_kept(page)

    lost[:] = ["/"]
    page.context.set_offline(True)
    tap(pad, "Undo")
    expect(totals).to_have_text("110–0")
    hand(pad, "D", A=20)
    expect(pad.locator("[data-fault]")).to_contain_text(f"Give the pips that {match.home} (C) has left")
    hand(pad, "D", A=20, C=500)
    expect(pad.locator("[data-fault]")).to_contain_text("cannot hold 520 pips")
    hand(pad, "D", A=20, C=11)
    expect(pad.locator("li")).to_have_text(["Hand 1: 110–0", "Hand 2: …"])
    expect(pad).to_contain_text("when the signal is back")
    page.reload()
    expect(pad.locator("li")).to_have_count(2)
    hand(pad, "C", B=45, D=50)
    expect(pad.locator("li")).to_have_count(3)
    tap(page, "Send the card")
    expect(
        page.get_by_text("Not sent yet: no signal. It is kept on this phone, and will be tried")
    ).to_be_visible()
    page.reload()
    expect(page.get_by_text("Not sent yet: no signal.")).to_be_visible()

    # The signal comes back weakly: the referee's sums get through, and the card does not.
    lost[:] = ["/leagues/"]
    page.context.set_offline(False)
    expect(totals).to_have_text("205–31")
    expect(pad).to_contain_text("The game is won.")
    assert not Result.objects.exists()
    lost.clear()
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()
    assert Result.objects.get().games.get().scores == [205, 31]


def test_enter_moves_through_the_pips_and_never_sends_the_card(match, phone_of):
    page = phone_of(match.home)
    tap_winners(page, "HHHHHAAAA")
    pad = open_pad(page)
    pad.locator("[type=radio][value=A]").tap()
    pad.locator("[data-seat=B]").focus()
    page.keyboard.type("12\n9\n")
    expect(pad.locator("[data-totals]")).to_have_text("21–0")
    page.locator("[name=game1_0_home_score]").press("Enter")
    expect(page.locator("#draft-status")).to_contain_text("Kept on this phone")
    assert not Result.objects.exists()


def test_the_pad_and_the_referee_use_the_names_in_the_line_up(match, phone_of):
    play_for(match, "team-matador")
    page = phone_of(match.home)
    pad = open_pad(page)
    hand(pad, "A", B=5, D=5)
    expect(pad.locator("li")).to_have_count(1)
    page.locator("[name=away_0]").select_option(label="Ben")
    expect(pad.locator("[data-outs]")).to_contain_text("Ben")
    page.get_by_text("Paste or edit the record").tap()
    page.locator("textarea").fill(build.record("out B; pips B 4"))
    expect(pad).to_contain_text("Ben went out, so cannot have 4 left.")
    tap(page, "Send the card")
    expect(page.locator("ul.errorlist")).to_contain_text("Ben went out")


def test_a_verdict_that_comes_after_a_refusal_is_for_the_new_form_alone(match, phone_of):
    referee = re.compile("/api/v1/replay/")
    page, held = phone_of(match.home), []
    page.route(referee, lambda route: held.append(route))
    first = page.locator(".line-of-card").first
    first.get_by_text("Score, or change players").tap()
    first.get_by_text("Paste or edit the record").tap()
    with page.expect_request(referee):
        first.locator("textarea").fill(build.HOME_WIN)
    page.locator("[name=game2_0_winner][value=away]").tap()
    tap(page, "Send the card")
    expect(page.get_by_text("Tap the side that won.").first).to_be_visible()

    page.unroute(referee)  # which lets them through

    expect(first).to_contain_text("By its record: 205–31")
    page.wait_for_load_state("networkidle")


def test_a_pasted_record_is_scored_at_once_and_a_refusal_shows_its_own_error(match, phone_of):
    page = phone_of(match.home)
    first = page.locator(".line-of-card").first
    first.get_by_text("Score, or change players").tap()
    first.get_by_text("Paste or edit the record").tap()
    first.locator("textarea").fill(build.HOME_WIN)
    expect(first).to_contain_text("By its record: 205–31")
    expect(page.locator("#tally")).to_have_text("1–0")
    for line in range(2, 9):
        page.locator(f"[name=game{line}_0_winner][value=away]").tap()
    tap(page, "Send the card")
    expect(page.get_by_text("Tap the side that won.")).to_be_in_viewport()
    expect(page.locator(".pad")).to_have_count(0)

    first.get_by_text("Score, or change players").tap()
    first.get_by_text("Paste or edit the record").tap()
    first.locator("textarea").fill("")
    expect(page.locator("#tally")).to_have_text("0–7")
