from datetime import timedelta

import pytest
from django.utils import timezone

from league.models import Fixture, Player, Reminder, Result, Round
from league.services import results
from league.services.background import reminders
from tests import build

YESTERDAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def _overdue(settings, fixture):
    settings.SENDS_EMAIL, settings.SITE_URL = True, "https://vale.example"
    Fixture.objects.update(starts_at=None)
    Fixture.objects.filter(pk=fixture.pk).update(starts_at=timezone.now() - YESTERDAY)
    for team in (fixture.home.team, fixture.away.team):
        team.captain = Player.objects.create(
            league=team.league, name="Cap", email=f"{team.name}@vale.example"
        )
        team.save()


def test_both_captains_are_reminded_once_of_a_missing_card(mailoutbox, fixture):
    build.settle()
    build.settle()
    assert [mail.to for mail in mailoutbox] == [["A@vale.example"], ["B@vale.example"]]
    assert f"https://vale.example/leagues/vale/captain/matches/{fixture.pk}/" in mailoutbox[0].body


def test_only_the_other_captain_is_reminded_of_an_unconfirmed_card(mailoutbox, fixture):
    results.record_result(
        fixture=fixture, card=build.score("5-4"), revision=0, by=build.captain(fixture.home)
    )
    Result.objects.update(created_at=timezone.now() - YESTERDAY)
    build.settle()
    assert [(mail.to, "please confirm" in mail.body) for mail in mailoutbox] == [(["B@vale.example"], True)]


def test_a_mail_server_that_is_down_is_tried_three_times(monkeypatch):
    def refuse(*arguments):
        raise ConnectionRefusedError

    monkeypatch.setattr(reminders, "send_mail", refuse)
    monkeypatch.setattr(reminders, "RETRY_AFTER", timedelta(0))
    for _ in range(5):
        build.settle()
    assert Reminder.objects.values_list("attempts", "due_at").get() == (3, None)


def test_with_no_email_there_is_still_text_for_the_group_chat(settings, mailoutbox, desk):
    settings.SENDS_EMAIL = False
    build.settle()
    assert mailoutbox == []
    assert "please send the card" in desk.get("/leagues/vale/desk/").text


@pytest.mark.parametrize(
    ("days_ago", "agreed_start", "is_missing"),
    [(2, None, True), (-1, None, False), (2, YESTERDAY * 3, False)],
)
def test_the_to_do_list_and_the_mail_agree_about_a_play_by_date(
    mailoutbox, fixture, desk, days_ago, agreed_start, is_missing
):
    Fixture.objects.filter(pk=fixture.pk).update(starts_at=agreed_start and timezone.now() + agreed_start)
    Fixture.objects.exclude(pk=fixture.pk).update(round=None)
    Round.objects.update(play_by=fixture.league.today() - YESTERDAY * days_ago)
    build.settle()
    assert desk.get("/leagues/vale/desk/").context["missing"] == [fixture] * is_missing
    assert ["to be played by" in mail.body for mail in mailoutbox] == [True, True] * is_missing
