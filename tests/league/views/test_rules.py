import html
import re

import pytest

import games
from games import scoring
from league.templatetags.rules import line_example
from league.views.rules.words import choices_in, in_words
from tests import build

SEVENS = ["3–1 5–5", "0–0 6–1 5–2 4–3"]
MATCHES = ["6–1 5–2 2–2"]
OUT = "Ann went out. Ann: 21 points, for the opponents' pips (12 + 9)."
PAIR_OUT = "Ann went out. Ann & Cy: 21 points, for the opponents' pips (12 + 9)."
BLOCKED = "The hand is blocked. Ann: 12 points, for being lighter by (12 − 5) + (10 − 5)."
HEAD_TO_HEAD = [
    "The hand is blocked. Ann: 5 points, for the opponent's pips.",
    "The hand is blocked. Ann: 11 points, for the opponent's pips. Ben: 11 points, for the opponent's pips.",
]

# What each page's prose leads a reader to expect: the tiles that go, and how the hands score.
EXAMPLES = {
    "matador": (SEVENS, [OUT, BLOCKED]),
    "team-matador": (
        SEVENS,
        [PAIR_OUT, "The hand is blocked. Ann & Cy: 7 points, for being lighter by 18 − 11."],
    ),
    "five-up-matador": (SEVENS, [OUT, BLOCKED]),
    "double-nine-matador": (["7–1 8–8", "0–0 9–1 8–2 7–3 6–4 5–5"], [OUT, BLOCKED]),
    "blind-matador": (SEVENS, [OUT]),
    "draw": (MATCHES, HEAD_TO_HEAD),
    "block": (MATCHES, HEAD_TO_HEAD),
    "partnership": (
        MATCHES,
        [PAIR_OUT, "The hand is blocked. Ann & Cy: 16 points, for the opponents' pips (2 + 14)."],
    ),
    "fives-and-threes": (MATCHES, []),
}


def plain(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", markup)).split())


@pytest.mark.parametrize("name", games.RULE_SETS)
def test_every_game_has_a_page_whose_examples_the_referee_agrees_with(client, name):
    assert f'href="/rules/{name}/"' in client.get("/rules/").text
    page = client.get(f"/rules/{name}/").text
    racks = re.findall(r'<ul class="verdicts">(.*?)</ul>', page, re.S)
    going = [" ".join(re.findall(r'<li><svg[^>]*aria-label="(.*?)"', rack)) for rack in racks]
    endings = [plain(words) for words in re.findall(r'<p class="reckoning">(.*?)</p>', page)]
    assert (going, endings) == EXAMPLES[name]


@pytest.mark.parametrize(
    ("name", "scores"), [("five-up-matador", ["10", "5", "", ""]), ("fives-and-threes", ["4", "8", "6", ""])]
)
def test_points_made_in_play_are_shown_tile_by_tile(client, name, scores):
    assert re.findall(r"<b>(?:Scores (\d+)|No score)</b>", client.get(f"/rules/{name}/").text) == scores


def test_the_table_of_fives_and_threes_has_every_total_that_scores(client):
    cells = [int(cell) for cell in re.findall(r"<td>(\d+)</td>", client.get("/rules/fives-and-threes/").text)]
    tiles = [(first, second) for first in range(7) for second in range(7)]
    refereed = {
        a * (1 + (a == b)) + d * (1 + (c == d)): scoring.fives_and_threes(((a, b), (c, d)))
        for a, b in tiles
        for c, d in tiles
        if {a, b} != {c, d}
    }
    assert dict(zip(cells[:9], cells[9:], strict=True)) == {ends: n for ends, n in refereed.items() if n}


def test_an_example_that_breaks_the_rules_is_never_drawn():
    with pytest.raises(ValueError, match="cannot go on the 4"):
        line_example(games.rules_for("matador"), "A 6-4; B R4-4")


def test_an_unknown_game_has_no_page(client):
    assert client.get("/rules/chess/").status_code == 404


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("matador", "Target,Set,Tiles,Teams,Five up,Blind,Round up,Lead,Reserve,Free draw,Scoring"),
        ("blind-matador", "Target,Set,Teams,Five up,Blind,Round up,Lead,Scoring"),
        ("block", "Target,Set,Tiles,Lead,Scoring"),
        ("partnership", "Target,Set,Tiles,Lead,Scoring,Count"),
        ("fives-and-threes", "Target,Set,Tiles,Lead"),
    ],
)
def test_a_page_lists_only_the_options_that_can_be_changed(name, keys):
    assert [choice.key for choice in choices_in(games.RULE_SETS[name])] == keys.split(",")


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("fives-and-threes", {}, "First to exactly 61."),
        ("block", {"Scoring": "hands", "Target": "5"}, "First to win 5 hands."),
        ("draw", {"Reserve": "2"}, "The last 2 tiles of the boneyard are never drawn."),
        ("draw", {"Reserve": "1"}, "The last tile of the boneyard is never drawn."),
        ("matador", {"Blind": "yes", "Set": "9"}, "A double-nine set is shared out face down."),
    ],
)
def test_options_are_said_in_words(name, options, words):
    assert words in in_words(games.rules_for(name, options=options))


@pytest.mark.parametrize("key", sorted(games.OPTIONS.keys() - {"Teams"}))
def test_changing_any_option_changes_the_words(key):
    name = "partnership" if key == "Count" else "matador"
    values = games.OPTIONS[key].choices or ["1", "2"]
    said = {tuple(in_words(games.rules_for(name, options={"Target": "9", key: value}))) for value in values}
    assert len(said) == len(values)


def test_a_competition_says_what_it_plays_and_links_to_the_rules(client, secretary):
    lines = [{"rules": "matador", "options": {"Round up": "yes"}}, {"name": "Cribbage"}]
    division = build.division(secretary, "A", "B", fixtures=False, card_format={"lines": lines})
    page = client.get(division.get_absolute_url()).text
    assert "First to 100. 5 tiles each from a double-six set." in page
    assert "rounded up to a multiple of five" in page
    assert re.findall(r'href="(/rules/[^"]+)"', page) == ["/rules/matador/"]
