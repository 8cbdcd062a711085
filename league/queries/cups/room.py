"""What is being played just now: a cup's groups until it is drawn, and a day's finals once they are."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from league.models import Competition, Event, Fixture, Round
from league.models.competitions import Format
from league.models.fixtures import FixtureQuerySet
from league.models.rounds import Stage
from league.queries.cups.brackets import Bracket
from league.queries.cups.days import finals_after, run_with
from league.queries.cups.slips import with_slips

# No game is over sooner.
JUST_NOW = timedelta(minutes=5)
LOADED = ("competition__standings", "competition__season__league")


def own_stages(event: Event) -> list[Competition]:
    if event.is_knockout and not event.competition.fixtures.exists():
        return [group.competition for group in event.groups.select_related(*LOADED)] or [event.competition]
    return [event.competition]


def drawn_finals(event: Event) -> list[Competition]:
    drawn = Exists(Fixture.objects.filter(competition=OuterRef("pk")))
    return [each.competition for each in finals_after(event).filter(drawn).select_related(*LOADED)]


def matches(event: Event) -> FixtureQuerySet:
    """All of them, its groups' and its finals' included."""
    return Fixture.objects.filter(competition__in=run_with(event))


def outstanding(competition: Competition) -> list[Fixture]:
    """Matches that need a result. A mixer's table needs one even if somebody at it has left."""
    if competition.format == Format.KNOCKOUT:
        return _to_play(Bracket(competition))
    fixtures = competition.fixtures.order_by("round__number", "table", "id")
    is_mixer = competition.format == Format.MIXER
    return _loaded(
        fixtures.filter(result=None, away__isnull=False) if is_mixer else fixtures.to_play(), competition
    )


class Room:
    """`fixtures` are the current round's matches and byes, and any other ties under way, by table.

    It goes `onward` to the day's finals, leaving behind whatever is played out.
    """

    def __init__(self, event: Event, *, onward: bool = True) -> None:
        finals = drawn_finals(event) if onward else []
        own = [each for each in own_stages(event) if not finals or _goes_on(each)]
        self.stages = sorted(own + finals, key=lambda each: each.format != Format.KNOCKOUT)
        self.brackets = {each: Bracket(each) for each in self.stages if each.format == Format.KNOCKOUT}
        self.waiting: list[Fixture] = []
        self.fixtures: list[Fixture] = []
        self.rounds: list[Round] = []
        for competition in self.stages:
            if bracket := self.brackets.get(competition):
                self._add_ties(bracket)
            else:
                self._add_round(competition)
        with_slips(self.fixtures)
        if self.waiting:
            self.fixtures.sort(key=lambda fixture: (fixture.table is None, fixture.table))

    def _add_round(self, competition: Competition) -> None:
        """A group is at its first round with a match to play. A Swiss or a mixer never goes back."""
        waiting, is_group = outstanding(competition), competition.format == Format.LEAGUE
        drawn = competition.rounds.filter(fixtures__isnull=False)
        if current := waiting[0].round if waiting and is_group else drawn.last():
            shown = competition.fixtures.filter(round=current, home__isnull=False)
            owed = [] if is_group else [match for match in waiting if match.round != current]
            self._add(waiting, _loaded(shown.order_by("state", "table", "id"), competition) + owed, [current])

    def _add_ties(self, bracket: Bracket) -> None:
        """With none to play, those that were played last. Once the cup is won, that is its final."""
        waiting = _to_play(bracket)
        met = [leg for legs in bracket.legs.values() for leg in legs if leg.home and leg.away]
        if bracket.podium:
            third = bracket.legs.get(bracket.last_of(Stage.THIRD) or 0, [])
            last = [leg for leg in (*bracket.podium.final, *third) if leg.home and leg.away]
        else:
            last = [leg for leg in met if leg.round == met[-1].round]
        shown = waiting or last
        self._add(waiting, shown, filter(None, dict.fromkeys(leg.round for leg in waiting or last[:1])))

    def _add(self, waiting: list[Fixture], shown: list[Fixture], rounds: Iterable[Round]) -> None:
        self.waiting += waiting
        self.fixtures += shown
        self.rounds += rounds

    @property
    def playing(self) -> Round | None:
        """The round that is furthest behind."""
        unfinished = {fixture.round_id for fixture in self.waiting}
        return min(self.rounds, key=lambda each: (each.pk not in unfinished, each.number), default=None)


def _goes_on(stage: Competition) -> bool:
    if stage.format == Format.KNOCKOUT:
        return stage.fixtures.exists()
    return bool(outstanding(stage))


def _to_play(bracket: Bracket) -> list[Fixture]:
    legs = [leg for legs in bracket.to_play() for leg in legs]
    return sorted(legs, key=lambda leg: (leg.round.number if leg.round else 0, leg.table is None, leg.table))


def _loaded(fixtures: FixtureQuerySet, competition: Competition) -> list[Fixture]:
    partners = ["home_partner", "away_partner"] if competition.format == Format.MIXER else []
    found = list(fixtures.select_related("home", "away", *partners, "venue", "round", "result", "latest"))
    for fixture in found:
        if fixture.round:
            fixture.round.competition = competition  # which its name depends on
    return found


def just_finished_at(table: int, event: Event) -> FixtureQuerySet:
    """A slip that comes in now is more likely to be for one of these than for the next match there."""
    there = Q(table=table) | Q(table__lt=table, last_table__gte=table)
    return matches(event).filter(there, result__created_at__gt=timezone.now() - JUST_NOW).in_full()
