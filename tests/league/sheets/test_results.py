import datetime as dt
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.sheets import SheetError, read_players, read_results, read_teams
from tests.league.sheets.helpers import lines, matches, refusal, warnings

HEADER = "home,away,home_score,away_score"


def test_every_problem_is_listed_at_once_by_row_and_column():
    text = lines("Results", HEADER, "Crown,CROWN,5,4", "", "Swan,Bell,-1,lots", ",Bell,5,4", "Swan,,5,4")
    assert str(refusal(text)).splitlines() == [
        "The file has 5 problems:",
        "  Row 3, column B: “Crown” cannot play itself.",
        "  Row 5, column C: A score cannot be negative: “-1”.",
        "  Row 5, column D: “lots” is not a score.",
        "  Row 6, column A: The home team is missing. For a bye, write “bye”.",
        "  Row 7, column B: The away team is missing. For a bye, write “bye”.",
    ]


@pytest.mark.parametrize("row", ["1,Swan,,,", "1,Swan", "1,Swan,BYE,,", "1,bye,Swan,,", "1,Swan,-,bye,"])
def test_a_side_on_its_own_has_a_bye(row):
    assert matches(lines(f"round,{HEADER}", "1,Crown,Plough,5,4", row)) == ["Crown 5-4 Plough", "Swan bye"]


def test_a_lone_name_is_a_bye_only_if_it_is_a_team():
    text = lines(HEADER, "Crown,Plough,5,4", "Crown,,,", "Subs are due,,,")
    assert matches(text) == ["Crown 5-4 Plough", "Crown bye"]
    assert warnings(text) == "Row 4: Left out “Subs are due”: it looks like a note."


@pytest.mark.parametrize("row", ["Total,,8,10", "Printed by,J. Smith", "TBC,Crown", "(text),(text)", ",,,,x"])
def test_a_row_that_is_no_match_is_left_out_aloud(row):
    text = lines(HEADER, "Crown,Plough,5,4", "Plough,Swan,3,6", "Swan,Crown,,", row)
    assert len(matches(text)) == 3
    assert warnings(text).startswith("Row 5: Left out")


def test_a_header_lower_down_is_skipped_even_with_its_columns_moved():
    text = lines(HEADER, "A1,B1,5,4", HEADER.upper(), "A2,B2,3,6", HEADER, "Score,Home,Away", "7-2,A3,B3")
    assert matches(text) == ["A1 5-4 B1", "A2 3-6 B2", "A3 7-2 B3"]
    assert not warnings(text)


def test_captions_give_the_division_round_and_date_of_the_rows_below():
    text = lines(
        *("Division 1", HEADER, "Week 1", "Tuesday 23 September 2025", "Crown,Plough,5,4"),
        *("Division 2", HEADER, "Week 2", "Swan,Bell,3,6"),
    )
    first, second = read_results(text).rows
    assert (first.division, first.round, first.date) == ("Division 1", 1, dt.date(2025, 9, 23))
    assert (second.division, second.round) == ("Division 2", 2)


def test_a_week_written_once_holds_for_the_rows_below():
    text = lines("week,home,away", "1,Crown,Plough", ",Swan,Bell", "2,Plough,Swan", ",Bell,Crown")
    assert [row.round for row in read_results(text).rows] == [1, 1, 2, 2]
    assert "from the row above" in warnings(text)


def test_one_team_is_shown_in_its_most_frequent_spelling():
    text = lines("home,away", "KING'S  HEAD,Crown", "Crown,King’s Head", "King’s Head,Swan")
    assert {row.home for row in read_results(text).rows} == {"King’s Head", "Crown"}


def test_a_near_miss_is_offered_and_never_merged():
    text = lines("home,away", "Red Loin A,Crown", "Crown,Red Lion A", "Red Lion A,Red Lion B")
    assert matches(text)[0] == "Red Loin A unplayed Crown"
    assert warnings(text) == "Row 2, column A: Is “Red Loin A” a slip for “Red Lion A”? They were kept apart."


def test_teams_that_have_met_are_no_slip_for_each_other():
    assert not warnings(lines("home,away", "White Star,White Stag"))


def test_a_count_of_matches_after_each_name_is_no_part_of_it():
    counted = lines("home,away", *(f"Crown ({n}),Plough ({n})" for n in (1, 2, 3)))
    assert set(matches(counted)) == {"Crown unplayed Plough"}
    assert matches(lines("home,away", "Crown (1),Crown (2)")) == ["Crown (1) unplayed Crown (2)"]


@pytest.mark.parametrize("marked", ["Bell (H)", "Bell(h)", "Bell [home]", "(H) Bell", "Bell*", "Bell (N)"])
def test_a_mark_that_is_no_part_of_a_name_is_dropped_aloud(marked):
    text = lines("home,away", f"{marked},Crown", "Crown,Bell")
    assert matches(text)[0] == "Bell unplayed Crown"
    assert f"“{marked}” was read as “Bell”" in warnings(text)


def test_an_a_in_brackets_is_away_only_beside_an_h_and_never_beside_a_b():
    assert matches(lines("home,away", "Bell (H),Crown (A)")) == ["Bell unplayed Crown"]
    teams = lines("home,away", "Bell (H),Crown (A)", "Crown (B),Bell")
    assert matches(teams) == ["Bell unplayed Crown (A)", "Crown (B) unplayed Bell"]


def test_a_letter_that_tells_two_teams_apart_stays():
    text = lines("home,away", "Bell (R),Bell", "Fox (N),Fox (S)")
    assert matches(text) == ["Bell (R) unplayed Bell", "Fox (N) unplayed Fox (S)"]


def test_any_other_mark_is_offered_as_a_slip():
    assert "Is “Bell (capt)” a slip for “Bell”?" in warnings(
        lines("home,away", "Bell,Crown", "Ship,Bell", "Bell (capt),Fox")
    )


@pytest.mark.parametrize(
    ("header", "row", "others"),
    [
        ("Score", "19:30", "5-4"),
        ("Score", "19:30", "5:4"),
        ("Score", "7.30pm", "5-4"),
        ("Score", "19:30:00", "5-4"),
        ("Score", "19:30", "20:50"),
        ("Home score,Away score", "19:30,", "5,4"),
    ],
)
def test_a_starting_time_in_the_place_of_a_score_is_the_start(header, row, others):
    first, _ = read_results(lines(f"Home,Away,{header}", f"Crown,Ship,{row}", f"Bell,Fox,{others}")).rows
    assert (first.status, first.time) == ("unplayed", dt.time(19, 30))


def test_among_scores_of_that_size_it_is_a_score():
    assert matches(lines("Home,Away,Score", "Crown,Ship,19:30", "Bell,Fox,28:31"))[0] == "Crown 19-30 Ship"


def test_with_no_header_a_column_of_times_is_the_start():
    [row] = read_results("Crown;Ship;Martes 6 de Octubre;20:50").rows
    assert (row.status, row.time, row.day.month) == ("unplayed", dt.time(20, 50), 10)


@pytest.mark.parametrize(
    ("heading", "league", "other"),
    [
        ("Type", "League", "Cup"),
        ("Type", "L", "F"),
        ("Match type", "", "Friendly"),
        ("Competition", "League", "Knockout Cup"),
        ("Division / Cup", "Division 1", "Jubilee Shield"),
        ("Division", "Division 1", "Division 1 Cup"),
        ("Week", "3", "Cup R1"),
        ("Notes", "", "Friendly match"),
        ("Which", "League", "Cup"),
        ("Cup?", "N", "Y"),
        ("Division / Cup", "Division 1", "Division 1 KO"),
    ],
)
def test_cup_ties_and_friendlies_are_marked(heading, league, other):
    text = lines(f"Home,Away,Score,{heading}", f"Crown,Ship,5-4,{league}", f"Ship,Crown,7-2,{other}")
    assert [bool(row.aside) for row in read_results(text).rows] == [False, True]
    assert not warnings(text)


def test_a_cups_caption_holds_until_the_next_division():
    text = lines("Home,Away", "Crown,Ship", "Knockout Cup", "Ship,Crown", "Division 2", "Bell,Fox")
    assert [row.aside for row in read_results(text).rows] == ["", "Knockout Cup", ""]


def test_or_until_the_next_week():
    text = lines("Home,Away", "Cup", "Round 1", "Ship,Crown", "Week 2", "Crown,Ship")
    assert [row.aside for row in read_results(text).rows] == ["Cup", ""]


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("Notes", "Ship,Crown,moved for cup"),
        ("Notes", "Ship,Crown,Lost the cup"),
        ("Notes", "No games - cup\nShip,Crown"),
        ("Division", "Ship,Crown,Jubilee Shield League"),
        ("Division", "Bell,Fox,Jubilee Shield"),
    ],
)
def test_a_league_match_may_mention_a_cup(heading, row):
    assert [row.aside for row in read_results(lines(f"Home,Away,{heading}", "Crown,Ship", row)).rows] == [
        "",
        "",
    ]


def test_a_cup_named_beside_the_score_or_in_place_of_a_team():
    text = lines(
        "Date,Home,Away,Score", ",Crown,Ship,5-4", "2026-10-08,Cup round 1,,", ",Ship,Crown,7-2 (cup)"
    )
    assert [(row.home, row.aside) for row in read_results(text).rows] == [("Crown", ""), ("Ship", "cup")]


def test_a_file_of_one_cup_alone_is_a_competition_like_any_other():
    [row] = read_results(lines("Home,Away,Competition", "Italy,Norway,World Cup")).rows
    assert (row.aside, row.division) == ("", "World Cup")


def test_kinds_of_match_that_are_not_known_count_with_a_warning():
    assert "“League”, “Play-off”" in warnings(
        lines("Home,Away,Type", "Crown,Ship,League", "Ship,Crown,Play-off")
    )


def test_a_match_entered_twice_and_mixed_seasons_are_pointed_out():
    text = lines("season,round,home,away", "2024,1,Crown,Plough", "2025,1,Crown,Plough")
    assert "Row 3: The same match is in row 2" in warnings(text)
    assert "2 seasons" in warnings(text)


@pytest.mark.parametrize(("name", "cause"), [("#REF!", "formula's error"), ("x" * 121, "too long")])
def test_what_cannot_be_a_name_is_refused(name, cause):
    assert cause in str(refusal(lines(HEADER, f"{name},Crown,5,4")))


HEADINGS = ["home", "away", "score", "date", "round", "time", "team", "name", "club", "match", "status", "H"]
VALUES = ["Crown", "Swan", "bye", "w/o", "5", "4-1", "04-Jan", "½", "1/2/25", "20:00", "Week 1", '"', ""]
CELLS = st.sampled_from(HEADINGS + VALUES) | st.text(max_size=4)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(CELLS, max_size=5), max_size=6))
def test_any_cells_give_rows_or_a_clear_refusal(rows):
    text = lines(*map(",".join, rows))
    for reader in (read_results, read_teams, read_players):
        with suppress(SheetError):
            assert reader(text).rows
