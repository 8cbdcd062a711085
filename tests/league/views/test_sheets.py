from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

import games
from league.models import Fixture, League, Result, Team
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
