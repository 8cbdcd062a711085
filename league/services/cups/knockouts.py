"""Drawing a knockout's rounds, and taking a draw back."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from django.db.models import Max
from django.utils.translation import gettext as _

from league.competition import draws, reasons, two_lives
from league.competition.brackets import Feed
from league.competition.matches import Side
from league.errors import Refused
from league.models import Entry, Event, Fixture, Round
from league.models.changes import Kind
from league.models.fixtures import State
from league.models.rounds import Stage
from league.queries.cups.brackets import Bracket
from league.queries.cups.draws import FINALS, Ball, Past, balls_for, feeders_of, is_fixed, ties_needed
from league.queries.cups.events import groups_in_play
from league.services import changes
from league.services.cups import events, planning, rounds
from league.services.cups.removing import remove_fixtures
from league.services.transaction import Actor, check_open, write


class Made(NamedTuple):
    draw: draws.Draw
    reason: str
    seed: int | None = None


@write()
def draw_round(
    *, event: Event, number: int, by: Actor, ties: Sequence[tuple[int, int]] | None = None
) -> None:
    """Make the draw, or store the `ties` of one made elsewhere, as ball numbers from 1, home side first.

    A seeded cup is drawn to its final at once. A round that has been drawn is left as it is.
    """
    competition = event.competition
    check_open(competition.season)
    if not event.is_knockout:
        raise Refused(_("Only a knockout is drawn."))
    if competition.fixtures.filter(round__number=number).exists():
        if ties is not None:
            raise Refused(_("That round has been drawn already. Undo the draw to change it."), code="drawn")
        return
    balls = _hat(event, number)
    if ties is not None and number > 1 and competition.rounds.get(number=number).stage in FINALS:
        raise Refused(
            _("The final is not drawn: the unbeaten side meets the best of the losers."), field="ties"
        )
    made = _make(event, number, balls) if ties is None else _typed(event, number, ties, balls)
    if number == 1:
        planning.lay_out(event, made.draw)
    drawing = competition.rounds.get(number=number)
    first = _store(event, drawing, balls, made)
    if number == 1 and is_fixed(event):
        _store_both_sides(event, made.draw, first)
    for later in competition.rounds.filter(fixtures=None):
        if (event.is_seeded or later.stage in FINALS) and (balls := balls_for(event, later.number)):
            _store(event, later, balls, _make(event, later.number, balls))
    changes.record(Kind.ROUND_DRAWN, drawing, event=event, round=drawing, by=by)


@write()
def undo_draw(*, event: Event, number: int, by: Actor) -> None:
    """The draws that rest on it go too. The rounds keep their dates."""
    check_open(event.competition.season)
    if number > 1 and is_fixed(event):
        raise Refused(_("A seeded draw with two lives is undone whole, from its first round."), field="round")
    planned = list(event.competition.rounds.all())
    undone: list[Round] = []
    for each in planned:
        if each.number == number or any(feeder.round in undone for feeder in feeders_of(each, planned)):
            undone.append(each)
    if (fixtures := Fixture.objects.filter(round__in=undone)).exists():
        remove_fixtures(fixtures, by)
        Round.objects.filter(pk__in=[each.pk for each in undone]).update(draw_seed=None, clock_ends_at=None)
        changes.record(Kind.ROUND_UNDONE, *undone, event=event, round=undone[0], by=by)


def _hat(event: Event, number: int) -> list[Ball]:
    if groups_in_play(event):
        raise Refused(
            _("The groups come first. When they are over, take the top of them."), code="groups_first"
        )
    balls = balls_for(event, number)
    if len(balls) < 2:
        few, early = _("A cup needs two entrants who are ready."), _("Draw the rounds before it first.")
        raise Refused(few if number == 1 else early, field="round")
    return balls


def _make(event: Event, number: int, balls: Sequence[Ball]) -> Made:
    origins = [
        draws.Origin(ball.came_from_id, ball.came_in or 0) if ball.came_from_id else None
        for ball in balls
        if isinstance(ball, Entry)
    ]
    stage = event.competition.rounds.get(number=number).stage if number > 1 else Stage.MAIN
    if event.is_seeded and (origins or draws.byes_for(len(balls))):
        return Made(draws.seeded(len(balls), origins), reasons.SEEDED)
    if event.is_seeded or stage in FINALS:
        return Made(draws.in_order(len(balls)), reasons.BRACKET)
    seed = events.seed_for(event.competition, number)
    draw = (
        _of_losers(event, balls, seed)
        if stage == Stage.LOSERS
        else draws.at_random(len(balls), seed, origins)
    )
    return Made(draw, reasons.WITH_SEED % {"seed": seed}, seed)


def _of_losers(event: Event, balls: Sequence[Ball], seed: int) -> draws.Draw:
    past, feeds = Past(Bracket(event.competition)), [ball for ball in balls if isinstance(ball, Feed)]
    rested = {ball for ball, feed in enumerate(feeds) if past.has_rested(feed)}
    return two_lives.draw_losers(len(feeds), seed, lambda i, j: past.rematch(feeds[i], feeds[j]), rested)


def _typed(event: Event, number: int, ties: Sequence[tuple[int, int]], balls: Sequence[Ball]) -> Made:
    for ball, times in Counter(ball for tie in ties for ball in tie).items():
        if not 1 <= ball <= len(balls):
            about = {"ball": ball, "last": len(balls)}
            raise Refused(
                _("There is no number %(ball)d: they run from 1 to %(last)d.") % about, field="ties"
            )
        if times > 1:
            raise Refused(_("Number %(ball)d has been drawn twice.") % {"ball": ball}, field="ties")
    if len(ties) != (needed := ties_needed(event, number, len(balls))):
        about = {"needed": needed, "given": len(ties)}
        raise Refused(
            _("Ties needed in this round: %(needed)d. Ties given: %(given)d.") % about, field="ties"
        )
    return Made(draws.with_byes([(home - 1, away - 1) for home, away in ties], len(balls)), reasons.BY_HAND)


def _store_both_sides(event: Event, first_draw: draws.Draw, first: list[Fixture]) -> None:
    stored, later = [first], event.competition.rounds.filter(number__gt=1)
    for drawing, fixed in zip(later, two_lives.seeded_rounds(first_draw), strict=False):
        balls = [Feed(stored[at][tie].pk, loser) for sides in fixed.ties for at, tie, loser in sides]
        stored.append(_store(event, drawing, balls, Made(draws.in_order(len(balls)), reasons.BRACKET)))


def _store(event: Event, drawing: Round, balls: Sequence[Ball], made: Made) -> list[Fixture]:
    numbers = count((event.competition.fixtures.aggregate(last=Max("tie"))["last"] or 0) + 1)
    fixtures = []
    for home, away in made.draw:
        fixture = Fixture(competition=event.competition, round=drawing, reason=made.reason)
        if away is None:
            fixture.state = State.BYE
            _place(fixture, {Side.HOME: balls[home]})
        else:
            fixture.tie, fixture.number_in_series = next(numbers), 1 if drawing.best_of > 1 else None
            _place(fixture, {Side.HOME: balls[home], Side.AWAY: balls[away]})
        fixtures.append(rounds.as_arranged(fixture, event))
    Fixture.objects.bulk_create(fixtures)
    rounds.add_later_legs(drawing, fixtures, event)
    if made.seed is not None:
        Round.objects.filter(pk=drawing.pk).update(draw_seed=made.seed)
    return fixtures


def _place(fixture: Fixture, balls: dict[Side, Ball]) -> None:
    for side, ball in balls.items():
        setattr(fixture, *((f"{side}_from_id", ball.tie) if isinstance(ball, Feed) else (side.value, ball)))
    losers = [side for side, ball in balls.items() if isinstance(ball, Feed) and ball.loser]
    fixture.takes_losers = len(losers) == len(balls)
    fixture.loser_at = losers[0] if losers and not fixture.takes_losers else ""
