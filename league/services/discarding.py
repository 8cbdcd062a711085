"""Deleting fixtures and competitions. No result is ever deleted with them."""

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from league.models import AccessKey, Adjustment, Competition, Event, Fixture, RemovedMatch, Result, Role
from league.models.fixtures import FixtureQuerySet
from league.models.results import Step
from league.services.transaction import Actor

NAMED_BY = ("competition__season", "home", "away", "home_partner", "away_partner")


def discard_fixtures(fixtures: FixtureQuerySet) -> None:
    """For those that have no history. One that has is protected by its revisions."""
    doomed = _fixed(fixtures)
    doomed.update(latest=None)
    Result.objects.filter(fixture__in=doomed, step=Step.NEW_SIDES).delete()
    doomed.delete()


def remove_with_history(fixtures: FixtureQuerySet, reason: str, by: Actor) -> None:
    """The revisions of each go to a removed match, which only secretaries see."""
    doomed = _fixed(fixtures)
    removed = RemovedMatch.objects.bulk_create(
        RemovedMatch(
            league=by.league,
            number=fixture.pk,
            season=fixture.competition.season.name,
            competition=fixture.competition.name,
            home=fixture.home_name,
            away=fixture.away_name,
            starts_at=fixture.starts_at,
            reason=reason,
            **by.signature,
        )
        for fixture in doomed.with_history().select_related(*NAMED_BY)
    )
    if removed:
        ours = RemovedMatch.objects.filter(pk__range=(removed[0].pk, removed[-1].pk), league=by.league)
        its_own = ours.filter(number=OuterRef("fixture_id")).values("pk")
        revisions = Result.objects.filter(fixture__in=[match.number for match in removed])
        revisions.update(removed_match=Subquery(its_own), fixture=None)
    discard_fixtures(doomed)


def discard_competitions(competitions: QuerySet[Competition], by: Actor, reason: str = "") -> None:
    doomed = list(competitions.values_list("pk", flat=True))
    remove_with_history(Fixture.objects.filter(competition__in=doomed), reason, by)
    Adjustment.objects.filter(entry__competition__in=doomed).delete()
    Event.objects.filter(pk__in=doomed).update(group_of=None)
    # A scorer's link opens nothing now, but stays as the author of what it wrote.
    AccessKey.objects.filter(competition__in=doomed).update(
        competition=None, role=Role.READER, revoked_at=timezone.now()
    )
    Competition.objects.filter(pk__in=doomed).delete()


def _fixed(fixtures: FixtureQuerySet) -> FixtureQuerySet:
    """The same rows, whatever is then changed in them."""
    return Fixture.objects.filter(pk__in=list(fixtures.values_list("pk", flat=True)))
