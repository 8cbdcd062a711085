import json

import pytest

from games import RULE_SETS
from league.competition.cards import CardFormat, Line
from league.presets import CARDS


@pytest.mark.parametrize("shape", CARDS)
def test_every_preset_can_be_had_for_every_game_and_is_stored_whole(shape):
    for game in ["Cribbage", *(RULE_SETS if shape != "triples" else ())]:
        card = CARDS[shape].card(game)
        assert CardFormat.from_json(json.loads(json.dumps(card.as_json()))) == card


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_rule_set_can_be_a_line(rules):
    line = Line(rules=rules, players=2 if 4 in RULE_SETS[rules].seats else 1)
    assert (line.refereed.name, line.refereed.sides) == (rules, 2)


@pytest.mark.parametrize(
    ("stored", "said"),
    [
        ([], "A card format has lines"),
        ({"games": 9}, "A card format has lines"),
        ({"lines": [{"name": "Darts"}, {"rules": "picador"}]}, "Game 2: There is no rule set"),
        ({"lines": [{"rules": "block"}]}, "Game 1: Block is for 2 seats"),
        ({"lines": [{"name": "Darts", "best_of": 2}]}, "odd number"),
        ({"lines": [{"name": "Darts", "players": 4}]}, "singles"),
        ({"lines": [{}]}, "either a rule set"),
        ({"lines": [{"rules": "matador", "options": {"Teams": "no"}}]}, "two teams"),
        ({"lines": [{"rules": "matador", "options": {"Target": 100}}]}, "as text"),
        ({"lines": [{"name": "Darts"}] * 41}, "at most 40"),
    ],
)
def test_a_wrong_format_is_named(stored, said):
    with pytest.raises(ValueError, match=said):
        CardFormat.from_json(stored)
