"""axe-core, on every page that opens for a visitor, a captain or the secretary."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from league.views.links import COOKIE
from tests import build
from tests.browser.conftest import PHONE, sign_in
from tests.everything import Everything, routes
from tests.routes.expectations import CAPTAIN, PAGES, SECRETARY, VISITOR


def pages_for(who):
    """Those that are for everyone are left to the visitor."""
    for name, path, _ in routes():
        allowed = PAGES.get(name, ())
        if who in allowed and (who == VISITOR or VISITOR not in allowed) and name != "desk-job":  # a fragment
            yield name, path


@pytest.mark.parametrize("who", [VISITOR, CAPTAIN, SECRETARY])
def test_no_page_has_a_violation_in_light_or_dark_or_is_wider_than_a_phone(who, secretary, open_page, site):
    everything, page, axe = Everything(secretary), open_page(PHONE), Axe()
    if who == SECRETARY:
        sign_in(page, secretary.user)
    if who == CAPTAIN:
        secret = build.phone(everything.match.home).cookies[COOKIE].value
        page.context.add_cookies([{"name": COOKIE, "value": secret, "url": site}])

    faults, looked_at = [], 0
    for name, path in pages_for(who):
        reply = page.request.get(everything.address(path))
        if not reply.ok or "text/html" not in reply.headers["content-type"]:
            continue
        page.goto(everything.address(path))
        page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")
        looked_at += 1
        if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
            faults.append(f"{name}: wider than the screen")
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            for found in axe.run(page).response["violations"]:
                faults.append(f"{name}, {scheme}: {found['id']} at {found['nodes'][0]['html'][:120]}")
    assert looked_at >= 6
    assert not faults, "\n".join(faults)
