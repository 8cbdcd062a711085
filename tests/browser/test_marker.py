from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import games
from league.models import Game, Result
from tests import marker
from tests.browser.conftest import PHONE, fits_the_phone, play_for, sign_in, tap


def press(page, *buttons):
    for button in buttons:
        page.locator(f".marker #{button}").tap()
        expect(page.locator(".marker.busy")).to_have_count(0)


def tap_in(page, game, *, reload_every):
    for count, button in enumerate(marker.taps(game, lambda button: page.locator(f"#{button}").count()), 1):
        press(page, button)
        if count % reload_every == 0:
            page.reload()
            expect(page.locator(".marker [data-prompt]")).to_be_visible()
    expect(page.locator(".marker")).to_contain_text("won the game.")
    assert fits_the_phone(page)
    tap(page, "Done")


def laid(verdict):
    moves = (step.move for hand in verdict.hands for step in hand.steps())
    return [(move.seat, move.tile) for move in moves if isinstance(move, games.Play)]


def test_a_game_of_team_matador_on_a_card_is_recorded_by_tapping(match, phone_of):
    game, page = marker.played(play_for(match, "team-matador"), seed=4), phone_of(match.home)
    page.locator("[name=home_0]").select_option(label="Ann")
    page.get_by_text("Score, or change players").tap()
    tap(page, "Record it tile by tile")
    expect(page.locator("#leads-A")).to_have_text("Ann")
    tap_in(page, game, reload_every=37)
    expect(page.get_by_text("By its record: {}–{}".format(*game.scores))).to_be_visible()
    tap(page, "Send the card")
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()
    stored = games.replay(Result.objects.get().games.get().record)
    assert laid(stored) == laid(game)
    assert stored.scores == game.scores


def test_a_friendly_is_recorded_by_tapping(match, open_page, secretary):
    game, page = marker.played(games.rules_for("block"), seed=1), open_page(PHONE, has_touch=True)
    sign_in(page, secretary.user)
    page.goto("/leagues/vale/desk/friendlies/")
    page.get_by_role("link", name="Record a friendly").tap()
    page.get_by_label("Seat A").select_option(index=1)
    page.get_by_label("Seat B").select_option(index=2)
    page.get_by_label("Game", exact=True).select_option("block")
    tap(page, "Record it tile by tile")
    tap_in(page, game, reload_every=29)
    tap(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert (Game.objects.get().scores, page.evaluate("localStorage.length")) == (list(game.scores), 0)


def test_a_visitor_hears_of_a_renege_undoes_it_and_replays_the_game(open_page, lost):
    page = open_page(PHONE, has_touch=True)
    page.goto("/record/?rules=block")
    page.get_by_label("Seat A").fill("Ann")
    page.get_by_label("Seat B").fill("Ben")
    tap(page, "Record it tile by tile")
    press(page, "leads-A", "tile-6-6", "knocks", "tile-6-2", "end-R")
    assert Axe().run(page).response["violations"] == []
    press(page, "tile-6-1")
    page.reload()
    expect(page.get_by_text("A renege: Ben passed while holding 6-1").last).to_be_in_viewport()
    tap(page, "Undo")
    expect(page.get_by_role("heading", name="Which tile does Ben lay?")).to_be_visible()

    lost[:] = ["/"]
    press(page, "knocks")
    expect(page.get_by_text("that tap is not recorded")).to_be_visible()
    lost.clear()
    tap(page, "Close")
    tap(page, "Replay it")
    expect(page.locator(".log li")).to_have_count(3)
