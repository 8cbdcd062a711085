import os
from threading import Event, Thread

import pytest
from django.db import connection
from playwright.sync_api import expect, sync_playwright

from league import threads
from tests import build
from tests.processes import program

PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1280, "height": 800}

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
def site(live_server, transactional_db):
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
