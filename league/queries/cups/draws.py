"""Who is in the hat for a knockout's round."""

from collections.abc import Sequence

from league.competition import draws
from league.competition.brackets import Feed, Gap
from league.models import Entry, Event, Fixture, Round
from league.models.competitions import Stage
from league.queries.cups.brackets import Bracket
from league.queries.cups.events import present

Ball = Entry | Feed


def balls_for(event: Event, number: int) -> list[Ball]:
    """Who is in the hat for a round. Empty until every round that feeds it has been drawn."""
    if number == 1:
        return list(present(event))
    planned = list(event.competition.rounds.all())
    drawing = next((each for each in planned if each.number == number), None)
    if drawing is None:
        return []
    feeders = feeders_of(drawing, planned)
    ties = Fixture.objects.filter(round__in=feeders, first_leg=None).order_by("round__number", "id")
    if len(ties) < sum(feeder.size or 0 for feeder in feeders):
        return []
    losers = feeders[0].stage != drawing.stage
    return [Feed(tie.pk, losers) for tie in ties if tie.tie or not losers]


def ball_names(event: Event, number: int) -> list[str]:
    bracket = Bracket(event.competition)

    def name(ball: Ball) -> str:
        if isinstance(ball, Entry):
            return ball.name
        tie = bracket.legs[ball.tie][0]
        is_open = tie.home and tie.away and bracket.progress[ball.tie].winner is Gap.UNDECIDED
        return f"{bracket.name(ball)} ({tie})" if is_open else bracket.name(ball)

    return list(map(name, balls_for(event, number)))


def feeders_of(fed: Round, planned: Sequence[Round]) -> list[Round]:
    main = [each for each in planned if each.stage == Stage.MAIN]
    before = [each for each in planned if each.stage == fed.stage and each.number < fed.number]
    if before or fed.stage == Stage.MAIN:
        return before[-1:]
    if fed.stage == Stage.THIRD:
        return [main[-2]]
    first = main[0].fixtures.filter(first_leg=None)
    return main[: draws.plate_rounds(first.count() + first.exclude(tie=None).count()) or 1]
