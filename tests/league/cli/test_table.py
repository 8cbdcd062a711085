import json

import pytest

from league import cli

RESULTS = "home,away,home_score,away_score\nCrown,Bell,5,4\nBell,Ship,4.5,4.5\nShip,Crown,6,3\nCrown,Ship,,\n"


@pytest.fixture
def table(tmp_path, capsys):
    def run(*options, text=RESULTS):
        (tmp_path / "results.csv").write_text(text)
        try:
            status = cli.run("table", [str(tmp_path / "results.csv"), *options])
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr()
        return printed.out if status == 0 else (status, printed.err)

    return run


def test_csv_has_plain_numbers_and_a_column_for_each_tiebreak(table):
    assert table("--format", "csv").splitlines() == [
        "position,team,played,won,drawn,lost,for,against,points,difference,scored",
        "1,Ship,2,1,1,0,10.5,7.5,3,3,10.5",
        "2,Crown,2,1,0,1,8,10,2,-2,8",
        "3,Bell,2,0,1,1,8.5,9.5,1,-1,8.5",
    ]


def test_the_scoring_options(table):
    rows = json.loads(table("--format", "json", "--win", "3", "--adjust", "crown=-0.5", "--void", "SHIP"))
    assert [(row["team"], row["points"], row["placed_by"]) for row in rows] == [
        ("Crown", 2.5, "points"),
        ("Bell", 0, "points"),
    ]


def test_each_division_has_its_own_table(table):
    text = "division,home,away,score\nOne,A,B,5-4\nTwo,C,D,4-5\n"
    rows = json.loads(table("--format", "json", text=text))
    assert [(row["division"], row["team"]) for row in rows if row["position"] == 1] == [
        ("One", "A"),
        ("Two", "D"),
    ]
    assert len(json.loads(table("--format", "json", "--division", "two", text=text))) == 2


@pytest.mark.parametrize(
    ("options", "points"), [((), 0), (("--byes", "win"), 2), (("--tiebreaks", "buchholz"), 2)]
)
def test_a_bye_is_a_week_off_unless_it_is_a_swiss(table, options, points):
    rows = json.loads(
        table("--format", "json", *options, text="round,home,away,score\n1,A,B,5-4\n1,C,bye,\n")
    )
    assert {row["team"]: row["points"] for row in rows}["C"] == points


@pytest.mark.parametrize(
    ("options", "text", "said"),
    [
        (("--adjust", "Crwon=-3"), RESULTS, "no team “Crwon” in the file. Did you mean “Crown”?"),
        (("--void", "Anchor"), RESULTS, "no team “Anchor”"),
        (("--adjust", "Crown"), RESULTS, "a team and its points"),
        (("--win", "nan"), RESULTS, "not a number"),
        (("--tiebreaks", "goals"), RESULTS, "no tie-break called “goals”"),
        ((), RESULTS + "Bell,Bell,5,4\n", "Row 6, column B"),
        ((), RESULTS + "Bell,Crown,-5,4\n", "Row 6, column C"),
    ],
)
def test_a_failure_names_its_cause(table, options, text, said):
    status, message = table(*options, text=text)
    assert status != 0
    assert said in message


def test_a_name_that_looks_like_a_formula_stays_text(table):
    lines = table("--format", "csv", text="home,away,score\n=1+1,Bell,4-5\n").splitlines()
    assert lines[2] == "2,'=1+1,1,0,0,1,4,5,0,-1,4"


def test_a_division_asked_of_a_file_that_has_none_is_warned_of(tmp_path, capsys):
    (tmp_path / "results.csv").write_text(RESULTS)
    assert cli.run("table", [str(tmp_path / "results.csv"), "--division", "2"]) == 0
    assert "names no divisions" in capsys.readouterr().err


def column(printed, name):
    return {row["team"]: row[name] for row in json.loads(printed)}


def test_ranking_by_average_adds_its_column(table):
    text = "Home,Away,Score\nBell,Ship,5-4\nBell,Ship,5-4\nShip,Bell,5-4\nCrown,Ship,5-4\n"
    averages = column(table("--rank-by", "average", "--format", "json", text=text), "average")
    assert list(averages.items()) == [("Crown", 2), ("Bell", 1.3333), ("Ship", 0.5)]
    assert "average" not in table("--rank-by", "points", text=text)


def test_a_home_table_leaves_adjustments_out_and_says_so(tmp_path, capsys):
    (tmp_path / "results.csv").write_text(RESULTS)
    cli.run(
        "table", [str(tmp_path / "results.csv"), "--side", "home", "--adjust", "Ship=-2", "--format", "json"]
    )
    printed = capsys.readouterr()
    assert column(printed.out, "points") == {"Ship": 2, "Crown": 2, "Bell": 1}
    assert "--adjust was left out" in printed.err


SECTIONS = "Home,Away,Darts,Dominoes\nBell,Crown,5-2,1-4\nCrown,Ship,4-3,3-2\nShip,Bell,home walkover,\n"


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ((), {"Crown": 6, "Ship": 4, "Bell": 2}),
        (("--section", "doms"), {"Crown": 4, "Ship": 2, "Bell": 0}),
        (("--section", "Darts", "--side", "away"), {"Crown": 0, "Ship": 0, "Bell": 0}),
        (("--section", "Darts", "--adjust", "Bell=-1"), {"Crown": 2, "Ship": 2, "Bell": 1}),
    ],
)
def test_each_section_is_a_match(table, options, points):
    assert column(table(*options, "--format", "json", text=SECTIONS), "points") == points


def test_a_section_that_is_not_there_is_named(table):
    assert "no section “Crib”. It has Darts, Dominoes." in table("--section", "Crib", text=SECTIONS)[1]
    assert "head columns like “Darts H”" in table("--section", "Darts")[1]
