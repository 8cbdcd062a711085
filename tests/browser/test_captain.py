import pytest
from playwright.sync_api import expect

from league.models import AccessKey, Result
from league.services import fixtures, people, results
from tests import build
from tests.browser.conftest import add_photo, fits_the_phone, sign_in, tap, tap_winners
from tests.locks import locked


def test_a_card_is_sent_and_confirmed(match, phone_of):
    home = phone_of(match.home)
    home.locator("[name=home_0]").select_option(label="Ann")
    home.locator("[name=home_1]").select_option(label="Someone new…")
    home.locator("[name=home_1_new]").fill("Zoe")
    expect(home.locator(".line-of-card").nth(3)).to_contain_text("Ann & Zoe")
    tap_winners(home, "HHAHAAHHH")
    home.locator("[name=game9_0_winner][value=home]").tap()  # which clears it
    add_photo(home)
    tap(home, "Send the card")
    expect(home.get_by_text("Tap the side that won.")).to_be_in_viewport()
    home.locator("[name=game9_0_winner][value=away]").tap()
    expect(home.locator("#tally")).to_have_text("5–4")
    assert fits_the_phone(home)
    tap(home, "Send the card")
    expect(home.get_by_text("It counts once the other captain confirms it")).to_be_visible()

    away = phone_of(match.away)
    expect(away.get_by_role("link", name="See the photo")).to_be_visible()
    tap(away, "Confirm their card")
    expect(away.get_by_text("That result now counts: 5–4.")).to_be_visible()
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


def test_with_no_signal_an_unfinished_card_is_not_promised_to_go(match, phone_of, lost):
    page = phone_of(match.home)
    tap_winners(page, "HHHHAAAA")
    expect(page.locator("#tally")).to_have_text("4–4")
    lost[:] = ["/"]
    tap(page, "Send the card")
    expect(page.locator("#draft-status")).to_contain_text("Check game 9.")


@pytest.mark.parametrize(
    ("reply", "said", "is_tried_again"),
    [
        (["302 Found", ("Location", "/wifi/")], "Sign in to the wifi", True),
        (["200 OK"], "Sign in to the wifi", True),
        (["429 Too Many Requests"], "too busy", True),
        (["502 Bad Gateway"], "Matador is not answering", True),
        (["413 Content Too Large"], "too large", False),
    ],
)
def test_only_matadors_own_word_ends_a_draft(match, phone_of, in_the_way, reply, said, is_tried_again):
    page = phone_of(match.home)
    tap_winners(page, "HHHHHHHAA")
    in_the_way[:] = reply
    tap(page, "Send the card")
    expect(page.locator("#draft-status")).to_contain_text(said)
    in_the_way.clear()
    page.reload()
    if not is_tried_again:
        expect(page.locator("#tally")).to_have_text("7–2")
        tap(page, "Send the card")
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()
    assert Result.objects.get().score == "7–2"


def test_a_card_sent_during_an_import_goes_again_by_itself(match, phone_of, league):
    page = phone_of(match.home)
    tap_winners(page, "HHHHHHHAA")
    with locked(league):
        tap(page, "Send the card")
        expect(page.locator("#draft-status")).to_contain_text("too busy", timeout=30_000)
    expect(page.get_by_text("Your card has been sent.")).to_be_visible(timeout=30_000)
    assert Result.objects.get().score == "7–2"


def test_a_link_that_was_revoked_is_said_to_be(match, phone_of, secretary):
    page = phone_of(match.home)
    tap_winners(page, "HHHHHHHAA")
    people.revoke_key(key=AccessKey.objects.get(), by=secretary)
    tap(page, "Send the card")
    expect(page.locator("#draft-status")).to_contain_text("your link no longer works")


def test_a_photo_added_after_a_lost_reply_arrives_and_outlasts_a_change_of_the_card(match, phone_of):
    page = phone_of(match.home)
    page.evaluate("""() => {
      const send = fetch;
      window.fetch = (...asked) => send(...asked).then((reply) => window.hears ? reply : Promise.reject());
    }""")
    tap_winners(page, "HHHHHAAAA")
    tap(page, "Send the card")
    expect(page.locator("#draft-status")).to_contain_text("no signal")
    assert Result.objects.get().photo is None
    add_photo(page)
    page.evaluate("window.hears = true")
    tap(page, "Send the card")
    expect(page.get_by_role("link", name="See the photo")).to_be_visible()

    page.get_by_text("Change our card").tap()
    page.locator("[name=game6_0_winner][value=home]").tap()
    tap(page, "Send the card")
    expect(page.get_by_text("Sent by Crown: 6–3").or_(page.get_by_text("Sent by Bell: 6–3"))).to_be_visible()
    expect(page.get_by_role("link", name="See the photo")).to_be_visible()


@pytest.mark.parametrize("was_waiting_to_go", [False, True])
def test_seven_two_to_us_stays_so_when_home_and_away_are_swapped(
    match, phone_of, secretary, lost, was_waiting_to_go
):
    page = phone_of(match.home)
    page.locator("[name=home_0]").select_option(label="Ann")
    tap_winners(page, "HHHHHHHAA")
    if was_waiting_to_go:
        lost[:] = ["/"]
        tap(page, "Send the card")
        expect(page.locator("#draft-status")).to_contain_text("no signal")
    fixtures.swap_home_and_away(fixture=match, by=secretary)
    lost.clear()
    if not was_waiting_to_go:
        page.reload()
    expect(page.get_by_text("Each team has kept what you entered for it.")).to_be_in_viewport()
    expect(page.locator("#tally")).to_have_text("2–7")
    tap(page, "Send the card")
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()
    now = build.fresh(match)
    assert (now.away, now.latest.score, now.latest.games.first().sides[1]) == (match.home, "2–7", "Ann")


def test_confirming_the_other_card_ends_a_half_filled_draft(match, phone_of):
    ours, theirs = phone_of(match.home), phone_of(match.away)
    tap_winners(ours, "HHH")
    tap_winners(theirs, "HHHHHAAAA")
    tap(theirs, "Send the card")
    expect(theirs.get_by_text("Your card has been sent.")).to_be_visible()
    ours.reload()
    expect(ours.get_by_text("Kept on this phone, unsent.")).to_be_visible()
    tap(ours, "Confirm their card")
    expect(ours.get_by_text("That result now counts")).to_be_visible()
    expect(ours.locator("#own-card")).not_to_have_attribute("open", "")
    assert ours.evaluate("localStorage.length") == 0


def test_a_draft_that_the_first_release_kept_is_still_sent(match, phone_of):
    page = phone_of(match.home)
    draft = {"unsent": True, "fields": {"revision": "0", "home_score": "7", "away_score": "2"}}
    page.evaluate("draft => localStorage.setItem(card.dataset.draft, JSON.stringify(draft))", draft)
    page.reload()
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()
    assert Result.objects.get().score == "7–2"


def test_a_phone_that_can_keep_nothing_does_not_say_that_it_has(match, phone_of, lost):
    page = phone_of(match.home)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    tap_winners(page, "HHHHHAAAA")
    lost[:] = ["/"]
    tap(page, "Send the card")
    expect(page.locator("#draft-status")).to_contain_text("This phone cannot keep it")
    lost.clear()
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()


def test_an_older_tab_does_not_write_over_a_newer_draft(match, phone_of):
    older = phone_of(match.home)
    newer = older.context.new_page()
    newer.goto(older.url)
    tap_winners(newer, "HHHH")
    add_photo(newer)
    newer.close()
    expect(older.locator("#tally")).to_have_text("4–0")
    older.locator("[name=game5_0_winner][value=away]").tap()
    older.reload()
    expect(older.locator("#tally")).to_have_text("4–1")
    expect(older.get_by_text("Photo added")).to_be_visible()


def test_confirming_asks_before_it_throws_away_a_photo(match, phone_of):
    page, asked = phone_of(match.home), []
    add_photo(page)
    results.record_result(fixture=match, card=build.score("5-4"), revision=0, by=build.captain(match.away))
    page.reload()
    expect(page.get_by_text("Photo added")).to_be_visible()
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    tap(page, "Confirm their card")
    assert ("will be thrown away" in asked[0], build.fresh(match).result) == (True, None)
