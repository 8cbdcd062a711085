"""Files of results for cards with sections, races, triples, and cards that add up their scores."""

import pytest

from league import presets
from league.models import Competition, Game, Result
from league.services import imports
from tests import build
from tests.league.imports.helpers import load, matches, said, sheet, undo_import
from tests.league.sheets.test_sections import BELL, CROWN, HEAD, LAYOUTS, pairs


def division_with(by, card):
    return build.division(by, "Bell", "Crown", "Ship", card=card, fixtures=False)


def tables(division):
    """Each team's points: overall, and in each section."""
    overall = build.points(division)
    sections = Competition.objects.get(pk=division.pk).standings.sections
    return {"": overall} | {s["name"]: {r["team"]["name"]: r["points"] for r in s["rows"]} for s in sections}


def problems(by, text):
    choices = imports.Choices()
    plan = imports.plan_import(imports.read(text.encode(), choices), choices, by=by)
    return "\n".join(map(str, plan.preview.problems))


def games(heading, *rows):
    return sheet(*(f"{BELL},{row}" for row in rows), head=f"{HEAD},{heading}")


# Bell win the darts and lose the dominoes to Crown, who win both against Ship.
BY_HAND = {
    "": {"Crown": 6, "Bell": 2, "Ship": 0},
    "Darts": {"Bell": 2, "Crown": 2, "Ship": 0},
    "Dominoes": {"Crown": 4, "Bell": 0, "Ship": 0},
}


@pytest.mark.parametrize("layout", ["letters", "a total", "all in one", "section rows", "a sheet each"])
def test_sections_make_their_tables_once(secretary, layout):
    division = division_with(secretary, "darts-and-dominoes")
    load(secretary, LAYOUTS[layout])
    assert tables(division) == BY_HAND
    assert load(secretary, LAYOUTS["words"]).summary() == "Rows that change nothing: 2."


def test_a_correction_within_the_same_total_is_made_and_undone(secretary):
    division = division_with(secretary, "darts-and-dominoes")
    load(secretary, LAYOUTS["letters"])
    preview = load(secretary, LAYOUTS["letters"].replace("5,2,1,4", "3,4,3,2"))
    assert preview.changed["results"].lines == [
        "Bell v Crown: 6–6 (Darts 5–2, Dominoes 1–4) → 6–6 (Darts 3–4, Dominoes 3–2)"
    ]
    assert tables(division)["Darts"] == {"Crown": 4, "Bell": 0, "Ship": 0}
    undo_import(secretary)
    assert tables(division) == BY_HAND
    undo_import(secretary)
    assert matches(secretary.league) == []


def test_a_corrected_copy_turns_a_match_round(secretary):
    division = division_with(secretary, "darts-and-dominoes")
    load(secretary, LAYOUTS["letters"].replace("Bell,Crown,5,2,1,4", "Crown,Bell,2,5,4,1"))
    load(secretary, LAYOUTS["letters"])
    assert matches(secretary.league) == [
        f"{BELL},6-6 (Darts 5-2, Dominoes 1-4)",
        f"{CROWN},7-5 (Darts 4-3, Dominoes 3-2)",
    ]
    assert tables(division) == BY_HAND


@pytest.mark.parametrize("layout", ["letters", "one cell each", "section rows"])
def test_sections_are_refused_once_for_a_card_that_has_none(secretary, layout):
    division_with(secretary, "score-only")
    assert (
        problems(secretary, LAYOUTS[layout]).count("the card of Division 1 has no sections. For a table") == 1
    )


def test_their_own_total_stands_for_them_with_a_warning(secretary):
    division = division_with(secretary, "score-only")
    assert "has no sections" in said(load(secretary, LAYOUTS["a total"]))
    assert tables(division) == {"": {"Crown": 3, "Bell": 1, "Ship": 0}}
    assert load(secretary, LAYOUTS["a total"]).steps == 0


def test_singles_and_pairs_beside_a_total_are_one_match(secretary):
    preview = load(secretary, pairs("Singles,Pairs,Score", "4-2,1-2,5-4", "3-3,3-0,6-3"))
    assert "section" not in said(preview)
    assert tables(Competition.objects.get()) == {"": {"Bell": 2, "Crown": 2, "Ship": 0}}


def test_a_new_division_is_given_the_files_sections(secretary):
    assert "Darts (7) and Dominoes (5)" in said(load(secretary, LAYOUTS["letters"]))
    assert tables(Competition.objects.get()) == BY_HAND


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            pairs("Darts,Crib", "5-2,1-4", "4-3,3-2"),
            "The card has no section “Crib”, only Darts and Dominoes.",
        ),
        (pairs("Darts", "5-2", "4-3"), "Give the score in Dominoes too."),
        (pairs("Darts,Dominoes", "1-4,5-2", "4-3,3-2"), "That makes 7 games in Dominoes, which has only 5."),
    ],
)
def test_sections_that_do_not_fit_are_named(secretary, text, fault):
    division_with(secretary, "darts-and-dominoes")
    assert fault in problems(secretary, text)


DOMINOES_FIRST = [
    *(f"Doms,{n},{winner}" for n, winner in enumerate("HAAAA", 1)),
    *(f"Darts,{n},{winner}" for n, winner in enumerate("HHHHHAA", 1)),
]
TWELVE = ",".join(f"Game {n}" for n in range(1, 13))


@pytest.mark.parametrize(
    "text",
    [
        games("Section,Game,Winner", *DOMINOES_FIRST),
        games(TWELVE, ",".join("HHHHHAAHAAAA")),
        games(f"{TWELVE},Score", ",".join("HHHHHAAHAAAA") + ",6-6"),
    ],
)
def test_games_go_to_their_sections(secretary, text):
    division_with(secretary, "darts-and-dominoes")
    load(secretary, text)
    assert [each["score"] for each in Result.objects.get().sections] == [["5", "2"], ["1", "4"]]
    assert [game.winner for game in Game.objects.filter(section="Dominoes")] == [0, 1, 1, 1, 1]
    assert load(secretary, text).steps == 0


def test_a_race_takes_bare_scores_and_names_one_that_nobody_won(secretary):
    division = division_with(secretary, "race-to-13")
    assert "Nobody has won" in problems(secretary, pairs("Score", "12-7", "14-12"))
    assert said(load(secretary, pairs("Score", "13-7", "14-12"))).count("games") == 0
    assert [(row["for"], row["against"]) for row in build.rows(division)] == [(13, 7), (21, 25), (12, 14)]


RACE = "HA" * 7 + "H" * 6


@pytest.mark.parametrize(
    "text",
    [
        games("Table,Winner", *(f"{n % 2 + 1},{won}" for n, won in enumerate(RACE))),
        games("Table,Game,Winner", *(f"{n % 2 + 1},{n // 2 + 1},{won}" for n, won in enumerate(RACE))),
        games("Table,Game,Winner", *(f"{n % 2 + 1},{n + 1},{won}" for n, won in enumerate(RACE))),
        games("Game,Winner", *(f"{n % 2 + 1},{won}" for n, won in enumerate(RACE))),
        games("Game,Winner", *(f"{n + 1},{won}" for n, won in enumerate(RACE))),
        games(",".join(f"Game {n}" for n in range(1, 26)), ",".join(RACE)),
    ],
)
def test_a_races_games_repeat_their_tables(secretary, text):
    division_with(secretary, "race-to-13")
    load(secretary, text)
    assert matches(secretary.league) == [f"{BELL},13-7"]
    assert sorted(Game.objects.values_list("line", flat=True)) == [1] * 10 + [2] * 10
    assert load(secretary, text).steps == 0


def test_a_shutout_counts_twice_and_an_unfinished_race_is_refused(secretary):
    division_with(secretary, "race-with-bonus")
    target = Competition.objects.get().card.lines[0].refereed.target
    shutouts = [f"{n % 2 + 1},{target}-0" for n in range(6)]
    assert "it stands at 12–0" in problems(secretary, games("Table,Score", *shutouts))
    load(secretary, games("Table,Score", *shutouts, f"1,{target}-40"))
    assert matches(secretary.league) == [f"{BELL},13-0"]


def test_triples_have_a_third_seat(secretary):

    card = presets.CARDS["triples"].card("Bowls").as_json()
    build.division(secretary, "Bell", "Crown", card="score-only", card_format=card, fixtures=False)
    seats = "Home player 1,Home player 2,Home player 3,Away players,Score"
    load(secretary, games(seats, *(f"Ann {n},Bob {n},Cy {n},Di {n} / Eve {n} / Flo {n},21-9" for n in "ABC")))
    assert Game.objects.first().sides == ["Ann A & Bob A & Cy A", "Di A & Eve A & Flo A"]


@pytest.mark.parametrize(
    "text",
    [
        games("Game,Score", "1,230-50", "2,150-200"),
        games("Game 1,Game 2", "230-50,150-200"),
        games("Game 1,Game 2,Score", "230-50,150-200,350-250"),
        games("Game 1,Game 2,Score", "230-50,150-200,1-1"),
        games("Home games,Away games,Home points,Away points", "1,1,350,250"),
        games("Score,Home games,Away games", "350-250,1,1"),
    ],
)
def test_games_and_capped_points_are_both_kept(secretary, text):
    division = division_with(secretary, "games-and-points")
    load(secretary, text)
    [bell] = (row for row in build.rows(division) if row["team"]["name"] == "Bell")
    assert [bell[figure] for figure in ("for", "against", "games_won", "games_lost")] == [350, 250, 1, 1]
    assert load(secretary, text).steps == 0


def test_the_games_won_can_be_corrected_alone(secretary):
    division = division_with(secretary, "games-and-points")
    load(secretary, games("Score,Home games,Away games", "350-250,1,1"))
    load(secretary, games("Score,Home games,Away games", "350-250,2,0"))
    assert build.rows(division)[0]["games_won"] == 2
    assert "more games won than the card's 2" in problems(
        secretary, games("Score,Home games,Away games", "350-250,2,1")
    )
    undo_import(secretary)
    assert build.rows(division)[0]["games_won"] == 1


def test_winners_alone_are_not_taken_for_points(secretary):
    division_with(secretary, "games-and-points")
    assert "Give the score: here it counts" in problems(secretary, games("Game 1,Game 2", "home,away"))


def test_nobody_is_told_that_the_games_count_where_the_score_does(secretary):
    division_with(secretary, "games-and-points")
    warned = said(load(secretary, games("Score,Home games,Away games", "350-250,1,1")))
    assert "unless it is imported into a division whose card adds up scores" in warned


def test_games_won_are_not_silently_lost_on_a_card_that_has_no_place_for_them(secretary):
    heading = "Home score,Away score,Home games,Away games"
    assert "The games won were left out" in said(load(secretary, games(heading, "350,250,1,1")))
    assert "left out" not in said(load(secretary, games(heading, "5,4,5,4")))
