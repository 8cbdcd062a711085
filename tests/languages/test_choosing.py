"""Who gets which language, and that a kept page never goes to a reader of another."""

import re
from itertools import permutations

import pytest
from django.test import Client
from django.utils import translation

from league.models import Change, League
from league.services import leagues
from tests import build
from tests.desk import address, send, words

HOME, API = "/leagues/vale/", "/api/v1/leagues/vale/"


def reader(chose=None, browser="en-GB"):
    client = Client(HTTP_ACCEPT_LANGUAGE=browser)
    if chose:
        client.get("/language/", {"lang": chose})
    return client


def language_of(page):
    return re.search(r'<html lang="(\w+)', page.text)[1]


def speaking(secretary, **fields):
    vars(secretary.league).update(fields)
    leagues.save_league(league=secretary.league, by=secretary)


@pytest.mark.parametrize("own", ["en", "es"])
def test_a_leagues_page_is_in_its_language_unless_the_reader_chose_whoever_came_first(secretary, own):
    readers = [
        (reader(), own),
        (reader(browser="es-DO"), own),
        (reader("es"), "es"),
        (reader("en", "es"), "en"),
    ]
    for first, second in permutations(readers, 2):
        speaking(secretary, language=own)  # which leaves no page kept
        assert [language_of(client.get(HOME)) for client, _ in (first, second)] == [first[1], second[1]]


@pytest.mark.parametrize(
    ("chose", "browser", "language"),
    [
        (None, "es-419,en;q=0.5", "es"),
        (None, "fr,en;q=0.8,es;q=0.2", "en"),
        (None, "de", "en"),
        ("en", "es", "en"),
    ],
)
def test_outside_a_league_the_browser_decides_unless_the_reader_chose(db, chose, browser, language):
    page = reader(chose, browser).get("/")
    assert language_of(page) == language
    assert {"Accept-Language", "Cookie"} <= set(page["Vary"].split(", "))


def test_the_switch_comes_back_to_the_same_page(division, client):
    path = address("table", division)
    page = client.get(path, {"side": "home", "lang": "en"}).text
    back = re.search(r'name="next" value="([^"]+)', page)[1]
    assert back == f"{path}?side=home"
    assert language_of(client.get("/language/", {"lang": "es", "next": back}, follow=True)) == "es"


@pytest.mark.parametrize(
    "back", ["https://other.example/", "//other.example/", "/\\other.example", "sign-in", ""]
)
def test_the_switch_leads_nowhere_else(client, back):
    assert client.get("/language/", {"lang": "es", "next": back}).url == "/"


def test_an_unknown_language_is_passed_over(league, client):
    assert not client.get("/language/", {"lang": "xx"}).cookies
    client.cookies["matador_language"] = "../es"
    assert language_of(client.get(HOME, {"lang": "xx"})) == "en"


def test_an_embed_and_the_api_heed_the_league_and_the_address_but_no_cookie(secretary, division):
    speaking(secretary, language="es")
    embed, english = address("embed-table", division), reader("en")
    assert [language_of(english.get(embed, query)) for query in ({}, {"lang": "en"})] == ["es", "en"]
    assert language_of(reader().get(embed)) == "es"
    spanish, asked = (english.post(f"{API}teams/{query}").json()["errors"][0] for query in ("", "?lang=en"))
    assert asked["detail"].startswith("This needs a token")
    assert (spanish["code"], spanish["detail"] != asked["detail"]) == (asked["code"], True)


def test_a_private_leagues_refusal_does_not_give_its_language_away(secretary, client):
    speaking(secretary, language="es", is_public=False)
    for path in (HOME, API):
        assert client.get(path).text == client.get(path.replace("vale", "none")).text.replace("none", "vale")


def test_a_request_leaves_its_thread_in_english(secretary, client):
    speaking(secretary, language="es")
    client.get(HOME)
    assert translation.get_language() == "en-gb"


@pytest.mark.parametrize(
    ("language", "word", "heading"),
    [
        ("en", "pub", "Teams and their pubs"),
        ("en", "club", "Teams and their clubs"),
        ("es", "pub", "bares"),
        ("es", "club", "clubes"),
    ],
)
def test_a_league_chooses_its_word_for_a_venue(desk, division, language, word, heading):
    rest = {"name": "Vale", "time_zone": "UTC", "confirmation": "needed", "confirm_after_days": 3}
    send(desk, "desk-settings", language=language, venue_word=word, **rest)
    assert heading in re.search(r"<h1>(.*?)</h1>", desk.get(address("clubs")).text)[1]
    assert re.search(r"(Pub|Bar) Club", words(desk.get(address("desk-settings"))))


def test_dates_are_british_or_spanish_in_either_dialect(secretary, fixture, client):
    speaking(secretary, venue_word="club")
    day = fixture.day.day
    assert re.search(rf"Thursday {day} [A-Z]\w+ 2026", client.get(address("match", fixture)).text)
    assert re.search(rf"Jueves, {day} de [a-z]+ de 2026", reader("es").get(address("match", fixture)).text)


def test_a_place_is_written_as_the_language_has_it(division, fixture):
    build.play(division, "A 5-4 B")
    build.settle()
    assert "1º de 4" in words(reader("es").get(address("team", fixture.home.team)))


def test_a_league_started_in_spanish_is_spanish(desk):
    desk.get("/language/", {"lang": "es"})
    assert '<option value="es" selected>' in desk.get("/desk/new/").text
    desk.post("/desk/new/", {"name": "Liga", "time_zone": "UTC", "language": "es"})
    assert League.objects.get(slug="liga").language == "es"


def test_the_log_is_read_in_the_readers_language(secretary):
    build.team(secretary, "Bell")
    line = Change.objects.first()
    with translation.override("es"):
        assert "equipo Bell" in line.sentence
    assert line.sentence == "Added the team Bell"


@pytest.mark.parametrize(("is_public", "language"), [(True, "es"), (False, "en")])
def test_a_link_is_asked_for_in_the_language_of_a_public_league(secretary, is_public, language):
    speaking(secretary, language="es", is_public=is_public)
    link = address("link")
    pages = (reader().get(link), reader().post(link, {"link": "old"}), reader().get(address("captain")))
    assert {language_of(page) for page in pages} == {language}
    assert language_of(reader("en").get(link)) == "en"


def test_a_new_language_is_acknowledged_in_that_language(desk):
    rest = {"name": "Vale", "time_zone": "UTC", "confirmation": "needed", "confirm_after_days": 3}
    assert "Guardado." in send(desk, "desk-settings", language="es", **rest).page.text
    assert "Saved." in send(desk, "desk-settings", language="en", **rest).page.text
