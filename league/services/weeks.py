"""Moving a night's matches together, or putting the rest of the season back."""

from collections.abc import Container, Sequence
from copy import copy
from datetime import date, timedelta

from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.models import BlockedDate, Fixture, League, Round
from league.services.writing import Actor, check_open, log, write


def moved(fixtures: Sequence[Fixture], days: int, *, over: Container[date] = ()) -> list[Fixture]:
    """Those still to come, so many days later at the same time on the clock. Not saved.

    One that would land on a date in `over` moves as far again.
    """
    later = []
    for fixture in fixtures:
        if fixture.starts_at and (not fixture.has_card or _is_given_in_advance(fixture)):
            start = fixture.starts_at.astimezone(fixture.league.zone) + timedelta(days=days)
            while days and start.date() in over:
                start += timedelta(days=days)
            later.append(copy(fixture))
            later[-1].starts_at = start
    return later


def _is_given_in_advance(fixture: Fixture) -> bool:
    is_walkover = fixture.latest is not None and fixture.latest.outcome == Outcome.WALKOVER
    return is_walkover and (fixture.day or date.min) >= fixture.league.today()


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
    blank = BlockedDate.objects.filter(season__league=league, club=None, team=None)
    onward = Fixture.objects.of(league).filter(
        competition__season__is_closed=False, starts_at__date__gte=monday
    )
    return moved(list(onward.in_full()), 7, over=set(blank.values_list("date", flat=True)))


@write()
def put_back(*, monday: date, by: Actor) -> None:
    """The night that is left becomes a blank date, so that no later schedule fills it again."""
    later = a_week_later(by.league, monday)
    _store(later)
    for season in {fixture.competition.season for fixture in later}:
        night = monday + timedelta(days=season.match_night)
        if night >= season.starts_on:
            season.blocked_dates.get_or_create(
                date=night, club=None, team=None, defaults={"reason": _("The season was put back")}
            )
    log(_("Put %(count)d matches back by a week") % {"count": len(later)}, by=by)


def _store(later: Sequence[Fixture]) -> None:
    """A week's night moves with its matches."""
    for season in {fixture.competition.season for fixture in later}:
        check_open(season)
    was = Fixture.objects.in_full().in_bulk([fixture.pk for fixture in later])
    Fixture.objects.bulk_update(later, ["starts_at", "is_rearranged"], batch_size=500)
    for week, night in {(f.round, f.day) for f in later if f.round and f.round.night == was[f.pk].day}:
        Round.objects.filter(pk=week.pk).update(night=night)
