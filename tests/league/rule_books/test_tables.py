"""Ranking by average, home and away tables, and the fewest matches conceded."""

import pytest
from django.test import Client

from tests import build
from tests.desk import address, send, words
from tests.league.rule_books.helpers import change, enter, published, table
from tests.public import page


@pytest.fixture
def cut_short(division):
    build.play(division, "A 5-4 B", "A 6-3 C", "D 5-4 A", "B 2-7 D", "C 5-4 B")
    return division


def test_a_season_cut_short_is_ranked_by_points_for_each_match(cut_short, desk):
    assert table(cut_short, "points")[:2] == [("D", 4), ("A", 4)]
    build.play(cut_short, "B 4-5 A")
    form = desk.get(address("desk-scheme", cut_short)).context["form"]
    typed = {field.name: "" if field.value() is None else field.value() for field in form}
    assert (
        "D 2 2 0 12 6 +6 4 2.00"
        in send(desk, "desk-scheme", cut_short, **typed | {"rank_by": "average"}).questions
    )

    assert table(cut_short, "average", "placed_by")[:2] == [("D", 2, "average"), ("A", 1.5, "average")]
    assert published(cut_short)[:3] == [
        "# Team P W L F A +/− Pts Avg",
        "1 D 2 2 0 12 6 +6 4 2.00",
        "2 A 4 3 1 20 16 +4 6 1.50",
    ]


def test_level_averages_go_to_the_tie_breaks_and_a_team_yet_to_play_has_none(division):
    change(division, rank_by="average")
    build.play(division, "A 5-4 B", "B 9-0 A", "A 5-4 C", "C 5-4 A")
    assert table(division, "average", "difference") == [("B", 1, 8), ("C", 1, 0), ("A", 1, -8), ("D", 0, 0)]


def test_home_and_away_tables_add_up_to_the_full_one_but_for_penalties(cut_short, desk):
    entry = cut_short.entries.get(name="A")
    send(desk, "desk-penalty", cut_short, entry=entry.pk, direction=-1, points=1, reason="Late")
    columns = "played", "for", "points"
    assert table(cut_short, *columns, side="home") == [
        ("A", 2, 11, 4),
        ("C", 1, 5, 2),
        ("D", 1, 5, 2),
        ("B", 1, 2, 0),
    ]
    assert table(cut_short, *columns, side="away") == [
        ("D", 1, 7, 2),
        ("A", 1, 4, 0),
        ("B", 2, 8, 0),
        ("C", 1, 3, 0),
    ]
    assert "?side=away" in page("table", cut_short).text
    assert published(cut_short, side="away")[1] == "1 D 1 1 0 7 2 +5 2"


def test_there_is_no_other_side(division):
    assert Client().get(address("table", division), {"side": "top"}).status_code == 404
    reply = Client().get(f"/api/v1/leagues/vale/competitions/{division.pk}/standings/", {"side": "top"})
    assert reply.status_code == 400


def test_of_level_teams_the_one_that_conceded_fewer_matches_is_higher(division):
    change(division, tiebreaks=["forfeits", "difference"])
    build.play(division, "A 9-0 C", "B 5-4 C", "D 9-0 B")
    enter(division, "A D", outcome="walkover", awarded_to="away")
    assert table(division, "points", "forfeits")[1:3] == [("B", 2, 0), ("A", 2, 1)]
    assert "B placed above A on fewest matches conceded, 0 to 1." in words(page("table", division))
