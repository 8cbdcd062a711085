"""Drawing a knockout's rounds, taking a draw back, and correcting a tie that others depend on."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count

from django.db.models import Max
from django.utils.translation import gettext as _

from league.competition import draws
from league.competition.brackets import Feed
from league.competition.matches import Outcome
from league.errors import Refused
from league.models import Entry, Event, Fixture, Role, Round
from league.models.changes import Kind
from league.models.competitions import Stage
from league.models.fixtures import State
from league.queries.cups.draws import Ball, balls_for, feeders_of
from league.services import changes, results
from league.services.cups import events, rounds
from league.services.results import Card, Reply, Submission
from league.services.standings import LaterTiesPlayed
from league.services.transaction import Actor, check_open, write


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
    balls = balls_for(event, number)
    if len(balls) < 2:
        few, early = _("A cup needs two entrants who are ready."), _("Draw the rounds before it first.")
        raise Refused(few if number == 1 else early, field="round")
    if number == 1:
        _lay_out(event, len(balls))
    drawing = competition.rounds.get(number=number)
    _store(event, drawing, balls, *(_make(event, drawing, balls) if ties is None else _typed(ties, balls)))
    if event.is_seeded:
        for later in competition.rounds.filter(fixtures=None):
            balls = balls_for(event, later.number)
            _store(event, later, balls, *_make(event, later, balls))
    changes.record(Kind.ROUND_DRAWN, drawing, event=event, round=drawing, by=by)


@write()
def undo_draw(*, event: Event, number: int, by: Actor) -> None:
    """The draws that rest on it go too. The rounds keep their dates."""
    check_open(event.competition.season)
    planned = list(event.competition.rounds.all())
    undone: list[Round] = []
    for each in planned:
        if each.number == number or any(feeder in undone for feeder in feeders_of(each, planned)):
            undone.append(each)
    if (fixtures := Fixture.objects.filter(round__in=undone)).exists():
        events.remove_fixtures(fixtures)
        Round.objects.filter(pk__in=[each.pk for each in undone]).update(draw_seed=None, clock_ends_at=None)
        changes.record(Kind.ROUND_UNDONE, *undone, event=event, round=undone[0], by=by)


@write(Role.SCORER)
def correct_tie(*, submission: Submission, undo: Collection[int], by: Actor) -> Reply:
    """Record a result. Later ties that it overtakes lose theirs, if `undo` lists every one of them."""
    try:
        return results.record_results(submissions=[submission], by=by)[0]
    except LaterTiesPlayed as played:
        if not by.is_secretary or any(fixture.pk not in undo for fixture in played.fixtures):
            raise
        unplayed, reason = Card(outcome=Outcome.UNPLAYED), _("An earlier tie was corrected")
        taken_away = [Submission(f.pk, f.revision, unplayed, reason) for f in played.fixtures]
        return results.record_results(submissions=[submission, *taken_away], by=by)[0]


def _lay_out(event: Event, entrants: int) -> None:
    """Every round, so that each can be given its date before it is drawn."""
    shape = [(Stage.MAIN, size) for size in draws.round_sizes(entrants)]
    if event.has_third_place and entrants >= 4:
        shape.append((Stage.THIRD, 1))
    if event.has_plate:
        shape += [(Stage.PLATE, size) for size in draws.round_sizes(draws.plate_entrants(entrants))]
    planned = event.competition.rounds
    if list(planned.values_list("stage", "size")) != shape:
        planned.all().delete()
        Round.objects.bulk_create(
            Round(competition=event.competition, number=number, stage=stage, size=size, night=event.day)
            for number, (stage, size) in enumerate(shape, 1)
        )


def _make(event: Event, drawing: Round, balls: Sequence[Ball]) -> tuple[draws.Draw, str]:
    origins = [
        draws.Origin(ball.came_from_id, ball.came_in or 0) if ball.came_from_id else None
        for ball in balls
        if isinstance(ball, Entry)
    ]
    if not event.is_seeded:
        drawing.draw_seed = events.seed_for(drawing)
        drawing.save()
        reason = _("Drawn at random, with the seed %(seed)d.") % {"seed": drawing.draw_seed}
        return draws.at_random(len(balls), drawing.draw_seed, origins), reason
    if origins or draws.byes_for(len(balls)):
        return draws.seeded(len(balls), origins), _("Seeded.")
    return draws.in_order(len(balls)), _("Follows the bracket.")


def _typed(ties: Sequence[tuple[int, int]], balls: Sequence[Ball]) -> tuple[draws.Draw, str]:
    for ball, times in Counter(ball for tie in ties for ball in tie).items():
        if not 1 <= ball <= len(balls):
            about = {"ball": ball, "last": len(balls)}
            raise Refused(
                _("There is no number %(ball)d: they run from 1 to %(last)d.") % about, field="ties"
            )
        if times > 1:
            raise Refused(_("Number %(ball)d has been drawn twice.") % {"ball": ball}, field="ties")
    if len(ties) != (needed := (len(balls) - draws.byes_for(len(balls))) // 2):
        about = {"needed": needed, "given": len(ties)}
        raise Refused(
            _("Ties needed in this round: %(needed)d. Ties given: %(given)d.") % about, field="ties"
        )
    return draws.with_byes([(home - 1, away - 1) for home, away in ties], len(balls)), _("Drawn by hand.")


def _store(event: Event, drawing: Round, balls: Sequence[Ball], draw: draws.Draw, reason: str) -> None:
    numbers = count((event.competition.fixtures.aggregate(last=Max("tie"))["last"] or 0) + 1)
    fixtures = []
    for home, away in draw:
        fixture = Fixture(competition=event.competition, round=drawing, reason=reason)
        _place(fixture, "home", balls[home])
        if away is None:
            fixture.state = State.BYE
        else:
            _place(fixture, "away", balls[away])
            fixture.tie = next(numbers)
        fixtures.append(rounds.as_arranged(fixture, event))
    Fixture.objects.bulk_create(fixtures)
    rounds.match_legs(drawing, event)


def _place(fixture: Fixture, side: str, ball: Ball) -> None:
    if isinstance(ball, Feed):
        setattr(fixture, f"{side}_from_id", ball.tie)
        fixture.takes_losers = ball.loser
    else:
        setattr(fixture, side, ball)
