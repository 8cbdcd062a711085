import re

import pytest

import games
from league.models import Game, PracticeGame
from league.services import practice
from league.views.practice.choosing import choosing

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _same_deals(monkeypatch):
    monkeypatch.setattr(practice.secrets, "token_hex", lambda size: "a-secret-seed")


def sit_down(client, name="matador", seats=2, target=50, level="easy"):
    return client.post(f"/practice/?rules={name}", {"seats": seats, "target": target, "level": level})


def game_now():
    return practice.resume(PracticeGame.objects.get()).game


def send(client, url, move, **headers):
    return client.post(url, {"move": move, "revision": PracticeGame.objects.get().revision}, headers=headers)


def next_move(game):
    return str(game.legal_moves()[0]) if game.turn is not None else practice.NEXT_HAND


def tiles_in(page):
    """Every tile that is named, and every one that is drawn."""
    table = page[page.index('<div id="table"') :].replace(str(PracticeGame.objects.get().pk), "")
    named = re.findall(
        r"(?<![\d.])(\d)[-–](\d)(?![\d.])", re.sub(r'<path d="[^"]*"|value="\w{64}"', "", table)
    )
    faces = re.findall(r'<path d="M0-7v14"/>((?:<circle[^>]*>)*)', table)
    drawn = [(face.count('cx="-'), face.count("cx=") - face.count('cx="-')) for face in faces]
    return {games.Tile(int(first), int(second)) for first, second in named + drawn}


@pytest.mark.parametrize(("name", "seats"), [("matador", 3), ("blind-matador", 2), ("partnership", 4)])
def test_no_hidden_tile_reaches_the_browser_until_the_hand_is_over(client, name, seats):
    url = sit_down(client, name, seats).url
    while (game := game_now()).turn is not None:
        view = game.view(0)
        page = client.get(url, {"hint": 1}).text
        assert set(view.rack) <= tiles_in(page)
        assert not tiles_in(page) & set(view.unseen)
        assert "a-secret-seed" not in page
        send(client, url, next_move(game))
    page = client.get(url).text
    assert {tile for seat in range(seats) for tile in game.position.rack(seat)} <= tiles_in(page)
    assert "Deal the next hand" in page


def test_the_record_can_be_had_only_when_the_game_is_over(client):
    url = sit_down(client, "draw").url
    assert [client.get(url + part).status_code for part in ("record.txt", "replay/")] == [404, 404]
    while (game := game_now()).winner is None:
        practice.make_move(
            row=(row := PracticeGame.objects.get()), move=next_move(game), revision=row.revision
        )
    download = client.get(url + "record.txt")
    verdict = games.replay(download.content)
    assert (verdict.names, verdict.scores, verdict.finished) == (("You", "Computer"), game.scores, True)
    assert download["Content-Disposition"] == 'attachment; filename="practice-draw.txt"'
    assert "won the game" in client.get(url).text
    assert "won the game" in client.get(url + "replay/?hand=99&move=99").text
    assert not Game.objects.exists()


def test_a_repeated_move_is_refused_and_shows_the_game_as_it_stands(client):
    url = sit_down(client).url
    form = {"move": next_move(game_now()), "revision": 0}
    assert client.post(url, form).status_code == 302
    after = game_now()
    again = client.post(url, form)
    assert (again.status_code, game_now()) == (409, after)
    assert "already moved on" in again.text


@pytest.mark.parametrize("form", [{}, {"revision": "x", "move": "A pass"}, {"revision": 0, "move": "\0"}])
def test_a_garbled_move_changes_nothing(client, form):
    assert client.post(sit_down(client).url, form).status_code == 409
    assert PracticeGame.objects.get().revision == 0


def test_htmx_gets_the_table_without_a_second_trip(client):
    url = sit_down(client).url
    assert 'name="revision" value="1"' in send(client, url, next_move(game_now()), hx_request="true").text


def test_a_hint_gives_a_move_and_its_reason(client):
    url = sit_down(client).url
    hint, response = games.hint(game_now().view(0)), client.get(url, {"hint": 1})
    assert f'id="hinted" form="move" name="move" value="{hint.move}"' in response.text
    assert hint.reason.replace("'", "&#x27;") in response.text


def test_the_way_back_to_a_game_is_offered_only_to_its_player(client):
    url = sit_down(client).url
    assert url in client.get("/practice/").text
    client.cookies.clear()
    assert url not in client.get("/practice/").text


@pytest.mark.parametrize("wrong", [{"seats": 3}, {"target": 200}, {"level": "fiendish"}])
def test_a_game_that_is_not_on_offer_is_refused(client, wrong):
    assert "Select a valid choice" in sit_down(client, "block", **wrong).text
    assert not PracticeGame.objects.exists()


def test_a_full_house_says_so(client, monkeypatch):
    monkeypatch.setattr(practice, "MAX_GAMES", 0)
    assert "Every table is taken" in sit_down(client).text


def test_a_game_that_is_gone_or_no_longer_adds_up_says_so(client):
    url = sit_down(client).url
    PracticeGame.objects.update(moves=["A 9-9"])
    assert "cleared away" in client.get(url).text
    PracticeGame.objects.all().delete()
    assert "cleared away" in client.get(url).text


def test_a_matador_takes_three_taps_and_a_tile_with_one_place_takes_one():
    plays = [games.Play(0, halves, end) for end in "LR" for halves in ((6, 1), (1, 6))]
    rack = (games.Tile(6, 1), games.Tile(3, 2), games.Tile(5, 5))
    moves = (*plays, games.Play(0, (3, 2), "R"))
    view = games.View(games.rules_for("matador", 2), 0, rack, moves, ((6, 4),), (3, 3), 0, (0, 0), ())
    matador, plain, misfit = choosing(view, "nonsense").rack
    assert (matador.button.pick, plain.button.move, misfit.button) == ("6-1", "A R3-2", None)
    assert [button.pick for button in choosing(view, "6-1").buttons] == ["6-1L", "6-1R"]
    ways = choosing(view, "6-1L").buttons
    assert [(way.label, way.move) for way in ways] == [("Leave 1", "A L6-1"), ("Leave 6", "A L1-6")]
