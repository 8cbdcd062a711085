"""The card in Safari's engine. This is today's WebKit: `make lint` answers for the old ones."""

import os

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.support.wait import WebDriverWait

from league.models import AccessKey, Result, Role
from league.services import people
from tests import build
from tests.browser.conftest import PHONE
from tests.processes import Process, eventually, free_port, listens, program

pytestmark = pytest.mark.slow


@pytest.fixture
def webkit(started, tmp_path):
    screen = started(Process(program("Xvfb"), "-displayfd", 1, "-nolisten", "tcp"))
    display, port = screen.says(r"(?m)^(\d+)$")[1], free_port()
    settings = os.environ | {
        "DISPLAY": f":{display}",
        "HOME": str(tmp_path),
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    started(Process(program("WebKitWebDriver"), f"--port={port}", env=settings))
    eventually(lambda: listens(port))
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with webdriver.Remote(
        f"http://127.0.0.1:{port}", options=options, file_detector=UselessFileDetector()
    ) as driver:
        driver.implicitly_wait(40)
        driver.set_window_size(PHONE["width"], PHONE["height"])
        yield driver


def test_a_card_with_a_photo_and_a_scored_game_is_kept_and_sent(site, match, secretary, webkit, tmp_path):
    def find(selector):
        return webkit.find_element(By.CSS_SELECTOR, selector)

    def press(selector):
        webkit.execute_script("arguments[0].scrollIntoView({block: 'center'})", found := find(selector))
        found.click()

    def shows(text):
        body = "return document.body.innerText"
        waiting = WebDriverWait(webkit, 40, ignored_exceptions=[WebDriverException])  # as a page unloads
        waiting.until(lambda _: text in webkit.execute_script(body))

    link = {"role": Role.CAPTAIN, "kind": AccessKey.Kind.LINK, "team": match.home.team}
    webkit.get(f"{site}/leagues/vale/link/#{people.issue_key(**link, by=secretary)[1]}")
    shows("0–0")
    for line in range(2, 10):
        press(f"[name=game{line}_0_winner][value={'home' if line <= 5 else 'away'}]")
    press(".game summary")
    press("[data-open-pad]")
    for total in ("110–0", "220–0"):
        press(".pad [value=A]")
        find("[data-seat=B]").send_keys("60")
        find("[data-seat=D]").send_keys("50")
        press("[data-add]")
        shows(total)
    (tmp_path / "card.jpg").write_bytes(build.photo())
    find("[name=photo]").send_keys(str(tmp_path / "card.jpg"))
    shows("Photo added")

    webkit.refresh()
    shows("Photo added")
    press(".send button")
    shows("Your card has been sent.")
    card = Result.objects.get()
    assert (card.score, card.games.first().scores, bool(card.photo)) == ("5–4", [220, 0], True)
