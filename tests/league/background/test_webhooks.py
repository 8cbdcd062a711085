import re
import socket
import ssl
from datetime import timedelta
from html import unescape

import pytest
import requests
import trustme
from django.utils import timezone
from standardwebhooks.webhooks import WebhookVerificationError

from league import outbound
from league.errors import Refused
from league.models import Delivery, Notice, Webhook
from league.services import fixtures, publishing, webhooks
from league.services.background import deliveries
from matador.logs import SECRETS
from tests import build
from tests.desk import address, send, words
from tests.league.imports.helpers import load
from tests.receivers import Receiver, for_ever, with_status

API = "/api/v1/leagues/vale/webhooks/"


@pytest.fixture(autouse=True)
def names(monkeypatch, settings):
    """What each name resolves to. No other is looked up, and nothing but loopback is connected to."""
    known, resolve, connect = {}, socket.getaddrinfo, socket.socket.connect
    settings.WEBHOOK_HOSTS = ["127.0.0.1"]

    def stubbed(host, port, family=0, type=0, proto=0, flags=0):  # noqa: A002
        return resolve(known.get(host, host), port, 0, type, proto, socket.AI_NUMERICHOST)

    def only_to_loopback(self, to):
        assert to[0] == "127.0.0.1", f"it tried to connect to {to}"
        return connect(self, to)

    monkeypatch.setattr(socket, "getaddrinfo", stubbed)
    monkeypatch.setattr(socket.socket, "connect", only_to_loopback)
    return known


@pytest.fixture
def receiver(started):
    return started(Receiver())


@pytest.fixture
def hook(division, secretary, receiver):
    return webhooks.add_webhook(webhook=Webhook(league=secretary.league, url=receiver.url), by=secretary)


@pytest.fixture
def clock(monkeypatch):
    def wait(**how_long):
        later = timezone.now() + timedelta(**how_long)
        monkeypatch.setattr(timezone, "now", lambda: later)
        build.settle()

    return wait


def heard(receiver, hook):
    build.settle()
    return [message["type"] for message in receiver.verified(hook.secret)]


def notice(by):
    publishing.save_notice(notice=Notice(league=by.league, title="Quiz"), by=by)


def edit(hook, by, **fields):
    hook = Webhook.objects.get(pk=hook.pk)
    vars(hook).update(fields)
    webhooks.change_webhook(webhook=hook, by=by)


def test_a_receiver_is_sent_the_feed_signed_and_in_order(hook, receiver, division):
    after = build.api().get("/api/v1/leagues/vale/feed/").json()["latest"]
    build.play(division, "A 5-4 B")
    assert heard(receiver, hook) == ["result.confirmed", "table.rebuilt"]
    listed = build.api().get(f"/api/v1/leagues/vale/feed/?after={after}").json()["results"]
    for message, item in zip(receiver.verified(hook.secret), listed, strict=True):
        assert message["data"] | {"created_at": ""} == item | {"league": "vale", "created_at": ""}
    with pytest.raises(WebhookVerificationError):
        receiver.verified("whsec_" + "A" * 43)


def test_only_the_kinds_that_were_chosen_are_sent(hook, receiver, fixture, secretary):
    edit(hook, secretary, kinds=["fixture.postponed", "notice.added"])
    fixtures.postpone(fixture=fixture, by=secretary)
    notice(secretary)
    edit(hook, secretary, kinds=["fixture.postponed"])
    assert heard(receiver, hook) == ["fixture.postponed"]


def test_an_import_is_one_change(hook, receiver, secretary):
    teams = [f"T{number}" for number in range(12)]
    rows = [f"Other,{home},{away},5,4" for home in teams for away in teams if home != away]
    load(secretary, "\n".join(["division,home,away,home_score,away_score", *rows]).encode())
    assert set(heard(receiver, hook)) == {"import.stored", "table.rebuilt"}
    assert len(receiver.received) == 2


def test_a_failure_is_tried_again_later_under_the_same_id(hook, receiver, secretary, clock):
    receiver.answer = with_status(500)
    notice(secretary)
    notice(secretary)
    tries = []
    for seconds in (0, 9, 2, 19, 3):
        clock(seconds=seconds)
        tries.append(len(receiver.received))
    assert tries == [1, 1, 2, 2, 3]
    receiver.answer = with_status(200)
    clock(seconds=45)
    ids = [headers["webhook-id"] for _body, headers in receiver.received]
    assert ids == [ids[0]] * 4 + [ids[4]]
    assert (ids[0] != ids[4], Webhook.objects.get().failing_since) == (True, None)


def test_after_a_day_of_failing_it_is_switched_off_and_shown(hook, receiver, secretary, desk, clock):
    receiver.answer = with_status(503)
    notice(secretary)
    for _hour in range(24):
        clock(hours=1)
    assert Webhook.objects.get().is_on
    clock(hours=1)
    assert "The webhook to 127.0.0.1 kept failing" in words(desk.get(address("desk")))
    assert "with the status 503. Tries so far: 25." in words(desk.get(address("desk-webhook", hook)))
    notice(secretary)
    clock(hours=1)
    assert len(receiver.received) == 25

    receiver.answer = with_status(200)
    assert send(desk, "desk-webhook", hook, url=hook.url, topics="notices", is_on="on").is_done
    clock(seconds=1)
    assert list(Delivery.objects.values_list("state", flat=True)) == ["delivered"]
    assert "kept failing" not in words(desk.get(address("desk")))


def test_a_receiver_that_is_gone_is_switched_off_at_once(hook, receiver, secretary):
    receiver.answer = with_status(410)
    notice(secretary)
    build.settle()
    edit(hook, secretary, url=receiver.url + "/new")
    assert list(Webhook.objects.exclude(gave_up_at=None).values_list("is_on", flat=True)) == [False]


def test_a_webhook_whose_worker_died_is_taken_up_again(hook, receiver, secretary, clock, monkeypatch):
    notice(secretary)
    with monkeypatch.context() as patch:
        patch.setattr(outbound, "post", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            deliveries.deliver(hook.pk)
    assert heard(receiver, hook) == []
    clock(seconds=31)
    assert heard(receiver, hook) == ["notice.added"]


def test_old_deliveries_are_forgotten(hook, secretary, clock):
    notice(secretary)
    clock(seconds=1)
    Delivery.objects.update(created_at=timezone.now() - timedelta(days=31))
    notice(secretary)
    clock(seconds=1)
    assert Delivery.objects.count() == 1


OK = b"HTTP/1.1 200 OK\r\n"
SLOW = {
    "hangs": (for_ever(b"", b""), "did not answer"),
    "trickles its status": (for_ever(b"HTTP/", b"1"), "did not finish"),
    "only ever continues": (for_ever(b"", b"HTTP/1.1 100 Continue\r\n\r\n"), "did not finish"),
    "trickles a header": (for_ever(OK + b"X-More: ", b"x"), ""),
    "has an endless body": (for_ever(OK + b"\r\n", b"x" * 10_000), ""),
    "redirects, endlessly": (for_ever(b"HTTP/1.1 307 No\r\nLocation: /\r\n\r\n", b"x"), "redirects"),
}


@pytest.mark.parametrize("how", SLOW)
def test_a_receiver_that_never_finishes_is_hung_up_on(how, receiver, monkeypatch):
    monkeypatch.setattr(outbound, "SECONDS", 1)
    receiver.answer, why = SLOW[how]
    error = outbound.post(receiver.url, b"{}", {}).error
    assert (why in error, bool(error), len(receiver.received)) == (True, bool(why), 1)


PRIVATE = [
    "127.0.0.1",
    "10.0.0.7",
    "192.168.1.1",
    "169.254.1.1",
    "100.64.0.1",
    "::1",
    "::ffff:10.0.0.7",
    "fd00::7",
]


@pytest.mark.parametrize("private", PRIVATE)
def test_a_name_that_leads_to_a_private_address_is_not_connected_to(private, names, receiver):
    names["club.example"] = private
    answer = outbound.post(f"http://club.example:{receiver.server_port}/", b"{}", {})
    assert ("private network" in answer.error, receiver.received) == (True, [])


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "127.1", "[::ffff:127.0.0.1]"])
def test_nor_is_loopback_however_it_is_written(host, names, receiver, settings):
    names["localhost"], settings.WEBHOOK_HOSTS = "127.0.0.1", []
    answer = outbound.post(f"http://{host}:{receiver.server_port}/", b"{}", {})
    assert ("private network" in answer.error, receiver.received) == (True, [])


def test_a_redirect_and_a_proxy_lead_nowhere(receiver, started, monkeypatch):
    other = started(Receiver())
    monkeypatch.setenv("http_proxy", other.url)
    receiver.answer = with_status(307, Location=other.url)
    assert outbound.post(receiver.url, b"{}", {}).status == 307
    assert other.received == []


def test_a_certificate_is_checked(started, names, settings, monkeypatch, tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("club.example").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    names["club.example"], settings.WEBHOOK_HOSTS = "127.0.0.1", ["club.example"]
    url = f"https://club.example:{started(Receiver(tls)).server_port}/"
    assert "certificate" in outbound.post(url, b"{}", {}).error
    monkeypatch.setattr(requests.adapters, "DEFAULT_CA_BUNDLE_PATH", str(tmp_path / "ca.pem"))
    assert outbound.post(url, b"{}", {}) == (204, "")


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        ({"url": "http://10.0.0.7/"}, "private network"),
        ({"url": "http://localhost:8000/"}, "private network"),
        ({"url": "http://[fd00::7]/"}, "private network"),
        ({"url": "ftp://club.example/"}, "valid URL"),
        ({"url": "https://me:pw@club.example/"}, "Leave out the user name"),
        ({"url": "https://club.example/", "kinds": ["result.sent"]}, "no kind “result.sent”"),
    ],
)
def test_what_cannot_work_is_refused_at_once(league, sent, why):
    reply = build.api(league).post(API, sent)
    assert (reply.status_code, why in reply.json()["errors"][0]["detail"]) == (400, True)


def test_a_league_has_ten_at_most_and_none_twice(secretary):
    def add(number):
        new = Webhook(league=secretary.league, url=f"https://club.example/{number}")
        webhooks.add_webhook(webhook=new, by=secretary)

    add(0)
    with pytest.raises(Refused, match="to that address already"):
        add(0)
    for number in range(1, 10):
        add(number)
    with pytest.raises(Refused, match="can have 10 webhooks"):
        add(10)


def test_through_the_api_the_secret_is_given_once_and_logged_nowhere(league, receiver, caplog):
    api = build.api(league)
    added = api.post(API, {"url": receiver.url}).json()
    own = f"{API}{added['id']}/"
    assert [api.post(own + "test/").status_code for _twice in range(2)] == [202, 202]
    build.settle()
    assert [message["type"] for message in receiver.verified(added["secret"])] == ["webhook.test"]
    [delivery] = api.get(own + "deliveries/").json()["results"]
    assert (delivery["state"], delivery["status"]) == ("delivered", 204)
    assert api.patch(own, {"is_on": False}).json()["is_on"] is False
    assert added["secret"] not in api.get(own).text + api.get(API).text
    assert api.delete(own).status_code == 204
    logged = api.get("/api/v1/leagues/vale/changes/").text + caplog.text
    assert "Removed the webhook to 127.0.0.1" in logged
    assert not re.search("whsec_|path-secret", logged)
    assert SECRETS.sub("", f"said {added['secret']} there") == "said  there"


def test_on_the_desk_a_double_click_adds_one_and_a_failed_test_is_shown(desk, receiver):
    typed = {"url": receiver.url, "topics": ["results", "tables"], "csrfmiddlewaretoken": "same"}
    pages = [unescape(desk.post(address("desk-new-webhook"), typed).text) for _twice in range(2)]
    hook = Webhook.objects.get()
    assert all(hook.secret in page for page in pages)
    assert (hook.wants("table.rebuilt"), hook.wants("notice.added")) == (True, False)
    receiver.answer = with_status(404)
    send(desk, "desk-test-webhook", hook)
    build.settle()
    page = desk.get(address("desk-webhook", hook))
    assert "It answered with the status 404. Failed" in words(page)
    assert (hook.secret in page.text, Webhook.objects.get().failing_since) == (False, None)


def test_the_desk_keeps_a_finer_choice_of_kinds(hook, secretary, desk):
    edit(hook, secretary, kinds=["result.confirmed"])
    assert send(desk, "desk-webhook", hook, url=hook.url, topics=["results", "tables"], is_on="on").is_done
    assert Webhook.objects.get().kinds == ["result.confirmed", "table.rebuilt", "details.changed"]
