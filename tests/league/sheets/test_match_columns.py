import pytest

from league.sheets import ColumnsNeeded, read_results
from tests.league.sheets.helpers import lines, matches, refusal, warnings


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("HOME TEAM,Away_Team,HomeScore,away score", "Crown,Plough,5,4"),
        ("Div,HomeTeam,AwayTeam,HTHG,HTAG,FTHG,FTAG,FTR,HS,AS", "E0,Crown,Plough,1,0,5,4,H,12,9"),
        ("Country,Home,Away,HG,AG,Res,PH,PA", "Wales,Crown,Plough,5,4,H,1.5,2.5"),
        ("HT,AT,FTHG,FTAG", "Crown,Plough,5,4"),
        ("Team 1,HT,FT,Team 2,ET,P", "Crown,1-0,5-4,Plough,,"),
        ("Home,Away,Half-time score,Score (HT),Score", "Crown,Plough,1-0,1-0,5-4"),
        ("Season,home,visitor,FT,hgoal,vgoal,totgoal,result", "2025,Crown,Plough,5-4,5,4,9,H"),
        ("Home,Away,Result,Score", "Crown,Plough,H,5-4"),
        ("Home,Score,Away,Score", "Crown,5,Plough,4"),
        ("Home,Score,v,Score,Away", "Crown,5,v,4,Plough"),
        ("Home,Score,Away,Score.1", "Crown,5,Plough,4"),
        ("Home,Score,,Away", "Crown,5,4,Plough"),
        ("Home,Away,Score", "Crown,Plough,5,4"),
        ("Home,,,Away", "Crown,5,4,Plough"),
        ("Home,,Away,", "Crown,5,Plough,4"),
        ("Home,v,Away", "Crown,5-4,Plough"),
        ("Team,Score,Team,Score", "Crown,5,Plough,4"),
        ("Visitor/Neutral,PTS,Home/Neutral,PTS", "Plough,4,Crown,5"),
        ("Home,H,A,Away", "Crown,5,4,Plough"),
        ("H,A,Score", "Crown,Plough,5-4"),
        ("Home,Away,Home Team,Away Team", "5,4,Crown,Plough"),
        ("Home,Away,Home,Away", "Crown,Plough,5,4"),
        ("Team A,Team B,Score A,Score B", "Crown,Plough,5,4"),
        ("team1,team2,proj_score1,proj_score2,score1,score2", "Crown,Plough,1.2,0.8,5,4"),
        ("home_team_name,away_team_name,home_team_goal_count,away_team_goal_count", "Crown,Plough,5,4"),
        ("Home,Away,Home points,Away points", "Crown,Plough,5,4"),
        ("Home,Away,Home points,Away points,Score", "Crown,Plough,2,0,5-4"),
        ("Home,Score,Pts,Away,Score,Pts", "Crown,5,2,Plough,4,0"),
        ("Home,Away,Score (home),Score (away)", "Crown,Plough,5,4"),
        ("Home,Away,Score,,Team,For,Against", "Crown,Plough,5-4,,Swan,30,12"),
        ("Heim;Gast;Ergebnis", "Crown;Plough;5:4"),
        ("Equipo local;Goles local;Goles visitante;Equipo visitante", "Crown;5;4;Plough"),
        ("Domicile;Extérieur;Buts domicile;Buts extérieur", "Crown;Plough;5;4"),
        ("Match,Result", "Crown v Plough,5-4"),
        ("Home,,Away,\nTeam,Score,Team,Score", "Crown,5,Plough,4"),
        (",,Half-time,,Full time,\nHome,Away,Home,Away,Home,Away", "Crown,Plough,1,0,5,4"),
    ],
)
def test_columns_are_found_under_their_usual_names(header, row):
    assert matches(lines(header, row)) == ["Crown 5-4 Plough"]
    assert not warnings(lines(header, row))


@pytest.mark.parametrize(
    "text",
    [
        "Crown\t5\t4\tPlough\nPlough\t3\t6\tCrown",
        "1\t23/09/2025\tCrown\tPlough\t5-4\n2\t30/09/2025\tPlough\tCrown\t3-6",
        "Gospodarz;Rywal;Bramki\nCrown;Plough;5:4\nPlough;Crown;3:6",
        "Crown 5-4 Plough\nPlough 3 - 6 Crown",
    ],
)
def test_cells_with_no_known_header_are_read_by_what_they_hold(text):
    assert matches(text) == ["Crown 5-4 Plough", "Plough 3-6 Crown"]


def test_a_guess_from_the_cells_is_said_aloud():
    assert "read A as home, D as away, B as home score, C as away score" in warnings("Crown\t5\t4\tPlough")


def test_teams_may_be_called_what_columns_are_or_go_by_numbers():
    assert matches(lines("home,away", "Team 1,Team 2", "H,A")) == ["Team 1 unplayed Team 2", "H unplayed A"]
    assert matches("Team 1,Team 2,5,4\nTeam 2,Team 1,3,6") == ["Team 1 5-4 Team 2", "Team 2 3-6 Team 1"]
    assert matches(lines("home,away,home score,away score", "12,7,5,4")) == ["12 5-4 7"]


def test_the_guesses_can_be_corrected():
    text = lines("Home,Away,Score,Replay", "Crown,Plough,4-4,5-4")
    reading = read_results(text)
    assert reading.headings[reading.columns["score"]] == "Score"
    assert matches(text, columns={"score": 3}) == ["Crown 5-4 Plough"]
    assert matches(text, columns={"home": 1, "away": 0, "score": None}) == ["Plough unplayed Crown"]


@pytest.mark.parametrize("columns", [{"score": 9}, {"score": -1}, {"colour": 0}, {"home": 0, "away": 0}])
def test_an_impossible_correction_is_refused(columns):
    assert "column" in str(refusal(lines("Home,Away,Score", "Crown,Plough,5-4"), columns=columns))


def test_a_missing_column_is_named_and_can_be_chosen():
    text = lines("Date,Home,Them,Score", "2025-09-23,Crown,Plough,5-4")
    error = refusal(text)
    assert str(error).startswith("Row 1: Found no column for the away team among “Date”, “Home”, “Them”")
    assert matches(text, columns={"away": error.headings.index("Them")}) == ["Crown 5-4 Plough"]


def test_half_a_score_is_refused():
    assert "none headed “Away score”" in str(refusal(lines("Home,Away,Home score", "Crown,Plough,5")))


def test_scores_under_unknown_headings_are_not_passed_over_in_silence():
    assert "If they are under “Ours”" in warnings(lines("Home,Away,Ours,Theirs", "Crown,Plough,5,4"))


def test_a_decimal_comma_that_split_a_score_is_pointed_out():
    assert "Row 2, column E" in warnings(lines("home,away,home_score,away_score", "Crown,Plough,4,5,4,5"))


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Home Team,Home Player,Score,Away Player,Away Team", "Crown,Ann,5-4,Bob,Plough"),
        ("Home Player,Home,Away Player,Away,Score", "Ann,Crown,Bob,Plough,5-4"),
        ("Home Pair,Away Pair,Home Side,Away Side,Score", "Ann & Cy,Bob & Di,Crown,Plough,5-4"),
        ("Player 1,Team 1,Player 2,Team 2,Score", "Ann,Crown,Bob,Plough,5-4"),
        ("Team,Player,Score,Player,Team", "Crown,Ann,5-4,Bob,Plough"),
        ("Home Club,Home Team,Away Club,Away Team,Score", "Crown Inn,Crown,Plough Inn,Plough,5-4"),
        ("Home Player,Away Player,Score", "Crown,Plough,5-4"),
        ("Spieler 1,Spieler 2,Ergebnis", "Crown,Plough,5:4"),
        ("Player,Opponent,Score", "Crown,Plough,5-4"),
    ],
)
def test_players_are_the_sides_only_where_no_teams_are_named(header, row):
    assert matches(lines(header, row)) == ["Crown 5-4 Plough"]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Home Team,Away Player,Them,Score\nCrown,Bob,Plough,5-4", {"away": 2}),
        ("Home,Away,Score,Result\nCrown,Plough,5-4,2-0", {"score": 2}),
        ("Crown,Plough,Ash,Elm,5-4\nSwan,Bell,Elm,Ash,3-6", {"home": 0, "away": 1}),
        ("Ash,Elm,Crown,Plough,5-4\nOak,Fir,Plough,Crown,3-6", {"home": 2, "away": 3}),
        ("Crown,Plough,1,5,4\nPlough,Crown,2,3,6", {"home_score": 3, "away_score": 4}),
        ("Crown,Plough,2-1,5-4\nPlough,Crown,0-3,3-6", {"score": 3}),
    ],
)
def test_where_more_than_one_reading_fits_it_asks(text, answer):
    error = refusal(text)
    assert isinstance(error, ColumnsNeeded)
    assert "Crown" in error.first_rows[0]
    assert matches(text, columns=answer)[0] == "Crown 5-4 Plough"


@pytest.mark.parametrize(
    "rows",
    [
        ["Thu,Crown,Plough,5-4", "Fri,Plough,Crown,3-6"],
        ["Premier,Crown,Plough,5,4", "Premier,Plough,Crown,3,6"],
        ["Crown,Plough,5-4,Table 1", "Plough,Crown,3-6,Table 2"],
        ["Crown v Plough,5-4,Ann,Eve", "Plough v Crown,3-6,Bob,Flo"],
    ],
)
def test_with_no_header_a_label_or_an_official_is_no_team(rows):
    assert matches(lines(*rows)) == ["Crown 5-4 Plough", "Plough 3-6 Crown"]


@pytest.mark.parametrize(
    "cells",
    [["1930,1", "2000,2", "1930,3"], ["1,1", "1,2", "2,1"], ["5 4", "3 6", "1 8"], ["2026-04-05"] * 3],
)
def test_with_no_header_figures_that_may_not_be_scores_are_asked_about(cells):
    sides = ["Crown,Plough", "Bell,Fox", "Plough,Bell"]
    assert isinstance(refusal(lines(*map(",".join, zip(sides, cells, strict=True)))), ColumnsNeeded)


def test_numbers_that_are_no_scores_can_be_said_to_be_none():
    text = lines("Crown,Plough,1", "Plough,Crown,2")
    assert "Say where to find the two scores, if there are any: it could be column C" in str(refusal(text))
    assert matches(text, columns={"score": None})[0] == "Crown unplayed Plough"


def test_the_only_two_numbers_that_could_be_scores_are_read_among_others():
    text = lines(
        "Crown,Plough,1,https://example.org/1,5,4,1.8,2.1", "Plough,Crown,2,https://example.org/2,3,6,1.3,5.7"
    )
    assert matches(text) == ["Crown 5-4 Plough", "Plough 3-6 Crown"]


@pytest.mark.parametrize(
    ("heading", "cells", "what"),
    [
        ("Held", ["2026-10-01"] * 4, "dates"),
        ("Throw-off", ["20:00", "20:30"] * 2, "starting times"),
        ("Extra", ["Raffle", "Late", "Darts", "Cup"], "cup ties or friendlies"),
        ("H/A", ["H", "A", "A", "H"], "which side was at home"),
        ("Return", ["2-7"] * 4, "more scores"),
        ("Flight", ["Top", "Lower"] * 2, "divisions"),
        ("Home club", ["Crown Inn", "Swan Inn", "Plough Inn", "Bell Inn"], "more teams"),
    ],
)
def test_a_column_that_is_left_out_but_may_matter_gets_a_warning(heading, cells, what):
    rows = ["Crown,Plough,5-4", "Swan,Bell,3-6", "Plough,Crown,1-8", "Bell,Swan,2-7"]
    text = lines(f"Home team,Away team,Score,{heading}", *map(",".join, zip(rows, cells, strict=True)))
    assert warnings(text) == f"Left out column D (“{heading}”), which seems to hold {what}."


@pytest.mark.parametrize(
    "heading", ["Division / Cup", "Div or cup", "League/Cup", "Which", "Section (if any)"]
)
def test_a_column_of_divisions_is_read_whatever_else_its_heading_says(heading):
    text = lines(
        f"Home,Away,{heading}", "Crown,Plough,Division 1", "Swan,Bell,Div 2", "Bell,Swan,Division Two"
    )
    assert [row.division for row in read_results(text).rows] == ["Division 1", "Div 2", "Div 2"]
