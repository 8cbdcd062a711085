"""Whole events, run by an organiser to whom things keep happening. There must always be a way forward.

CI gives each size from 2 to 40 to one format, and the smallest to all. MATADOR_EVERY_EVENT=1 tries them all.
"""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import count
from random import Random

import pytest

from league.competition.matches import Outcome, Side
from league.errors import Refused
from league.models import Entry, Event, Fixture
from league.queries.cups import room
from league.queries.cups.brackets import Bracket, legs_beside
from league.queries.cups.draws import balls_for, is_fixed
from league.queries.cups.events import groups_in_play, present
from league.queries.cups.slips import games_at_tables
from league.queries.honours import honours
from league.services import cups
from league.services.results import Card, CardGame, Submission
from league.services.standings import LaterTiesPlayed
from tests import build
from tests import cups as helpers

DAY = date(2026, 10, 10)
FORMATS = {
    "seeded": ("knockout", {"has_third_place": True}),
    "drawn": ("knockout", {"is_seeded": False, "has_plate": True, "day": DAY}),
    "two lives, seeded": ("knockout", {"lives": 2, "day": DAY}),
    "two lives, drawn": ("knockout", {"lives": 2, "is_seeded": False}),
    "groups": ("knockout", {"day": DAY}),
    "swiss": ("swiss", {"day": DAY}),
    "teams": ("swiss", {"entrants_are": "squad", "table_each_game": True}),
    "mixer": ("mixer", {}),
}
SWISS_ROUNDS = 3
TAKEN_AWAY = Card(outcome=Outcome.UNPLAYED)


class Organiser:
    def __init__(self, by, style, size, *, is_eventful=True):
        self.by, self.style, self.rng = by, style, Random(f"{style} {size}")
        self.names = (f"Entrant {number}" for number in count(1))
        self.mishaps = 8 + size // 3 if is_eventful else 0
        self.is_eventful = is_eventful
        kind, settings = FORMATS[style]
        self.first = self.event = helpers.event(by, kind, [next(self.names) for _ in range(size)], **settings)
        if style == "teams":
            cups.across_tables(self.event.competition, 2, "partnership")
            cups.save_event(event=self.event, by=by)
        if style == "groups":
            cups.make_groups(event=self.event, count=max(1, size // 3), by=by)
        elif kind == "knockout":
            self.plan(size)

    def plan(self, size):
        cups.plan_rounds(event=self.event, entrants=size + self.rng.randrange(3), by=self.by)
        for each in list(self.event.competition.rounds.all())[-3:]:
            each.best_of, each.has_two_legs = self.rng.choice([(1, False), (1, True), (3, False), (5, False)])
            cups.arrange_round(changed=each, by=self.by)

    def run(self):
        for _step in range(3000):
            self.event = Event.objects.get(pk=self.event.pk)
            if self.mishaps and self.rng.random() < 0.25:
                self.mishaps -= 1
                self.rng.choice([self.correct, self.correct, self.come_or_go, self.undo, self.latecomer])()
            elif not self.go_on():
                return
        raise AssertionError("It goes on for ever.")

    def go_on(self):
        """False once it is over. Whatever this asks for must be granted."""
        now = room.Room(Event.objects.get(pk=self.first.pk))
        current = (match for match in now.waiting if match.round in now.rounds)
        tables = [t for match in current if match.competition_id != self.left_behind for t in match.tables]
        assert len(tables) == len(set(tables))
        if now.waiting:
            for match in self.rng.sample(now.waiting, 1 + len(now.waiting) // 3):
                self.play(match)
            return True
        return self.next_of_a_knockout() if self.event.is_knockout else self.next_round()

    @property
    def left_behind(self):
        return self.first.pk if self.first != self.event else None

    def next_round(self):
        if self.event.competition.rounds.count() < SWISS_ROUNDS:
            self.make_up(4 if self.style == "mixer" else 2)
            assert helpers.pair(self.event, allow_repeats=True)["paired"]
            return True
        cups.finish(event=self.event, by=self.by)
        if self.style == "swiss":
            self.event = helpers.event(self.by, "knockout", [], day=DAY, has_third_place=True)
            self.qualify([self.first.competition], 4)
        return self.style == "swiss"

    def next_of_a_knockout(self):
        if groups := groups_in_play(self.event):
            self.qualify([group.competition for group in groups], 2)
            return True
        drawn = set(self.event.competition.fixtures.values_list("round__number", flat=True))
        if not drawn:
            self.make_up(2)
        numbers = {1, *self.event.competition.rounds.values_list("number", flat=True)} - drawn
        ready = [number for number in sorted(numbers) if balls_for(self.event, number)]
        assert ready or not numbers
        for number in ready[:2]:
            cups.draw_round(event=self.event, number=number, by=self.by)
        return bool(ready)

    def make_up(self, least):
        for _missing in range(least - len(present(self.event))):
            cups.add_entrants(event=self.event, pasted=next(self.names), by=self.by)

    def qualify(self, sources, places):
        asked = {"event": self.event, "sources": sources, "places": places, "by": self.by}
        try:
            cups.qualify(**asked)
        except cups.LevelAtTheCut as cut:
            cups.qualify(
                **asked, chosen=[t for level in cut.levels for t in list(level.teams)[: level.places]]
            )

    def card(self, match):
        side, luck = self.rng.choice(list(Side)), self.rng.random() if self.is_eventful else 1
        if luck < 0.08:
            return Card(outcome=Outcome.WALKOVER, awarded_to=side)
        if luck < 0.11:
            return Card(outcome=self.rng.choice([Outcome.BOTH_FORFEIT, Outcome.VOID]))
        card = build.score(self.rng.choice(["200-100", "100-200", "150-200", "120-120"]))
        is_decided = any(leg.result and leg.result.decider for leg in legs_beside(match))
        return (
            replace(card, decider=side) if match.competition.format == "knockout" and not is_decided else card
        )

    def play(self, match):
        match = build.fresh(match)
        if games := games_at_tables(match):
            line = self.rng.choice([game.number for game in games if not game.slip])
            game = CardGame(line=line, home_score=200, away_score=self.rng.choice([90, 230]))
            sent = cups.SentSlip(
                fixture_id=match.pk, revision=match.revision, line=line, game=game, reason="Again"
            )
            cups.enter_slip(sent=sent, by=self.by)
        elif match.home and match.away:
            self.send(match, self.card(match))

    def send(self, match, card):
        """Agreeing to lose whatever it overtakes."""
        sent = Submission(match.pk, build.fresh(match).revision, card, "Checked")
        try:
            cups.correct_tie(submission=sent, undo=[], by=self.by)
        except LaterTiesPlayed as played:
            cups.correct_tie(submission=sent, undo=[each.pk for each in played.fixtures], by=self.by)

    def correct(self):
        if played := list(room.matches(self.first).exclude(result=None).in_full().order_by("id")):
            match = self.rng.choice(played)
            self.send(match, self.rng.choice([self.card(match), self.card(match), TAKEN_AWAY]))

    def come_or_go(self):
        stages = room.own_stages(self.event)
        entries = list(Entry.objects.filter(competition__in=stages).order_by("id"))
        gone = [entry for entry in entries if entry.withdrawal]
        if gone and self.rng.random() < 0.6:
            cups.change_entrant(entry=self.rng.choice(gone), has_left=False, by=self.by)
        elif len(entries) - len(gone) > 2:
            cups.change_entrant(entry=self.rng.choice(entries), has_left=True, by=self.by)

    def undo(self):
        """The latest draw, once its results have been taken away."""
        fixtures = self.event.competition.fixtures
        latest = fixtures.order_by("id").last()
        if latest is None or (is_fixed(self.event) and fixtures.exclude(result=None).count() > 4):
            return
        number = 1 if is_fixed(self.event) else latest.round.number
        for match in fixtures.filter(round__number__gte=number).in_full().order_by("-round__number", "-id"):
            if match.has_card:
                self.send(match, TAKEN_AWAY)
            for game in games_at_tables(match := build.fresh(match)):
                gone = cups.SentSlip(
                    fixture_id=match.pk, revision=match.revision, line=game.number, game=None, replaces=True
                )
                cups.enter_slip(sent=gone, by=self.by)
        (cups.undo_draw if self.event.is_knockout else cups.undo_round)(
            event=self.event, number=number, by=self.by
        )

    def latecomer(self):
        try:
            cups.add_entrants(event=self.event, pasted=next(self.names), by=self.by)
        except Refused:
            entry = self.rng.choice(list(self.event.competition.entries.order_by("id")))
            with suppress(Refused):  # they may have played
                cups.replace_entrant(entry=entry, team=next(self.names), by=self.by)


def defeats_in(cup):
    """By entrant, counted from the stored results and not by the bracket."""
    defeats = Counter()
    for first in cup.fixtures.filter(first_leg=None).exclude(away=None):
        legs = [leg for leg in (first, *first.later_legs.all()) if leg.result]
        wins, scores = Counter(), Counter()
        for leg in legs:
            wins[leg.entry(Side(leg.result.winner or leg.result.decider or "home"))] += 1
            scores.update({leg.home: leg.result.home_score, leg.away: leg.result.away_score})
        deciders = [leg.entry(Side(leg.result.decider)) for leg in legs if leg.result.decider]
        scores.update(dict.fromkeys(deciders[-1:], Decimal("0.1")))
        defeats[
            min(first.home, first.away, key=(wins if first.round.best_of > 1 else scores).__getitem__)
        ] += 1
    return defeats


def events():
    for index, style in enumerate(FORMATS):
        for size in range(2, 41):
            if size <= 5 or size % len(FORMATS) == index or os.environ.get("MATADOR_EVERY_EVENT"):
                yield pytest.param(style, size, marks=[pytest.mark.slow] * (size > 3), id=f"{style}-{size}")


@pytest.mark.parametrize(("style", "size"), list(events()))
def test_an_event_always_has_a_way_forward(secretary, style, size):
    organiser = Organiser(secretary, style, size)
    organiser.run()
    build.settle()
    last = organiser.event.competition
    won = {each.competition.id: each.winners for each in honours(secretary.league, [last.season])[0].honours}
    if last.format == "knockout":
        podium = Bracket(last).podium
        assert [team.name for team in won[last.pk]] == ([podium.winner.name] if podium else [])
        is_forfeited = last.fixtures.filter(result__outcome="both_forfeit") or last.entries.exclude(
            withdrawal=""
        )
        assert podium or is_forfeited
    else:
        assert won[last.pk]
    assert not Fixture.objects.filter(state="bye").exclude(result=None)


@pytest.mark.parametrize("style", ["two lives, seeded", "two lives, drawn"])
@pytest.mark.parametrize(
    "size", [2, 3, 6, *(pytest.param(n, marks=pytest.mark.slow) for n in (4, 5, 7, 9, 16, 23, 40))]
)
def test_with_two_lives_all_but_the_winner_have_lost_twice(secretary, style, size):
    organiser = Organiser(secretary, style, size, is_eventful=False)
    organiser.run()
    for _correction in range(2):
        organiser.correct()
        organiser.run()
    cup = organiser.event.competition
    defeats, winner = defeats_in(cup), Bracket(cup).podium.winner
    assert defeats[winner] <= 1
    assert [defeats[entry] for entry in cup.entries.exclude(pk=winner.pk)] == [2] * (size - 1)
