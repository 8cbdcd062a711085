from datetime import timedelta

import pytest

from league.errors import Forbidden
from league.models import Notice, RuleBook
from league.models.publishing import RULE_BOOK_LENGTH
from league.prose import prose
from league.services import publishing
from tests import build

DESK = "/leagues/vale/desk/publishing/"


def test_a_notice_goes_up_leaves_the_front_page_and_comes_down(desk, league):
    desk.post(DESK + "notices/new/", {"title": "Finals night", "text": "Eight sharp."}, follow=True)
    assert "Eight sharp." in desk.get("/leagues/vale/").text

    own = f"{DESK}notices/{Notice.objects.get().pk}/"
    desk.post(own, {"title": "Finals night", "shown_until": league.today() - timedelta(days=1)})
    assert "Finals night" not in desk.get("/leagues/vale/").text
    assert "Finals night" in desk.get("/leagues/vale/notices/").text

    desk.post(own + "remove/")
    assert not Notice.objects.exists()


def test_a_captain_cannot_publish(fixture, league):
    with pytest.raises(Forbidden):
        publishing.save_notice(notice=Notice(league=league, title="Hello"), by=build.captain(fixture.home))


def test_two_secretaries_do_not_overwrite_each_other_unawares(desk, secretary, league):
    publishing.write_rule_book(text="Theirs", revision=0, by=secretary)

    refused = desk.post(DESK + "rule-book/", {"revision": 0, "text": "Mine"}).text

    assert RuleBook.of(league).text == "Theirs"
    assert all(words in refused for words in ("Someone else", "Mine</textarea>", 'name="revision" value="1"'))
    desk.post(DESK + "rule-book/", {"revision": 1, "text": "Mine"})
    assert RuleBook.of(league).text == "Mine"
    assert "Theirs</textarea>" in desk.get(DESK + "rule-book/?edition=1").text


def test_a_rule_book_that_is_too_long_is_refused_and_kept_in_the_form(desk, league):
    text = "x" * (RULE_BOOK_LENGTH + 1)
    refused = desk.post(DESK + "rule-book/", {"revision": 0, "text": text}).text
    assert f"at most {RULE_BOOK_LENGTH} characters" in refused
    assert text in refused
    assert RuleBook.of(league).revision == 0


def test_the_desk_offers_sheets_and_lines_to_paste(desk, division):
    page = desk.get(DESK).text
    assert f"/competitions/{division.pk}/print/table/" in page
    assert (
        f"&lt;iframe src=&quot;http://testserver/leagues/vale/embed/competitions/{division.pk}/table/" in page
    )


@pytest.mark.parametrize(
    "text", ["<img src=x onerror=y>", "[a](javascript:alert(1))", "![a](//example.org/a)", "|a|\n|-:|\n|b|"]
)
def test_markdown_makes_no_script_image_or_inline_style(text):
    assert not any(risk in prose(text).html for risk in ("<img", 'href="javascript', "style="))


def test_rules_keep_their_numbers_and_headings_fit_under_the_pages():
    html, contents = prose("## Play\n1. One\n3. Three\n\n#### Detail\n## Play")
    assert all(part in html for part in ('<li value="3">', '<h2 id="on-play">', "<h3>Detail</h3>"))
    assert contents == [("on-play", "Play"), ("on-play-1", "Play")]
