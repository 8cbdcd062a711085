"""What is being played just now. Until a cup is drawn, that is its groups, which share one room."""

from datetime import timedelta

from django.utils import timezone

from league.models import Competition, Event, Fixture, Round
from league.models.competitions import Format
from league.models.fixtures import FixtureQuerySet
from league.queries.cups.brackets import Bracket

# No game is over sooner.
JUST_NOW = timedelta(minutes=5)


def stages(event: Event) -> list[Competition]:
    if event.is_knockout and not event.competition.fixtures.exists():
        groups = event.groups.select_related("competition__standings", "competition__season__league")
        return [group.competition for group in groups] or [event.competition]
    return [event.competition]


def matches(event: Event) -> FixtureQuerySet:
    """All of them, its groups' included."""
    return Fixture.objects.filter(competition__in=[event.pk, *event.groups.values_list("pk", flat=True)])


def outstanding(competition: Competition) -> list[Fixture]:
    """Matches that need a result. A mixer's table needs one even if somebody at it has left."""
    fixtures = _listed(competition).order_by("round__number", "table", "id")
    if competition.format == Format.KNOCKOUT:
        return list(
            fixtures.filter(pk__in=[leg.pk for legs in Bracket(competition).to_play() for leg in legs])
        )
    if competition.format == Format.MIXER:
        return list(fixtures.filter(result=None, away__isnull=False))
    return list(fixtures.to_play())


class Room:
    """`fixtures` are the current round's matches and byes, and any other ties under way, by table."""

    def __init__(self, event: Event) -> None:
        self.stages = stages(event)
        self.waiting: list[Fixture] = []
        self.fixtures: list[Fixture] = []
        self.rounds: list[Round] = []
        for competition in self.stages:
            self._add(competition)
        self.fixtures.sort(key=lambda fixture: (fixture.table is None, fixture.table, fixture.pk))

    def _add(self, competition: Competition) -> None:
        """Its current round is the first that has a match to play, or else the last to be drawn."""
        waiting = outstanding(competition)
        current = waiting[0].round if waiting else competition.rounds.filter(fixtures__isnull=False).last()
        if current is None:
            return
        shown = _listed(competition).filter(round=current, home__isnull=False)
        self.waiting += waiting
        self.fixtures += (
            (waiting or shown.exclude(away=None)) if competition.format == Format.KNOCKOUT else shown
        )
        self.rounds.append(current)

    @property
    def playing(self) -> Round | None:
        """The round of whichever group is furthest behind."""
        unfinished = {fixture.round_id for fixture in self.waiting}
        return min(self.rounds, key=lambda each: (each.pk not in unfinished, each.number), default=None)


def _listed(competition: Competition) -> FixtureQuerySet:
    return competition.fixtures.for_listing().select_related("round__competition")


def just_finished_at(table: int, event: Event) -> FixtureQuerySet:
    """A slip that comes in now is more likely to be for one of these than for the next match there."""
    return matches(event).filter(table=table, result__created_at__gt=timezone.now() - JUST_NOW).in_full()
