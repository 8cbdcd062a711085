import csv
import io
import json
from collections import Counter

import pytest

from league import cli

PUBS = """team,division,club,capacity
Swan A,Premier,Swan,1
Swan B,First,Swan,1
Bell A,Premier,Bell,
Bell B,Premier,Bell,
Plough,Premier,Plough,1
Anchor,First,,
Crown,First,Crown,1
"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *options):
        file = tmp_path / "teams.csv"
        file.write_text(text, encoding="utf-8")
        status = cli.run("schedule", [str(file), *options])
        return status, *capsys.readouterr()

    return run


def rows(out):
    return list(csv.DictReader(io.StringIO(out)))


def test_a_club_hosts_one_match_a_night_unless_given_a_capacity(run):
    status, out, err = run(PUBS, "--format", "csv")
    assert (status, err, out.splitlines()[0]) == (0, "", "week,division,home,away")
    hosts = Counter((row["week"], row["home"].split()[0]) for row in rows(out) if row["away"])
    assert (hosts.total(), max(hosts.values())) == (12 + 6, 1)


def test_names_alone_are_enough_and_a_bye_has_no_away_side(run):
    _, out, _ = run("team\nSwan\nBell\nCafé Été\n", "--meetings", "1", "--format", "json")
    assert sorted(row["home"] for row in json.loads(out) if row["away"] is None) == [
        "Bell",
        "Café Été",
        "Swan",
    ]
    assert [row["week"] for row in json.loads(out)] == [1, 1, 2, 2, 3, 3]


def test_dates_are_weekly_from_the_start_and_pass_over_blank_ones(run):
    _, out, _ = run("team\nSwan\nBell\n", "--start", "2026-12-17", "--blank", "2026-12-24", "--format", "csv")
    assert [row["date"] for row in rows(out)] == ["2026-12-17", "2026-12-31"]


def test_text_shows_byes_and_ends_with_the_quality(run):
    _, out, _ = run(PUBS)
    assert out.count("(bye)") == 6
    assert "twice running" in out.splitlines()[-1]


def test_the_seed_decides_the_draw(run):
    assert run(PUBS, "--seed", "1") == run(PUBS, "--seed", "1") != run(PUBS, "--seed", "2")


def test_the_weeks_that_a_refusal_asks_for_are_enough(run):
    hall = "team,club\nAces,Hall\nBlanks,Hall\nChickens,Hall\nDoubles,Hall\n"
    status, _, err = run(hall)
    assert (status, "Hall" in err, "allow 12 weeks" in err) == (1, True, True)
    status, out, _ = run(hall, "--weeks", "12", "--format", "csv")
    assert (status, [row["week"] for row in rows(out)]) == (0, [str(week) for week in range(1, 13)])


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("team\nSwan\n", [], "has 1 team"),
        (PUBS.replace("Plough,1", "Plough,lots"), [], "Row 6"),
        (PUBS, ["--weeks", "5"], "Add 1 week"),
        (PUBS, ["--blank", "2026-12-24"], "--blank needs --start"),
        (PUBS, ["--start", "2026-12-17", "--blank", "2026-12-25"], "a Friday, but matches are on Thursdays"),
        ("team,division\nSwan,\nBell,First\nCrown,First\n", [], "Swan"),
    ],
)
def test_a_failure_is_one_message_and_no_fixtures(run, text, options, words):
    status, out, err = run(text, *options)
    assert (status, out) == (1, "")
    assert words in err


@pytest.mark.parametrize("start", ["01/02/2026", "2026-02-30", "9999-12-31"])
def test_a_start_that_is_not_a_plain_date_is_refused(run, capsys, start):
    with pytest.raises(SystemExit):
        run(PUBS, "--start", start)
    assert "Write it year first" in capsys.readouterr().err


NIGHTS = (
    "team,division,club,night\nA,Men,Swan,Mon\nB,Men,Swan,tues.\nC,Ladies,Swan,Thursdays\nD,Ladies,Swan,\n"
)


def test_each_match_is_on_its_home_sides_night_of_the_seven_days_from_the_start(run):
    _, out, _ = run(NIGHTS, "--start", "2026-10-01", "--blank", "2026-10-08", "--format", "csv")
    rows = list(csv.DictReader(io.StringIO(out)))
    dates = {
        ("A", "1"): "2026-10-05", ("A", "2"): "2026-10-12",
        ("B", "1"): "2026-10-06", ("B", "2"): "2026-10-13",
        ("C", "1"): "2026-10-01", ("C", "2"): "2026-10-15",
        ("D", "1"): "2026-10-01", ("D", "2"): "2026-10-15",
    }  # fmt: skip
    assert len(rows) == 4
    assert [row["date"] for row in rows] == [dates[row["home"], row["week"]] for row in rows]


def test_with_no_start_the_night_is_named(run):
    _, out, _ = run(NIGHTS.replace("Swan,\n", "Swan,jueves\n"), "--format", "json")
    nights = {row["home"]: row["night"] for row in json.loads(out)}
    assert nights == {"A": "Monday", "B": "Tuesday", "C": "Thursday", "D": "Thursday"}


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        (NIGHTS, [], "D (row 5) has no night"),
        (NIGHTS.replace("Mon", "Moonday"), [], "“Moonday” is not a night of the week"),
        (NIGHTS, ["--start", "2026-10-01", "--blank", "2026-10-02"], "Mondays, Tuesdays and Thursdays"),
    ],
)
def test_nights_that_cannot_be_used_are_named(run, text, options, said):
    status, _, err = run(text, *options)
    assert status
    assert said in err
