"""The referee, the rules pages and the practice table in Spanish."""

from collections.abc import Iterator
from datetime import date
from random import Random

import pytest
from django.utils import translation

import games
from games.words import either, listed, with_thousands
from league.dates import written_date
from league.forms.marking import TableForm

HEADER = "Rules: matador\nA: Ana\nB: Beto\n"
MISFIT = HEADER + "Hand\nA 4-0\nB R5-1"
NOT_ON_A_BLANK = "El 5-1 de Beto no puede ir en la blanca: ese extremo pide un matador."


@pytest.fixture
def spanish() -> Iterator[None]:
    with translation.override("es"):
        yield


def test_a_fault_is_in_spanish_and_keeps_its_code(spanish):
    fault = games.replay(MISFIT).error
    assert fault
    assert (fault.code, str(fault)) == ("does_not_fit", f"Mano 1, línea 6: {NOT_ON_A_BLANK}")


def test_a_title_is_translated_and_the_notation_is_not(spanish):
    rules = games.rules_for("draw", options={"Free draw": True})
    assert rules.title == "Con robo"
    assert games.Record(rules, ("", "")).text() == "Rules: draw\nFree draw: yes\nA:\nB:\n"
    assert ">Con robo<" in str(TableForm()["rules"])


def test_a_hint_is_the_same_move_in_other_words():
    game = games.deal(games.rules_for("matador", 2), Random(3))
    english = games.hint(game.view(1))
    with translation.override("es"):
        move, reason = games.hint(game.view(1))
    assert move == english.move
    assert reason.startswith("Suelta una ficha")


def test_a_conjunction_gives_way_to_the_sound_after_it(spanish):
    pairs = [listed(["Ana", name]) for name in ("Beto", "Inés", "Hilda", "Hierro")]
    assert pairs == ["Ana y Beto", "Ana e Inés", "Ana e Hilda", "Ana y Hierro"]
    assert [either(["Ana", name]) for name in ("Beto", "Óscar")] == ["Ana o Beto", "Ana u Óscar"]


def test_dates_and_numbers(spanish):
    day = date(2026, 12, 31)
    assert written_date(day, "l j F Y") == "jueves, 31 de diciembre de 2026"
    assert written_date(day, "D j M") == "jue 31 dic"
    assert with_thousands(12345) == "12\N{NO-BREAK SPACE}345"


@pytest.mark.django_db
def test_a_rules_page_names_an_option_beside_its_key(client):
    page = client.get("/rules/matador/?lang=es").text
    assert "Robo libre" in page
    assert "<code>Free draw:</code>" in page
    assert "Ana ha dominado." in page


@pytest.mark.django_db
def test_each_reader_of_a_replay_has_the_fault_in_their_own_language(client):
    address = client.post("/replay/", {"text": MISFIT}).url
    assert "cannot go on the blank" in client.get(address).text
    assert NOT_ON_A_BLANK in client.get(f"{address}&lang=es").text


@pytest.mark.django_db
def test_the_marker_answers_in_the_language_asked_for(client):
    reply = client.post("/record/tap/?lang=es", {"record": HEADER + "Hand\nA 4-0", "move": "B R6-1"})
    assert "Beto: Puso el 6–1 en la blanca." in reply.json()["table"]
