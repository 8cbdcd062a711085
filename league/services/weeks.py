"""Moving a night's matches together, or putting the rest of the season back."""

from collections.abc import Container, Sequence
from copy import copy
from datetime import date, datetime, timedelta

from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.models import BlockedDate, Event, Fixture, League, Round, Season
from league.services.writing import Actor, check_open, log, write


def moved(fixtures: Sequence[Fixture], days: int, *, over: Container[date] = ()) -> list[Fixture]:
    """Those still to come, so many days later at the same time on the clock. Not saved.

    One that would land on a date in `over` moves as far again.
    """
    later = []
    for fixture in fixtures:
        if fixture.starts_at and is_still_to_come(fixture):
            start = fixture.starts_at.astimezone(fixture.league.zone)
            later.append(copy(fixture))
            later[-1].starts_at = datetime.combine(_days_on(start.date(), days, over), start.timetz())
    return later


def is_still_to_come(fixture: Fixture) -> bool:
    """It has no card, or only a walkover that was given in advance."""
    is_walkover = fixture.latest is not None and fixture.latest.outcome == Outcome.WALKOVER
    return not fixture.has_card or (is_walkover and (fixture.day or date.min) >= fixture.league.today())


@write()
def move_matches(*, fixtures: Sequence[Fixture], days: int, by: Actor) -> None:
    """They keep their new date when the fixtures are worked out again."""
    current = Fixture.objects.of(by.league).filter(pk__in=[fixture.pk for fixture in fixtures])
    later = moved(list(current.in_full()), days)
    for fixture in later:
        fixture.is_rearranged = not fixture.is_bye
    _store(later)
    log(_("Moved %(count)d matches by %(days)d days") % {"count": len(later), "days": days}, by=by)


def a_week_later(league: League, monday: date) -> list[Fixture]:
    """Every match from that week on, as `put_back` would leave it. Not saved."""
    onward = Fixture.objects.of(league).filter(
        competition__season__is_closed=False, starts_at__date__gte=monday
    )
    return moved(list(onward.in_full()), 7, over=_blank_dates(league))


@write()
def put_back(*, monday: date, by: Actor) -> None:
    """The night that is left becomes a blank date, so that no later schedule fills it again."""
    later = a_week_later(by.league, monday)
    _put_cups_back(by.league, monday)
    _store(later)
    for season in {fixture.competition.season for fixture in later}:
        night = monday + timedelta(days=season.match_night)
        if night >= season.starts_on:
            season.blocked_dates.get_or_create(
                date=night, club=None, team=None, defaults={"reason": _("The season was put back")}
            )
        last = max(f.day for f in later if f.day and f.competition.season == season)
        Season.objects.filter(pk=season.pk, ends_on__lt=last).update(ends_on=last)
    log(_("Put %(count)d matches back by a week") % {"count": len(later)}, by=by)


def _put_cups_back(league: League, monday: date) -> None:
    """The dates of theirs that no match carries with it. A day in one room stays."""
    blank = _blank_dates(league)
    cups = Event.objects.filter(
        day=None, competition__season__league=league, competition__season__is_closed=False
    )
    for each in Round.objects.filter(competition__event__in=cups):
        names = ["second_night", "play_by"] + ([] if each.fixtures.exists() else ["night"])
        for name in names:
            if (day := getattr(each, name)) and day >= monday:
                setattr(each, name, _days_on(day, 7, blank))
        each.save(update_fields=names)


def _blank_dates(league: League) -> set[date]:
    blank = BlockedDate.objects.filter(season__league=league, season__is_closed=False, club=None, team=None)
    return set(blank.values_list("date", flat=True))


def _days_on(day: date, days: int, over: Container[date]) -> date:
    day += timedelta(days=days)
    return _days_on(day, days, over) if days and day in over else day


def _store(later: Sequence[Fixture]) -> None:
    """A week's night moves with its matches."""
    for season in {fixture.competition.season for fixture in later}:
        check_open(season)
    was = Fixture.objects.in_full().in_bulk([fixture.pk for fixture in later])
    Fixture.objects.bulk_update(later, ["starts_at", "is_rearranged"], batch_size=500)
    for week, night in {(f.round, f.day) for f in later if f.round and f.round.night == was[f.pk].day}:
        Round.objects.filter(pk=week.pk).update(night=night)
