from playwright.sync_api import expect

from league.models import User
from tests import build
from tests.browser.conftest import sign_in


def test_the_operator_enters_a_result_and_the_table_changes(division, page):
    sign_in(page, User.objects.create_superuser("operator", password=build.PASSWORD))
    page.goto(division.get_absolute_url())
    expect(page.locator(".standings tbody th").first).to_have_text("A")

    page.goto("/admin/league/fixture/")
    page.get_by_role("row").filter(has_text="D v B").get_by_role("link", name="Enter result").click()
    page.get_by_label("D:").first.fill("6")
    page.get_by_label("B:").fill("3")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("The result of D v B is saved: 6–3.")).to_be_visible()

    page.goto(division.get_absolute_url())
    top = page.locator(".standings tbody tr").first
    expect(top.get_by_role("link")).to_have_text("D")
    expect(top.locator(".points")).to_have_text("2")


def test_the_api_docs_are_served_from_here(page):
    page.goto("/api/v1/docs/")
    expect(page.get_by_role("button", name="PATCH /api/v1/leagues/{slug}/").first).to_be_visible()
