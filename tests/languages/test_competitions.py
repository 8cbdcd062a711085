from datetime import date

import pytest
from django.urls import reverse
from django.utils.translation import override

from league.competition import reasons
from league.competition.cards import CardFormat
from league.competition.checks import added
from league.competition.scheduling import Calendar, Entrant, NoSchedule, Problem, Venue, schedule
from league.errors import Refused
from league.forms.cups.draws import TypedDrawForm
from league.models import Fixture
from league.queries.warnings import warnings_of
from league.services.checking import agreement_to
from league.services.cups import add_entrants
from tests import build, cups


def test_a_reason_is_stored_in_english_and_each_reader_has_their_own(secretary, league, client):
    with override("es"):
        cup = cups.event(secretary, "swiss", "ABCD")
        cups.pair(cup)
        cups.finish_round(cup)
        cups.pair(cup)
    english, spanish = "Both are on 1. They have not met.", "Ambos llevan 1. No se han enfrentado."
    fixture = cup.competition.fixtures.get(reason=english)
    find = reverse("find-table", args=[league.slug, cup.pk]) + "?name=A&"
    pairings = f"/api/v1/leagues/{league.slug}/cups/{cup.pk}/pairings/?"
    for reader, address in (
        (client, fixture.get_absolute_url() + "?"),
        (client, find),
        (build.api(league), pairings),
    ):
        assert spanish in reader.get(address + "lang=es").text
        assert english in reader.get(address).text


@pytest.mark.parametrize(
    "stored", [words for name, words in vars(reasons).items() if name.isupper() and name[0] != "_"]
)
def test_every_reason_is_known_again(stored):
    stored %= {"seed": 123456789, "score": "−½", "home": "2.25", "away": "2", "count": 3}
    assert reasons.translated(stored) == stored
    with override("es"):
        assert reasons.translated(stored) != stored


@pytest.mark.parametrize(
    ("stored", "shown"),
    [("Both are on 2.25.", "Ambos llevan 2,25."), ("Seeded. By Ann.", "Seeded. By Ann."), ("", "")],
)
def test_figures_are_translated_and_typed_reasons_are_not(stored, shown):
    with override("es"):
        assert reasons.translated(stored) == shown


def test_a_warning_is_the_same_one_in_every_language(division, fixture):
    Fixture.objects.filter(pk=fixture.pk).update(starts_at=division.start_on(date(2025, 3, 1)))
    english = warnings_of(division.season)
    agreed = agreement_to(english)
    with override("es"):
        spanish = warnings_of(division.season)
        assert str(spanish[0]).startswith("El sábado 1 de marzo de 2025 es mucho antes de que empiece")
        assert (added(english, spanish), agreement_to(spanish)) == ([], agreed)


def test_the_scheduler_names_a_night_in_spanish_but_its_problem_has_no_language():
    def problem():
        calendar = Calendar(date(2026, 10, 5), {"Primera": set()}, set(), names_nights=True)
        teams = [Entrant(name, name, 5, Venue("Sol")) for name in "ABCD"]
        return Problem([calendar.division("Primera", teams, 2)])

    english = repr(problem())
    with override("es"):
        assert repr(problem()) == english  # a preview is published only if this is unchanged
        with pytest.raises(NoSchedule) as refusal:
            schedule(problem(), seed=1)
    assert str(refusal.value) == (
        "Sol (los sábados) debe acoger 12 encuentros de 4 equipos y tiene sitio para 6 hasta la jornada 6. "
        "Para que quepan, deje 12 jornadas, o suba su capacidad a 2, o pase un equipo a otro bar."
    )


def test_a_card_format_is_refused_in_spanish():
    with override("es"), pytest.raises(ValueError, match="Partida 1: «Al mejor de» debe ser un número impar"):
        CardFormat.from_json({"lines": [{"name": "Dardos", "best_of": 2}]})


def test_pairs_are_pasted_as_spanish_writes_them(secretary):
    lines = [
        "Jugador 1\tJugador 2\tBar",
        "Ana y Luis (Sol)",
        "Eva e Inés",
        "Ortega y Gasset & Pío",
        "Ramón y Cajal\tSara",
    ]
    cup = cups.event(secretary, "knockout", lines, "pair")
    names = list(cup.competition.entries.order_by("id").values_list("name", flat=True))
    assert names == ["Ana & Luis", "Eva & Inés", "Ortega y Gasset & Pío", "Ramón y Cajal & Sara"]
    form = TypedDrawForm({"ties": "Luis y Ana vs Ortega y Gasset y Pío"}, balls=names)
    assert form.is_valid()
    assert form.cleaned_data["ties"] == [(1, 3)]
    with override("es"), pytest.raises(Refused, match="Escriba dos nombres"):
        add_entrants(event=cup, pasted="Ortega y Gasset y Rosa", by=secretary)
