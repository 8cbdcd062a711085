"""A Spanish league's card, on phones whose own language is English."""

import pytest
from playwright.sync_api import expect

from league.competition.cards import CardFormat, Line
from league.models import League, Result
from tests.browser.conftest import fits_the_phone, play_for, tap, tap_winners, wait_until_kept
from tests.processes import eventually


@pytest.fixture(autouse=True)
def _in_spanish(match):
    League.objects.update(language="es")


def test_a_card_is_sent_and_confirmed(match, phone_of, lost):
    home = phone_of(match.home)
    status = home.locator("#draft-status")
    tap_winners(home, "HHAHAAHH")
    expect(status).to_have_text("Guardada en este teléfono, sin enviar. Envíela cuando esté completa.")
    tap(home, "Enviar el acta")
    expect(home.get_by_text("Toque el bando que ganó.")).to_be_in_viewport()
    expect(status).to_have_text("Aún sin guardar. Vea la nota en el acta.")

    lost[:] = ["/"]
    tap(home, "Enviar el acta")
    expect(status).to_contain_text("todas las partidas tengan ganador. Por revisar: 9.")
    home.locator("[name=game9_0_winner][value=away]").tap()
    tap(home, "Enviar el acta")
    expect(status).to_contain_text("Aún sin enviar: no hay señal. Queda guardada en este teléfono")
    assert fits_the_phone(home)
    lost.clear()
    expect(home.get_by_text("Su acta se ha enviado.")).to_be_visible()
    expect(home.get_by_text("Contará cuando la confirme el otro capitán.")).to_be_visible()

    away = phone_of(match.away)
    expect(away.get_by_role("heading", name=f"Enviada por {match.home}: 5–4")).to_be_visible()
    assert fits_the_phone(away)
    tap(away, "Confirmar el acta del rival")
    expect(away.get_by_text("Ese resultado ya cuenta: 5–4.")).to_be_visible()
    assert Result.objects.last().is_confirmed


def test_the_referee_speaks_the_pages_language(match, phone_of):
    play_for(match, "team-matador")
    page = phone_of(match.home)
    page.get_by_text("Marcador o cambio de jugadores").tap()
    tap(page, "Anotar mano por mano")
    pad = page.locator(".pad")
    tap(pad, "Añadir la mano")
    expect(pad).to_contain_text("Toque quién dominó, o «Trancada».")
    pad.locator("[type=radio][value=A]").tap()
    for seat in "BD":
        pad.locator(f"[data-seat={seat}]").fill("10")
    with page.expect_response(lambda reply: "/replay/" in reply.url) as asked:
        tap(pad, "Añadir la mano")
    assert asked.value.url.endswith("?lang=es")
    expect(pad.locator("li")).to_have_text("Mano 1: 20–0")
    assert fits_the_phone(page)


def test_a_drawn_game_is_half_each_with_a_comma(match, phone_of):
    match.competition.card_format = CardFormat(lines=(Line(players=1, name="Dardos"),) * 2).as_json()
    match.competition.save()
    page = phone_of(match.home)
    tap_winners(page, "H")
    page.locator("[name=game2_0_winner][value=drawn]").tap()
    expect(page.locator("#tally")).to_have_text("1,5–0,5")


def test_a_kept_page_is_in_the_language_that_was_on_the_screen(match, phone_of, lost):
    page = phone_of(match.home)
    wait_until_kept(page)
    address = page.url
    page.goto(f"{address}?lang=en")
    plan = "caches.match(location.pathname.split('captain')[0] + 'plan').then((kept) => kept.json())"
    eventually(lambda: page.evaluate(plan)["language"] == "en")
    page.goto(address)
    eventually(lambda: page.evaluate(plan)["language"] == "es")
    lost[:] = ["/"]
    page.reload()
    expect(page.locator("#copy")).to_contain_text("No hay conexión con Matador")
