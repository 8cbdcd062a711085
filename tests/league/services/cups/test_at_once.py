"""Two organisers at once, or one who clicks twice."""

from contextlib import suppress
from functools import partial

import pytest

from league.errors import Refused
from league.models import Event, Slip
from league.models.changes import Kind
from league.services import cups
from league.services.results import CardGame
from tests import build
from tests.cups import beat, drawn, event, pair, to_play
from tests.league.services.cups.test_races import together

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def on_its_own_copy(service, cup, **arguments):
    """As a request has it: loaded before the other's write."""
    return partial(service, event=Event.objects.select_related("competition").get(pk=cup.pk), **arguments)


def twice(service, cup, **arguments):
    together(*(on_its_own_copy(service, cup, **arguments) for _ in range(2)))


def logged(league, kind):
    return league.changes.filter(kind=kind).count()


@pytest.mark.parametrize(("is_seeded", "matches"), [(True, 7), (False, 2)])
def test_two_lives_are_drawn_once(secretary, league, is_seeded, matches):
    cup = event(secretary, "knockout", "ABCD", lives=2, is_seeded=is_seeded)
    twice(cups.draw_round, cup, number=1, by=secretary)
    assert (cup.competition.fixtures.count(), logged(league, Kind.ROUND_DRAWN)) == (matches, 1)


def test_the_winners_and_the_losers_can_be_drawn_at_the_same_moment(secretary):
    cup = event(secretary, "knockout", "ABCD", lives=2, is_seeded=False)
    cups.draw_round(event=cup, number=1, ties=[(1, 2), (3, 4)], by=secretary)
    beat(cup, "AB", "CD")
    together(*(on_its_own_copy(cups.draw_round, cup, number=n, by=secretary) for n in (2, 3, 2, 3)))
    assert sorted(sorted(match.split(" v ")) for match in to_play(cup)) == [["A", "C"], ["B", "D"]]


def test_rounds_are_planned_once(secretary, league):
    cup = event(secretary, "knockout", "ABCD", lives=2)
    twice(cups.plan_rounds, cup, entrants=4, by=secretary)
    assert (cup.competition.rounds.count(), logged(league, Kind.ROUNDS_PLANNED)) == (6, 1)


def test_a_plan_does_not_take_away_the_rounds_of_a_draw(secretary):
    cup = event(secretary, "knockout", "ABCD")
    planning = on_its_own_copy(cups.plan_rounds, cup, entrants=16, by=secretary)

    def plan():
        with suppress(Refused):
            planning()

    together(plan, on_its_own_copy(cups.draw_round, cup, number=1, by=secretary))
    assert (cup.competition.rounds.count(), drawn(cup, 1)) == (2, ["A v D", "B v C"])


def test_a_series_gets_its_matches_once(secretary):
    cup = event(secretary, "knockout", "AB")
    cups.draw_round(event=cup, number=1, by=secretary)
    copies = [cup.competition.rounds.get() for _ in range(2)]
    for each in copies:
        each.best_of = 3

    def arrange(changed):
        with suppress(Refused):
            cups.arrange_round(changed=changed, by=secretary)

    together(*(partial(arrange, each) for each in copies))
    assert [match.leg for match in cup.competition.fixtures.order_by("id")] == [1, 2, 3]


def across_tables(by):
    swiss = event(by, "swiss", "ABCD", "squad", table_each_game=True)
    cups.across_tables(swiss.competition, 2, "partnership")
    cups.save_event(event=swiss, by=by)
    pair(swiss)
    return swiss


def slip(match, line, away_score, by):
    game = CardGame(line=line, home_score=200, away_score=away_score)
    sent = cups.SentSlip(fixture_id=match.pk, revision=0, line=line, game=game)
    return partial(cups.enter_slip, sent=sent, by=by)


def test_a_slip_sent_twice_is_one_slip(secretary, league):
    match = across_tables(secretary).competition.fixtures.get(table=1)
    together(*[slip(match, 1, 50, secretary)] * 2)
    assert (Slip.objects.count(), logged(league, Kind.TABLE_ENTERED)) == (1, 1)


def test_the_last_tables_at_once_make_one_result(secretary):
    match = across_tables(secretary).competition.fixtures.get(table=1)
    together(*[slip(match, 1, 50, secretary), slip(match, 2, 60, secretary)] * 2)
    match = build.fresh(match)
    assert (match.result.score, match.revision, Slip.objects.count()) == ("400–110", 1, 0)
