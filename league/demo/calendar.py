"""Moving the demo's dates on, so that its next match is never in the past."""

from datetime import timedelta

from django.db import transaction
from django.db.models import DateField, F
from django.db.models.functions import Cast

from league.models import Fixture, League, Round
from league.models.cups import Event


@transaction.atomic
def catch_up(league: League) -> None:
    season = league.seasons.filter(is_closed=False).current()
    rounds = Round.objects.filter(competition__season=season, night__isnull=False)
    untouched = rounds.filter(competition__tier__isnull=False).exclude(fixtures__latest__isnull=False)
    next_night = untouched.order_by("night").values_list("night", flat=True).first()
    if season is None or next_night is None or next_night >= league.today():
        return
    later = timedelta(weeks=-((next_night - league.today()).days // 7))

    season.starts_on += later
    season.ends_on = season.ends_on and season.ends_on + later
    season.save()
    for week in rounds:
        week.night = week.night and week.night + later
        week.save()
    Round.objects.filter(competition__season=season).update(play_by=Cast(F("play_by") + later, DateField()))
    Event.objects.filter(competition__season=season).update(day=Cast(F("day") + later, DateField()))
    for fixture in Fixture.objects.filter(competition__season=season):
        # Adding to a local time keeps the time on the clock.
        fixture.starts_at = fixture.starts_at and fixture.starts_at.astimezone(league.zone) + later
        fixture.save(update_fields=["starts_at"])
