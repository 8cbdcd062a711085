"""Proposing a new date."""

from datetime import timedelta

import pytest
from django.utils import timezone

from league.models import Fixture
from tests import build
from tests.build import fresh
from tests.league.views.captain.helpers import page_of, said


@pytest.mark.usefixtures("in_week_one")
class TestANewDate:
    @pytest.fixture
    def answer(self, fixture, phone):
        """To a date that the home side has proposed."""
        proposal = {"day": "2026-10-20", "time": "20:00"}
        phone.post(f"{page_of(fixture)}new-date/", proposal, follow=True)
        seen = {"starts_at": fresh(fixture).proposed_start.isoformat()}
        return lambda by, **more: by.post(f"{page_of(fixture)}new-date/answer/", seen | more, follow=True)

    def test_it_shows_its_year_and_one_years_away_is_questioned(self, fixture, phone, answer):
        assert "Tuesday 20 October 2026, 20:00" in build.phone(fixture.away).get(page_of(fixture)).text
        reply = phone.post(f"{page_of(fixture)}new-date/", {"day": "2072-10-20", "time": "20:00"})
        assert ("in 2072, more than" in reply.text, fresh(fixture).proposed_start.year) == (True, 2026)
        phone.post(
            reply.request["PATH_INFO"],
            reply.context["form"].data.dict() | {"confirm": reply.context["confirm"]},
        )
        assert "in 2072, more than" in build.phone(fixture.away).get(page_of(fixture)).text

    def test_taking_it_back_too_late_says_that_it_was_agreed(self, fixture, phone, answer):
        answer(build.phone(fixture.away), accept="on")
        assert said(answer(phone)) == [
            ("info", "That date had been agreed already. The match is on Tuesday 20 October 2026, 20:00.")
        ]

    def test_the_proposer_is_told_of_a_no_until_another_is_proposed(self, fixture, phone, answer):
        theirs, news = build.phone(fixture.away), "the date that you proposed, Tuesday 20 October 2026, is no"
        assert news not in answer(theirs).text
        assert news in phone.get("/leagues/vale/captain/", follow=True).text
        assert news in phone.get("/leagues/vale/captain/matches/").text
        phone.post(f"{page_of(fixture)}new-date/", {"day": "2026-10-27", "time": "20:00"})
        assert news not in phone.get(page_of(fixture)).text

    def test_one_that_has_passed_cannot_be_accepted(self, fixture, answer, monkeypatch):
        later = timezone.now() + timedelta(days=20)
        monkeypatch.setattr(timezone, "now", lambda: later)
        reply = answer(build.phone(fixture.away), accept="on")
        assert (said(reply), ">Accept<" in reply.text) == ([("error", "That date has passed.")], False)
        assert not Fixture.objects.filter(is_rearranged=True).exists()
