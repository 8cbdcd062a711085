"""Leagues for tests, built through the services."""

from datetime import date
from decimal import Decimal
from io import BytesIO

from django.db import connection
from django.test import Client, TestCase
from PIL import ExifTags, Image
from rest_framework.test import APIClient

from league import presets, tasks, threads
from league.models import (
    AccessKey,
    Club,
    Competition,
    Fixture,
    Job,
    League,
    Player,
    Registration,
    Role,
    Season,
    Team,
    User,
)
from league.services import competitions, leagues, people, results, seasons
from league.services.competitions import enter_teams
from league.services.fixtures import plan_schedule
from league.services.results import Card
from league.services.transaction import Actor
from tests.processes import eventually

PASSWORD = "double six to start"


def settle():
    """Do the background work that is due, as the sweep would."""
    if connection.in_atomic_block:
        with TestCase.captureOnCommitCallbacks(execute=True):
            tasks.sweep()
    threads.finish_due_work()
    if not connection.in_atomic_block:  # a running site's own thread may have got there first
        eventually(lambda: not Job.objects.filter(state=Job.State.RUNNING).exists())


def league(slug, **fields):
    user = User.objects.create_user(f"sec@{slug}.example", f"sec@{slug}.example", PASSWORD)
    return leagues.found_league(league=League(slug=slug, name=slug.title(), **fields), secretary=user)


def season(by, name="2026–27", starts_on=date(2026, 10, 1), **fields):
    row = Season(league=by.league, name=name, starts_on=starts_on, **fields)
    seasons.save_season(season=row, by=by)
    return row


def team(by, name, pub=None):
    club = by.league.clubs.filter(name=pub or f"{name} Arms").first()
    if club is None:
        club = Club(league=by.league, name=pub or f"{name} Arms")
        people.save_club(club=club, by=by)
    row = Team(league=by.league, name=name, club=club)
    people.save_team(team=row, by=by)
    return row


def division(by, *teams, name="Division 1", card="nine-pairs", fixtures=True, **fields):
    current = by.league.seasons.filter(is_closed=False).first() or season(by)
    fields = {
        "tier": current.competitions.count() + 1,
        "card_format": presets.CARDS[card].card().as_json(),
        **fields,
    }
    row = Competition(season=current, name=name, **fields)
    competitions.save_competition(competition=row, by=by)
    enter_teams(competition=row, teams=[team(by, t) if isinstance(t, str) else t for t in teams], by=by)
    if fixtures:
        plan_schedule(season=current, divisions=[row], publish=True, by=by)
        settle()
    settle()
    return Competition.objects.get(pk=row.pk)


def squad(entry, *names):
    """Registers players with an entry's team, and returns their ids."""
    season = entry.competition.season
    players = [Player.objects.create(league=season.league, name=name) for name in names]
    Registration.objects.bulk_create(Registration(player=p, team=entry.team, season=season) for p in players)
    return [player.pk for player in players]


def match(competition, home, away):
    return Fixture.objects.in_full().get(competition=competition, home__name=home, away__name=away)


def fresh(fixture):
    return Fixture.objects.in_full().get(pk=fixture.pk)


def score(text):
    home, away = map(Decimal, text.split("-"))
    return Card(home_score=home, away_score=away)


def play(competition, *lines):
    """Enters results written as "A 5-4 B"."""
    for home, result, away in map(str.split, lines):
        fixture = match(competition, home, away)
        results.record_result(
            fixture=fixture,
            card=score(result),
            revision=fixture.revision,
            reason="Checked",
            by=Actor(fixture.league),
        )


def rows(competition):
    settle()
    return Competition.objects.get(pk=competition.pk).standings.rows


def points(competition):
    return {row["team"]["name"]: row["points"] for row in rows(competition)}


def captain(entry):
    by = Actor(entry.team.league)
    return Actor.with_key(
        people.issue_key(role=Role.CAPTAIN, kind=AccessKey.Kind.LINK, team=entry.team, by=by)[0]
    )


def assistant(by):
    user = User.objects.create_user("helper@vale.example", "helper@vale.example", PASSWORD)
    people.give_role(user=user, role=Role.ASSISTANT, by=by)
    return Actor.signed_in(user, by.league)


def api(league=None, role=Role.SECRETARY, **key):
    """An API client with a new token, or with none if no league is given."""
    client = APIClient()
    if league:
        client.credentials(
            HTTP_AUTHORIZATION=f"Bearer {people.issue_key(role=role, by=Actor(league), **key)[1]}"
        )
    return client


def phone(entry):
    """A browser in which the captain's link has been opened."""
    league = entry.team.league
    _, secret = people.issue_key(
        role=Role.CAPTAIN, kind=AccessKey.Kind.LINK, team=entry.team, by=Actor(league)
    )
    client = Client()
    client.post(f"/leagues/{league.slug}/link/", {"link": secret})
    return client


def photo():
    """A JPEG that says where it was taken, and that it is lying on its side."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (53.0, 45.0, 0.0)
    Image.new("RGB", (40, 30), "ivory").save(jpeg := BytesIO(), "JPEG", exif=exif)
    return jpeg.getvalue()


def record(*hands, rules="team-matador", seats="ABCD"):
    """A record of score-sheet hands, such as "out A; pips B 100; pips D 60"."""
    header = [f"Rules: {rules}", *(f"{seat}: {seat}'s name" for seat in seats)]
    return "\n".join([*header, *(f"Hand\n{hand}" for hand in hands)]) + "\n"


HOME_WIN = record("out A; pips B 60; pips D 50", "out B; pips A 20; pips C 11", "out C; pips B 45; pips D 50")
