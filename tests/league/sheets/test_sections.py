import pytest

from league.sheets import read_results
from tests.league.sheets.helpers import lines, matches, refusal, warnings, xlsx

NIGHTS = ["Bell 6-6 Crown: Darts 5-2, Dominoes 1-4", "Crown 7-5 Ship: Darts 4-3, Dominoes 3-2"]
BELL, CROWN = "2026-10-01,Bell,Crown", "2026-10-08,Crown,Ship"
HEAD = "Date,Home,Away"


def pairs(headings, first="5,2,1,4", second="4,3,3,2"):
    return lines(f"{HEAD},{headings}", f"{BELL},{first}", f"{CROWN},{second}")


def rows(heading, *more):
    darts, dominoes = (
        (f"{BELL},Darts,5-2", f"{BELL},Dominoes,1-4"),
        (f"{CROWN},darts,4-3", f"{CROWN},Doms,3-2"),
    )
    return lines(f"{HEAD},{heading},Score", *darts, *more, *dominoes)


def sheets(book):
    for name, scores in (("Darts", ("5-2", "4-3")), ("Dominoes", ("1-4", "3-2"))):
        sheet = book.add_worksheet(name)
        for number, row in enumerate([f"{HEAD},Score", f"{BELL},{scores[0]}", f"{CROWN},{scores[1]}"]):
            sheet.write_row(number, 0, row.split(","))


LAYOUTS = {
    "letters": pairs("Darts H,Darts A,Dominoes H,Dominoes A"),
    "words": pairs("Home Darts,Away Darts,Home Dominoes,Away Dominoes"),
    "by side": pairs("Darts (home),Dominoes (home),Darts (away),Dominoes (away)", "5,1,2,4", "4,3,3,2"),
    "merged": pairs("Darts,,Dominoes,"),
    "two rows": ",,,Darts,,Dominoes,\n" + pairs("H,A,H,A"),
    "two rows of words": ",,,Darts,,Dominoes,\n" + pairs("Home,Away,Home,Away"),
    "a second row": pairs("Darts,,Dominoes,\n,,,H,A,H,A"),
    "a total": pairs("Darts H,Darts A,Dominoes H,Dominoes A,Total H,Total A", "5,2,1,4,6,6", "4,3,3,2,7,5"),
    "points": pairs("Darts H,Darts A,Dominoes H,Dominoes A,Home pts,Away pts", "5,2,1,4,2,2", "4,3,3,2,4,0"),
    "one cell each": pairs("Darts,Dominoes", "5-2,1-4", "4-3,3-2"),
    "sections won": pairs("Darts,Dominoes,Result", "5-2,1-4,1-1", "4-3,3-2,2-0"),
    "named cells": pairs("First,Second", "Darts: 5-2,Dominoes: 1-4", "Darts: 4-3,Dominoes: 3-2"),
    "all in one": pairs("Score", '"Darts 5-2, Dominoes 1-4"', "Darts: 4-3 / Dominoes: 3-2"),
    "section rows": rows("Section"),
    "game rows": rows("Game"),
    "any heading": rows("What"),
    "a row for the total": rows("Section", f"{BELL},Total,6-6"),
    "teams once": lines(
        f"{HEAD},Game,Score",
        f"{BELL},Darts,5-2",
        ",,,Dominoes,1-4",
        ",,,Total,6-6",
        f"{CROWN},Darts,4-3",
        ",,,Dominoes,3-2",
    ),
    "a sheet each": xlsx(sheets),
}


def nights(data, **options):
    return [
        f"{row.home} {row.home_score}-{row.away_score} {row.away}: "
        + ", ".join(f"{each.name} {each.home_score}-{each.away_score}" for each in row.sections)
        for row in read_results(data, **options).rows
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_two_matches(layout):
    assert nights(LAYOUTS[layout]) == NIGHTS
    assert {row.division for row in read_results(LAYOUTS[layout]).rows} == {None}


def test_sections_may_have_any_names():
    assert nights(pairs("Men H,Men A,Ladies H,Ladies A"))[0] == "Bell 6-6 Crown: Men 5-2, Ladies 1-4"
    in_rows = (
        rows("Section")
        .lower()
        .replace("darts", "Men")
        .replace("dominoes", "Ladies")
        .replace("doms", "Ladies")
    )
    assert nights(in_rows)[0] == "bell 6-6 crown: Men 5-2, Ladies 1-4"


@pytest.mark.parametrize(
    "headings", ["1st half H,1st half A,2nd half H,2nd half A", "Home shots,Away shots,Home fouls,Away fouls"]
)
def test_other_figures_are_no_sections(headings):
    second = "4,3,3,2,7-5" if "half" in headings else "4,3,3,2,1-0"
    assert nights(pairs(f"{headings},Score", "5,2,1,4,6-6", second))[0] == "Bell 6-6 Crown: "


def test_a_section_of_teams_is_still_a_division():
    text = lines("Section,Home,Away,Score", "North,Bell,Crown,5-4", "South,Ship,Plough,6-3")
    assert [(row.division, row.sections) for row in read_results(text).rows] == [("North", ()), ("South", ())]


def test_the_guess_can_be_overruled():
    assert matches(LAYOUTS["one cell each"], columns={"score": 4}) == ["Bell 1-4 Crown", "Crown 3-2 Ship"]
    assert len(read_results(rows("Section"), columns={"division": 3}).rows) == 4


def test_words_stand_for_the_whole_match():
    text = pairs("Darts,Dominoes,Notes", "P-P,P-P,", "home walkover,,") + (
        '2026-10-15,Ship,Bell,4-3,,"abandoned, score kept"\n2026-10-22,Bell,Ship,5-2,3-2,\n'
    )
    assert [row.status for row in read_results(text).rows] == [
        *("postponed", "home walkover", "abandoned, score kept", "played")
    ]


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ("5-2,1-4,7-5", "Row 2, column F: The sections make 6-6, but the total is 7-5."),
        ("5-2,P-P,", "Row 2, column E: “Dominoes” did not end as the rest of the match did."),
        ("5-2,one-4,", "Row 2, column E: “one-4” is not a score."),
    ],
)
def test_a_fault_is_named(cells, said):
    text = pairs("Darts,Dominoes,Score", cells, "4-3,3-2,7-5") + "2026-10-15,Ship,Bell,4-3,3-2,7-5\n"
    assert said in str(refusal(text))


def test_rows_that_are_joined_are_said_to_be():
    assert "Read as a row for each section: 4 rows make 2 matches." in warnings(rows("Section"))


@pytest.mark.parametrize(
    "text",
    [
        lines(f"{HEAD},Section,Game,Score", f"{BELL},Darts,1,1-0", ",,,,2,1-0", ",,,Dominoes,1,80-121"),
        lines(
            f"{HEAD},Game,Score", f"{BELL},Darts 1,1-0", f"{BELL},Darts 2,1-0", f"{BELL},Dominoes 1,80-121"
        ),
        lines(f"{HEAD},Darts 1,Darts 2,Dominoes 1", f"{BELL},home,Bell,80-121"),
        lines(f"{HEAD},Darts 1,Darts 2,Dominoes 1,Score", f"{BELL},home,Bell,80-121,2-1"),
    ],
)
def test_games_in_sections(text):
    assert nights(text) == ["Bell 2-1 Crown: Darts 2-0, Dominoes 0-1"]
    assert [game.line for game in read_results(text).rows[0].games] == [1, 2, 3]


@pytest.mark.parametrize("three", ["Ann & Bob & Cy", '"Ann, Bob and Cy"', '"Ann, Bob, Cy"'])
def test_triples(three):
    text = lines(
        f"{HEAD},Home players,Away players,Score", *[f'{BELL},{three},"Fox, Di & Lee, Eve",21-9'] * 3
    )
    game = read_results(text).rows[0].games[0]
    assert (game.home_players, game.away_players) == (("Ann", "Bob", "Cy"), ("Fox, Di", "Lee, Eve"))


@pytest.mark.parametrize("more", ["301 H,301 A", "Domnoes H,Dominoes A"])
def test_columns_that_could_not_be_made_a_section_are_named(more):
    found = read_results(pairs(f"Darts H,Darts A,{more}", "5,2,1,4", "4,3,3,2"))
    assert [more.split(",")[0] in str(each) for each in found.warnings] == [True, False]


def test_a_section_with_one_sides_scores_missing_is_refused():
    text = pairs("Darts H,Darts A,Dominoes H,Dominoes A", "5,2,1,", "4,3,3,")
    assert "The away score is missing" in str(refusal(text))


def test_fives_and_threes_in_figures_is_a_section():
    found = read_results(pairs("Darts H,Darts A,5s & 3s H,5s & 3s A"))
    assert [section.name for section in found.rows[0].sections] == ["Darts", "5s & 3s"]
