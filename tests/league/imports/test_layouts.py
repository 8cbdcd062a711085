"""What the layouts become in a league."""

import pytest

from league.models import Appearance, Fixture, Player, Registration
from league.services import imports
from tests import build
from tests.league.imports.helpers import RIGHT, WEEKS, load, matches, said, sheet

CARD = "Date,Home,Away,Game,Home player,Away player,Score"


def card(*games, sides="2026-10-01,A,B"):
    return sheet(*(f"{sides},{game}" for game in games), head=CARD)


def seats():
    counting = Appearance.objects.filter(game__result__counts_for__isnull=False)
    return sorted((seat.game.line, seat.player.name) for seat in counting)


def test_game_rows_become_a_card_with_its_players_in_their_teams(secretary, client):
    text = card("1,Ann & Bob,Di & Dave,121-80", "2,Dave,Di,0-1", "3,Ann,Di,1-0")
    preview = load(secretary, text)
    assert str(Fixture.objects.get().result) == "2–1"
    assert sorted(map(str, Registration.objects.all())) == ["Ann, A", "Bob, A", "Dave, A", "Dave, B", "Di, B"]
    assert [near.name for near in preview.near_misses] == ["Dave (A)"]
    build.settle()
    assert "Ann" in client.get("/leagues/vale/averages/").text
    assert load(secretary, text).steps == 0


def test_a_card_finds_the_players_who_are_there_already(secretary, division, fixture):
    ann, _ = build.squad(fixture.home, "Ann Lee"), Player.objects.create(league=secretary.league, name="Di")
    load(secretary, card(*(f"{line},ann lee,Di,1-0" for line in range(1, 10))))
    assert (Player.objects.count(), Appearance.objects.filter(player=ann[0]).count()) == (2, 9)


def test_a_corrected_players_name_takes_the_stray_player_with_it(secretary):
    text = card("1,Annie,Di,1-0", "2,Annie,Eve,0-1", "3,Annie,Di,1-0")
    [question] = load(secretary, text.replace("3,Annie", "3,Anine")).near_misses
    assert question.candidates == ["Annie (A)"]
    load(secretary, text)
    assert sorted(Player.objects.values_list("name", flat=True)) == ["Annie", "Di", "Eve"]
    assert (3, "Annie") in seats()


@pytest.mark.parametrize(
    ("games", "kept", "warning"),
    [
        ([f"{line},Ann,Di,2-1" for line in range(1, 10)], 9, "Only the players and who won were kept"),
        (["1,Ann,Di,1-0", "2,Ann,Di,1-0"], 0, "Only the match's score was kept"),
    ],
)
def test_what_the_card_format_has_no_room_for_is_left_out_aloud(secretary, division, games, kept, warning):
    assert warning in said(load(secretary, card(*games)))
    assert Fixture.objects.get(result__isnull=False).result.games.count() == kept


def test_a_best_of_three_is_one_game_on_an_open_card(secretary):
    load(secretary, card("1,Ann,Di,0-1", "1,Ann,Di,1-0", "1,Ann,Di,1-0", "2,Bob,Eve,0-1"))
    assert [game.winner for game in Fixture.objects.get().result.games.all()] == [0, 1]


def test_cup_ties_and_friendlies_stay_out_of_the_league(secretary, league):
    others = ["2026-10-22,Bell,Fox,7-2,Cup", "2026-10-29,Crown,Ship,8-1,Friendly"]
    preview = load(
        secretary, sheet(*(f"{row},League" for row in WEEKS), *others, head="Date,Home,Away,Score,Type")
    )
    assert matches(league) == sorted(WEEKS)
    assert "Row 8: Left out, as a match marked “Cup” is not of the league." in said(preview)


@pytest.mark.parametrize(
    ("season", "days", "first", "last"),
    [
        ("2026", ["1 Oct", "7 Jan"], "2026-10-01", "2027-01-07"),
        ("2026-27", ["7 Jan", "4 Mar"], "2027-01-07", "2027-03-04"),
        ("Winter 26/27", ["4 Mar", "1 Oct"], "2026-10-01", "2027-03-04"),
        ("Summer 2027", ["6 May", "5 Aug"], "2027-05-06", "2027-08-05"),
        ("2026-27", ["14 Jan", "1 Jul"], "2027-01-14", "2027-07-01"),
        ("", ["1 Nov", "8 Apr 2027"], "2026-11-01", "2027-04-08"),
        ("", ["17 Dec 2026", "7 Jan"], "2026-12-17", "2027-01-07"),
    ],
)
def test_dates_with_no_year_take_it_from_the_season(secretary, league, season, days, first, last):
    load(secretary, sheet(f"{days[0]},Bell,Crown,5-4", f"{days[1]},Crown,Bell,5-4"), season=season)
    assert [row[:10] for row in matches(league)] == [first, last]


def test_a_season_begun_with_no_dates_takes_them_from_a_later_file(secretary, league):
    load(secretary, "Home,Away,Score\nBell,Crown,5-4")
    load(secretary, sheet("2024-10-03,Bell,Crown,5-4"))
    assert (matches(league), league.seasons.get().name) == (["2024-10-03,Bell,Crown,5-4"], "2024")


def test_a_league_match_that_is_later_marked_as_a_cup_tie_is_pointed_out(secretary):
    load(secretary, text := sheet(*(f"{row},League" for row in WEEKS), head="Date,Home,Away,Score,Type"))
    assert "still counts there" in said(load(secretary, text.replace("5-4,League", "5-4,Cup")))


def test_or_from_the_season_in_play(secretary, league):
    load(secretary, RIGHT)
    assert "from 7 Jan 2027 to" in said(load(secretary, sheet("Jan 7,Crown,Bell,5-4")))


@pytest.mark.parametrize(
    ("day", "season", "cause"), [("1 Oct", "", "no year"), ("29 Feb", "2027", "no 29 Feb")]
)
def test_a_year_is_never_made_up(secretary, day, season, cause):
    choices = imports.Choices(season=season)
    contents = imports.read(sheet(f"{day},Bell,Crown,5-4").encode(), choices)
    [problem] = imports.plan_import(contents, choices, by=secretary).preview.problems
    assert cause in problem.message


def test_a_start_with_no_date_is_not_dropped_in_silence(secretary):
    assert "The starting time was left out" in said(load(secretary, "Home,Away,Time\nBell,Crown,19:30"))


@pytest.mark.parametrize(
    ("zone", "saved", "phone"),
    [
        ("Europe/London", "7700900123", "07700900123"),
        ("Europe/London", "447700900123", "+447700900123"),
        ("Europe/London", "900123", "900123"),
        ("Europe/Madrid", "612345678", "612345678"),
        ("America/Jamaica", "8765550123", "8765550123"),
    ],
)
def test_a_phone_number_saved_as_a_number_gets_its_nought_back(secretary, zone, saved, phone):
    secretary.league.time_zone = zone
    preview = load(secretary, text := f"Name,Phone\nAnn,{saved}", kind="players")
    assert (Player.objects.get().phone, "put back" in said(preview)) == (phone, phone != saved)
    assert load(secretary, text, kind="players").steps == 0
