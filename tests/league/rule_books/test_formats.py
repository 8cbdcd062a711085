"""Setting a card up, and being told why one cannot be played."""

from collections import Counter
from dataclasses import replace

import pytest

from league import presets
from league.competition.cards import CardFormat, Line
from league.competition.matches import Side
from league.competition.rota import line_up_size, rota
from league.models import Competition
from tests import build
from tests.desk import address, send, words
from tests.league.rule_books.helpers import change, enter, set_up
from tests.league.views.desk.test_setting_up import SETUP
from tests.public import page

DARTS, PAIRS = {"name": "Darts", "players": 1}, {"rules": "partnership"}


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ({"first_to": 13}, "A race needs from 1 to 10 tables"),
        ({"first_to": 0, "lines": [PAIRS]}, "whole number from 1 to 150"),
        ({"first_to": "13", "lines": [PAIRS]}, "whole number"),
        ({"first_to": 13, "lines": [PAIRS | {"best_of": 3}]}, "every game counts"),
        ({"first_to": 13, "lines": [PAIRS | {"section": "Dominoes"}]}, "cannot be in sections"),
        ({"first_to": 13, "lines": [PAIRS] * 2, "team_size": 3}, "it takes at least 4"),
        ({"shutout_bonus": True, "lines": [PAIRS]}, "only for a race"),
        ({"lines": [DARTS | {"section": "Darts"}, DARTS | {"section": "darts"}]}, "is also written “darts”"),
        ({"lines": [DARTS | {"section": "Darts"}, PAIRS]}, "Game 2 is in no section"),
        ({"lines": [DARTS | {"section": " "}]}, "stray spaces"),
        ({"lines": [DARTS | {"section": 3}]}, "name has up to 60 letters"),
        ({"lines": [PAIRS | {"players": 3}]}, "No rule set is for triples"),
        ({"lines": [PAIRS], "caps_scores": True}, "only where they are added up"),
        ({"lines": [DARTS] * 7, "max_singles": 1, "team_size": 6}, "A team of 6 cannot fill this card"),
        ({"lines": [PAIRS] * 9, "max_appearances": 2, "team_size": 8}, "it takes at least 9"),
    ],
)
def test_a_format_that_cannot_be_played_is_refused_with_the_reason(division, card, said):
    reply = change(division, card_format=card)
    assert (reply.status_code, said in str(reply.json())) == (400, True)


def typed_as_shown(form):
    fields = [*form, *(field for run in getattr(form, "runs", ()) for field in run)]
    return {field.html_name: field.value() for field in fields if field.value() not in (None, False)}


@pytest.mark.parametrize("preset", presets.CARDS)
def test_the_desk_shows_and_saves_every_preset_whole(division, desk, preset):
    shown = desk.get(address("desk-card-format", division), {"preset": preset})
    assert send(desk, "desk-card-format", division, **typed_as_shown(shown.context["form"])).is_done
    wanted = presets.CARDS[preset].card("Another game" if preset == "triples" else "team-matador")
    saved = Competition.objects.get().card
    assert [(line.title, line.players, line.section, line.refereed) for line in saved.lines] == [
        (line.title, line.players, line.section, line.refereed) for line in wanted.lines
    ]
    assert saved.as_json() | {"lines": []} == wanted.as_json() | {"lines": []}
    assert page("table", division).status_code == 200


def test_the_first_set_up_offers_none_of_this_until_it_is_asked_for(desk):
    form = desk.get(address("desk-setup")).context["form"]
    assert [key for key, _label in form.fields["card"].choices] == list(presets.USUAL_CARDS)
    assert [key for key, _label in form.fields["points"].choices] == list(presets.USUAL_SCHEMES)
    assert "What is the game called?" not in desk.get(address("desk-setup")).text


@pytest.mark.parametrize("kind", [key for key, kind in presets.KINDS.items() if kind.cards])
def test_going_back_to_the_set_up_keeps_its_kind(desk, kind):
    asked = address("desk-setup") + f"?kind={kind}"
    typed = typed_as_shown(desk.get(asked).context["form"]) | {"teams": "Anchor\nBell"}
    desk.post(asked, typed | ({"other_game": "Crib"} if kind == "another-game" else {}))
    before = list(Competition.objects.values())
    again = typed_as_shown(desk.get(address("desk-setup")).context["form"])
    assert again["card"] == presets.KINDS[kind].cards[0]
    assert send(desk, "desk-setup", **again).is_done
    assert list(Competition.objects.values()) == before


def test_another_game_is_set_up_in_triples(desk):
    division = set_up(desk, "another-game", other_game="Bowls", card="triples")
    three = build.squad(division.entries.get(name="Anchor"), "Ann", "Bob", "Cy")
    games = [{"winner": "home", "home_players": three}, {"winner": "away"}, {"winner": "home"}]
    assert enter(division, "Anchor Bell", games=games)["games"][0]["home_players"] == three
    assert "3 games of triples: Bowls" in words(page("table", division))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"game": "another"}, "Type the name of the game"),
        ({"other_game": "Bowls"}, "Choose “Another game” above"),
        ({"card": "triples"}, "No rule set is for triples"),
    ],
)
def test_a_set_up_that_is_unclear_about_its_game_asks(desk, typed, said):
    assert said in words(desk.post(address("desk-setup"), SETUP | typed))


@pytest.mark.parametrize(
    ("lines", "rules", "size"),
    [
        ([1] * 7 + [2] * 5, {}, 17),
        ([1] * 7 + [2] * 5, {"team_size": 7}, 7),
        ([1, 2, 1, 2, 1, 1], {"max_singles": 1, "max_pairs": 1}, 4),
        ([2] * 9, {"team_size": 6, "max_appearances": 3}, 6),
        ([3] * 4, {"max_triples": 2}, 6),
    ],
)
def test_a_line_up_is_dealt_out_evenly_and_within_the_limits(lines, rules, size):
    card = CardFormat(lines=tuple(Line(name="Darts", players=players) for players in lines), **rules)
    assert line_up_size(card) == size
    for side in Side:
        places = rota(card, side)
        turns = Counter(place for seats in places for place in seats)
        assert (len(turns), max(turns.values()) - min(turns.values()) <= 1) == (size, True)
        assert [len(set(seats)) for seats in places] == lines
        of_a_kind = Counter((len(seats), place) for seats in places for place in seats)
        assert all(count <= card.limits.get(players, count) for (players, _place), count in of_a_kind.items())


def test_a_team_with_its_substitutes_counted_still_plays_all_against_all():
    six = presets.CARDS["nine-pairs"].card()
    eight = replace(six, team_size=8)
    assert line_up_size(eight) == 8
    assert [rota(eight, side) for side in Side] == [rota(six, side) for side in Side]


def test_a_name_typed_beside_a_rule_set_is_not_dropped_unsaid(division, desk):
    typed = typed_as_shown(desk.get(address("desk-card-format", division)).context["form"])
    refused = send(desk, "desk-card-format", division, **typed | {"run1-count": 3, "run1-name": "Darts"})
    assert "Choose “Another game”, or empty this box." in words(refused.page)
    assert len(Competition.objects.get().card.lines) == 9


def test_a_set_up_that_is_changed_keeps_its_game_and_not_the_last_presets_tie_breaks(desk):
    def send_again(address, **changed):
        typed = typed_as_shown(desk.get(address).context["form"])
        assert desk.post(address, typed | {"teams": "Anchor\nBell", "match_night": 3} | changed).url
        build.settle()
        return typed

    send_again(address("desk-setup") + "?kind=games-then-points")
    assert (
        send_again(address("desk-setup"), card="nine-pairs", points="two-for-a-win")["game"] == "partnership"
    )
    assert Competition.objects.get().tiebreaks == ["difference", "scored"]
