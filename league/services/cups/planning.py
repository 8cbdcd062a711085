"""A knockout's rounds, laid out ahead so that each can be given its date before it is drawn."""

from collections import Counter

from django.utils.translation import gettext as _

from league.competition import draws, two_lives
from league.errors import Refused
from league.models import Event, Round
from league.models.changes import Kind
from league.models.rounds import Stage
from league.services import changes
from league.services.cups.events import check_undrawn
from league.services.transaction import Actor, write

Shape = list[tuple[str, int]]  # each round's stage and size

ARRANGED = ("night", "second_night", "play_by", "venue_id", "has_two_legs", "best_of", "card_format")
# A final that was arranged before the cup was given two lives is still its final.
SAME_AS: dict[str, str] = {Stage.FINAL: Stage.MAIN, Stage.WINNERS: Stage.MAIN}


@write()
def plan_rounds(*, event: Event, entrants: int, by: Actor) -> None:
    """For so many entrants. If more or fewer come, the draw adds or drops rounds at the start."""
    check_undrawn(event)
    if entrants < 2:
        raise Refused(_("A cup needs two entrants."), field="entrants")
    if lay_out(event, draws.seeded(entrants)):
        changes.record(Kind.ROUNDS_PLANNED, event, event=event, count=entrants, by=by)


def lay_out(event: Event, first: draws.Draw) -> bool:
    """What was arranged is kept, counting back from the final. False if the rounds were right already."""
    shape = _with_two_lives(event, first) if event.lives > 1 else _with_one_life(event, first)
    planned = list(event.competition.rounds.all())
    if [(each.stage, each.size) for each in planned] == shape:
        return False
    seen: Counter[str] = Counter()
    rounds = []
    for number, (stage, size) in enumerate(shape, 1):
        seen[stage] += 1
        new = Round(competition=event.competition, number=number, stage=stage, size=size, night=event.day)
        new.number_in_stage = seen[stage] if stage in (Stage.WINNERS, Stage.LOSERS) else None
        rounds.append(new)
    earlier = _from_the_end(planned)
    for place, new in _from_the_end(rounds).items():
        for name in ARRANGED if place in earlier else ():
            setattr(new, name, getattr(earlier[place], name))
    event.competition.rounds.all().delete()
    Round.objects.bulk_create(rounds)
    return True


def _from_the_end(rounds: list[Round]) -> dict[tuple[str, int], Round]:
    seen: Counter[str] = Counter()
    places = {}
    for each in reversed(rounds):
        stage = SAME_AS.get(each.stage, each.stage)
        seen[stage] += 1
        places[stage, seen[stage]] = each
    return places


def _with_one_life(event: Event, first: draws.Draw) -> Shape:
    entrants = sum(1 + (away is not None) for _home, away in first)
    shape: Shape = [(Stage.MAIN, size) for size in draws.round_sizes(entrants)]
    if event.has_third_place and entrants >= 4:
        shape.append((Stage.THIRD, 1))
    if event.has_plate:
        shape += [(Stage.PLATE, size) for size in draws.round_sizes(draws.plate_entrants(entrants))]
    return shape


def _with_two_lives(event: Event, first: draws.Draw) -> Shape:
    sizes = two_lives.drawn_sizes(first)
    if event.is_seeded:
        sizes[1:] = [
            two_lives.Size(each.is_losers, len(each.ties)) for each in two_lives.seeded_rounds(first)
        ]
    sides: Shape = [(Stage.LOSERS if is_losers else Stage.WINNERS, ties) for is_losers, ties in sizes]
    return [*sides, (Stage.FINAL, 1), (Stage.REPLAY, 1)]
