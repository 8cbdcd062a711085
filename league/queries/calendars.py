"""Fixtures as an iCalendar feed."""

from datetime import UTC, date, datetime, timedelta

from django.utils.translation import gettext as _
from icalendar import Calendar, Event, Timezone, vDuration, vText

from league.competition.matches import Outcome
from league.models import Fixture, League
from league.models.fixtures import FixtureQuerySet, State
from league.queries.outcomes import as_it_counts
from league.sheets.names import tidy

MATCH_LASTS = timedelta(hours=2, minutes=30)
LOOK_AGAIN_AFTER = timedelta(hours=6)
CALLED_OFF = (Outcome.WALKOVER, Outcome.BOTH_FORFEIT, Outcome.VOID)


def calendar_of(league: League, name: str, fixtures: FixtureQuerySet, *, site: str) -> bytes:
    """One event for each match, for good. `site` is the address that a page's path is added to."""
    # Every write is logged, so the log's last line is a version that rises whenever a match may have moved.
    version, changed_at = league.changes.values_list("pk", "created_at").first() or (0, datetime.now(UTC))
    calendar = Calendar()
    calendar.add("prodid", "-//Matador//Fixtures//EN")
    calendar.add("version", "2.0")
    for field in ("name", "x-wr-calname"):
        calendar[field] = vText(tidy(f"{name} · {league}"))
    calendar["refresh-interval"] = vDuration(LOOK_AGAIN_AFTER, params={"VALUE": "DURATION"})
    for fixture in (
        fixtures.exclude(state=State.BYE).in_full().select_related("competition__event", "home__team")
    ):
        if start := _start(fixture):
            event = _event(fixture, start, site + fixture.get_absolute_url())
            event.add("uid", f"match-{fixture.pk}@{league.first_slug or league.slug}.matador")
            event.add("sequence", version)
            event.add("dtstamp", changed_at)
            calendar.add_component(event)
    if not calendar.subcomponents:  # a calendar must have something in it
        calendar.add_component(Timezone.from_tzid("Etc/UTC"))
    return bytes(calendar.to_ical())


def _start(fixture: Fixture) -> datetime | date | None:
    """A postponed match stays on its old night, marked as tentative, until it has a new one."""
    if fixture.starts_at:
        return fixture.starts_at.astimezone(UTC)
    week, cup = fixture.round, getattr(fixture.competition, "event", None)
    night = fixture.usual_day
    if night and fixture.is_postponed:
        return fixture.competition.start_on(night).astimezone(UTC)
    return night or (week and week.play_by) or (cup.day if cup else None)


def _event(fixture: Fixture, start: datetime | date, address: str) -> Event:
    event = Event()
    event.add("summary", tidy(_summary(fixture)))
    event.add("dtstart", start)
    event.add("dtend", start + (MATCH_LASTS if isinstance(start, datetime) else timedelta(days=1)))
    event.add("status", _status(fixture))
    if fixture.venue:
        event.add("location", tidy(", ".join(filter(None, [fixture.venue.name, fixture.venue.address]))))
    if fixture.round:
        fixture.round.competition = fixture.competition  # which its name depends on
    about = " · ".join(str(part) for part in (fixture.competition, fixture.round, fixture.leg_name) if part)
    event.add("description", f"{tidy(about)}\n{address}")
    event.add("url", address)
    return event


def _status(fixture: Fixture) -> str:
    """Google's calendar hides what is cancelled, so that is only for a match that will not be played."""
    if fixture.result.outcome in CALLED_OFF if fixture.result else fixture.withdrawn:
        return "CANCELLED"
    return "TENTATIVE" if fixture.is_postponed else "CONFIRMED"


def _summary(fixture: Fixture) -> str:
    counted = as_it_counts(fixture)
    title = f"{fixture.home_name} {counted.score} {fixture.away_name}" if counted.score else str(fixture)
    title += f" ({fixture.leg_name})" if fixture.number_in_series else ""
    if counted.meaning:
        return f"{title} ({counted.remark})" if counted.remark else title
    if counted.how:
        return f"{counted.how}: {title}"
    is_deadline = (
        not fixture.starts_at and fixture.round and fixture.round.play_by and not fixture.round.night
    )
    return _("Last day to play: %(match)s") % {"match": title} if is_deadline else title
