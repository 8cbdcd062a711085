from datetime import timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests import build
from tests.processes import ROOT, eventually


@pytest.fixture
def club_site():
    """The example, served from an origin of its own."""
    handler = partial(SimpleHTTPRequestHandler, directory=ROOT / "examples/club-site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def division(secretary, site):
    build.season(secretary, starts_on=secretary.league.today() + timedelta(days=1))
    made = build.division(secretary, build.team(secretary, "<b>Lion</b>", "Lion"), "Bell", "Crown", "Ship")
    build.play(made, "<b>Lion</b> 5-4 Bell")
    eventually(lambda: build.rows(made)[0]["played"])
    return made


def test_a_clubs_own_page_takes_one_request_and_keeps_up(division, league, site, club_site, page):
    asked = []
    page.on("request", lambda request: request.url.startswith(site) and asked.append(request.url))
    page.goto(f"{club_site}/?site={site}&league=vale&club={league.clubs.get(name='Lion').pk}&seconds=1")

    expect(page.locator(".ours td")).to_have_text(["1", "<b>Lion</b>", "1", "1", "2"])
    expect(page.locator("#matches li")).to_have_count(5)
    expect(page.locator("#matches li").first).to_contain_text("20:30")
    assert "/summary/" in asked[0]
    assert all("/summary/" in url or "/feed/" in url for url in asked)
    assert Axe().run(page).response["violations"] == []

    build.play(division, "Crown 2-7 <b>Lion</b>")
    expect(page.locator(".ours td")).to_have_text(["1", "<b>Lion</b>", "2", "2", "4"])
    expect(page.locator("#results")).to_contain_text("2–7")


def test_it_takes_a_clubs_name_and_says_when_there_is_none(division, site, club_site, page):
    page.goto(f"{club_site}/?site={site}&league=vale&club=Lion")
    expect(page.locator("h1")).to_have_text("Dominoes at Lion")
    page.goto(f"{club_site}/?site={site}&league=vale&club=Tiger")
    expect(page.locator("#status")).to_contain_text("no club called Tiger")
