import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

import games
from league.models import Competition, Fixture, League, Result, Team
from league.services import results
from league.services.results import Card, CardGame
from tests import build

FRONT = "/leagues/vale/desk/sheets/"


def send(desk, text="", **fields):
    address = desk.post(FRONT, {"kind": "results", "text": text, **fields}).url
    assert "<progress" in desk.get(address).text
    build.settle()
    return desk.get(address)


def answer(desk, page, *, store=False, **answers):
    shown = {field.name: field.value() for field in page.context["form"] if field.value()}
    button = {"import": page.context["preview"]["basis"]} if store else {}
    desk.post(page.request["PATH_INFO"], shown | answers | button)
    build.settle()
    return desk.get(page.request["PATH_INFO"])


def test_the_day_order_is_asked_and_nothing_is_stored_before_the_import(desk):
    page = send(desk, "Date\tHome\tAway\tScore\n03/04/2026\tCrown\tShip\t5-4")
    page = answer(desk, page, day_first="False")
    assert "Crown v Ship, 4 Mar 2026" in page.text
    assert not Team.objects.exists()
    assert "Imported into 2026" in answer(desk, page, store=True).text
    assert str(Fixture.objects.get().result) == "5–4"


def test_a_column_can_be_corrected(desk):
    page = send(desk, file=SimpleUploadedFile("r.csv", b"Home,Away,Score,Other\nCrown,Ship,5-4,2-7"))
    assert "Crown v Ship: 2–7" in answer(desk, page, column_2="", column_3="score").text


def test_a_near_miss_is_offered_previewed_and_remembered(desk, secretary):
    build.team(secretary, "Red Lion A")
    page = send(desk, text := "Home,Away,Score\nRed Loin A,Red Lion B,5-4")
    page = answer(desk, page, store=True, near_0="Red Lion A")
    assert not Result.objects.exists()
    answer(desk, page, store=True)
    assert [team.name for team in Team.objects.all()] == ["Red Lion A", "Red Lion B"]
    assert send(desk, text).context["preview"]["unchanged"] == 1


def test_a_result_entered_after_the_preview_becomes_a_conflict(desk, division, fixture):
    page = send(desk, "Home,Away,Score\nA,B,5-4")
    build.play(division, "A 1-8 B")
    page = answer(desk, page, store=True)
    assert "replace 1–8 with the file&#x27;s 5–4" in page.text
    answer(desk, answer(desk, page, overwrite=[fixture.pk]), store=True)
    assert [str(result) for result in Result.objects.all()] == ["1–8", "5–4"]


def test_every_problem_is_shown(desk):
    page = send(desk, "Home,Away,Score\nA,B,x-4y\nC,C,5-4")
    assert "Row 2, column C" in page.text
    assert "Row 3, column B" in page.text


def test_the_desk_links_only_files_that_download(desk, division):
    listed = desk.get(FRONT).context["downloads"]
    links = [link for _, files in listed for _, endings in files for link in endings.values()]
    assert {desk.get(link).status_code for link in links} == {200}


@pytest.mark.parametrize("root", ["/leagues/vale", "/api/v1/leagues/vale"])
def test_visitors_get_tables_but_no_contacts_and_nothing_of_a_private_league(division, root):
    build.play(division, "A 5-4 B")
    table, visitor = f"{root}/competitions/{division.pk}/table.csv", Client()
    assert visitor.get(table).text.splitlines()[1] == "1,A,1,1,0,0,5,4,2,1,5,0"
    for private in ("contacts.csv", "season.xlsx", "fees.csv"):
        assert visitor.get(f"{root}/seasons/{division.season_id}/{private}").status_code in (401, 404)
    League.objects.update(is_public=False)
    assert visitor.get(table).status_code == 404


def test_another_leagues_secretary_gets_nothing(client, division):
    client.force_login(build.league("dale").user)
    for slug in ("vale", "dale"):
        assert (
            client.get(f"/leagues/{slug}/desk/seasons/{division.season_id}/contacts.csv").status_code == 404
        )


def test_records_download_with_their_players_names(client, secretary):
    division = build.division(secretary, "A", "B", card="one-pairs")
    fixture = build.match(division, "A", "B")
    game = CardGame(line=1, home_players=tuple(build.squad(fixture.home, "Ann", "Cy")), record=build.HOME_WIN)
    results.record_result(fixture=fixture, card=Card(games=(game,)), revision=0, by=secretary)
    archive = ZipFile(BytesIO(client.get(f"/leagues/vale/competitions/{division.pk}/records.zip").content))
    assert games.replay(archive.read(archive.namelist()[0]).decode()).names[::2] == ("Ann", "Cy")


OFFICIALS = "Ref,Marker,Us,Them,Pips\nAsh,Elm,Crown,Ship,5-4\nElm,Ash,Bell,Fox,3-6"


def test_a_doubt_about_columns_is_asked_above_the_first_rows_and_remembered(desk):
    page = send(desk, OFFICIALS)
    assert "What is in each column?" in page.text
    assert "<td>Crown</td><td>Ship</td><td>5-4</td>" in page.text
    page = answer(desk, page, column_0="", column_1="", column_2="home", column_3="away")
    answer(desk, page, store=True)
    assert sorted(map(str, Fixture.objects.all())) == ["Bell v Fox", "Crown v Ship"]
    later = send(desk, OFFICIALS.replace("Crown,Ship", "Ship,Crown"))
    assert "as you chose for an earlier file" in later.text
    assert "Ship v Crown: 5–4" in later.text


def test_the_guess_as_it_stands_is_an_answer_too(desk):
    page = answer(desk, send(desk, "Crown,Ship,Ash,Elm\nBell,Fox,Elm,Ash"))
    assert "Crown v Ship, no date" in page.text


def test_with_no_headings_the_last_answer_is_only_the_next_guess(desk):
    text = OFFICIALS.partition("\n")[2]
    answer(
        desk,
        answer(desk, send(desk, text), column_0="", column_1="", column_2="home", column_3="away"),
        store=True,
    )
    page = send(desk, text)
    assert (page.context["preview"]["needs_columns"], page.context["form"]["column_2"].value()) == (
        True,
        "home",
    )


def test_one_tick_says_that_all_the_rows_are_corrections(desk):
    head = "Date,Home,Away,Score\n"
    answer(desk, send(desk, f"{head}2026-10-01,Ship,Plow,5-4\n2026-10-01,Bell,Vixen,3-6"), store=True)
    page = send(desk, f"{head}2026-10-01,Ship,Plough,5-4\n2026-10-01,Bell,Fox,3-6")
    answer(desk, answer(desk, page, replace_all="on"), store=True)
    assert list(map(str, Fixture.objects.all())) == ["Ship v Plough", "Bell v Fox"]


def test_any_number_of_columns_can_be_games(desk):
    page = send(desk, "Home,Away,Early,Late\nCrown,Ship,121-9,121-80")
    assert "Crown v Ship: 2–0" in answer(desk, page, column_2="games", column_3="games").text


def test_she_can_say_which_team_a_new_name_means(desk, secretary):
    build.team(secretary, "White Hart")
    page = send(desk, "Home,Away,Score\nW Hart,Ship,5-4")
    [field] = [field.name for field in page.context["form"] if field.label == "“W Hart”"]
    assert "White Hart v Ship: 5–4" in answer(desk, page, **{field: "White Hart"}).text


def test_a_row_that_may_be_a_correction_is_asked_about(desk):
    answer(desk, send(desk, "Date,Home,Away,Score\n2026-10-01,Ship,Plow,5-4"), store=True)
    page = send(desk, "Date,Home,Away,Score\n2026-10-01,Ship,Plough,5-4")
    assert "It replaces Ship v Plow, 5–4, 1 Oct 2026" in page.text
    answer(desk, answer(desk, page, **{f"replace_{Fixture.objects.get().pk}": "True"}), store=True)
    assert str(Fixture.objects.get()) == "Ship v Plough"


def test_an_import_is_undone_after_a_look_at_what_will_be_left(desk):
    page = answer(desk, send(desk, "Home,Away,Score\nCrown,Ship,5-4\nBell,Fox,3-6"), store=True)
    build.play(Competition.objects.get(), "Bell 9-0 Fox")
    [undo] = re.findall(r'href="([^"]+)">Undo this import', page.text)
    assert "changed since, and left: Bell v Fox" in desk.get(undo).text
    assert Fixture.objects.count() == 2
    page = desk.post(undo, follow=True)
    assert "This import has been undone" in page.text
    assert "changed since, and left: Bell v Fox" in page.text
    assert str(Fixture.objects.get()) == "Bell v Fox"
    assert "undone already" in desk.get(undo, follow=True).text


def test_columns_can_be_said_to_be_sections(desk):
    page = send(desk, "Home,Away,Session 1,Session 2\nBell,Crown,5-2,1-4\nCrown,Ship,4-3,3-2\n")
    answer(desk, answer(desk, page, column_2="sections", column_3="sections"), store=True)
    assert Competition.objects.get().card.sections == {"Session 1": 7, "Session 2": 5}
