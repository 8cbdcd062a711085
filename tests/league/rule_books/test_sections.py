"""Darts and dominoes: several tables from one card."""

from copy import deepcopy

import pytest
from django.test import Client

from league.models import Adjustment, Change, Competition, Game, Result
from league.services import merging, seasons
from tests import build, cups
from tests.desk import address, send, send_to, words
from tests.league.rule_books.helpers import (
    change,
    enter,
    published,
    put,
    refusal,
    sections,
    set_up,
    table,
    winners,
)
from tests.public import page

FIVE_TWO_ONE_FOUR = winners("HHHHHAA HAAAA")
RECORD = ("played", "won", "drawn", "lost", "for", "against", "points")


@pytest.fixture
def both(secretary):
    return build.division(secretary, "Anchor", "Bell", "Crown", card="darts-and-dominoes")


def test_from_the_set_up_to_a_table_for_each_and_one_overall(desk):
    division = set_up(desk, "darts-and-dominoes")
    result = enter(division, "Anchor Bell", games=FIVE_TWO_ONE_FOUR)
    enter(division, "Bell Crown", sections=sections(Darts="4-3", Dominoes="3-2"))
    enter(division, "Crown Anchor", games=winners("HAAAAAA HHHHH"))

    assert result["sections"] == sections(Darts="5-2", Dominoes="1-4")
    assert published(division, section="Darts") == [
        "# Team P W L F A +/− Pts",
        "1 Anchor 2 2 0 11 3 +8 4",
        "2 Bell 2 1 1 6 8 −2 2",
        "3 Crown 2 0 2 4 10 −6 0",
    ]
    assert published(division, section="dominoes")[1:] == [
        "1 Bell 2 2 0 7 3 +4 4",
        "2 Crown 2 1 1 7 3 +4 2",
        "3 Anchor 2 0 2 1 9 −8 0",
    ]
    assert published(division)[1:] == [
        "1 Bell 4 3 1 13 11 +2 6",
        "2 Anchor 4 2 2 12 12 0 4",
        "3 Crown 4 1 3 11 13 −2 2",
    ]
    for route in ("print-table", "embed-table"):
        assert published(division, route, section="Darts") == published(division, section="Darts")
    assert "Darts 5–2, Dominoes 1–4" in words(page("fixtures", division))
    bell = words(page("team", division.entries.get(name="Bell").team))
    assert "Darts 2–5, Dominoes 4–1 L W 6–6" in bell
    assert "Darts 2nd, Dominoes 1st" in bell


def test_each_section_has_its_champions(both, secretary):
    enter(both, "Anchor Bell", sections=sections(Darts="7-0", Dominoes="2-3"))
    build.settle()
    seasons.set_closed(season=both.season, closed=True, by=secretary)
    roll = words(page("seasons"))
    assert "Division 1 Won by Anchor" in roll
    assert "Division 1: Darts Won by Anchor" in roll
    assert "Division 1: Dominoes Won by Bell" in roll


def test_a_walkover_is_one_in_each_section_and_gives_no_more_games_than_it_has(both):
    change(both, walkover_for=6, walkover_against=1)
    enter(both, "Anchor Bell", outcome="walkover", awarded_to="away")
    assert table(both, *RECORD, section="Darts")[0] == ("Bell", 1, 1, 0, 0, 6, 1, 2)
    assert table(both, *RECORD, section="Dominoes")[0] == ("Bell", 1, 1, 0, 0, 5, 0, 2)
    assert "Anchor 1–11 Bell" in words(page("fixtures", both))


def test_a_section_that_an_abandoned_match_never_reached_counts_for_nothing(both):
    enter(both, "Anchor Bell", outcome="abandoned", games=winners("HHHA"))
    assert table(both, "played", "points")[0] == ("Anchor", 1, 2)
    assert {played for _team, played in table(both, "played", section="Dominoes")} == {0}


def test_a_conceded_game_costs_points_in_its_own_section(both):
    change(both, conceded_game_penalty=1)
    enter(
        both, "Anchor Bell", games=[*FIVE_TWO_ONE_FOUR[:-1], {"line": 12, "winner": "away", "conceded": True}]
    )
    points = [dict(table(both, "points", section=name))["Anchor"] for name in ("Darts", "Dominoes", "")]
    assert points == [2, -1, 1]


@pytest.mark.parametrize(
    "again",
    [
        {"home_score": 6, "away_score": 6},
        {"sections": sections(dominoes="1-4", DARTS="5-2")},
        {"games": FIVE_TWO_ONE_FOUR, "sections": sections(Darts="5-2", Dominoes="1-4")},
    ],
)
def test_the_same_result_at_any_depth_changes_nothing(both, again):
    enter(both, "Anchor Bell", games=FIVE_TWO_ONE_FOUR)
    result = enter(both, "Anchor Bell", **again)
    assert (result["revision"], len(result["games"]), len(result["sections"])) == (1, 12, 2)


def test_other_sections_with_the_same_total_are_a_correction_that_can_be_undone(both):
    enter(both, "Anchor Bell", games=FIVE_TWO_ONE_FOUR)
    result = enter(both, "Anchor Bell", sections=sections(Darts="3-4", Dominoes="3-2"))
    assert (result["revision"], result["games"], table(both, section="Darts")[0]) == (2, [], ("Bell",))

    restore = f"/api/v1/leagues/vale/fixtures/{build.match(both, 'Anchor', 'Bell').pk}/restore/"
    build.api(both.season.league).post(restore, {"revision": 2, "wanted": 1})
    assert table(both, "for", section="Darts")[0] == ("Anchor", 5)


@pytest.mark.parametrize(
    ("theirs", "status"),
    [
        ({"home_score": 6, "away_score": 6}, "confirmed"),
        ({"games": FIVE_TWO_ONE_FOUR}, "confirmed"),
        ({"sections": sections(Darts="4-3", Dominoes="2-3")}, "disputed"),
    ],
)
def test_two_captains_agree_only_if_their_sections_do(both, theirs, status):
    home, away = (build.api(both.season.league, "captain", team=e.team) for e in both.entries.all()[:2])
    put(both, "Anchor Bell", home, sections=sections(Darts="5-2", Dominoes="1-4"))
    assert put(both, "Anchor Bell", away, **theirs).json()["status"] == status
    assert dict(table(both, "for", section="Darts"))["Anchor"] == (5 if status == "confirmed" else 0)


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ({"sections": sections(Darts="5-2")}, "Give the score in Dominoes too"),
        ({"sections": sections(Darts="5-2", Crib="1-4")}, "no section “Crib”, only Darts and Dominoes"),
        ({"sections": sections(Darts="5-2", darts="1-4")}, "“darts” has two scores"),
        ({"sections": sections(Darts="1-2", Dominoes="4-4")}, "8 games in Dominoes, which has only 5"),
        ({"sections": sections(Darts="5-2", Dominoes="1-4"), "home_score": 7}, "its sections make 6–6"),
        (
            {"sections": sections(Darts="4-3", Dominoes="2-3"), "games": FIVE_TWO_ONE_FOUR},
            "Darts does not add up: its games make 5–2",
        ),
        ({"sections": sections(Darts="5-2", Dominoes="1-4"), "outcome": "void"}, "has no score"),
    ],
)
def test_sections_that_cannot_be_right_are_named(both, card, said):
    assert said in refusal(both, "Anchor Bell", **card)


def test_a_plain_card_takes_no_sections(division):
    assert "has no sections" in refusal(division, "A B", sections=sections(Darts="5-4"))


def test_a_new_format_leaves_cards_as_they_were_sent_and_the_table_says_so(both):
    in_sections = both.card_format
    change(both, card_format={"lines": [line | {"section": ""} for line in in_sections["lines"]]})
    enter(both, "Anchor Bell", games=FIVE_TWO_ONE_FOUR)
    change(both, card_format=in_sections)
    enter(both, "Bell Crown", games=FIVE_TWO_ONE_FOUR)

    assert ("Anchor", 1, 0, 1, 0, 6, 6, 1) in table(both, *RECORD)
    assert "One match has no score for Darts" in words(
        Client().get(address("table", both), {"section": "Darts"})
    )

    enter(both, "Anchor Bell", games=FIVE_TWO_ONE_FOUR)
    before = table(both, *RECORD)
    assert ("Anchor", 2, 1, 0, 1, 6, 6, 2) in before
    change(both, card_format={})
    assert table(both, *RECORD) == before


@pytest.mark.parametrize("name", ["Arrows", "DARTS"])
def test_a_renamed_section_keeps_its_results_and_penalties(both, desk, name):
    enter(both, "Anchor Bell", games=FIVE_TWO_ONE_FOUR)
    crown = both.entries.get(name="Crown")
    send(desk, "desk-penalty", both, entry=crown.pk, direction=-1, points=1, reason="Late", section="Darts")
    before = table(both, *RECORD, section="Darts")
    renamed = deepcopy(both.card_format)
    for line in renamed["lines"][:7]:
        line["section"] = name
    assert change(both, card_format=renamed).status_code == 200
    assert table(both, *RECORD, section=name) == before
    assert (Game.objects.filter(section=name).count(), Adjustment.objects.get().section) == (7, name)
    assert Result.objects.get().sections[0]["name"] == name


def test_a_penalty_is_in_its_section_and_overall_and_a_play_off_in_its_own_table(both, desk):
    enter(both, "Anchor Bell", sections=sections(Darts="7-0", Dominoes="3-2"))
    enter(both, "Crown Bell", sections=sections(Darts="4-3", Dominoes="3-2"))
    anchor, _bell, crown = both.entries.all()
    send(
        desk, "desk-penalty", both, entry=crown.pk, direction=-1, points=1, reason="Late", section="Dominoes"
    )
    points = [dict(table(both, "points", section=name))["Crown"] for name in ("Darts", "Dominoes", "")]
    assert points == [2, 1, 3]

    play_off = address("desk-playoff", anchor) + "?section=Darts"
    assert play_off in desk.get(address("desk-division", both)).text
    assert send_to(desk, play_off, {str(crown.pk): 1, str(anchor.pk): 2, "reason": "Play-off"}).is_done
    assert [table(both, section=name)[0] for name in ("Darts", "")] == [("Crown",), ("Anchor",)]
    darts = words(Client().get(address("table", both), {"section": "Darts"}))
    assert ("Play-off" in darts, "Late" in darts) == (True, False)


def test_a_section_that_the_card_has_not_is_refused(both):
    reply = Client().get(f"/api/v1/leagues/vale/competitions/{both.pk}/standings/", {"section": "Crib"})
    assert (reply.status_code, "Darts, Dominoes" in reply.text) == (400, True)
    assert Client().get(address("table", both), {"section": "Crib"}).status_code == 404


def test_a_sections_name_stays_text(secretary):
    name = '<b>"&x=1'
    lines = [{"name": "Darts", "section": name}, {"name": "Crib", "section": "Crib"}]
    division = build.division(secretary, "Anchor", "Bell", card_format={"lines": lines})
    enter(division, "Anchor Bell", games=winners("HA"))
    assert published(division, section=name)[1].startswith("1 Anchor")
    for route in ("table", "fixtures", "grid", "share"):
        assert name not in page(route, division).text


def rename(division, **names):
    card = deepcopy(Competition.objects.get(pk=division.pk).card_format)
    card["lines"] = [
        line | {"section": names.get(line["section"], line["section"])} for line in card["lines"]
    ]
    assert change(division, card_format=card).status_code == 200


def test_a_match_that_is_brought_back_has_its_sections_new_name(both, desk):
    enter(both, "Anchor Bell", games=FIVE_TWO_ONE_FOUR)
    assert send(desk, "desk-remove-match", build.match(both, "Anchor", "Bell")).is_done
    removal = Change.objects.latest("pk")
    rename(both, Darts="Arrows")
    assert send(desk, "desk-undo", removal).is_done
    assert table(both, "for", section="Arrows")[0] == ("Anchor", 5)
    assert Game.objects.filter(section="Arrows").count() == 7


def test_a_section_is_not_renamed_onto_another_of_an_older_card(both):
    enter(both, "Anchor Bell", games=FIVE_TWO_ONE_FOUR)
    before = table(both, *RECORD)
    change(both, card_format={"lines": both.card_format["lines"][:7]})
    rename(both, Darts="Dominoes")
    assert table(both, *RECORD) == before


def test_merged_teams_keep_a_like_penalty_in_each_section(both, desk, secretary):
    for name, section in (("Bell", "Darts"), ("Crown", "Dominoes")):
        entry = both.entries.get(name=name)
        send(
            desk, "desk-penalty", both, entry=entry.pk, direction=-1, points=1, reason="Late", section=section
        )
    bell, crown = (both.entries.get(name=name).team for name in ("Bell", "Crown"))
    merging.merge_teams(keep=bell, duplicate=crown, by=secretary)
    assert [dict(table(both, "points", section=name))["Bell"] for name in ("Darts", "Dominoes")] == [-1, -1]


def test_a_cup_says_that_the_total_decides(both, secretary):
    cup = cups.event(secretary, "knockout", "AB", "squad").competition
    change(cup, card_format=both.card_format)
    said = words(page("table", cup))
    assert ("the total decides a tie" in said, "a match of its own" in said) == (True, False)
