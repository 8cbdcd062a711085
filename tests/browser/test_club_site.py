from datetime import timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests import build
from tests.processes import ROOT


@pytest.fixture
def club_site():
    """The example, served from an origin of its own."""
    handler = partial(SimpleHTTPRequestHandler, directory=ROOT / "examples/club-site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_clubs_own_page_shows_its_table_and_next_matches(secretary, site, club_site, page):
    build.season(secretary, starts_on=secretary.league.today() + timedelta(days=1))
    division = build.division(
        secretary, build.team(secretary, "<b>Lion</b>", "Lion"), "Bell", "Crown", "Ship"
    )
    build.play(division, "<b>Lion</b> 5-4 Bell")
    build.settle()

    page.goto(f"{club_site}/?site={site}&league=vale&club=Lion")

    expect(page.locator(".ours td")).to_have_text(["1", "<b>Lion</b>", "1", "2"])
    expect(page.locator("#matches li")).to_have_count(5)
    expect(page.locator("#matches li").first).to_contain_text("20:30")
