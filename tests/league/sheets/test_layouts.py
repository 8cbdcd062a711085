import datetime as dt

import pytest

from league.competition.matches import Side
from league.sheets import read_results
from league.sheets.cards import GameRow
from tests.league.sheets.helpers import lines, matches, refusal, warnings

SEASON = [
    "Bell 5-4 Crown",
    "Bell 6-3 Ship",
    "Crown 7-2 Bell",
    "Crown 5-4 Ship",
    "Ship 4-5 Bell",
    "Ship 6-3 Crown",
]
BODY = ["Bell,X,5-4,6-3", "Crown,7-2,X,5-4", "Ship,4-5,6-3,X"]


@pytest.mark.parametrize(
    "rows",
    [
        ["Home \\ Away,Bell,Crown,Ship", *BODY],
        ["Winter 2026", ",Bell,Crown,Ship", *(row.replace("X", "") for row in BODY)],
        ["Team,BEL,CRO,SHI", *(row.replace("X", "—") for row in BODY)],
        ["Home,Bell,Crwon,Ship", *BODY],
        ["No,Team,1,2,3,Pts", *(f"{n},{row},{2 * n}" for n, row in enumerate(BODY, 1))],
        [",Ship,Bell,Crown", "Bell,6-3,,5-4", "Crown,5-4,7-2,", "Ship,,4-5,6-3"],
        ["Away \\ Home,Bell,Crown,Ship", "Bell,,7-2,4-5", "Crown,5-4,,6-3", "Ship,6-3,5-4,"],
        [",Bell,Crown,Ship", "Bell,,05-Apr,06-Mar", "Crown,07-Feb,,05-Apr", "Ship,04-May,06-Mar,"],
    ],
)
def test_a_grid(rows):
    assert sorted(matches(lines(*rows))) == sorted(SEASON)
    assert "Read as a grid" in warnings(lines(*rows))


def test_a_grid_can_be_turned_round():
    assert "Crown 5-4 Bell" in matches(lines(",Bell,Crown,Ship", *BODY), columns={"home": 1, "away": 0})


def test_a_grids_other_cells():
    text = lines(",Bell,Crown,Ship", "Bell,,5-4 / 3-6,P-P", "Crown,,,14 Oct", "Ship,void,6-3,")
    assert matches(text) == [
        *("Bell 5-4 Crown", "Bell 3-6 Crown", "Bell postponed Ship", "Crown unplayed Bell"),
        *("Crown unplayed Ship", "Ship void Bell", "Ship 6-3 Crown"),
    ]


def test_a_bad_cell_of_a_grid_is_named_by_its_own_row_and_column():
    text = lines(",Bell,Crown,Ship", *BODY).replace("7-2", "7-")
    assert str(refusal(text)).startswith("Row 3, column B: “7-” is not a score")


@pytest.mark.parametrize(
    "rows",
    [
        ["Bell,,5-4,6-3,1-8", "Crown,,,2-7,9-0", "Ship,,,,4-5", "Fox,,,,"],
        ["Bell,,5-4,6-3,1-8", "Crown,4-5,,2-7,9-0", "Ship,3-6,7-2,,4-5", "Fox,8-1,0-9,5-4,"],
        ["Bell,,5,6,1", "Crown,4,,2,9", "Ship,3,7,,4", "Fox,8,0,5,"],
    ],
)
def test_a_grid_in_which_each_pair_meets_once(rows):
    assert matches(lines(",Bell,Crown,Ship,Fox", *rows)) == [
        *("Bell 5-4 Crown", "Bell 6-3 Ship", "Bell 1-8 Fox"),
        *("Crown 2-7 Ship", "Crown 9-0 Fox", "Ship 4-5 Fox"),
    ]


def test_a_grid_for_each_division():
    text = lines("Premier", ",Bell,Crown,Ship", *BODY, "The rest", ",Fox,Swan", "Fox,,5-4", "Swan,1-8,")
    assert [row.division for row in read_results(text).rows] == ["Premier"] * 6 + ["The rest"] * 2


def test_a_list_whose_names_come_round_again_is_no_grid():
    text = lines("Bell,Crown,Ship", "Crown,Ship,Bell", "Ship,Bell,Crown")
    assert matches(text, columns={"home": 0, "away": 1})[0] == "Bell unplayed Crown"


@pytest.mark.parametrize(
    "rows",
    [
        ["Div,Home,Away,Score,Div,Home,Away,Score", "Division 1,Bell,Crown,5-4,Division 2,Fox,Swan,3-6"],
        ["Division 1,,,,Division 2", "Home,Away,Score,,Home,Away,Score", "Bell,Crown,5-4,,Fox,Swan,3-6"],
        ["Home,Away,Score,Home.1,Away.1,Score.1", "Bell,Crown,5-4,Fox,Swan,3-6"],
        ["Home,Score,Away,,Home team,Away team,Result", "Bell,5-4,Crown,,Fox,Swan,3-6"],
        ["Home,,,Away,,Home,,,Away", "Bell,5,4,Crown,,Fox,3,6,Swan"],
        ["Team,Score,Team,Score,,Team,Score,Team,Score", "Bell,5,Crown,4,,Fox,3,Swan,6"],
        ["Match,Score,Match,Score", "Bell v Crown,5-4,Fox v Swan,3-6"],
    ],
)
def test_tables_side_by_side(rows):
    assert matches(lines(*rows)) == ["Bell 5-4 Crown", "Fox 3-6 Swan"]
    assert [row.division for row in read_results(lines(*rows)).rows] == ["Division 1", "Division 2"]


def test_tables_side_by_side_share_a_date_and_may_differ_in_length():
    text = lines(
        "Date,Home,Away,Score,Home,Away,Score",
        "2026-10-01,Bell,Crown,5-4,Fox,Ship,3-6",
        "2026-10-08,,,,Bell,Fox,x",
    )
    rows = read_results(text).rows
    assert [(row.home, row.date.day, row.division) for row in rows] == [
        ("Bell", 1, None),
        ("Fox", 1, None),
        ("Bell", 8, None),
    ]


def test_the_table_at_the_side_keeps_its_letters_and_takes_the_same_corrections():
    text = lines("Home,Away,Score,Replay,Home,Away,Score,Replay", "Bell,Crown,4-4,5-4,Fox,Swan,oops,3-6")
    assert str(refusal(text)).startswith("Row 2, column G")
    assert matches(text, columns={"score": 3}) == ["Bell 5-4 Crown", "Fox 3-6 Swan"]


@pytest.mark.parametrize(
    ("header", "results"),
    [
        ("Result", ["1-0", "0-1", "1-0"]),
        ("Home score,Away score", ["121,80", "99,121", "121,7"]),
        ("Result", ["H", "A", "H"]),
        ("Winner", ["Bell", "crown", "home"]),
        ("Winner", ["Ann", "Eve", "Cy"]),
        ("Winner,Score", ["H,2-1", "A,2-1", "H,2-1"]),
    ],
)
@pytest.mark.parametrize("again", ["2026-10-01,Bell,Crown", ",,"])
def test_a_row_for_each_game(header, results, again):
    starts = ["2026-10-01,Bell,Crown,1,Ann,Di", f"{again},2,Bob,Eve", f"{again},3,Cy,Flo"]
    text = lines(
        f"Date,Home,Away,Game,Home player,Away player,{header}",
        *map(",".join, zip(starts, results, strict=True)),
    )
    [row] = read_results(text).rows
    assert (matches(text), row.date) == (["Bell 2-1 Crown"], dt.date(2026, 10, 1))
    assert [(game.line, game.winner, *game.home_players) for game in row.games] == [
        (1, "home", "Ann"),
        (2, "away", "Bob"),
        (3, "home", "Cy"),
    ]
    assert warnings(text) == "Read as a row for each game: 3 rows make 1 match."


def test_the_rows_of_a_card_may_have_pairs_draws_walkovers_and_a_best_of_three():
    rows = [
        "1,Ann & Bob,Di,Eve,121-90",
        "2,Cy,Flo,,½-½",
        "3,,Flo,,away walkover",
        "4,Cy,Di,,0-1",
        "4,Cy,Di,,1-0",
        "4,Cy,Di,,1-0",
    ]
    header = "Home,Away,Game,Home pair,Away player 1,Away player 2,Score"
    [row] = read_results(lines(header, *(f"Bell,Crown,{row}" for row in rows))).rows
    assert (row.home_score, row.away_score) == (2.5, 1.5)
    assert row.games[0] == GameRow(1, Side.HOME, (121, 90), False, ("Ann", "Bob"), ("Di", "Eve"))
    assert (row.games[1].winner, row.games[2].conceded) == (None, True)


def test_undated_cards_are_told_apart_by_their_numbers_and_a_whole_match_may_stand_among_them():
    rows = [
        "Bell,Crown,1,1-0",
        "Bell,Crown,2,1-0",
        "Bell,Crown,1,0-1",
        "Bell,Crown,2,1-0",
        "Fox,Ship,,postponed",
    ]
    assert matches(lines("Home,Away,Game,Score", *rows)) == [
        "Bell 2-0 Crown",
        "Bell 1-1 Crown",
        "Fox postponed Ship",
    ]


def test_matches_that_are_only_numbered_are_not_games():
    text = lines(
        "Game,Home,Away,Score", "1,Bell,Crown,5-4", "2,Bell,Crown,6-3", "3,Fox,Ship,1-8", "4,Fox,Ship,2-7"
    )
    assert len(matches(text)) == 4


def test_a_winner_who_is_neither_side_is_refused():
    text = lines("Home,Away,Game,Winner", "Bell,Crown,1,Bell", "Bell,Crown,2,Ship")
    assert str(refusal(text)).startswith("Row 3, column D: “Ship” is neither side")


@pytest.mark.parametrize(
    ("header", "games"),
    [
        ("Game 1,Game 2,Game 3,Game 4", "121-90,80-121,121-3,"),
        ("satz1,satz2,satz3", "11:5,9:11,15:10"),
        ("1st leg,2nd leg,3rd leg", "H,A,H"),
        ("G1,G2,G3", "Bell,Crown,Bell"),
        ("G1 home,G1 away,G2 home,G2 away,G3 home,G3 away", "4,1,2,4,4,0"),
        ("Home set 1,Home set 2,Home set 3,Away set 1,Away set 2,Away set 3", "4,2,4,1,4,0"),
    ],
)
def test_a_column_for_each_game(header, games):
    text = lines(f"Home,Away,{header}", f"Bell,Crown,{games}", "Crown,Bell", "Fox,Bell,postponed")
    assert matches(text) == ["Bell 2-1 Crown", "Crown unplayed Bell", "Fox postponed Bell"]
    assert [game.winner for game in read_results(text).rows[0].games] == ["home", "away", "home"]
    assert not warnings(text)


def test_a_matchs_own_score_comes_before_its_games():
    assert matches(lines("Home,Away,Game 1,Game 2,Score", "Bell,Crown,4-1,4-2,5-4")) == ["Bell 5-4 Crown"]


def test_grids_side_by_side():
    rows = [
        "Premier,,,,,The rest",
        ",Bell,Crown,Ship,,,Fox,Swan",
        f"{BODY[0]},,Fox,X,1-8",
        f"{BODY[1]},,Swan,2-7,X",
        BODY[2],
    ]
    assert matches(lines(*rows)) == [*SEASON, "Fox 1-8 Swan", "Swan 2-7 Fox"]
    assert [row.division for row in read_results(lines(*rows)).rows] == ["Premier"] * 6 + ["The rest"] * 2


@pytest.mark.parametrize(
    ("top", "first"),
    [
        ("Away → / Home ↓,Bell,Crown,Ship", "Bell 5-4 Crown"),
        ("Home → Away ↓,Bell,Crown,Ship", "Crown 5-4 Bell"),
        (",AWAY\n,Bell,Crown,Ship", "Bell 5-4 Crown"),
        (",Home team\n,Bell,Crown,Ship", "Crown 5-4 Bell"),
    ],
)
def test_a_grids_labels_say_which_way_round_it_is(top, first):
    assert matches(lines(top, *BODY))[0] == first


def test_among_scores_with_a_colon_a_date_in_a_grid_is_a_match_to_come():
    assert matches(lines(",Bell,Crown", "Bell,,5:4", "Crown,15 Oct,")) == [
        "Bell 5-4 Crown",
        "Crown unplayed Bell",
    ]


@pytest.mark.parametrize(
    ("before", "start", "after"),
    [
        ([], ",,,Pairs", [",,,,Total,,2-1"]),
        ([], ",,,Pairs", [",,,,,Total,2-1"]),
        ([], ",Bell,Crown,Pairs", ["2026-10-01,Bell,Crown,,,,2-1"]),
        (["2026-10-01,Bell,Crown,,,,2-1"], "2026-10-01,Bell,Crown,Pairs", []),
    ],
)
def test_a_cards_total_is_no_game_and_its_games_may_be_of_several_types(before, start, after):
    games = ["2026-10-01,Bell,Crown,Singles,1,Ann,1-0", f"{start},2,Bob,0-1", f"{start},3,Cy,1-0"]
    text = lines("Date,Home,Away,Type,Game,Home player,Score", *before, *games, *after)
    assert matches(text) == ["Bell 2-1 Crown"]
    assert "added up from its games" in warnings(text)


def test_two_numbered_matches_on_one_night_are_not_a_card():
    text = lines("Date,Game,Home,Away,Score", "2026-10-01,1,Bell,Crown,5-4", "2026-10-01,2,Bell,Crown,3-6")
    assert matches(text) == ["Bell 5-4 Crown", "Bell 3-6 Crown"]


def test_a_game_that_was_not_needed_may_be_written_nil_nil():
    assert matches(lines("Home,Away,Set 1,Set 2,Set 3", "Bell,Crown,4-1,4-2,0-0")) == ["Bell 2-0 Crown"]
