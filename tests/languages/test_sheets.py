"""Spreadsheets in Spanish: what is read, what is said, and what stays the same in every language."""

import datetime as dt
from decimal import Decimal
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.utils import translation

from league.competition.matches import Side
from league.forms.sheets import FIELDS, LABELS
from league.models import Competition, League, Season
from league.queries import exports
from league.services import imports, leagues
from league.sheets import SheetError, Status, read_players, read_results, read_teams
from tests.league.imports.helpers import load, matches

RESULTS = """Fecha;Jornada;Local;Visitante;Resultado
15/10/2026;1;Peña Sol;El Cruce;4,5-4,5
15/10/2026;1;La Plaza;Los Arcos;aplazado
15/10/2026;1;El Faro;descansa;
22/10/2026;2;El Cruce;La Plaza;incomparecencia del visitante
22/10/2026;2;Los Arcos;El Faro;4,25-4,75
"""
TEAMS = "Equipo;División;Bar;Día\nPeña Sol;Primera;Casa Pepe;martes\nEl Cruce;Primera;Casa Juan;jueves"
PLAYERS = "Jugador;Equipo;Teléfono\nAna Ruiz;Peña Sol;612 345 678"


@pytest.fixture(autouse=True)
def _in_spanish():
    with translation.override("es"):
        yield


@pytest.fixture
def secretaria(db):
    return leagues.found_league(league=League(slug="valle", name="Liga del Valle", language="es"))


def refusal(read, text):
    with pytest.raises(SheetError) as caught:
        read(text)
    return str(caught.value)


def test_an_ordinary_sheet_is_read():
    reading = read_results(RESULTS, need_dates=True)
    assert not reading.warnings
    assert [(row.round, row.status, row.home_score) for row in reading.rows] == [
        (1, Status.PLAYED, Decimal("4.5")),
        (1, Status.POSTPONED, None),
        (1, Status.BYE, None),
        (2, Status.HOME_WALKOVER, None),
        (2, Status.PLAYED, Decimal("4.25")),
    ]
    team, player = read_teams(TEAMS).rows[0], read_players(PLAYERS).rows[0]
    assert (team.team, team.club, team.night) == ("Peña Sol", "Casa Pepe", 1)
    assert (player.name, player.team, player.phone) == ("Ana Ruiz", "Peña Sol", "612 345 678")


@pytest.mark.parametrize(
    ("cells", "status"),
    [
        ("anulado;;", Status.VOID),
        (";;suspendido", Status.POSTPONED),
        (";;incomparecencia del local", Status.AWAY_WALKOVER),
        (";;incomparecencia de Faro", Status.HOME_WALKOVER),
        (";;Sol no se presentó", Status.AWAY_WALKOVER),
        ("incomparecencia;;", Status.AWAY_WALKOVER),
        ("9;0;incomparecencia", Status.HOME_WALKOVER),
        (";;doble incomparecencia", Status.BOTH_FORFEIT),
        ("3;2;interrumpido, vale el marcador", Status.ABANDONED),
        ("3;2;adjudicado al visitante", Status.AWARDED_AWAY),
    ],
)
def test_the_words_for_how_a_match_ended(cells, status):
    text = f"Local;Visitante;Marcador local;Marcador visitante;Estado\nSol;Faro;{cells}"
    assert read_results(text).rows[0].status is status


def test_a_walkover_for_nobody_is_asked_about():
    (warning,) = read_results("Local;Visitante;Resultado\nSol;Faro;incomparecencia").warnings
    assert str(warning).startswith("Fila 2, columna C: «incomparecencia» no dice quién gana")


@pytest.mark.parametrize(
    ("read", "text"),
    [(read_results, "Fecha;Hora"), (read_teams, "División;Capacidad"), (read_players, "Correo;Teléfono")],
)
def test_the_header_that_is_asked_for_is_known(read, text):
    header = refusal(read, f"{text}\n1;2").partition("debería ser así: ")[2].rstrip(".")
    row = {read_results: "Sol,Faro,5,4", read_teams: "Sol,1,Pepe,2", read_players: "Ana,Sol,a@b.es,612345678"}
    assert len(read(f"{header}\n{row[read]}").columns) == 4


def test_the_examples_in_messages_are_read():
    (team, _other) = read_teams("Damas (jueves 20:00)\nSol\nFaro").rows
    assert (team.division, team.division_night, team.division_time) == ("Damas", 3, dt.time(20))
    assert read_teams("Equipo;Día\nSol;jueves 20:00").rows[0].night == 3
    assert read_results("Fecha;Local;Visitante\n23 sep 2025;Sol;Faro").rows[0].date == dt.date(2025, 9, 23)
    games = "".join(
        f"\nSol;Faro;{n};{n};{word}" for n, word in enumerate(["local", "visitante", "empate"], 1)
    )
    (match,) = read_results(f"Local;Visitante;Partida;Mesa;Ganador{games}").rows
    assert [(game.table, game.winner) for game in match.games] == [(1, Side.HOME), (2, Side.AWAY), (3, None)]


def test_captions_name_divisions_and_weeks():
    text = "Local;Visitante;Resultado\n1.ª División\n3.ª jornada\nSol;Faro;5-4\nDivisión 1\nFaro;Sol;5-4"
    assert [(row.division, row.round) for row in read_results(text).rows] == [("1.ª División", 3)] * 2


def test_a_fault_is_placed_and_worded_in_spanish():
    assert refusal(read_results, "Local;Visitante;Resultado\nSol;Faro;5-4\nFaro;Sol;mucho") == (
        "Fila 3, columna C: «mucho» no es un marcador. Escríbalo como 5-4, o ponga «aplazado» o «anulado»."
    )


def test_every_column_that_can_be_chosen_has_a_label():
    assert {field for fields in FIELDS.values() for field in fields} == LABELS.keys()


@pytest.mark.parametrize(("previewed", "confirmed"), [("es", "en-gb"), ("en-club", "es")])
def test_a_preview_is_confirmed_in_another_language(secretaria, previewed, confirmed):
    corrected = RESULTS.replace("4,5-4,5", "aplazado").replace("22/10/2026;2;Los", "23/10/2026;2;Los")
    files = [
        ("results", RESULTS),
        ("results", corrected),
        ("results", corrected.replace("Los Arcos;El Faro", "El Faro;Los Arcos")),
        ("teams", "Equipo;Bar;Capacidad\nEl Faro;Casa Pepe;2"),
        ("players", PLAYERS),
        ("players", PLAYERS.replace("612", "613")),
    ]
    for kind, text in files:
        choices = imports.Choices(kind=kind)
        contents = imports.read(text.encode(), choices)
        with translation.override(previewed):
            preview = imports.plan_import(contents, choices, by=secretaria).preview
        with translation.override(confirmed):
            _plan, stored = imports.import_file(
                contents=contents, choices=choices, basis=preview.basis, by=secretaria
            )
        assert preview.steps
        assert stored


def test_a_preview_is_in_spanish(secretaria):
    lines = load(secretaria, RESULTS).added["results"].lines
    assert lines[-1].endswith("El Faro: 4,25–4,75")
    assert lines[-2].endswith("a favor del local")
    assert load(secretaria, PLAYERS, kind="players").steps
    changed = load(secretaria, PLAYERS.replace("612", "613"), kind="players").changed["players"]
    assert changed.lines == ["Ana Ruiz: teléfono 612 345 678 → 613 345 678"]


def downloads(league):
    season = league.seasons.get()
    files = {}
    for scope in (league, season, season.competitions.get()):
        for what, export in exports.EXPORTS[type(scope)].items():
            of = exports.Table(scope) if isinstance(scope, Competition) and what == "table" else scope
            files |= {(str(scope), what, ending): export.write(of, ending) for ending in export.writers}
    return {name: content if name[-1] == "csv" else unpacked(content) for name, content in files.items()}


def unpacked(content):
    """But for the part that says when it was made."""
    with ZipFile(BytesIO(content)) as package:
        return {name: package.read(name) for name in package.namelist() if name != "docProps/core.xml"}


def test_downloads_are_the_same_in_every_language(secretaria):
    for kind, text in (("teams", TEAMS), ("results", RESULTS), ("players", PLAYERS)):
        load(secretaria, text, kind=kind)
    in_spanish = downloads(secretaria.league)
    assert b"Casa Pepe,1,Tuesday" in in_spanish[str(secretaria.league.seasons.get()), "teams", "csv"]
    for language in ("en-gb", "en-club", "es-club"):
        with translation.override(language):
            assert downloads(secretaria.league) == in_spanish


def test_the_site_and_the_api_serve_downloads_in_english(secretaria, client):
    load(secretaria, RESULTS)
    for root in ("", "/api/v1"):
        served = client.get(f"{root}/leagues/valle/seasons/{Season.objects.get().pk}/averages.xlsx?lang=es")
        assert b"Players' averages" in unpacked(served.content)["xl/workbook.xml"]


@pytest.mark.parametrize(("what", "ending"), [("season", "xlsx"), ("fixtures", "csv"), ("fixtures", "xlsx")])
def test_a_download_is_imported_into_a_spanish_league(secretaria, what, ending):
    load(secretaria, RESULTS)
    file = exports.EXPORTS[Season][what].write(secretaria.league.seasons.get(), ending)
    other = leagues.found_league(league=League(slug="sierra", name="Sierra", language="es"))
    assert not load(secretaria, file).steps
    load(other, file)
    assert matches(other.league) == matches(secretaria.league)
