"""The public form."""

from datetime import UTC, date, datetime

import pytest
from django.test import Client
from django.utils import timezone

from league.models import EntryForm, EntryRequest, League, Player
from league.services import cups, entering, seasons
from tests import build
from tests import cups as events
from tests.desk import address, words
from tests.league.entering.helpers import EMAIL, PHONE, ask, of_event, refusal, states, token, typed


def send(client, form, names, **more):
    return client.post(form.get_absolute_url(), typed(form, names, **more), follow=True)


def test_a_visitor_asks_and_nothing_joins_the_league(pairs):
    phone = Client(enforce_csrf_checks=True)
    page = phone.get(pairs.get_absolute_url())
    assert "2 places are left" in words(page)
    receipt = send(phone, pairs, "Ann  Lee & Bob Cole", **token(page))
    assert "Ann Lee & Bob Cole Your request has arrived. You are not in until" in words(receipt)
    assert (states(pairs), Player.objects.count()) == (["waiting"], 0)


def test_places_count_those_entered_by_hand_and_those_who_have_asked(visitor, secretary):
    form = of_event(secretary, "single", names=["Ann"], limit=3)
    ask(form, "Bob")
    assert "1 place is left" in words(visitor.get(form.get_absolute_url()))
    assert "waiting list" not in words(send(visitor, form, "Cy"))
    assert "you will be on the waiting list" in words(visitor.get(form.get_absolute_url()))
    assert "number 1 on the waiting list" in words(send(visitor, form, "Di"))


def test_the_receipt_follows_the_request(visitor, pairs, secretary):
    first, _second = ask(pairs, "A & B"), ask(pairs, "C & D")
    receipt = send(visitor, pairs, "E & F").redirect_chain[0][0]
    request = pairs.requests.last()

    def says():
        return words(visitor.get(receipt))

    assert "number 1 on the waiting list" in says()
    entering.decline(form=pairs, requests=[first], by=secretary)
    assert "not in until" in says()
    entering.accept(request=request, by=secretary)
    assert "Accepted. You are in" in says()
    cups.remove_entrant(entry=events.entry(pairs.event, "E & F"), by=secretary)
    assert "no longer in" in says()
    entering.decline(form=pairs, requests=[request], by=secretary)
    assert "has declined" in says()
    assert visitor.get(receipt.replace(f"sent/{request.pk}-", f"sent/{first.pk}-")).status_code == 404
    entering.delete_requests(form=pairs, requests=[request], by=secretary)
    assert "may have deleted it" in says()


@pytest.mark.parametrize(
    ("names", "more"),
    [
        ("Ann & Bob", {}),
        ("bob & ANN", {"email": "", "phone": "(01632) 960-555"}),
        ("Ann & Bob", {"note": "x"}),
    ],
)
def test_the_same_request_twice_is_a_repeat(visitor, pairs, league, names, more):
    first = send(visitor, pairs, "Ann & Bob")
    stored, logged = list(pairs.requests.values()), league.changes.count()
    again = send(visitor, pairs, names, **more)
    assert again.redirect_chain == first.redirect_chain
    assert "nothing was changed" in words(again)
    assert (list(pairs.requests.values()), league.changes.count()) == (stored, logged)


def test_a_repeat_is_answered_after_the_form_has_closed(visitor, pairs):
    send(visitor, pairs, "Ann & Bob")
    EntryForm.objects.update(is_open=False)
    assert "Your request has arrived" in words(send(visitor, pairs, "Ann & Bob"))


def test_the_same_names_from_somebody_else_are_another_request(pairs, desk):
    ask(pairs, "Ann & Bob")
    ask(pairs, "Ann & Bob", email="other@vale.example", phone="")
    assert words(desk.get(pairs.desk_url)).count("An earlier request has the same name") == 1


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ({"email": "", "phone": ""}, "email"),
        ({"email": "ann"}, "email"),
        ({"phone": "ring me"}, "phone"),
        ({"partner": ""}, "partner"),
        ({"partner": "ANN"}, "partner"),
        ({"name": "Ann and Cy"}, "name"),
        ({"name": "\u200b"}, "name"),
        ({"name": "A\0nn"}, "name"),
        ({"club": "x" * 121}, "club"),
        ({"note": "x" * 501}, "note"),
    ],
)
def test_a_slip_is_shown_beside_its_field_and_the_rest_is_kept(visitor, pairs, more, field):
    page = send(visitor, pairs, "Ann & Bob", **{"club": "The Swan", **more})
    assert list(page.context["form"].errors) == [field]
    assert ('value="The Swan"' in page.text, states(pairs)) == (field != "club", [])
    assert "no-store" in page["Cache-Control"]


def test_a_seasons_team_gives_its_pub_and_captain(teams):
    assert refusal(ask, teams, "Swan A", club="").field == "club"
    assert refusal(ask, teams, "Swan A", contact_name="").field == "contact_name"
    assert refusal(ask, teams, "Swan A", partner="Bob").field == "partner"


def test_it_closes_at_midnight_in_the_leagues_time_zone(visitor, secretary, monkeypatch):
    League.objects.update(time_zone="America/Chicago")
    form = of_event(secretary, "single", closes_on=date(2026, 11, 20))
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 11, 21, 5, 59, tzinfo=UTC))
    assert "has arrived" in words(send(visitor, form, "Ann"))
    assert form.get_absolute_url() in visitor.get(address("league")).text
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 11, 21, 6, tzinfo=UTC))
    assert "Entries closed on Friday 20 November 2026. Yours was not sent" in words(
        send(visitor, form, "Bob")
    )
    assert form.get_absolute_url() not in visitor.get(address("league")).text


def close(form, by):
    form.is_open = False
    entering.save_entry_form(form=form, by=by)


@pytest.mark.parametrize(
    ("kind", "closing", "reason"),
    [
        ("knockout", close, "organiser has closed"),
        (
            "knockout",
            lambda form, by: cups.draw_round(event=form.event, number=1, by=by),
            "draw has been made",
        ),
        (
            "knockout",
            lambda form, by: cups.make_groups(event=form.event, count=2, by=by),
            "draw has been made",
        ),
        ("swiss", lambda form, by: events.pair(form.event), "draw has been made"),
        (
            "swiss",
            lambda form, by: seasons.set_closed(season=form.season, closed=True, by=by),
            "season is over",
        ),
    ],
)
def test_once_closed_it_refuses_with_the_reason_and_is_not_linked(visitor, secretary, kind, closing, reason):
    form = of_event(secretary, "single", kind, names="ABCDEF")
    link, pages = form.get_absolute_url(), [address("league"), address("table", form.event)]
    assert all(link in visitor.get(page).text for page in pages)
    closing(form, secretary)
    assert not any(link in visitor.get(page).text for page in pages)
    shown = visitor.get(link)
    assert (reason in words(shown), 'name="email"' in shown.text) == (True, False)
    assert reason in words(send(visitor, form, "Ann"))
    assert (refusal(ask, form, "Ann").code, states(form)) == ("entries_closed", [])


def test_a_private_leagues_form_is_for_its_own_people(visitor, teams, division):
    League.objects.update(is_public=False)
    assert send(visitor, teams, "Swan A").status_code == 404
    receipt = send(build.phone(division.entries.first()), teams, "Swan A")
    assert "has arrived" in words(receipt)
    assert visitor.get(receipt.redirect_chain[0][0]).status_code == 404


class TestLimits:
    def test_an_address_sends_twenty_an_hour(self, visitor, desk, secretary):
        form = of_event(secretary, "single")
        assert {send(visitor, form, f"Player {n}").status_code for n in range(20)} == {200}
        refused = send(visitor, form, "One more")
        assert (refused.status_code, 0 < int(refused["Retry-After"]) <= 3600) == (429, True)
        assert "yours was not sent" in words(refused)
        assert 'value="One more"' in refused.text
        assert form.requests.count() == 20
        for other in (desk, Client(REMOTE_ADDR="192.0.2.7")):
            assert send(other, form, "One more").status_code == 200

    def test_a_household_in_ipv6_is_one_address(self, secretary):
        form = of_event(secretary, "single")
        sent = [send(Client(REMOTE_ADDR=f"2001:db8::{n}"), form, f"Player {n}") for n in range(21)]
        assert [page.status_code for page in sent[-2:]] == [200, 429]

    def test_a_form_keeps_500_that_are_not_accepted(self, secretary):
        form = of_event(secretary, "single")
        EntryRequest.objects.bulk_create(
            EntryRequest(form=form, name=f"P{n}", email=EMAIL, state="declined") for n in range(499)
        )
        last = ask(form, "Ann")
        assert refusal(ask, form, "Bob").code == "too_many_requests"
        entering.accept(request=last, by=secretary)
        assert ask(form, "Bob").pk

    def test_32_are_accepted_at_a_time(self, secretary):
        form = of_event(secretary, "single")
        asked = EntryRequest.objects.bulk_create(
            EntryRequest(form=form, name=f"P{n}", phone=PHONE) for n in range(33)
        )
        batch = entering.accept_in_order(form=form, requests=asked, by=secretary)
        assert batch == (32, ["32 are taken at a time. Do it again for more."])
