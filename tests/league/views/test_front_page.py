import re

import pytest

from league.models import League
from league.queries.directory import PAGE_SIZE
from league.services import leagues


def listed(client, query=""):
    reply = client.get(f"/{query}")
    assert reply.status_code == 200
    return re.findall(r'href="/leagues/([\w-]+)/"', reply.text)


@pytest.fixture
def many(db):
    names = [f"League {number:02}" for number in range(PAGE_SIZE + 5)]
    League.objects.bulk_create(League(slug=f"l{number}", name=name) for number, name in enumerate(names))


def test_the_leagues_come_a_page_at_a_time(client, many):
    assert listed(client) + listed(client, "?page=2") == [f"l{number}" for number in range(PAGE_SIZE + 5)]
    assert len(listed(client)) == PAGE_SIZE
    assert 'href="?q=league&amp;page=2#leagues"' in client.get("/?q=league").text
    last = client.get("/?page=2").text
    assert ('href="?page=1#leagues"' in last, "Next" in last) == (True, False)


@pytest.mark.parametrize("page", ["0", "3", "9" * 18, "9" * 40, "-1", "²", "%00"])
def test_a_page_that_is_not_there_is_the_first(client, many, page):
    assert listed(client, f"?page={page}") == listed(client)


def test_a_search_takes_words_in_any_order_case_or_accent(client, many):
    League.objects.create(slug="cafe", name="St Mary’s CAFÉ League")
    League.objects.create(slug="hidden", name="Café Royal", is_public=False)
    for asked in ("cafe", "café marys", "MARY'S", "caf%00e"):
        assert listed(client, f"?q={asked}") == ["cafe"], asked
    for asked in ("royal", "%25", "_", "x+" * 2000):
        assert listed(client, f"?q={asked}") == [], asked
    assert "No public league has “&lt;b&gt;x” in its name" in client.get("/?q=<b>x").text


def test_the_list_follows_every_change_at_once(client, secretary):
    assert listed(client) == ["vale"]
    leagues.found_league(league=League(slug="dale", name="Dale"))
    assert listed(client) == ["dale", "vale"]
    secretary.league.is_public = False
    leagues.save_league(league=secretary.league, by=secretary)
    assert listed(client) == ["dale"]
