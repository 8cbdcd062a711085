"""What needs a secretary."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice
from typing import NamedTuple, Self

from django.db.models import Exists, F, OuterRef, Prefetch, Q, prefetch_related_objects
from django.utils import timezone

from league.competition.checks import SeasonWarning
from league.models import (
    Email,
    Entry,
    EntryForm,
    Fixture,
    Game,
    Job,
    League,
    Player,
    Registration,
    Season,
    Standings,
    Team,
    Webhook,
)
from league.models.fixtures import FixtureQuerySet, State
from league.models.results import Status
from league.queries import eligibility
from league.queries.entering import with_requests_waiting
from league.queries.known import Known
from league.queries.letters import undelivered
from league.queries.reminders import overdue
from league.queries.squads import captains_who_left
from league.queries.warnings import warnings_of_all

RECENTLY = timedelta(days=21)
MOST_LISTED = 30
MOST_REMINDED = 60  # of each kind, in the message for the group chat
CARDS_AT_ONCE = 300


class Signing(NamedTuple):
    spell: Registration
    namesakes: list[Player]  # who may be the same person
    flags: list[eligibility.Flag]


class Squad(NamedTuple):
    """One that breaks its season's limits."""

    team: Team
    spells: list[int]
    flags: list[eligibility.Flag]


@dataclass
class Matches:
    """After an import there may be thousands, so only the first are loaded."""

    first: list[Fixture]
    in_all: int

    @classmethod
    def of(cls, fixtures: FixtureQuerySet, most: int = MOST_LISTED) -> Self:
        ids = list(fixtures.values_list("pk", flat=True))
        first = Fixture.objects.filter(pk__in=ids[:most]).for_listing()
        return cls(list(first.prefetch_related("competition__season__league")) if ids else [], len(ids))

    def __bool__(self) -> bool:
        return bool(self.in_all)


class ToDo(NamedTuple):
    warnings: list[SeasonWarning]
    disputed: Matches
    waiting: Matches
    missing: Matches
    to_rearrange: Matches
    flagged: list[tuple[Fixture, list[eligibility.Flag]]]
    signings: list[Signing]
    entry_forms: list[EntryForm]
    squads: list[Squad]
    captains_gone: list[Team]
    undelivered: list[Email]
    unscheduled: bool
    failed_jobs: list[Job]
    failed_tables: list[Standings]
    failed_webhooks: list[Webhook]


def cards_to_settle(league: League) -> dict[str, Matches]:
    fixtures = Fixture.objects.of(league).in_open_seasons()
    return {
        "disputed": Matches.of(fixtures.filter(latest__status=Status.DISPUTED)),
        "waiting": Matches.of(fixtures.filter(latest__status=Status.SUBMITTED), MOST_REMINDED),
        "missing": Matches.of(overdue(fixtures, league), MOST_REMINDED),
    }


def to_do(season: Season) -> ToDo:
    """Warnings, matches and signings are those of every open season of its league."""
    league, now = season.league, timezone.now()
    fixtures = Fixture.objects.of(league).in_open_seasons()
    unplayed = fixtures.to_play().exclude(latest__status__in=[Status.SUBMITTED, Status.DISPUTED])
    lost_its_date = Q(starts_at=None, round__night__isnull=False, competition__event=None)
    recent = fixtures.filter(latest__created_at__gte=now - RECENTLY).exclude(latest__outcome="awarded")
    unapproved = Registration.objects.filter(
        season__league=league, season__is_closed=False, is_approved=False
    )
    still_open = list(league.seasons.filter(is_closed=False))
    over_limits = {pk: flags for each in still_open for pk, flags in eligibility.flags_in(each).items()}
    cards = cards_to_settle(league)
    return ToDo(
        warnings=warnings_of_all(still_open),
        disputed=cards["disputed"],
        waiting=cards["waiting"],
        missing=cards["missing"],
        to_rearrange=Matches.of(
            unplayed.filter(Q(state=State.POSTPONED) | lost_its_date | Q(proposed_start__isnull=False))
        ),
        flagged=list(islice(_flagged(recent, league), MOST_LISTED + 1)),
        signings=_with_namesakes(list(unapproved.select_related("player", "team")), league, over_limits),
        entry_forms=with_requests_waiting(league),
        squads=_squads(over_limits, league),
        captains_gone=[] if season.is_closed else captains_who_left(season),
        undelivered=undelivered(league),
        unscheduled=not season.is_closed and _has_teams_without_fixtures(season),
        failed_jobs=_failed_jobs(league),
        failed_tables=list(
            Standings.objects.filter(competition__season=season, failures__gte=Standings.MAX_FAILURES)
        ),
        failed_webhooks=list(league.webhooks.exclude(gave_up_at=None)),
    )


def _flagged(fixtures: FixtureQuerySet, league: League) -> Iterator[tuple[Fixture, list[eligibility.Flag]]]:
    """The latest matches first, so that an old flag does not hide a newer one."""
    with_games = fixtures.filter(Exists(Game.objects.filter(result=OuterRef("latest"))))
    in_order = with_games.order_by(F("starts_at").desc(nulls_last=True), "-id")
    ids = list(in_order.values_list("pk", flat=True))
    for start in range(0, len(ids), CARDS_AT_ONCE):
        batch = ids[start : start + CARDS_AT_ONCE]
        flags = eligibility.flags_of(batch)
        seen = eligibility.let_stand(league) if flags else {}
        flags = {pk: [flag for flag in its if flag.key not in seen.get(pk, ())] for pk, its in flags.items()}
        shown = [pk for pk in batch if flags.get(pk)][: MOST_LISTED + 1]
        found = Fixture.objects.in_full().in_bulk(shown)
        yield from ((found[pk], flags[pk]) for pk in shown if pk in found)


def _squads(flags: Mapping[int, list[eligibility.Flag]], league: League) -> list[Squad]:
    """Those who have left need no decision, and those who wait for approval are listed for that."""
    spells = Registration.objects.filter(pk__in=flags, is_approved=True).exclude(ends_on__lt=league.today())
    by_team = defaultdict(list)
    for spell in spells.select_related("team").order_by("team__plain_name", "id") if flags else ():
        by_team[spell.team].append(spell.pk)
    return [Squad(team, ids, [flag for pk in ids for flag in flags[pk]]) for team, ids in by_team.items()]


def _with_namesakes(
    spells: list[Registration], league: League, flags: Mapping[int, list[eligibility.Flag]]
) -> list[Signing]:
    known, signings = Known(league), []
    for spell in spells:
        found = [*known.players(spell.player.name), *known.players_like(spell.player.name)]
        alike = [player for player in found if player != spell.player]
        current = Registration.objects.filter(season=spell.season_id, ends_on=None).select_related("team")
        prefetch_related_objects(alike, Prefetch("registrations", current, to_attr="spells"))
        signings.append(Signing(spell, alike, flags.get(spell.pk, [])))
    return signings


def _has_teams_without_fixtures(season: Season) -> bool:
    at_home, away = (Exists(Fixture.objects.filter(**{side: OuterRef("pk")})) for side in ("home", "away"))
    in_divisions = Entry.objects.filter(competition__season=season, competition__tier__isnull=False)
    return in_divisions.filter(~at_home, ~away, withdrawal="").exists()


def _failed_jobs(league: League) -> list[Job]:
    """Those that have not been tried again since."""
    newest = {
        job.kind: job
        for job in league.jobs.filter(created_at__gte=timezone.now() - RECENTLY)
        .defer("outcome", "arguments")
        .order_by("id")
    }
    return [job for job in newest.values() if job.state == Job.State.FAILED and not job.is_cancelled]
