"""Which matches belong on a page or in a feed about a week, a team or a club."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Exists, F, Max, Min, OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import Exact

from league.models import Club, Competition, Entry, Fixture, League, Round, Season
from league.models.fixtures import FixtureQuerySet, State, played_by

# Last season's matches stay in a feed for this long after the last of them.
LINGER = timedelta(days=60)


class Neighbours(NamedTuple):
    """The Mondays of the nearest weeks that have matches."""

    earlier: date | None
    later: date | None


def midnight(league: League, day: date | None = None) -> datetime:
    """The start of a day in the league's own time zone; by default, of today."""
    return datetime.combine(day or league.today(), time.min, league.zone)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def running(league: League, current: Season | None = None) -> list[int]:
    """The current season's competitions, and any others with matches lately or still to come."""
    lately = Fixture.objects.filter(competition=OuterRef("pk"), starts_at__gte=midnight(league) - LINGER)
    on_show = Q(season=current or league.current_season()) | Exists(lately)
    return list(_competitions(league).filter(on_show).values_list("pk", flat=True))


def matches_of(entries: QuerySet[Entry] | Sequence[int]) -> FixtureQuerySet:
    return Fixture.objects.filter(played_by(entries))


def in_a_teams_order(fixtures: FixtureQuerySet) -> FixtureQuerySet:
    """By date, with those that are postponed last."""
    return fixtures.by_night(Exact(F("state"), State.POSTPONED.value).asc())


def club_matches(club: Club, competitions: Sequence[int]) -> FixtureQuerySet:
    """Its teams' matches at home and away, and any others that it hosts."""
    entries = list(club.entries.filter(competition__in=competitions).order_by().values_list("pk", flat=True))
    return Fixture.objects.filter(played_by(entries) | Q(venue=club, competition__in=competitions))


def to_come(league: League, fixtures: FixtureQuerySet) -> FixtureQuerySet:
    return fixtures.to_play().filter(starts_at__gte=midnight(league))


def upcoming(league: League, fixtures: FixtureQuerySet) -> FixtureQuerySet:
    """The soonest first. Unlike `to_come`, it has those with a day but no time, such as cup ties."""
    due = fixtures.to_play().with_due_day(league.zone).filter(Q(due_on__gte=league.today()))
    return due.order_by(F("due_on"), F("starts_at").asc(nulls_last=True), "id")


def latest_results(fixtures: FixtureQuerySet) -> FixtureQuerySet:
    played = fixtures.filter(result__isnull=False, starts_at__isnull=False)
    return played.order_by("-starts_at", "id")


def matches_in_week(league: League, monday: date) -> FixtureQuerySet:
    """Monday to Sunday, with that week's byes and the matches that were put off from it."""
    sunday = monday + timedelta(days=6)
    competitions = _competitions(league)
    dated = Fixture.objects.wanted().filter(
        competition__in=competitions,
        starts_at__gte=midnight(league, monday),
        starts_at__lt=midnight(league, monday + timedelta(weeks=1)),
    )
    nights = Round.objects.filter(competition__in=competitions, night__range=(monday, sunday))
    undated = Fixture.objects.filter(round__in=nights, starts_at=None).exclude(state=State.BYE, home=None)
    return Fixture.objects.filter(pk__in=dated.order_by().values("pk").union(undated.order_by().values("pk")))


def weeks_around(league: League, monday: date) -> Neighbours:
    # Asking competition by competition lets the database go straight to the date in its index.
    starts = Fixture.objects.filter(competition=OuterRef("pk")).values("starts_at")
    before = starts.filter(starts_at__lt=midnight(league, monday)).order_by("-starts_at")
    after = starts.filter(starts_at__gte=midnight(league, monday + timedelta(weeks=1))).order_by("starts_at")
    found = _competitions(league).aggregate(earlier=Max(Subquery(before[:1])), later=Min(Subquery(after[:1])))
    return Neighbours(
        **{way: start and monday_of(start.astimezone(league.zone).date()) for way, start in found.items()}
    )


def _competitions(league: League) -> QuerySet[Competition]:
    return Competition.objects.filter(season__league=league)
