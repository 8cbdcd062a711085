"""A Spanish league's cards, mail and calendars."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest
from django.urls import reverse
from django.utils import timezone, translation
from icalendar import Calendar

from league.forms.card import CardForm
from league.forms.fields import PointsField
from league.models import Change, Fixture, League, Player, Result, Team
from league.models.uploads import import_summary
from league.queries.email_words import stop_token
from league.services import fixtures, results
from league.views import links
from league.views.columns import RANKED_BY
from tests import build

LATER = datetime(2027, 2, 2, 20, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _in_spanish(division, league):
    League.objects.update(language="es")
    league.refresh_from_db()


@pytest.fixture
def mail(settings, mailoutbox):
    settings.SENDS_EMAIL, settings.SITE_URL = True, "https://vale.example"
    League.objects.update(mails_news=True)
    Fixture.objects.update(starts_at=None)
    for team in Team.objects.all():
        team.captain = Player.objects.create(league=team.league, name="Cap", email=f"{team}@vale.example")
        team.save()

    def sent():
        Change.with_what_followed.update(created_at=timezone.now() - timedelta(hours=1))
        build.settle()
        return mailoutbox

    return sent


def test_news_of_a_move_has_a_spanish_date(fixture, secretary, mail):
    fixtures.rearrange(fixture=fixture, starts_at=LATER, venue=None, by=secretary)
    letter = mail()[0]
    assert letter.subject == "Vale: A vs B"
    assert letter.body.startswith("A vs B queda así: el martes")
    assert "2 de febrero de 2027" in letter.body
    assert "Para dejar de recibir estos correos:" in letter.body


def test_news_of_several_matches_has_a_spanish_subject(division, secretary, mail):
    for days, away in enumerate("BC"):
        match, start = build.match(division, "A", away), LATER + timedelta(days=days)
        fixtures.rearrange(fixture=match, starts_at=start, venue=None, by=secretary)
    assert "Vale: novedades de sus encuentros" in [letter.subject for letter in mail()]


def test_a_reminder_has_a_spanish_date(fixture, mail, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: LATER + timedelta(days=1))
    Fixture.objects.filter(pk=fixture.pk).update(starts_at=LATER)
    assert mail()[0].body.startswith("A vs B (2 de febrero): por favor, envíe el acta.")


def test_the_page_that_stops_mail_is_in_the_mails_language(client, league):
    page = client.get(reverse("stop-mail", args=[stop_token(league, "a@vale.example")]))
    assert '<html lang="es">' in page.text


def test_a_calendar(fixture, secretary):
    fixtures.postpone(fixture=fixture, by=secretary)
    feed = build.api().get(f"/api/v1/leagues/vale/teams/{fixture.home.team_id}/fixtures.ics")
    events = {str(event["summary"]): event for event in Calendar.from_ical(feed.content).walk("VEVENT")}
    assert f"Jornada {fixture.round.number}\n" in events["Aplazado: A vs B"]["description"]


def test_a_card_that_counts_by_itself_says_why_in_the_leagues_language(fixture, league):
    League.objects.update(confirmation="automatic")
    Fixture.objects.update(starts_at=None)
    by = build.captain(fixture.home)
    results.record_result(fixture=fixture, card=build.score("5-4"), revision=0, by=by)
    Result.objects.update(created_at=timezone.now() - timedelta(days=4))
    results.confirm_unanswered_cards(league)
    assert build.fresh(fixture).result.reason == "Sin respuesta dentro del plazo"


def test_a_card_begun_in_one_language_can_be_sent_in_another(fixture, secretary):
    layouts = set()
    for language in ("en-gb", "es"):
        with translation.override(language):
            layouts.add(CardForm(None, None, fixture=fixture, by=secretary).initial["layout"])
    assert len(layouts) == 1


def test_decimals_have_a_comma_and_are_read_back():
    field = PointsField()
    with translation.override("es"):
        assert field.prepare_value(Decimal("4.50")) == "4,5"
        assert not field.has_changed(Decimal("4.50"), "4,5")
        assert RANKED_BY["average"].written(-1.5) == "−1,50"


def test_an_imports_summary_agrees_in_number():
    with translation.override("es"):
        assert import_summary({"teams": (3, 1, 0)}) == "Equipos: 3 añadidos, 1 cambio."


def test_a_kept_qr_code_is_named_in_each_language():
    assert "QR code" in links.public_qr_code("https://vale.example")
    with translation.override("es"):
        assert "Código QR" in links.public_qr_code("https://vale.example")
