"""What the database refuses, whatever the code above it does."""

import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from league.models import (
    AccessKey,
    Adjustment,
    Club,
    Competition,
    Entry,
    Event,
    Fixture,
    Result,
    Round,
    Season,
)


def result(fixture, **fields):
    usual = {
        "revision": 1,
        "seen": 0,
        "step": "entered",
        "status": "confirmed",
        "home_score": 5,
        "away_score": 4,
    }
    return Result.objects.create(fixture=fixture, **usual | fields)


FAULTS = {
    "a team against itself": lambda f: Fixture.objects.create(
        competition=f.competition, home=f.home, away=f.home
    ),
    "a bye with an opponent": lambda f: Fixture.objects.filter(pk=f.pk).update(state="bye"),
    "a negative score": lambda f: result(f, home_score=-1),
    "half a score": lambda f: result(f, away_score=None),
    "a walkover with a score": lambda f: result(f, outcome="walkover", awarded_to="home"),
    "a walkover to nobody": lambda f: result(f, outcome="walkover", home_score=None, away_score=None),
    "a revision twice": lambda f: (result(f), result(f)),
    "a round twice": lambda f: Round.objects.create(competition=f.competition, number=1),
    "an entry twice": lambda f: Entry.objects.create(competition=f.competition, team=f.home.team, name="A"),
    "a club's name in another case": lambda f: Club.objects.create(league=f.league, name="a ARMS"),
    "an adjustment of nothing": lambda f: Adjustment.objects.create(
        entry=f.home, reason="Why", made_on=f.day
    ),
    "a captain of no team": lambda f: AccessKey.objects.create(league=f.league, role="captain", digest="0"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_database_refuses(fixture, fault):
    with pytest.raises(IntegrityError):
        FAULTS[fault](fixture)


def test_no_small_number_in_a_workbook_can_be_too_big_for_postgresql():
    small = [
        field
        for model in (Competition, Entry, Event, Round, Fixture, Adjustment, Season, Club)
        for field in model._meta.concrete_fields
        if field.get_internal_type() == "PositiveSmallIntegerField"
    ]
    assert len(small) > 10
    for field in small:
        with pytest.raises(ValidationError):
            field.clean(2**15, None)
