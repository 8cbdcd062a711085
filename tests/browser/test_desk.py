import re

from playwright.sync_api import expect

from league.services import people
from tests import build
from tests.browser.conftest import sign_in

TEAMS = "Division 1\nRed Lion A\nCrown\nShip\nBell\n\nDivision 2\nRed Lion B\nAnchor\nPlough\nSwan"


def test_a_season_from_an_empty_install_to_the_next_seasons_fixtures(page):
    def press(name):
        page.get_by_role("button", name=name).first.click()

    def follow(name):
        page.get_by_role("link", name=name, exact=True).first.click()

    def see(text):
        expect(page.get_by_text(text).first).to_be_visible()

    page.goto(people.sign_in_path(people.operator()))
    follow("Start a league")
    page.get_by_label("What is the league called?").fill("Vale League")
    press("Next: the teams")
    page.get_by_label("The teams").fill(TEAMS)
    page.get_by_label("2 for a win plus 1 for each game").check()
    page.get_by_label("Name of the season").fill("2020–21")
    page.get_by_label("Starts on").fill("2020-10-01")
    page.get_by_label("Match nights with no matches").fill("8/10/2020")
    press("Preview the fixtures")
    see("The matches run from 1 October 2020 to 12 November 2020.")
    press("Publish the fixtures")
    see("Results missing")

    # The first week, by the keyboard alone
    follow("1 October")
    page.wait_for_function("() => document.activeElement.matches('.number')")
    for score in "54637290":
        page.keyboard.type(score)
        page.keyboard.press("Enter")
    see("results are saved.")

    follow("15 October →")
    page.get_by_role("link", name=re.compile("^Open")).first.click()
    press("Postpone")
    follow("To do")
    see("To rearrange")

    follow("Season")
    follow("Division 2")
    page.get_by_role("listitem").filter(has_text="Swan").get_by_role("link", name="Withdraw").click()
    page.get_by_label("All its results are void").check()
    press("Preview the table")
    expect(page.locator(".preview tbody tr")).to_have_count(3)
    press("Yes, go ahead")
    see("withdrawn")

    follow("Season")
    follow("Division 1")
    follow("Take points off")
    page.get_by_label("Team").select_option(label="Crown")
    page.get_by_label("How many?").fill("20")
    page.get_by_label("Reason").fill("Fielded a ringer")
    press("Save")
    follow("See the table")
    see("Fielded a ringer")
    expect(page.locator(".standings tbody tr").last).to_contain_text("Crown")

    page.goto("/leagues/vale-league/desk/season/")
    follow("Close it and start the next")
    expect(page.get_by_label("Crown").locator("option:checked")).to_have_text("Division 2")
    expect(page.get_by_label("Swan").locator("option:checked")).to_have_text("Leaving")
    press("Close it and preview the next")
    press("Publish the fixtures")
    follow("Season")
    follow("Division 2")
    see("2021–22")
    follow("See the table")
    follow("Matches")
    see("Thursday 30 September")
    see("Crown")


def test_the_whole_cards_page_asks_about_a_short_score(page, fixture, secretary):
    sign_in(page, secretary.user)
    page.goto(f"/leagues/vale/desk/matches/{fixture.pk}/card/")
    page.get_by_text("Or give just the match score").click()
    page.locator("[name=home_score]").fill("5")
    page.locator("[name=away_score]").fill("0")
    page.get_by_role("button", name="Save the card").click()
    expect(page.get_by_text("That makes only 5 of the 9 games.")).to_be_in_viewport()
    page.get_by_role("button", name="Save the card").click()
    expect(page.get_by_text("The result of A v B is saved: 5–0.")).to_be_visible()


def test_back_from_the_preview_edits_the_set_up(page):
    by = build.league("vale")
    sign_in(page, by.user)
    page.goto("/leagues/vale/desk/setup/")
    page.get_by_label("The teams").fill("Rsoe\nBell")
    page.get_by_role("button", name="Preview the fixtures").click()
    expect(page.get_by_text("Rsoe v Bell")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("The teams")).to_have_value(re.compile("Rsoe"))
    page.get_by_label("The teams").fill("Rose\nBell")
    page.get_by_role("button", name="Preview the fixtures").click()
    expect(page.get_by_text("Rose v Bell")).to_be_visible()
    assert (by.league.seasons.count(), by.league.teams.count(), by.league.clubs.count()) == (1, 2, 2)
