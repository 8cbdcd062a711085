"""The league `demo`. Its pubs and players are invented, and its games are played by the engine."""

from random import Random

from django.db import transaction

from league import threads
from league.demo import calendar, cups, desk, divisions, entering, ladies, match_nights
from league.models import Fixture, League
from league.services import leagues

SLUG = "demo"
SEED = 7
ABOUT = "A demonstration: every pub and player is invented, and the computer played the games."


def prepare() -> None:
    """Add the demo if it is not there, and see that it has a next match."""
    if league := League.objects.filter(slug=SLUG).first():
        if league.about == ABOUT:  # and is not somebody's own league of that name
            calendar.catch_up(league)
        return
    with transaction.atomic():
        league = League(slug=SLUG, name="Ivory Vale Dominoes League", about=ABOUT, currency="GBP")
        by = leagues.found_league(league=league)
        rng = Random(SEED)
        season = divisions.set_up(by, rng)
        played = Fixture.objects.filter(competition__season=season, round__number__lte=divisions.WEEKS_PLAYED)
        match_nights.play(played, season, by, rng)
        desk.fill(season, by, rng)
        cups.knockout(season, by, rng)
        cups.swiss_day(season, by, rng)
        cups.two_lives(season, by, rng)
        ladies.set_up(season, by, rng)
        entering.open_pairs(season, by)
    threads.finish_due_work()
