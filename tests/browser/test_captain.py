import pytest
from django.core.servers.basehttp import WSGIRequestHandler
from playwright.sync_api import expect

from league import presets
from league.models import AccessKey, Fixture, Result, Role
from league.services import people
from league.services.transaction import Actor
from tests import build
from tests.browser.conftest import PHONE, sign_in
from tests.processes import eventually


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


def tap_winners(page, winners):
    for line, winner in enumerate(winners, 1):
        page.locator(f"[name=game{line}_0_winner][value={'home' if winner == 'H' else 'away'}]").tap()


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def test_a_card_is_sent_and_confirmed(match, phone_of):
    home = phone_of(match.home)
    home.locator("[name=home_0]").select_option(label="Ann")
    home.locator("[name=home_1]").select_option(label="Someone new…")
    home.locator("[name=home_1_new]").fill("Zoe")
    expect(home.locator(".line-of-card").nth(3)).to_contain_text("Ann & Zoe")
    tap_winners(home, "HHAHAAHHH")
    home.locator("[name=game9_0_winner][value=home]").tap()  # which clears it
    home.get_by_label("A photo of the paper card").set_input_files(
        {"name": "card.jpg", "mimeType": "image/jpeg", "buffer": build.photo()}
    )
    expect(home.get_by_text("Photo added")).to_be_visible()
    tap(home, "Send the card")
    expect(home.get_by_text("Tap the side that won.")).to_be_in_viewport()
    home.locator("[name=game9_0_winner][value=away]").tap()
    expect(home.locator("#tally")).to_have_text("5–4")
    assert home.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    tap(home, "Send the card")
    expect(home.get_by_text("It counts once the other captain confirms it")).to_be_visible()

    away = phone_of(match.away)
    expect(away.get_by_role("link", name="See the photo")).to_be_visible()
    tap(away, "Confirm their card")
    expect(away.get_by_text("That result now counts.")).to_be_visible()
    away.goto(match.competition.get_absolute_url())
    expect(away.locator(".standings tbody .points").first).to_have_text("2")


def test_a_card_is_disputed_and_the_secretary_corrects_it(match, phone_of, page, secretary):
    home = phone_of(match.home)
    tap_winners(home, "HHHHHAAAA")
    tap(home, "Send the card")
    expect(home.get_by_text("Your card has been sent.")).to_be_visible()
    away = phone_of(match.away)
    away.get_by_text("Something is wrong with it").tap()
    away.get_by_label("What is wrong?").fill("We won game 5")
    tap(away, "Dispute it")

    sign_in(page, secretary.user)
    page.get_by_role("link", name="Vale").click()
    expect(page.get_by_text("We won game 5")).to_be_visible()
    page.get_by_role("link", name=str(match)).click()
    page.get_by_role("link", name="Or fill in the whole card").click()
    page.locator("[name=game5_0_winner][value=away]").check()
    page.get_by_role("button", name="Save the card").click()
    expect(page.get_by_text("is saved: 4–5.")).to_be_visible()

    home.reload()
    expect(home.get_by_text("The result that counts: 4–5")).to_be_visible()


def test_a_game_is_scored_by_hand_with_the_network_cut_in_the_middle(match, phone_of, lost):
    match.competition.card_format = presets.CARDS["one-pairs"].card().as_json()
    match.competition.save()
    page = phone_of(match.home)
    pad, totals = page.locator(".pad"), page.locator("[data-totals]")

    def hand(out, **pips):
        pad.locator(f"[type=radio][value={out}]").tap()
        for seat, left in pips.items():
            pad.locator(f"[data-seat={seat}]").fill(str(left))
        tap(pad, "Add the hand")

    tap(page, "Keep score hand by hand")
    hand("A", B=500, D=50)
    expect(pad.locator("[data-fault]")).to_contain_text("500")
    hand("A", B=60, D=50)
    expect(totals).to_have_text("110–0")
    hand("B", A=1, C=1)
    expect(totals).to_have_text("110–2")
    tap(pad, "Undo")
    expect(totals).to_have_text("110–0")
    # Not wait_for_function, which takes any promise for a yes.
    eventually(lambda: page.evaluate("caches.match('/leagues/vale/last-match').then(Boolean)"))
    page.wait_for_function("() => navigator.serviceWorker.controller")

    lost[:] = ["/"]
    page.context.set_offline(True)
    hand("D", A=20, C=11)
    expect(pad).to_contain_text("when the signal is back")
    page.reload()
    expect(pad.locator("li")).to_have_count(2)
    hand("C", B=45, D=50)
    expect(pad.locator("li")).to_have_count(3)
    tap(page, "Send the card")
    expect(page.get_by_text("Not sent yet: no signal.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Not sent yet: no signal.")).to_be_visible()

    # The signal comes back weakly: the referee's sums get through, and the card does not.
    lost[:] = ["/leagues/"]
    page.context.set_offline(False)
    expect(totals).to_have_text("205–31")
    expect(pad).to_contain_text("The game is won.")
    assert not Result.objects.exists()
    lost.clear()
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()
    assert Result.objects.get().games.get().scores == [205, 31]


def test_with_no_signal_an_unfinished_card_is_not_promised_to_go(match, phone_of, lost):
    page = phone_of(match.home)
    tap_winners(page, "HHHHAAAA")
    expect(page.locator("#tally")).to_have_text("4–4")
    lost[:] = ["/"]
    tap(page, "Send the card")
    expect(page.locator("#draft-status")).to_contain_text("Check game 9.")
