"""The desk's front page: what needs the secretary."""

from datetime import timedelta

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from league.models import Fixture, Job, Season, Standings
from league.models.fixtures import State
from league.models.results import Status
from league.queries import eligibility
from league.queries.reminders import for_group_chat
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.forms import url

RECENTLY = timedelta(days=21)
EVENING = timedelta(hours=3)


@desk_page
def todo(request: HttpRequest, by: Actor) -> HttpResponse:
    season = by.league.seasons.current()
    if season is None:
        return redirect(url("desk-setup", by))
    now = timezone.now()
    fixtures = Fixture.objects.of(by.league).filter(competition__season__is_closed=False).in_full()
    unplayed = fixtures.to_play().exclude(latest__status__in=[Status.SUBMITTED, Status.DISPUTED])
    overdue = Q(starts_at__lt=now - EVENING, state=State.ARRANGED) | Q(round__play_by__lt=by.league.today())
    missing = list(unplayed.filter(overdue))
    waiting = list(fixtures.filter(latest__status=Status.SUBMITTED))
    recent = list(fixtures.filter(latest__created_at__gte=now - RECENTLY).exclude(latest__outcome="awarded"))
    flags = eligibility.flags(recent)
    lost_its_date = Q(starts_at=None, round__night__isnull=False, competition__event=None)
    lists = {
        "disputed": list(fixtures.filter(latest__status=Status.DISPUTED)),
        "waiting": waiting,
        "missing": missing,
        "to_rearrange": list(
            unplayed.filter(Q(state=State.POSTPONED) | lost_its_date | Q(proposed_start__isnull=False))
        ),
        "flagged": [(fixture, flags[fixture.pk]) for fixture in recent if fixture.pk in flags],
        "signings": list(season.registrations.filter(is_approved=False).select_related("player", "team")),
        "unscheduled": not season.is_closed and _has_teams_without_fixtures(season),
        "failed_jobs": _failed_jobs(by),
        "failed_tables": list(
            Standings.objects.filter(competition__season=season, failures__gte=Standings.MAX_FAILURES)
        ),
    }
    reminder = for_group_chat([*missing, *waiting])
    return page(
        request, "desk/todo", season=season, all_clear=not any(lists.values()), reminder=reminder, **lists
    )


def _has_teams_without_fixtures(season: Season) -> bool:
    idle = Q(entries__home_fixtures=None, entries__away_fixtures=None, entries__withdrawal="")
    return season.competitions.filter(idle, tier__isnull=False).exists()


def _failed_jobs(by: Actor) -> list[Job]:
    """Those that have not been tried again since."""
    newest = {
        job.kind: job
        for job in by.league.jobs.filter(created_at__gte=timezone.now() - RECENTLY)
        .defer("outcome", "arguments")
        .order_by("id")
    }
    return [job for job in newest.values() if job.state == Job.State.FAILED]
