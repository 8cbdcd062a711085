from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse

from league.models import Appearance, Game, League, Season
from league.queries.exports import EXPORTS
from tests import build
from tests.limits.helpers import crowded, players


def test_a_page_has_100_rows_or_up_to_500(secretary, call):
    crowded(secretary, "swiss", 501)
    for rows in ("players", "teams", "entries", "entrants"):
        pages = [call("get", f"{rows}/", **asked) for asked in ({}, {"page_size": 500}, {"page_size": 501})]
        assert [len(page["results"]) for page in pages] == [100, 500, 500]
        assert len(call("get", f"{rows}/", page_size=500, page=2)["results"]) == 1


@pytest.fixture
def friendlies(league):
    """500 of them, among 2,000 players."""
    people = iter(players(league, 2000))
    games = Game.objects.bulk_create(
        Game(league=league, played_on=date(2026, 1, 1), winner=0, record=build.HOME_WIN) for _ in range(500)
    )
    Appearance.objects.bulk_create(
        Appearance(game=game, player=next(people), seat=seat, side=seat % 2)
        for game in games
        for seat in range(4)
    )


def test_a_page_of_500_games_may_have_2000_players(friendlies, call):
    assert len(call("get", "games/", page_size=500)["results"]) == 500


def test_every_download_takes_thousands_of_players(friendlies, secretary, desk):
    season = crowded(secretary, "swiss", 1001).competition.season
    files = {}
    for scope, arguments in {League: ["vale"], Season: ["vale", season.pk]}.items():
        for name, export in EXPORTS[scope].items():
            route, ending = f"desk-download-{scope.__name__.lower()}", min(export.writers)
            files[name] = desk.get(reverse(route, args=[*arguments, name, ending]))
    assert {file.status_code for file in files.values()} == {200}
    assert len(ZipFile(BytesIO(files["friendlies"].content)).namelist()) == 500


def test_a_search_takes_100_characters(call):
    call("get", "search/", q="a" * 100)
    assert "100" in call.refusal("get", "search/", q="a" * 101)
