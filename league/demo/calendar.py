"""Moving the demo's dates on, so that its next match is never in the past."""

from datetime import timedelta

from django.db import transaction
from django.db.models import DateField, F
from django.db.models.functions import Cast

from league.models import Adjustment, Event, Fixture, League, Round


@transaction.atomic
def catch_up(league: League) -> None:
    season = league.seasons.filter(is_closed=False).in_play(league.today())
    rounds = Round.objects.filter(competition__season=season, night__isnull=False)
    untouched = rounds.filter(competition__tier__isnull=False).exclude(fixtures__latest__isnull=False)
    next_night = untouched.order_by("night").values_list("night", flat=True).first()
    if season is None or next_night is None or next_night >= league.today():
        return
    later = timedelta(weeks=-((next_night - league.today()).days // 7))

    season.starts_on += later
    season.ends_on = season.ends_on and season.ends_on + later
    season.save()
    for rows, fields in (
        (Round.objects.filter(competition__season=season), ("night", "second_night", "play_by")),
        (Event.objects.filter(competition__season=season), ("day",)),
        (Adjustment.objects.filter(entry__competition__season=season), ("made_on",)),
        (season.blocked_dates.all(), ("date",)),
    ):
        rows.update(**{field: Cast(F(field) + later, DateField()) for field in fields})
    for fixture in Fixture.objects.filter(competition__season=season):
        # Adding to a local time keeps the time on the clock.
        fixture.starts_at = fixture.starts_at and fixture.starts_at.astimezone(league.zone) + later
        fixture.save(update_fields=["starts_at"])
