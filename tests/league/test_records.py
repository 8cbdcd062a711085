"""A record is refereed once, before the league's lock, whichever door it comes in by."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import connection
from django.urls import reverse

import games
from league.competition.matches import Outcome, Side
from league.models import Game
from league.services import imports, results
from league.services.results import Card, CardGame
from league.views.practice import replay
from tests import build

API = "/api/v1/leagues/vale"
HANDS = [{"end": "out", "scores": scores} for scores in ([110, 0], [0, 31], [95, 0])]
ONCE_AND_UNLOCKED = [False]


@pytest.fixture
def hearings(db, monkeypatch):
    """For each time that the referee is called, whether a write was under way."""
    calls, referee, outside = [], games.replay, len(connection.atomic_blocks)

    def noted(*arguments, **options):
        calls.append(len(connection.atomic_blocks) > outside)
        return referee(*arguments, **options)

    monkeypatch.setattr(games, "replay", noted)
    return calls


def card(first, **fields):
    return Card(games=(first, *(CardGame(line=line, winner=Side.AWAY) for line in range(2, 10))), **fields)


@pytest.fixture
def game(fixture, secretary):
    (ann, cy), (ben,) = build.squad(fixture.home, "Ann \\1", "Cy #2"), build.squad(fixture.away, "Ben")
    first = CardGame(line=1, home_players=(ann, cy), away_players=(ben,), record=build.HOME_WIN)
    results.record_result(fixture=fixture, card=card(first), revision=0, by=secretary)
    return Game.objects.get(line=1)


def stored_hands():
    return [game.hands for game in Game.objects.exclude(record="")]


def typed_card():
    won = {f"game{line}_0_winner": "away" for line in range(2, 10)}
    return {"revision": 0, "csrfmiddlewaretoken": "once", "game1_0_record": build.HOME_WIN, **won}


def test_a_card_from_the_desk(fixture, desk, hearings):
    desk.post(f"/leagues/vale/desk/matches/{fixture.pk}/card/", typed_card())
    assert (hearings, stored_hands()) == (ONCE_AND_UNLOCKED, [HANDS])


def test_a_captains_card_and_its_confirmation(fixture, hearings):
    address = f"/leagues/vale/captain/matches/{fixture.pk}/"
    build.phone(fixture.home).post(address, typed_card())
    build.phone(fixture.away).post(f"{address}confirm/", {"revision": 1})
    assert (hearings, stored_hands()) == (ONCE_AND_UNLOCKED, [HANDS, HANDS])


def test_a_card_from_the_api(fixture, league, hearings):
    sent = {"revision": 0, "games": [{"record": build.HOME_WIN}, *[{"winner": "away"}] * 8]}
    build.api(league).put(f"{API}/fixtures/{fixture.pk}/result/", sent)
    assert (hearings, stored_hands()) == (ONCE_AND_UNLOCKED, [HANDS])


def test_a_friendly_from_the_desk_and_from_the_api(fixture, league, desk, hearings):
    players = build.squad(fixture.home, "Ann", "Ben", "Cy", "Di")
    sent = {"played_on": "2026-10-01", "rules": "team-matador", "record": build.HOME_WIN}
    desk.post(reverse("desk-new-friendly", args=["vale"]), sent | dict(zip("ABCD", players, strict=True)))
    build.api(league).post(f"{API}/games/", sent | {"players": players})
    assert (hearings, stored_hands()) == (2 * ONCE_AND_UNLOCKED, [HANDS, HANDS])


def test_a_seasons_workbook_though_it_is_planned_under_the_lock(game, league, division, hearings):
    book = build.api(league).get(f"{API}/seasons/{division.season_id}/season.xlsx").content
    by, choices = build.league("dale"), imports.Choices()
    imports.import_file(contents=imports.read(book, choices), choices=choices, by=by)
    assert (hearings, stored_hands()) == (ONCE_AND_UNLOCKED, [HANDS, HANDS])


def test_a_stored_record_is_carried_from_revision_to_revision(game, fixture, secretary, hearings):
    """Its match is abandoned, then said to have been played after all, which has its games checked again."""
    for revision, outcome in enumerate((Outcome.ABANDONED, Outcome.PLAYED), start=1):
        score = Card(home_score=1, away_score=8, outcome=outcome)
        results.record_result(fixture=fixture, card=score, revision=revision, reason="Slip", by=secretary)
    results.restore_result(fixture=fixture, wanted=2, revision=3, by=secretary)
    assert (hearings, stored_hands()) == ([], 4 * [HANDS])


def test_stepping_through_a_game_referees_it_once(game, client, hearings):
    replay._verdict_on.cache_clear()
    for hand in (1, 2, 3):
        assert client.get(reverse("game-replay", args=["vale", game.pk]), {"hand": hand}).status_code == 200
    assert hearings == ONCE_AND_UNLOCKED


def test_showing_and_downloading_need_no_referee(game, division, client, hearings):
    page = client.get(reverse("game", args=["vale", game.pk]))
    text = client.get(reverse("download-record", args=["vale", game.pk])).text
    zipped = ZipFile(BytesIO(client.get(f"/leagues/vale/competitions/{division.pk}/records.zip").content))

    assert hearings == []
    assert [hand["scores"] for hand in page.context["hands"]][-1] == [(95, 205), (0, 31)]
    assert text == games.replay(build.HOME_WIN).record.with_names(["Ann \\1", "Ben", "Cy #2", ""]).text()
    assert {name: zipped.read(name).decode() for name in zipped.namelist()} == {
        f"{game.pk}-a-v-b-game-1.txt": text
    }
