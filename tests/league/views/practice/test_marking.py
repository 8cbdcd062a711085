"""Recording a game by tapping, as the page's script does it."""

import re

import pytest

import games
from tests import marker


class Marker:
    def __init__(self, client, record="", **set_up):
        self.client, self.state = client, {"record": record, "picked": "", **set_up}
        self.send()

    def send(self, **tap):
        reply = self.client.post("/record/tap/", self.state | tap).json()
        self.state |= {"record": reply["record"], "picked": reply["pick"]}
        self.table = reply["table"]
        found = re.findall(r'id="([^"]+)" name="(move|pick)" value="([^"]*)"', self.table)
        self.buttons = {button: {name: value} for button, name, value in found}

    def tap(self, *buttons):
        for button in buttons:
            self.send(**self.buttons[button])

    @property
    def verdict(self):
        return games.replay(self.state["record"])


@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [
        *((name, None, {}) for name in games.RULE_SETS),
        ("matador", 3, {"Lead": "winner", "Reserve": 2}),
        ("block", 2, {"Lead": "rotate"}),
    ],
)
def test_a_game_that_is_tapped_in_has_the_score_that_it_was_played_to(client, name, seats, options):
    rules = games.rules_for(name, seats, {"Target": 30, **options})
    game, page = marker.played(rules, seed=1), Marker(client, games.Record(rules, ("",) * rules.seats).text())
    for button in marker.taps(game, lambda button: button in page.buttons):
        page.tap(button)
    assert [(hand.end, hand.scores) for hand in page.verdict.hands] == [(h.end, h.scores) for h in game.hands]
    assert (page.verdict.winner, "won the game" in page.table, page.buttons) == (game.winner, True, {})


def test_every_tap_is_undone_by_one_more(client):
    rules = games.rules_for("matador", 2, {"Target": 20})
    page, earlier = Marker(client, rules="matador", target=20), []
    for button in marker.taps(marker.played(rules, seed=2), lambda button: button in page.buttons):
        earlier.append(page.state["record"])
        page.tap(button)
    for record in reversed(list(dict.fromkeys(earlier))):
        for _ in range(15):  # the tiles of one rack share a line
            if page.state["record"] != record:
                page.send(undo="tap")
        assert page.state["record"] == record
    assert (len(earlier) > 15, page.verdict.hands) == (True, ())


def test_only_what_is_possible_is_offered(client):
    page = Marker(client, rules="matador", A="Ann", B="Ben")
    page.tap("leads-B", "tile-6-6")
    ones = {f"tile-{tile}" for tile in ("6-1", "5-1", "4-1", "3-1", "2-1", "1-1", "1-0")}
    assert set(page.buttons) == ones | {"tile-5-2", "tile-4-3", "tile-0-0", "draws", "misses"}
    assert "Which tile does Ann lay?" in page.table


def test_a_renege_is_named_at_once_and_can_be_undone_or_the_hand_scrapped(client):
    page = Marker(client, rules="block", A="Ann", B="Ben")
    page.tap("leads-A", "tile-6-6", "knocks", "tile-6-2", "end-R", "tile-6-1")
    assert ("A renege: Ben passed while holding 6-1" in page.table, page.buttons) == (True, {})
    page.send(undo="tap")
    assert "Which tile does Ben lay?" in page.table
    page.send(undo="hand")
    assert (page.verdict.hands, "Who leads?" in page.table) == ((), True)


def test_it_goes_on_from_a_record_of_score_sheet_hands(client):
    page = Marker(client, "Rules: draw\r\nA: <b>\r\nB:\r\nHand\r\nout A; pips B 9\r\nScore: 9 0\r\n")
    assert "<b>&lt;b&gt;</b>" in page.table
    page.tap("leads-B", "tile-5-5")
    assert (page.verdict.scores, len(page.verdict.hands)) == ((9, 0), 2)


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        ({}, "required"),
        ({"rules": "draw", "C": "Cy"}, "is for 2 seats"),
        ({"record": "Rules: snap"}, "snap"),
        ({"record": "#" * 100_001}, "too long"),
    ],
)
def test_what_cannot_be_marked_is_refused_with_the_reason(client, sent, said):
    reply = client.post("/record/tap/", sent)
    assert (reply.status_code, said in reply.json()["error"]) == (400, True)


@pytest.mark.parametrize(
    "tap", [{"pick": "left 9-9 x"}, {"pick": "Z"}, {"move": "nonsense"}, {"move": "A 9-9"}]
)
@pytest.mark.parametrize("hand", ["", "Hand\n", "Hand\nA 6-6\n", "Hand\nout A\n", "Hand\ndeal A 6-6\n"])
def test_a_tap_that_makes_no_sense_can_at_worst_be_undone(client, hand, tap):
    reply = client.post("/record/tap/", {"record": f"Rules: block\nA:\nB:\n{hand}"} | tap).json()
    assert "error" in reply or 'name="undo"' in reply["table"]
