import ssl
from datetime import timedelta

import pytest
import trustme
from aiosmtpd.controller import Controller
from django.utils import timezone
from django.utils.formats import date_format
from filelock import FileLock

from league.models import Email, Fixture, League, Player, Result, Round, User
from league.queries import letters
from league.services import background, fixtures, people, results
from league.services.background import emails
from matador import environment
from tests import build
from tests.processes import free_port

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


def test_games_added_to_a_result_are_reminded_of_with_the_deadline(mailoutbox, fixture, secretary, league):
    League.objects.update(confirmation="automatic")
    results.record_result(fixture=fixture, card=build.score("5-4"), revision=0, by=secretary)
    won = {f"game{n}_0_winner": "home" if n <= 5 else "away" for n in range(1, 10)}
    build.phone(fixture.home).post(f"/leagues/vale/captain/matches/{fixture.pk}/", won | {"revision": 1})
    Result.objects.update(created_at=(sent := timezone.now() - YESTERDAY))
    build.settle()
    deadline = date_format((sent + timedelta(days=3)).astimezone(league.zone), "l j F Y, H:i")
    assert [(mail.to, f"counts from {deadline}" in mail.body) for mail in mailoutbox] == [
        (["B@vale.example"], True)
    ]


def test_a_rearranged_match_is_reminded_of_again(mailoutbox, fixture, secretary):
    Fixture.objects.filter(pk=fixture.pk).update(starts_at=timezone.now() - 8 * YESTERDAY)
    build.settle()
    fixtures.rearrange(fixture=fixture, starts_at=timezone.now() - YESTERDAY, venue=None, by=secretary)
    build.settle()
    assert len(mailoutbox) == 4


class MailServer:
    """Gives each address in `replies` its own, and takes mail for any other."""

    def __init__(self):
        self.replies, self.asked, self.delivered = {}, [], []

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        self.asked.append(address)
        envelope.rcpt_tos.append(address)
        return self.replies.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        assert session.ssl
        self.delivered += envelope.rcpt_tos
        return "250 OK"


@pytest.fixture
def mail_server(settings, monkeypatch, tmp_path):
    """A real one, which takes nothing until TLS has started."""
    authority, tls, handler = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), MailServer()
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    monkeypatch.setattr(emails, "RETRY_AFTER", timedelta(0))
    server = Controller(handler, "127.0.0.1", free_port(), tls_context=tls, require_starttls=True)
    for name, value in environment.email(f"smtp+tls://127.0.0.1:{server.port}").items():
        setattr(settings, name, value)
    server.start()
    yield handler
    server.stop()


def sweep_five_times():
    for _ in range(5):
        build.settle()


@pytest.mark.parametrize(("refused", "other"), ["AB", "BA"])
@pytest.mark.parametrize(("reply", "tries"), [("550 No such user", 1), ("452 Mailbox full", 3)])
def test_one_refused_address_troubles_nobody_else_and_the_secretary_is_told(
    mail_server, desk, secretary, refused, other, reply, tries
):
    mail_server.replies[bad := f"{refused}@vale.example"] = reply
    sweep_five_times()
    assert (mail_server.delivered, mail_server.asked.count(bad)) == ([f"{other}@vale.example"], tries)
    to_do = desk.get("/leagues/vale/desk/").text
    assert (bad in to_do, reply in to_do, f"{other}@vale.example" in to_do) == (True, True, False)

    captain = Player.objects.get(email=bad)
    captain.email = "mended@vale.example"
    people.save_player(player=captain, by=secretary)
    sweep_five_times()
    assert mail_server.delivered[1:] == ["mended@vale.example"]
    assert reply not in desk.get("/leagues/vale/desk/").text


def test_a_mail_server_that_is_down_is_tried_three_times_and_no_address_is_blamed(
    mail_server, settings, desk
):
    settings.EMAIL_PORT = free_port()
    sweep_five_times()
    assert list(Email.objects.values_list("attempts", "due_at")) == [(3, None)] * 2
    assert "not the address" in desk.get("/leagues/vale/desk/").text


def test_removing_a_players_details_removes_their_address_from_the_emails_too(fixture, secretary):
    build.settle()
    people.erase_player(player=fixture.home.team.captain, by=secretary)
    assert [email.address for email in Email.objects.all()] == ["B@vale.example"]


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
    assert desk.get("/leagues/vale/desk/").context["missing"].first == [fixture] * is_missing
    assert ["to be played by" in mail.body for mail in mailoutbox] == [True, True] * is_missing


def test_a_password_goes_before_any_reminder(mailoutbox, secretary):
    background.request_reminders(secretary.league)
    background.request_new_password(secretary.user)
    build.settle()
    assert [mail.to[0].partition("@")[0] for mail in mailoutbox] == ["sec", "A", "B"]


def test_a_link_does_not_go_to_an_address_that_the_account_has_given_up(mailoutbox, secretary):
    background.request_new_password(secretary.user)
    User.objects.update(email="new@vale.example")
    build.settle()
    assert [mail.to for mail in mailoutbox] == [["A@vale.example"], ["B@vale.example"]]


def test_while_one_email_is_being_sent_no_worker_waits_with_another(mailoutbox, settings):
    with FileLock(settings.DATA_DIR / "mail.lock"):
        build.settle()
    assert (mailoutbox, Email.objects.filter(attempts=0).count()) == ([], 2)
    build.settle()
    assert len(mailoutbox) == 2


def test_a_reminder_goes_within_an_hour_of_falling_due(monkeypatch):
    due = timezone.now() - YESTERDAY + letters.REMIND_AFTER
    for minutes, sent in ((-1, 0), (59, 2)):
        monkeypatch.setattr(timezone, "now", lambda minutes=minutes: due + timedelta(minutes=minutes))
        build.settle()
        assert Email.objects.count() == sent
