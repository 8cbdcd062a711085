"""The secretary's desk and the API, in a league that speaks Spanish."""

from decimal import Decimal

import pytest
from django.core.cache import cache
from django.utils import translation

from league import presets
from league.competition.matches import Side
from league.errors import Forbidden
from league.models import Competition, Fee
from league.services import people, results
from league.services.results import Card, CardGame
from tests import build
from tests.desk import address, words
from tests.league.imports.helpers import RIGHT, load, undo_import

DESK, API = "/leagues/vale/desk", "/api/v1/leagues/vale"
SETUP = {
    "teams": "Corona\nLa Peña", "meetings": 2, "game": "block", "card": "darts-and-dominoes",
    "points": "two-for-a-win", "name": "Invierno", "match_night": 3, "match_time": "20:30",
    "starts_on": "2026-10-01",
}  # fmt: skip


@pytest.fixture
def secretary(db):
    return build.league("vale", language="es")


def test_what_a_set_up_fills_in_is_spanish(desk):
    desk.post(f"{DESK}/setup/", SETUP)
    division = Competition.objects.get()
    assert (division.name, division.card.lines[0].name) == ("División 1", "Dardos")
    assert list(division.card.sections) == ["Dardos", "Dominó"]


def test_a_preset_is_recognised_and_kept_in_another_language(desk):
    desk.post(f"{DESK}/setup/", SETUP)
    assert desk.get(f"{DESK}/setup/?lang=en").context["form"].initial["card"] == "darts-and-dominoes"
    again = SETUP | {"teams": "División 1:\nCorona\nLa Peña", "meetings": 1}
    assert desk.post(f"{DESK}/setup/?lang=en", again).status_code == 302
    division = Competition.objects.get()
    assert (division.meetings, list(division.card.sections)) == (1, ["Dardos", "Dominó"])


def test_a_preset_does_not_remember_a_language():
    shape = presets.CARDS["darts-and-dominoes"]
    with translation.override("es"):
        spanish = shape.card()
    with translation.override("en"):
        assert list(shape.card().sections) == ["Darts", "Dominoes"]
        assert shape.makes(spanish, presets.DEFAULT_GAME)


def test_divisions_with_spanish_names_are_ranked_and_kept_to_their_nights(desk):
    names = ("Segunda del martes", "Primera del martes", "Primera del miércoles")
    teams = "\n".join(f"{name},Equipo {n}{letter}" for n, name in enumerate(names) for letter in "AB")
    desk.post(f"{DESK}/setup/", SETUP | {"teams": f"División,Equipo\n{teams}"})
    assert list(Competition.objects.order_by("tier").values_list("name", "promoted", "relegated")) == [
        ("Primera del martes", 0, 2),
        ("Segunda del martes", 2, 0),
        ("Primera del miércoles", 0, 0),
    ]


def test_a_refusal_names_the_kind_of_row_in_spanish(secretary):
    team = build.team(build.league("other"), "A")
    with translation.override("es"), pytest.raises(Forbidden, match=r"\(equipo\) pertenece a otra liga"):
        people.save_team(team=team, by=secretary)


@pytest.mark.parametrize(
    ("language", "said"), [("", "El acta no tiene secciones."), ("en", "The card's sections are: none.")]
)
def test_the_api_translates_a_message_but_not_its_code(division, language, said):
    reply = build.api().get(f"{API}/competitions/{division.pk}/standings/?section=x&lang={language}")
    assert reply.json()["errors"] == [{"code": "invalid", "detail": said, "attr": "section"}]


def test_a_table_is_the_same_in_every_language(division):
    build.play(division, "A 4.5-4.5 B")
    address = f"{API}/competitions/{division.pk}/standings/"
    for side in ("", "&side=home"):
        spanish = build.api().get(f"{address}?lang=es{side}").json()
        cache.clear()
        assert build.api().get(f"{address}?lang=en{side}").json() == spanish


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        *(("12,50", "12.50"), ("12.50", "12.50"), ("999999,99", "999999.99")),
        *(("1,000", None), ("1.000", None), ("1.000,50", None), ("1000000", None), ("-1", None)),
    ],
)
def test_an_amount_takes_either_decimal_mark_and_never_mistakes_thousands(desk, secretary, typed, stored):
    team = build.division(secretary, "A", "B", fixtures=False).entries.first().team_id
    desk.post(f"{DESK}/fees/", {"team": team, "description": "Cuota", "amount": typed})
    assert Fee.objects.values_list("amount", flat=True).first() == (stored and Decimal(stored))


def test_an_average_has_a_decimal_comma(secretary, fixture, client):
    home, away = (tuple(build.squad(side, f"Ana {side}", f"Luis {side}")) for side in fixture.entries)
    first = CardGame(line=1, home_players=home, away_players=away, winner=Side.HOME)
    card = Card(games=(first, *(CardGame(line=line, winner=Side.HOME) for line in range(2, 10))))
    results.record_result(fixture=fixture, card=card, revision=0, by=secretary)
    assert " 100,0 " in words(client.get(address("averages")))


def test_an_import_that_was_undone_is_logged_in_the_leagues_language(secretary):
    load(secretary, RIGHT)
    undo_import(secretary)
    with translation.override("es"):
        assert secretary.league.changes.first().sentence.startswith("Deshecho: Importación en")
