import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from league.models import Competition
from tests import build
from tests.browser.conftest import PHONE, sign_in
from tests.league.views.public.pages import fill

DESK = ("desk-publishing", "desk-new-notice", "desk-rule-book")
SHEETS = ("print-table", "print-fixtures", "print-team", "print-card")


@pytest.mark.parametrize("name", ["Dog & Partridge", "The Railwaymen's Social Club and Institute"])
def test_each_sheet_is_one_side_of_a4_for_a_division_of_fourteen(transactional_db, open_page, name):
    pages, page = fill(build.league("vale"), [f"{name} {letter}" for letter in "ABCDEFGHIJKLMN"]), open_page()
    assert Competition.objects.get().fixtures.count() == 182
    for route in SHEETS:
        page.goto(pages[route])
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1, route
        assert page.locator(".sheet").evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth"), route


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_fits_a_phone_and_passes_axe(transactional_db, open_page, scheme):
    by = build.league("vale")
    pages = fill(by, ["Red Lion", "Dog & Partridge A", "Miners' Welfare", "Bell"])
    pages |= {route: reverse(route, args=["vale"]) for route in DESK}
    page, faults = open_page(PHONE, color_scheme=scheme), {}
    sign_in(page, by.user)
    for route, address in pages.items():
        page.goto(address)
        found = [(v["id"], v["nodes"][0]["html"]) for v in Axe().run(page).response["violations"]]
        if found or page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
            faults[route] = found or "too wide"
    assert faults == {}


def test_another_site_can_frame_an_embed_but_no_other_page(transactional_db, browser, site):
    pages = fill(build.league("vale"), "ABCD")
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(
            "".join(f'<iframe src="{site}{pages[r]}"></iframe>' for r in ("embed-table", "table"))
        )
        expect(page.frames[1].get_by_role("row")).to_have_count(5)
        expect(page.frames[2].get_by_role("row")).to_have_count(0)


def test_the_chart_keeps_the_letter_of_a_long_name_on_the_narrowest_phone(transactional_db, open_page):
    pages = fill(build.league("vale"), [f"The Railwaymen's Social Club and Institute {n}" for n in "ABCD"])
    page = open_page({"width": 320, "height": 640})
    page.goto(pages["positions"])
    ends = page.locator(".chart .names div").evaluate_all(
        "names => names.map(name => [name.lastChild.data, name.scrollWidth <= name.clientWidth])"
    )
    assert sorted(ends) == [[f" {letter}", True] for letter in "ABCD"]
