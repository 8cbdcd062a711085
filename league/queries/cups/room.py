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
    fixtures = competition.fixtures.order_by("round__number", "table", "id")
    if competition.format == Format.KNOCKOUT:
        fixtures = fixtures.filter(pk__in=[leg.pk for legs in Bracket(competition).to_play() for leg in legs])
    elif competition.format == Format.MIXER:
        fixtures = fixtures.filter(result=None, away__isnull=False)
    else:
        fixtures = fixtures.to_play()
    return _loaded(fixtures, competition)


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
        shown = competition.fixtures.filter(round=current, home__isnull=False)
        self.waiting += waiting
        if competition.format == Format.KNOCKOUT:
            self.fixtures += waiting or _loaded(shown.exclude(away=None), competition)
        else:
            self.fixtures += _loaded(shown, competition)
        self.rounds.append(current)

    @property
    def playing(self) -> Round | None:
        """The round of whichever group is furthest behind."""
        unfinished = {fixture.round_id for fixture in self.waiting}
        return min(self.rounds, key=lambda each: (each.pk not in unfinished, each.number), default=None)


def _loaded(fixtures: FixtureQuerySet, competition: Competition) -> list[Fixture]:
    partners = ["home_partner", "away_partner"] if competition.format == Format.MIXER else []
    found = list(fixtures.select_related("home", "away", *partners, "venue", "round", "result", "latest"))
    for fixture in found:
        if fixture.round:
            fixture.round.competition = competition  # which its name depends on
    return found


def just_finished_at(table: int, event: Event) -> FixtureQuerySet:
    """A slip that comes in now is more likely to be for one of these than for the next match there."""
    return matches(event).filter(table=table, result__created_at__gt=timezone.now() - JUST_NOW).in_full()
