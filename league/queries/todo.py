"""What needs a secretary."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from league.models import Fixture, Job, League, Registration, Season, Standings
from league.models.fixtures import State
from league.models.results import Status
from league.queries import eligibility
from league.queries.reminders import missing_cards

RECENTLY = timedelta(days=21)


class ToDo(NamedTuple):
    disputed: list[Fixture]
    waiting: list[Fixture]
    missing: list[Fixture]
    to_rearrange: list[Fixture]
    flagged: list[tuple[Fixture, list[str]]]
    signings: list[Registration]
    unscheduled: bool
    failed_jobs: list[Job]
    failed_tables: list[Standings]


def to_do(season: Season) -> ToDo:
    """Matches and signings are those of every open season of its league."""
    league, now = season.league, timezone.now()
    fixtures = Fixture.objects.of(league).in_open_seasons().in_full()
    unplayed = fixtures.to_play().exclude(latest__status__in=[Status.SUBMITTED, Status.DISPUTED])
    lost_its_date = Q(starts_at=None, round__night__isnull=False, competition__event=None)
    recent = list(fixtures.filter(latest__created_at__gte=now - RECENTLY).exclude(latest__outcome="awarded"))
    flags = eligibility.flags(recent)
    unapproved = Registration.objects.filter(
        season__league=league, season__is_closed=False, is_approved=False
    )
    return ToDo(
        disputed=list(fixtures.filter(latest__status=Status.DISPUTED)),
        waiting=list(fixtures.filter(latest__status=Status.SUBMITTED)),
        missing=missing_cards(fixtures, at=now),
        to_rearrange=list(
            unplayed.filter(Q(state=State.POSTPONED) | lost_its_date | Q(proposed_start__isnull=False))
        ),
        flagged=[(fixture, flags[fixture.pk]) for fixture in recent if fixture.pk in flags],
        signings=list(unapproved.select_related("player", "team")),
        unscheduled=not season.is_closed and _has_teams_without_fixtures(season),
        failed_jobs=_failed_jobs(league),
        failed_tables=list(
            Standings.objects.filter(competition__season=season, failures__gte=Standings.MAX_FAILURES)
        ),
    )


def _has_teams_without_fixtures(season: Season) -> bool:
    idle = Q(entries__home_fixtures=None, entries__away_fixtures=None, entries__withdrawal="")
    return season.competitions.filter(idle, tier__isnull=False).exists()


def _failed_jobs(league: League) -> list[Job]:
    """Those that have not been tried again since."""
    newest = {
        job.kind: job
        for job in league.jobs.filter(created_at__gte=timezone.now() - RECENTLY)
        .defer("outcome", "arguments")
        .order_by("id")
    }
    return [job for job in newest.values() if job.state == Job.State.FAILED]
