import os
from contextlib import suppress
from threading import Event, Thread, get_ident

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import WSGIRequestHandler
from django.core.signals import request_finished, request_started
from django.db import connection
from playwright.sync_api import expect, sync_playwright

from games import RULE_SETS
from league import threads
from league.competition.cards import CardFormat, Line
from league.models import AccessKey, Fixture, Role
from league.services import people
from league.services.transaction import Actor
from tests import build
from tests.processes import eventually, program

PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1280, "height": 800}
# The later additions that a script is likeliest to reach for. `make lint` looks for the rest.
AS_SAFARI_15 = (
    "delete AbortSignal.timeout; delete window.createImageBitmap; delete Crypto.prototype.randomUUID"
)

expect.set_options(timeout=40_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="package")
def browser():
    chromium = os.environ.get("CHROMIUM") or program("chromium")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")  # Playwright keeps an event loop in this thread
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture
def _last_requests_end(transactional_db):
    """One that a closed page left running would deadlock with the emptying of the database."""
    running = set()

    def began(**_):
        running.add(get_ident())

    def ended(**_):
        running.discard(get_ident())

    request_started.connect(began)
    request_finished.connect(ended)
    yield
    with suppress(AssertionError):  # one whose reply could not be sent may never be marked as ended
        eventually(lambda: not running, seconds=5)
    request_started.disconnect(began)
    request_finished.disconnect(ended)


@pytest.fixture
def site(live_server, _last_requests_end):
    """The address of a running site, with its background work being done."""
    stop = Event()

    def work():
        while not stop.wait(0.1):
            threads.finish_due_work()
        connection.close()

    worker = Thread(target=work)
    worker.start()
    yield live_server.url
    stop.set()
    worker.join()


@pytest.fixture
def open_page(browser, site):
    """Opens a page in a new profile. A script error or a breach of the content policy fails the test."""
    contexts, faults = [], []

    def open_page(viewport=LAPTOP, **options):
        contexts.append(browser.new_context(base_url=site, viewport=viewport, locale="en-GB", **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()


def sign_in(page, user):
    page.goto("/sign-in/")
    page.get_by_label("Email").fill(user.username)
    page.get_by_label("Password").fill(build.PASSWORD)
    page.get_by_role("button", name="Sign in").click()


@pytest.fixture
def match(secretary):
    """The only match in the league, with a squad on each side."""
    division = build.division(secretary, "Crown", "Bell", meetings=1)
    Fixture.objects.update(starts_at=division.season.start_on(secretary.league.today()))
    match = division.fixtures.in_full().get()
    build.squad(match.home, "Ann", "Cy", "Ed", "Gus", "Ivy", "Kit")
    build.squad(match.away, "Ben", "Di", "Flo", "Hal", "Jo", "Lil")
    return match


@pytest.fixture
def phone_of(open_page):
    def phone_of(entry):
        by = Actor(entry.team.league)
        _, secret = people.issue_key(role=Role.CAPTAIN, kind=AccessKey.Kind.LINK, team=entry.team, by=by)
        page, asked = open_page(PHONE, has_touch=True, is_mobile=True), []
        page.add_init_script(AS_SAFARI_15)
        page.on("request", lambda request: asked.extend([request.url, request.headers.get("referer", "")]))
        page.goto(f"/leagues/vale/link/#{secret}")
        page.wait_for_url("**/captain/matches/*/")
        assert secret not in " ".join([*asked, page.url])
        return page

    return phone_of


@pytest.fixture
def lost(monkeypatch):
    """Requests for paths that begin with anything in this list are cut off before the site sees them.

    Chromium's offline mode is not enough: it lapses for a moment while a page reloads.
    """
    paths, parse = [], WSGIRequestHandler.parse_request

    def parse_or_hang_up(handler):
        if parse(handler) and not handler.path.startswith(tuple(paths)):
            return True
        handler.close_connection = True
        return False

    monkeypatch.setattr(WSGIRequestHandler, "parse_request", parse_or_hang_up)
    return paths


@pytest.fixture
def in_the_way(monkeypatch):
    """While this has a status and headers, something that is not Matador answers with them."""
    reply, answer = [], WSGIHandler.__call__

    def answer_or_stand_in(handler, environ, start_response):
        if not reply:
            return answer(handler, environ, start_response)
        environ["wsgi.input"].read()
        start_response(reply[0], [("Content-Type", "text/html"), *reply[1:]])
        return [b"<h1>Free wifi</h1>"]

    monkeypatch.setattr(WSGIHandler, "__call__", answer_or_stand_in)
    return reply


def tap_winners(page, winners):
    for line, winner in enumerate(winners, 1):
        page.locator(f"[name=game{line}_0_winner][value={'home' if winner == 'H' else 'away'}]").tap()


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def add_photo(page):
    photo = {"name": "card.jpg", "mimeType": "image/jpeg", "buffer": build.photo()}
    page.get_by_label("A photo of the paper card").set_input_files(photo)
    expect(page.get_by_text("Photo added")).to_be_visible()


def wait_until_kept(page):
    """For the service worker to have its copies. Not wait_for_function, which takes any promise for a yes."""
    eventually(
        lambda: page.evaluate("caches.match(location.pathname.split('captain')[0] + 'plan').then(Boolean)")
    )
    page.wait_for_function("() => navigator.serviceWorker.controller")


def play_for(match, rules, games=1, **options):
    """Makes the match so many games of that rule set, for a full table."""
    players = max(RULE_SETS[rules].seats) // 2
    line = Line(players=players, rules=rules, options={key: str(value) for key, value in options.items()})
    match.competition.card_format = CardFormat(lines=(line,) * games).as_json()
    match.competition.save()
    return line.refereed


def fits_the_phone(page):
    return page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
