from decimal import Decimal

import pytest

from league import demo
from league.competition.matches import Outcome, Side
from league.competition.withdrawals import Withdrawal
from league.models import Adjustment, Competition, Fixture, Game, Player, Registration, Result, Season, Team
from league.queries import exports
from league.services import imports, results
from league.services.competitions import adjust, withdraw
from league.services.results import Card, CardGame
from league.sheets import read_season, write_xlsx
from tests import build

HEAD = "date,home,away,score\n"


def load(by, data, **chosen):
    choices = imports.Choices(**chosen)
    contents = imports.read(data.encode() if isinstance(data, str) else data, choices)
    return imports.import_file(contents=contents, choices=choices, by=by)[0].preview


def download(scope, what, ending):
    return exports.EXPORTS[type(scope)][what].writers[ending](scope)


def test_a_later_nights_file_is_another_meeting_and_a_corrected_file_is_not(secretary):
    load(secretary, HEAD + "2026-10-01,A,B,5-4\n2026-10-01,C,D,1-8")
    load(secretary, HEAD + "2026-10-02,A,B,4-5\n2026-10-01,C,D,1-8")
    load(secretary, HEAD + "2027-02-04,A,B,9-0")
    assert [str(fixture.result) for fixture in Fixture.objects.all()] == ["1–8", "4–5", "9–0"]


def test_a_date_moved_by_hand_is_a_conflict(secretary):
    load(secretary, text := HEAD + "2026-10-01,A,B,")
    Fixture.objects.update(starts_at="2026-11-05T20:30Z")
    [conflict] = load(secretary, text).conflicts
    assert (conflict.here, conflict.in_file) == ("5 Nov 2026 20:30", "1 Oct 2026 20:30")
    load(secretary, text, overwrite=[conflict.fixture])
    assert Fixture.objects.get().day.month == 10


def test_a_blank_keeps_a_result_and_postponed_takes_it_back(secretary):
    load(secretary, HEAD + "2026-10-01,A,B,5-4")
    assert "which stays" in str(load(secretary, HEAD + "2026-10-01,A,B,").warnings[0])
    load(secretary, HEAD + "2026-10-01,A,B,P-P")
    assert (Fixture.objects.get().result, Fixture.objects.get().state) == (None, "postponed")
    assert load(secretary, HEAD + "2026-10-01,A,B,P-P").steps == 0


def test_every_score_that_does_not_fit_the_card_is_listed_and_nothing_stored(secretary, division):
    preview = load(secretary, "home,away,score\nA,B,9-9\nA,C,5-4\nNew,D,7-7")
    assert [problem.place.row for problem in preview.problems] == [2, 4]
    assert (Result.objects.count(), Team.objects.count()) == (0, 4)


def test_a_corrected_list_of_teams_moves_only_that_team(secretary):
    text = "team,division,club,capacity\nCrown A,One,Crown,2\nCrown B,One,Crown,\nShip,Two,Ship,1"
    load(secretary, text, kind="teams")
    assert load(secretary, text, kind="teams").steps == 0
    load(secretary, text.replace("B,One,Crown", "B,Two,Ship"), kind="teams")
    entry = Team.objects.get(name="Crown B").entries.get()
    assert (entry.competition.name, entry.club.name, entry.team.club.name) == ("Two", "Ship", "Ship")


def test_namesakes_are_two_players_unless_said_to_be_one(secretary):
    text = "name,team,email\nAnn Lee,Crown,ann@example.org\nAnn Lee,Ship,"
    load(secretary, text, kind="players")
    assert (load(secretary, text, kind="players").steps, Player.objects.count()) == (0, 2)
    load(secretary, "name,team\nAnn Lee,Bell", kind="players", same_as={"Ann Lee (Bell)": "Ann Lee (Ship)"})
    assert [str(spell) for spell in Registration.objects.all()] == ["Ann Lee, Crown", "Ann Lee, Bell"]


@pytest.fixture
def eventful(secretary):
    """A division in which every unusual thing has happened."""
    rules = {"win": 3, "per_game": Decimal("0.5"), "conceded_game_penalty": 1, "awarded_counts_as": "stands"}
    division = build.division(secretary, "A", "B", "C", "=D", "E", tiebreaks=["ratio"], **rules)
    entries = {entry.name: entry for entry in division.entries.all()}
    players = tuple(build.squad(entries["A"], "Ann Lee", "Ann Lee"))
    games = (
        CardGame(line=1, home_players=players, record=build.HOME_WIN),
        *(CardGame(line=line, winner=Side.AWAY, conceded=line == 2) for line in range(2, 10)),
    )
    scores = {"home_score": Decimal(3), "away_score": Decimal(2)}
    for away, card in {
        "B": Card(games=games),
        "C": Card(outcome=Outcome.AWARDED, awarded_to=Side.AWAY, **scores),
        "=D": Card(outcome=Outcome.ABANDONED, **scores),
        "E": Card(outcome=Outcome.WALKOVER, awarded_to=Side.HOME),
    }.items():
        results.record_result(fixture=build.match(division, "A", away), card=card, revision=0, by=secretary)
    withdraw(entry=entries["E"], treatment=Withdrawal.FIRST_HALF, by=secretary)
    adjust(adjustment=Adjustment(entry=entries["B"], points=-2, reason="Late"), by=secretary)
    return division


def table(competition):
    return [row | {"team": row["team"]["name"]} for row in build.rows(competition)]


def test_a_seasons_workbook_imports_to_the_same_table_and_the_same_workbook(secretary, eventful):
    book, other = download(eventful.season, "season", "xlsx"), build.league("dale")
    preview = load(other, book)
    assert (preview.problems, preview.warnings) == ([], [])
    copy = Competition.objects.get(season__league=other.league)
    assert table(copy) == table(eventful)
    assert read_season(download(copy.season, "season", "xlsx")) == read_season(book)
    assert Game.objects.filter(league=other.league).exclude(record="").get().sides[0] == "Ann Lee & Ann Lee"
    for by in (secretary, other):
        again = load(by, book)
        assert (again.steps, again.conflicts) == (0, [])


def test_the_lists_import_again_and_change_nothing(secretary, eventful):
    for what, kind in {"fixtures": "results", "teams": "teams", "contacts": "players"}.items():
        for ending in ("csv", "xlsx"):
            preview = load(secretary, download(eventful.season, what, ending), kind=kind)
            assert (preview.steps, preview.conflicts, preview.problems) == (0, [], []), what


def test_a_workbooks_faults_are_listed_by_sheet_row_and_column(secretary):
    book = {
        "Matador season": [["Name", "Starts on"], ["2027", "2027-01-01"]],
        "Competitions": [["Name", "Win", "Tiebreaks"], ["One", "lots", '["luck"]']],
        "Results": [["Competition", "Home", "Away"], ["One", "A", "B"]],
    }
    places = [tuple(problem.place) for problem in load(secretary, write_xlsx(book)).problems]
    assert sorted(places) == [("Competitions", 2, "B"), ("Competitions", 2, "C"), ("Results", 2, "B")]
    assert not Season.objects.exists()


@pytest.mark.slow
def test_the_demos_workbook_imports_to_the_same_tables_and_cups(db):
    demo.prepare()
    other = build.league("dale")
    for season in Season.objects.filter(league__slug=demo.SLUG):
        book = download(season, "season", "xlsx")
        preview = load(other, book)
        assert (preview.problems, preview.warnings) == ([], [])
        copy = other.league.seasons.get(name=season.name)
        for competition in season.competitions.all():
            assert table(copy.competitions.get(name=competition.name)) == table(competition)
        ours, theirs = read_season(book).sheets, read_season(download(copy, "season", "xlsx")).sheets
        for sheet in ("Events", "Rounds", "Results", "Games"):
            assert ours[sheet] == theirs[sheet]
        assert load(other, book).steps == 0


def test_a_pair_is_not_imported_into_a_division_of_squads(division, secretary):
    secretary.league.teams.create(kind="pair", name="Ann & Cy")
    for kind, text in {
        "results": "Home,Away,Score\nA,Ann & Cy,5-4",
        "teams": "Team,Division\nAnn & Cy,Division 1",
    }.items():
        assert "Ann & Cy cannot enter Division 1" in str(load(secretary, text, kind=kind).problems[0])
