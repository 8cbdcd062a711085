"""Men on Mondays and ladies on Thursdays, in the same two pubs, each of which has one table."""

from collections import Counter
from datetime import time

import pytest

from league.models import Club, Competition, Fixture, Season, Team
from tests import build
from tests.desk import address, send, send_to, words

TEAMS = """Men (Monday 8.30pm)
Swan A
Swan B
Bell A
Bell B

Ladies (Thursday 8pm)
Swan Ladies A
Swan Ladies B
Bell Ladies A
Bell Ladies B"""
SETUP = {
    "teams": TEAMS, "meetings": 2, "game": "fives-and-threes", "card": "nine-pairs",
    "points": "two-for-a-win",
    "name": "Winter", "match_night": 0, "match_time": "20:30", "starts_on": "2026-10-05",
    "blank_dates": "15/10/2026\n26/10/2026",
}  # fmt: skip

pytestmark = pytest.mark.usefixtures("in_week_one")


def set_up(desk, **typed):
    preview = desk.post(address("desk-setup") + "?kind=two-nights", SETUP | typed).url
    build.settle()
    return preview


def starts(division):
    local = (f.starts_at.astimezone(f.league.zone) for f in division.fixtures.in_full().order_by("starts_at"))
    return list(dict.fromkeys(f"{start:%a %d %b %H:%M}" for start in local))


def test_from_set_up_to_the_published_tables(desk, client):
    preview = set_up(desk)
    assert "Week 2 Thursday 22 October Ladies" in words(desk.get(preview))
    assert send_to(desk, preview, {}).is_done
    men, ladies = Competition.objects.all()
    assert list(Club.objects.values_list("name", "capacity")) == [("Bell", 1), ("Swan", 1)]
    assert [(d.name, d.promoted, d.relegated) for d in (men, ladies)] == [("Men", 0, 0), ("Ladies", 0, 0)]
    assert starts(men) == [
        f"Mon {d} 20:30" for d in ("05 Oct", "12 Oct", "19 Oct", "02 Nov", "09 Nov", "16 Nov")
    ]
    assert starts(ladies) == [
        f"Thu {d} 20:00" for d in ("08 Oct", "22 Oct", "29 Oct", "05 Nov", "12 Nov", "19 Nov")
    ]
    assert set(Counter(Fixture.objects.values_list("venue", "starts_at")).values()) == {1}

    for division, home, away, scores in [
        (men, "Swan A", "Bell A", (6, 3)),
        (men, "Bell B", "Swan A", (4, 5)),
        (men, "Bell A", "Swan B", (7, 2)),
        (ladies, "Swan Ladies A", "Bell Ladies B", (1, 8)),
    ]:
        match = build.match(division, home, away)
        form = desk.get(address("desk-week", match.day)).context["form"]
        typed = {field.name: "" if field.value() is None else field.value() for field in form}
        boxes = next(row for row in form.rows() if row["fixture"] == match)["scores"].boxes
        typed |= {box.name: score for box, score in zip(boxes, scores, strict=True)}
        assert send(desk, "desk-week", match.day, **typed).is_done
    assert build.points(men) == {"Swan A": 4, "Bell A": 2, "Bell B": 0, "Swan B": 0}
    assert build.points(ladies)["Bell Ladies B"] == 2
    desk.logout()
    table = words(client.get(men.get_absolute_url()))
    assert table.index("Swan A") < table.index("Bell A") < table.index("Bell B") < table.index("Swan B")
    assert "usually start at 20:00" in client.get(f"{ladies.get_absolute_url()}print/fixtures/").text


def test_only_the_preset_shows_how_to_give_nights(desk):
    assert "Ladies (Thursday 8pm)" in desk.get(address("desk-setup") + "?kind=two-nights").text
    assert "Ladies" not in desk.get(address("desk-setup")).text


@pytest.mark.parametrize("name", ["Ladies", "Harpies"])
def test_editing_the_set_up_keeps_its_nights(desk, name):
    set_up(desk, teams=TEAMS.replace("Bell B", "Bell B (Tuesday)"))
    Competition.objects.filter(name="Ladies").update(name=name)
    form = desk.get(address("desk-setup")).context["form"]
    assert send(
        desk, "desk-setup", **{field.name: field.value() or "" for field in form} | {"match_night": 0}
    ).is_done
    assert list(Competition.objects.values_list("name", "match_night", "match_time")) == [
        ("Men", 0, time(20, 30)),
        (name, 3, time(20)),
    ]
    assert list(Team.objects.exclude(home_night=None).values_list("name", "home_night")) == [("Bell B", 1)]
    assert Season.objects.get().blocked_dates.count() == 2
    set_up(desk)
    assert not Team.objects.exclude(home_night=None).exists()


def test_a_column_of_nights_gives_a_division_the_one_that_most_have(desk):
    set_up(desk, teams="Team,Division,Night\nA,1,Mon\nB,1,\nC,2,Thu\nD,2,Thu\nE,2,Fri")
    assert list(Competition.objects.values_list("match_night", "promoted")) == [(None, 0), (3, 2)]
    assert list(Team.objects.values_list("home_night", flat=True)) == [None, None, None, None, 4]


def test_a_line_that_may_be_a_heading_is_asked_about_first(desk):
    page = desk.post(address("desk-setup"), SETUP | {"teams": TEAMS + "\n\nHarpies\nCrown\nShip"})
    assert "“Harpies” will be a team. If it is the heading of a division" in words(page)
    assert not Team.objects.exists()


def test_a_blank_date_must_be_on_a_night_that_is_played(desk):
    page = desk.post(address("desk-setup"), SETUP | {"blank_dates": "16/10/2026"})
    assert "Friday 16 October 2026 is not a Monday or Thursday" in words(page)


def test_a_new_home_night_for_next_season_is_asked_about_while_matches_are_left(desk, division):
    typed = {"teams": "A (Friday)\nB (Monday)\nC\nD", "blank_dates": "", "starts_on": "2027-10-04"}
    asked = words(desk.post(address("desk-setup"), SETUP | typed))
    assert "A gets a new home night at once" in asked
    assert "B gets" not in asked
    assert not Team.objects.exclude(home_night=None).exists()
