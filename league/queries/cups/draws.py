"""Who is in the hat for a knockout's round."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from league.competition import draws
from league.competition.brackets import Feed, Gap, Who
from league.models import Entry, Event, Fixture, Round
from league.models.rounds import Stage
from league.queries.cups.brackets import Bracket, stage_of
from league.queries.cups.events import present

Ball = Entry | Feed

# Nothing is left to chance in these, so they are drawn as soon as the rounds before them are.
FINALS = (Stage.FINAL, Stage.REPLAY)


class Feeder(NamedTuple):
    round: Round
    losers: bool = False


def balls_for(event: Event, number: int) -> list[Ball]:
    """Who is in the hat for a round. Empty until every round that feeds it has been drawn."""
    if number == 1:
        return list(present(event))
    planned = list(event.competition.rounds.all())
    drawing = next((each for each in planned if each.number == number), None)
    if drawing is None or (is_fixed(event) and drawing.stage not in FINALS):
        return []
    balls: list[Ball] = []
    for feeder, losers in feeders_of(drawing, planned):
        ties = list(feeder.fixtures.filter(first_leg=None).order_by("id").values_list("pk", "tie"))
        if len(ties) < (feeder.size or 0):
            return []
        balls += [Feed(pk, losers) for pk, tie in ties if tie or not losers]
    return balls


def is_fixed(event: Event) -> bool:
    """Whether its first round settles every other, on both sides."""
    return event.is_seeded and event.lives > 1


def ties_needed(event: Event, number: int, balls: int) -> int:
    """The rest have byes."""
    is_losers = number > 1 and event.competition.rounds.filter(number=number, stage=Stage.LOSERS).exists()
    return balls // 2 if is_losers else (balls - draws.byes_for(balls)) // 2


def ball_names(event: Event, number: int) -> list[str]:
    bracket = Bracket(event.competition)

    def name(ball: Ball) -> str:
        if isinstance(ball, Entry):
            return ball.name
        tie = bracket.legs[ball.tie][0]
        is_open = tie.home and tie.away and bracket.progress[ball.tie].winner is Gap.UNDECIDED
        return f"{bracket.name(ball)} ({tie})" if is_open else bracket.name(ball)

    return list(map(name, balls_for(event, number)))


def feeders_of(fed: Round, planned: Sequence[Round]) -> list[Feeder]:
    def before(stage: str) -> list[Round]:
        return [each for each in planned if each.stage == stage and each.number < fed.number]

    if fed.stage in (Stage.LOSERS, Stage.FINAL):
        last = before(Stage.LOSERS)[-1:]
        since = [each for each in before(Stage.WINNERS) if not last or each.number > last[0].number]
        unbeaten = before(Stage.WINNERS)[-1:] if fed.stage == Stage.FINAL else []
        return [*map(Feeder, unbeaten + last), *(Feeder(each, losers=True) for each in since)]
    if fed.stage == Stage.REPLAY:
        return [Feeder(before(Stage.FINAL)[0], losers) for losers in (True, False)]
    if before(fed.stage) or fed.stage in (Stage.MAIN, Stage.WINNERS):
        return list(map(Feeder, before(fed.stage)[-1:]))
    main = before(Stage.MAIN)
    if fed.stage == Stage.THIRD:
        return [Feeder(main[-2], losers=True)]
    first = main[0].fixtures.filter(first_leg=None)
    entrants = first.count() + first.exclude(tie=None).count()
    return [Feeder(each, losers=True) for each in main[: draws.plate_rounds(entrants) or 1]]


class Past:
    """What a draw of the losers should not repeat. Until its tie is played, a ball may be either side."""

    def __init__(self, bracket: Bracket) -> None:
        self._bracket, self._may_be = bracket, cache(self._candidates)
        self._met: dict[int, set[int]] = {pk: set() for pk in bracket.entries}
        self._rested: set[Who] = set()
        for key, (home, away, *_outcome) in bracket.progress.items():
            if isinstance(home, int) and isinstance(away, int):
                self._met[home].add(away)
                self._met[away].add(home)
            elif self._is_losers_bye(bracket.legs[key][0]):
                self._rested.add(home)

    def rematch(self, one: Feed, other: Feed) -> float:
        """The chance of it."""
        ones, others = self._may_be(one), self._may_be(other)
        return sum(len(self._met[side] & others) for side in ones) / (len(ones) * len(others) or 1)

    def has_rested(self, ball: Feed) -> bool:
        who = self._bracket.who(ball)
        return (isinstance(who, int) and who in self._rested) or self._is_losers_bye(
            self._bracket.legs[ball.tie][0]
        )

    @staticmethod
    def _is_losers_bye(fixture: Fixture) -> bool:
        return fixture.tie is None and stage_of(fixture) == Stage.LOSERS

    def _candidates(self, side: Who | Feed) -> frozenset[int]:
        who = self._bracket.who(side) if isinstance(side, Feed) else side
        if who is Gap.UNDECIDED and isinstance(side, Feed):
            tie = self._bracket.ties[side.tie]
            return self._may_be(tie.home) | self._may_be(tie.away)
        return frozenset([who] if isinstance(who, int) else [])
