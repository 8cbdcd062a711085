"""What needs a secretary."""

from collections import defaultdict
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Prefetch, Q, prefetch_related_objects
from django.utils import timezone

from league.competition.checks import SeasonWarning
from league.models import Email, Fixture, Job, League, Player, Registration, Season, Standings, Team
from league.models.fixtures import State
from league.models.results import Status
from league.queries import eligibility
from league.queries.letters import undelivered
from league.queries.reminders import missing_cards
from league.queries.squads import captains_who_left
from league.queries.warnings import warnings_of_all
from league.sheets.names import KnownNames, name_key

RECENTLY = timedelta(days=21)


class Signing(NamedTuple):
    spell: Registration
    namesakes: list[Player]  # who may be the same person


class ToDo(NamedTuple):
    warnings: list[SeasonWarning]
    disputed: list[Fixture]
    waiting: list[Fixture]
    missing: list[Fixture]
    to_rearrange: list[Fixture]
    flagged: list[tuple[Fixture, list[str]]]
    signings: list[Signing]
    captains_gone: list[Team]
    undelivered: list[Email]
    unscheduled: bool
    failed_jobs: list[Job]
    failed_tables: list[Standings]


def to_do(season: Season) -> ToDo:
    """Warnings, matches and signings are those of every open season of its league."""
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
        warnings=warnings_of_all(league.seasons.filter(is_closed=False)),
        disputed=list(fixtures.filter(latest__status=Status.DISPUTED)),
        waiting=list(fixtures.filter(latest__status=Status.SUBMITTED)),
        missing=missing_cards(fixtures, at=now),
        to_rearrange=list(
            unplayed.filter(Q(state=State.POSTPONED) | lost_its_date | Q(proposed_start__isnull=False))
        ),
        flagged=[(fixture, flags[fixture.pk]) for fixture in recent if fixture.pk in flags],
        signings=_with_namesakes(list(unapproved.select_related("player", "team")), league),
        captains_gone=[] if season.is_closed else captains_who_left(season),
        undelivered=undelivered(league),
        unscheduled=not season.is_closed and _has_teams_without_fixtures(season),
        failed_jobs=_failed_jobs(league),
        failed_tables=list(
            Standings.objects.filter(competition__season=season, failures__gte=Standings.MAX_FAILURES)
        ),
    )


def _with_namesakes(spells: list[Registration], league: League) -> list[Signing]:
    named = defaultdict(list)
    for player in league.players.filter(is_archived=False) if spells else ():
        named[name_key(player.name)].append(player)
    known, signings = KnownNames(players[0].name for players in named.values()), []
    for spell in spells:
        names = map(name_key, [spell.player.name, *known.near_misses(spell.player.name)])
        alike = [player for name in names for player in named.get(name, ()) if player != spell.player]
        current = Registration.objects.filter(season=spell.season_id, ends_on=None).select_related("team")
        prefetch_related_objects(alike, Prefetch("registrations", current, to_attr="spells"))
        signings.append(Signing(spell, alike))
    return signings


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
    return [job for job in newest.values() if job.state == Job.State.FAILED and not job.is_cancelled]
