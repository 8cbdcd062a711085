import pytest
from django.urls import reverse
from playwright.sync_api import expect

from league.services import cups as services
from tests import build, cups
from tests.browser.conftest import PHONE, fits_the_phone, sign_in
from tests.processes import eventually


def set_up(page, name, kind):
    page.goto("/leagues/vale/desk/cups/")
    page.get_by_role("link", name="Set up a new one").click()
    page.get_by_label("Name").fill(name)
    page.get_by_role("radio", name=kind).first.check()
    page.get_by_label("Day").fill("2026-11-07")
    page.get_by_role("button", name="Set it up").click()


def enter_result(page, table, away_score, asked=False):
    """With the keyboard alone."""
    expect(page.get_by_label("Table number")).to_be_focused()
    page.keyboard.type(f"{table}\n")
    if asked:
        page.get_by_role("alert").get_by_role("link", name="Result").press("Enter")
    expect(page.get_by_role("heading", name=f"Table {table}", exact=True)).to_be_visible()
    expect(page.locator("[name=home_score]")).to_be_focused()
    page.keyboard.type("200")
    page.keyboard.press("Tab")
    page.keyboard.type(f"{away_score}\n")
    expect(page.get_by_text("Saved:")).to_be_visible()


def test_a_swiss_runs_into_a_knockout(site, secretary, page, open_page):
    build.season(secretary)
    sign_in(page, secretary.user)
    set_up(page, "Pairs Day", "Swiss")
    page.get_by_label("Type or paste them").fill("Ann & Bob\nCy & Di\nEd & Flo\nGil & Hal")
    page.get_by_role("button", name="Enter them").click()
    page.get_by_role("link", name="On to the draw").click()
    page.get_by_role("button", name="Pair round 1").click()
    page.get_by_role("button", name="Start the clock").click()

    tv, scorer = open_page(), open_page(PHONE)
    tv.goto(page.get_by_role("link", name="TV screen").get_attribute("href"))
    expect(tv.get_by_role("timer")).to_contain_text("44:")
    page.get_by_role("link", name="A link for a scorer").click()
    page.get_by_role("button", name="Make a link").click()
    scorer.goto(page.get_by_label("Scan or copy it now").input_value())
    enter_result(scorer, 1, 90)

    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_role("button", name="Pair round 2").click()
    expect(page.get_by_role("alert")).to_contain_text("missing from table 2")
    enter_result(scorer, 2, 90)
    page.get_by_role("button", name="Pair round 2").click()
    expect(tv.get_by_role("heading", level=1)).to_contain_text("Round 2")
    enter_result(scorer, 1, 170, asked=True)
    enter_result(scorer, 2, 150, asked=True)

    page.reload()
    page.get_by_role("link", name="Or set up a knockout").click()
    page.get_by_role("button", name="Set it up").click()
    page.get_by_role("button", name="Put them through").click()
    page.get_by_role("button", name="Make the draw").click()
    page.get_by_label("Enter a result by table number").fill("1")
    page.keyboard.press("Enter")
    page.locator("[name=home_score]").fill("200")
    page.locator("[name=away_score]").fill("150")
    page.get_by_role("button", name="Save the result").click()
    page.get_by_role("link", name="Finals").click()
    expect(page.locator(".podium dd").first).to_contain_text("&")


TV = {"width": 1920, "height": 1080}


@pytest.mark.parametrize(("entrants", "smallest"), [(4, 80), (24, 36), (200, 28)])
def test_the_tv_fills_its_screen_with_the_largest_type_that_fits(
    site, secretary, open_page, entrants, smallest
):
    day = cups.event(secretary, "swiss", [f"Player {n}" for n in range(entrants)])
    services.pair_round(event=day, number=1, by=secretary)
    eventually(day.competition.rounds.exists)
    tv = open_page(TV)
    tv.goto(reverse("tv", args=["vale", day.pk]))
    tables = tv.locator(".pairings")
    assert tables.evaluate("list => parseFloat(getComputedStyle(list).fontSize)") >= smallest
    assert tables.bounding_box()["height"] > 0.75 * TV["height"]
    assert tv.locator(".pane").first.evaluate("pane => pane.scrollHeight > pane.clientHeight") == (
        entrants == 200
    )


def test_find_my_table_fits_a_phone_with_large_text(site, secretary, open_page):
    day = cups.event(
        secretary,
        "knockout",
        ["Bartholomew Featherstonehaugh", "Di", "Ed"],
        lives=2,
        day=secretary.league.today(),
    )
    services.draw_round(event=day, number=1, by=secretary)
    services.set_clock(event=day, minutes=45, by=secretary)
    phone = open_page(PHONE)
    for route in ("find-table", "table"):
        phone.goto(reverse(route, args=["vale", day.pk]))
        phone.evaluate("document.documentElement.style.fontSize = '200%'")
        assert fits_the_phone(phone), route
