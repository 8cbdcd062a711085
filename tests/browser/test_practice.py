from pathlib import Path

import pytest
from playwright.sync_api import expect

import games
from league.services import practice
from tests.browser.conftest import PHONE

STAYS_ON_SCREEN = """() => {
    const board = document.querySelector(".board").getBoundingClientRect();
    const tiles = [...document.querySelectorAll(".board .tile")].map((tile) => tile.getBoundingClientRect());
    return document.documentElement.scrollWidth <= innerWidth && tiles.every((tile) =>
        tile.left >= board.left && tile.right <= board.right
        && tile.top >= board.top && tile.bottom <= board.bottom);
}"""


@pytest.fixture(autouse=True)
def _same_deals(monkeypatch):
    monkeypatch.setattr(practice.secrets, "token_hex", lambda size: "seed")


def sit_down(page, title):
    page.goto("/practice/")
    page.get_by_label("Games").get_by_role("link", name=title, exact=True).click()
    page.get_by_label("50", exact=True).check()
    page.get_by_label("Easy").check()
    page.get_by_role("button", name="Deal").click()
    expect(page.locator(".board")).to_be_visible()


def and_wait(page, act):
    table = page.locator("#table").element_handle()
    act()
    page.wait_for_function(
        "(old) => !old.isConnected && !document.querySelector('.htmx-settling')", arg=table
    )


def is_over(page):
    return page.get_by_role("link", name="Download the record").count()


def check_the_record(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    verdict = games.replay(Path(download.value.path()).read_bytes())
    assert verdict.finished
    expect(page.locator(".scores div:not(.boneyard) dd")).to_have_text([*map(str, verdict.scores)])


def test_a_whole_game_of_matador_by_touch_on_a_phone(open_page):
    page = open_page(PHONE, has_touch=True, reduced_motion="reduce")
    sit_down(page, "Matador")
    asked = set()
    while not is_over(page):
        assert page.evaluate(STAYS_ON_SCREEN)
        asked.update(page.locator(".asking p").all_text_contents())
        targets = [page.locator(each) for each in (".offer", "[data-first]", ".rack button")]
        and_wait(page, next(target for target in targets if target.count()).last.tap)
    assert {"Which end?", "Which way round?", "None of your tiles fits."} <= asked
    check_the_record(page)


def test_a_whole_game_of_block_by_keyboard_and_then_its_replay(open_page):
    page = open_page(reduced_motion="reduce")
    sit_down(page, "Block")
    and_wait(page, page.get_by_role("button", name="Hint").click)
    while not is_over(page):
        and_wait(page, lambda: page.keyboard.press("Enter"))
    expect(page.get_by_role("status")).to_contain_text("won the game")
    check_the_record(page)

    page.get_by_role("link", name="Replay it").click()
    expect(page.locator(".caption")).to_have_text("The deal.")
    page.wait_for_load_state()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        and_wait(page, lambda key=key: page.keyboard.press(key))
    assert page.url.endswith("/replay/?hand=1&move=1")
    page.reload()
    expect(page.locator(".board .tile")).to_have_count(1)


def test_a_lost_signal_and_a_second_tab_leave_the_game_standing(open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    sit_down(page, "Block")
    and_wait(page, page.get_by_role("button", name="Hint").click)
    page.context.set_offline(True)
    page.locator("#hinted").click()
    expect(page.get_by_text("That did not get through")).to_be_visible()
    page.context.set_offline(False)

    other = page.context.new_page()
    other.goto(page.url + "?hint=1")
    and_wait(other, other.locator("#hinted").click)
    page.locator("#hinted").click()
    expect(page.locator("#table .notice")).to_contain_text("already moved on")
    expect(page.locator(".log li")).to_have_text(other.locator(".log li").all_text_contents())


def test_it_can_be_played_without_javascript(open_page):
    page = open_page(PHONE, java_script_enabled=False, reduced_motion="reduce")
    sit_down(page, "Block")
    page.get_by_role("button", name="Hint").click()
    page.locator("#hinted").click()
    expect(page.locator(".log")).to_contain_text("You:")
