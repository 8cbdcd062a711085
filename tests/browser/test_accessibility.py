"""axe-core, on every page that opens for a visitor, a captain or the secretary, in each language."""

from itertools import product
from uuid import uuid4

import pytest
from axe_playwright_python.sync_playwright import Axe

from league.models import League
from league.views.links import COOKIE
from tests import build
from tests.browser.conftest import PHONE, sign_in
from tests.everything import Everything, routes
from tests.routes.expectations import CAPTAIN, PAGES, SECRETARY, VISITOR

VERY_LIGHT, VERY_DARK = "#fffbcc", "#05051a"
ABOUT_COLOUR = ["color-contrast", "link-in-text-block"]
AXE = Axe().axe_script
# With no colour, the page has Matador's own.
RECOLOUR = """async colour => {
    const link = document.querySelector("link[href^='/colours/']");
    if (!link) return;
    if (!colour) return void (link.disabled = true);
    const address = `/colours/${colour.slice(1)}.css`;
    if (link.getAttribute("href") === address) return;
    await new Promise((loaded) => Object.assign(link, { onload: loaded, href: address }));
}"""
ROWS_OF_MENUS = """Math.max(0, ...[...document.querySelectorAll(".masthead nav, main nav.tabs:has(.more)")]
    .map((menu) => [...menu.children].filter((item) => item.offsetParent))
    .map((items) => new Set(items.map((item) => item.offsetTop)).size))"""


def pages_for(who):
    """Those that are for everyone are left to the visitor."""
    for name, path, _ in routes():
        allowed = PAGES.get(name, ())
        if who in allowed and (who == VISITOR or VISITOR not in allowed) and name != "desk-job":  # a fragment
            yield name, path


def violations(page, only=None):
    options = {"resultTypes": ["violations"]} | ({"runOnly": only} if only else {})
    found = page.evaluate("options => axe.run(options)", options)["violations"]
    return [f"{each['id']} at {each['nodes'][0]['html'][:120]}" for each in found]


def faults_of(page, colours):
    """A league's colour reaches a page only through one stylesheet, so the page is drawn just once."""
    if page.evaluate(ROWS_OF_MENUS) > 1:
        yield "a menu takes two rows"
    page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")
    if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
        yield "wider than the screen"
    page.evaluate(AXE)
    is_a_leagues = page.locator("link[href^='/colours/']").count()
    for number, (colour, scheme) in enumerate(
        product(colours if is_a_leagues else [None], ("light", "dark"))
    ):
        page.evaluate(RECOLOUR, colour)
        page.emulate_media(color_scheme=scheme)
        found = violations(page, ABOUT_COLOUR if number else None)
        yield from (f"{colour}, {scheme}: {each}" for each in found)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("who", [VISITOR, CAPTAIN, SECRETARY])
def test_no_page_has_a_violation_in_any_colour_or_is_wider_than_a_phone(
    who, language, secretary, open_page, site
):
    everything, page = Everything(secretary), open_page(PHONE)
    League.objects.update(colour=VERY_LIGHT, logo=everything.file, language=language, edition=uuid4())
    colours = [VERY_LIGHT, VERY_DARK, *([None] if language == "en" else [])]
    if who == SECRETARY:
        sign_in(page, secretary.user)
    if who == CAPTAIN:
        secret = build.phone(everything.match.home).cookies[COOKIE].value
        page.context.add_cookies([{"name": COOKIE, "value": secret, "url": site}])
    page.goto(f"/language/?lang={language}")

    faults, looked_at = [], 0
    for name, path in pages_for(who):
        reply = page.request.get(everything.address(path))
        if not reply.ok or "text/html" not in reply.headers["content-type"]:
            continue
        page.goto(everything.address(path))
        assert page.get_attribute("html", "lang").startswith(language), name
        looked_at += 1
        faults += [f"{name}: {fault}" for fault in faults_of(page, colours)]
    assert looked_at >= 6
    assert not faults, "\n".join(faults)
