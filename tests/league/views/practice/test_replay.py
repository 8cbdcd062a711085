import html
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import games
from league.competition.matches import Side
from league.models import Game, League, PastedRecord
from league.services import results
from league.services.results import Card, CardGame
from league.views.practice.frames import Place, Reel
from tests import build

pytestmark = pytest.mark.django_db

HEADER = "Rules: matador\nA: Ann\nB: Ben\n"
OPENING = HEADER + "Hand\nA 6-4\nB R3-2\nA draw\nA L1-0\n"


def paste(client, text):
    return client.post("/replay/", {"text": text}, follow=True)


def upload(client, content):
    return client.post("/replay/", {"file": SimpleUploadedFile("game.txt", content)}, follow=True)


def reel_of(text):
    verdict = games.replay(text)
    return Reel(verdict, verdict.rules)


@pytest.mark.parametrize("name", games.RULE_SETS)
def test_forwards_visits_every_move_and_back_retraces_them(name):
    rules = games.rules_for(name, options={"Target": "30"})
    reel = reel_of(games.play_game(rules, [games.random_player] * rules.seats, Random(3)).text())
    places = [Place(1, 0)]
    while places[-1] != reel.last:
        places.append(reel.after(places[-1]))
    assert len(places) == sum(len(hand.steps()) + 1 for hand in reel.verdict.hands)
    assert [reel.before(place) for place in places[1:]] == places[:-1]
    ends = [reel.frame(reel.end_of(hand + 1)) for hand in range(len(reel.verdict.hands))]
    assert all(frame.reckoning for frame in ends)
    assert tuple(score.points for score in ends[-1].scores) == reel.verdict.scores


def test_each_move_has_an_address(client):
    url = paste(client, OPENING).request["PATH_INFO"]
    page = client.get(url, {"hand": 1, "move": 2}).text
    assert "Ben: Laid 3–2 on the 4." in page
    assert "The line: 6–4, 3–2." in page
    assert all(f"{url}?hand=1&amp;move={move}" in page for move in range(5))
    assert "The record ends before the game does." in client.get(url, {"hand": 7, "move": 99}).text
    assert "The deal." in client.get(url, {"hand": "x", "move": "9" * 5000}).text


def test_an_invalid_record_opens_at_its_fault(client):
    page = paste(client, "\n" + OPENING + "B R6-6 # <b>\nA R5-5").text
    assert "Hand 1, line 10: Ben's 6-6 cannot go on the 2" in html.unescape(page)
    assert "<code>B R6-6 # &lt;b&gt;</code>" in page
    assert "move 4 of 4" in page


def test_a_renege_stops_the_replay_where_it_is_blamed():
    reel = reel_of("Rules: block\nA:\nB:\nHand\nA 6-6\nB pass\nA R6-1\nB L6-2\nA R1-1\nB L2-2")
    assert reel.verdict.error.code == "must_play"
    assert reel.verdict.hands[0].steps()[reel.last.move - 1].line == reel.verdict.error.line < 10


@pytest.mark.parametrize(
    ("header", "hand", "words"),
    [
        (
            HEADER + "Round up: yes\n",
            "out A; pips B 21",
            "Ann: 25 points, for the opponents' pips (21), rounded up.",
        ),
        (HEADER, "blocked; pips A 4; pips B 4", "The lightest are level, so nobody scores."),
        (HEADER + "Scoring: hands\nTarget: 5\n", "out B", "Ben: 1 point, for going out."),
        ("Rules: fives-and-threes\nA:\nB:\n", "scored A 8; blocked", "A block scores nothing."),
        ("Rules: fives-and-threes\nTarget: 8\nA:\nB:\n", "scored A 8", "The target was reached in play"),
        ("Rules: block\nA:\nB:\n", "out A; pips B 0", "There are no pips to count"),
        (
            "Rules: partnership\nCount: all\nA:\nB:\nC:\nD:\n",
            "out A; pips B 5; pips C 6; pips D 7",
            "A & C: 18 points, for the pips in every rack (5 + 6 + 7).",
        ),
    ],
)
def test_a_hand_from_a_score_sheet_has_its_score_worked_out(client, header, hand, words):
    assert words in html.unescape(paste(client, f"{header}Hand\n{hand}").text)


def test_a_hand_padded_with_silent_turns_makes_a_small_page(client):
    page = paste(client, HEADER + "Hand\nA 6-4\n" + "B missed\nA missed\n" * 1000).text
    assert page.count("Missed the turn") == 99
    last = client.get(PastedRecord.objects.get().get_absolute_url(), {"move": 9999}).text
    assert last.count('<p class="notice">') == 5
    assert "1995 more notes on this hand are not shown." in last
    assert max(len(page), len(last)) < 60_000


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(client, encoding):
    assert "Zoë &lt;i&gt;" in upload(client, OPENING.replace("Ann", "Zoë <i>").encode(encoding)).text


@pytest.mark.parametrize(
    ("text", "words"),
    [(" ", "Paste a record, or choose"), ("Rules: chess\nA:\nB:", "no rule set"), (HEADER, "no hands yet")],
)
def test_what_cannot_be_replayed_is_refused_and_the_text_is_kept(client, text, words):
    page = paste(client, text).text
    assert words in page
    assert f"{text}</textarea>" in page
    assert not PastedRecord.objects.exists()


def test_a_file_past_the_limit_is_refused(client):
    assert "larger than 1 MB" in upload(client, OPENING.encode() + b" " * games.MAX_BYTES).text


def test_a_leagues_game_is_replayed_with_its_players_only_while_it_counts(client, fixture, secretary):
    home, away = build.squad(fixture.home, "Ann", "Cy"), build.squad(fixture.away, "Ben", "Di")
    recorded = CardGame(line=1, home_players=tuple(home), away_players=tuple(away), record=build.HOME_WIN)
    card = Card(games=(recorded, *(CardGame(line=line, winner=Side.AWAY) for line in range(2, 10))))
    results.record_result(fixture=fixture, card=card, revision=0, by=secretary)
    url, bare = (f"/leagues/vale/games/{game.pk}/replay/" for game in Game.objects.all()[:2])
    assert "Ann &amp; Cy won the game." in client.get(url, {"hand": 3}).text
    assert client.get(bare).status_code == 404

    League.objects.update(is_public=False)
    assert client.get(url).status_code == 404
    client.force_login(secretary.user)
    assert client.get(url).status_code == 200
    results.record_result(
        fixture=build.fresh(fixture), card=build.score("5-4"), revision=1, reason="Misread", by=secretary
    )
    assert client.get(url).status_code == 404
