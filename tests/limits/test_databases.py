"""The databases' own limits."""

import sqlite3
from datetime import date, timedelta

import pytest
from django.db import OperationalError, connection, transaction
from django.db.models import F

from league.models import Club, Player, Season, Standings, Team
from league.outages import is_outage
from league.services.standings import tables
from tests import build


def test_a_prefetch_follows_a_foreign_key_to_thousands_of_rows(league):
    clubs = Club.objects.bulk_create(Club(league=league, name=f"Pub {n}") for n in range(1500))
    Team.objects.bulk_create(Team(league=league, name=club.name, club=club) for club in clubs)
    teams = league.teams.prefetch_related("club__teams")
    assert sum(list(team.club.teams.all()) == [team] for team in teams) == 1500


def test_a_filter_takes_a_list_of_any_length(secretary):
    ann, bob = (Player.objects.create(league=secretary.league, name=name) for name in ('Ann "É"', "7"))
    others = range(bob.pk + 1, bob.pk + 40_000)
    assert list(Player.objects.filter(pk__in=[None, ann.pk, *others])) == [ann]
    assert list(Player.objects.exclude(pk__in=[None, ann.pk, *others])) == [bob]
    assert list(Player.objects.filter(name__in=[ann.name, *map(str, range(8, 2000))])) == [ann]
    assert list(Player.objects.filter(name__in=range(2000))) == [bob]
    assert list(Player.objects.filter(pk__in=[F("pk"), *others[:200]]).order_by("pk")) == [ann, bob]
    season = build.season(secretary)
    days = [date(2026, 1, 1) + timedelta(n) for n in range(2000)]
    assert list(Season.objects.filter(starts_on__in=days)) == [season]


def ask_too_much(*arguments, **options):
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT " + ", ".join(["1"] * 3000))


def test_a_query_that_can_never_run_is_our_fault_and_no_outage(league, client, monkeypatch):
    with pytest.raises(OperationalError):
        ask_too_much()
    api = build.api(league)
    api.raise_request_exception = client.raise_request_exception = False
    monkeypatch.setattr("django.db.models.query.ModelIterable.__iter__", ask_too_much)
    assert api.get("/api/v1/leagues/vale/teams/").status_code == 500
    assert client.get("/leagues/vale/").status_code == 500


def test_a_table_whose_query_can_never_run_is_given_up(division, monkeypatch):
    build.play(division, "A 5-4 B")
    monkeypatch.setattr(tables, "TableInputs", ask_too_much)
    tables.rebuild_table(division.pk)
    assert Standings.objects.get(pk=division.pk).failures == 1


def test_a_file_that_is_out_of_reach_is_an_outage(tmp_path):
    with pytest.raises(sqlite3.OperationalError) as caught:
        sqlite3.connect(tmp_path / "absent" / "matador.sqlite3")
    error = OperationalError()
    error.__cause__ = caught.value
    assert is_outage(error)
