"""Whatever is done to a season, in whatever order and through whichever door, it stays true to itself."""

from collections import Counter
from contextlib import suppress
from datetime import date
from decimal import Decimal
from random import Random

import pytest
from django.db import transaction
from django.urls import reverse

from league.errors import Refused
from league.models import Adjustment, Competition, Entry, Fixture, Result, Season
from league.queries.warnings import warnings_of
from league.services import competitions, cups, results
from tests import build, public
from tests.cups import event
from tests.league.state_machine import oracles
from tests.league.state_machine.doors import Api, Desk

CARDS = [
    *(("played", *score) for score in [(5, 4), (3, 6), (4.5, 4.5)]),
    *(("abandoned", 3, 2), ("awarded away", 7, 2), ("walkover away",), ("both_forfeit",), ("void",)),
]
DAYS = [*(date(2026, 10, day) for day in (1, 6, 8, 15, 22, 29)), date(2026, 12, 17), date(2025, 12, 4)]
SCHEME = {"walkover_for": 6, "walkover_against": 1, "both_forfeit_against": 9}


class Steps:
    """Each picks something to do, and does it. If it was done, it returns how to undo it."""

    def __init__(self, secretary, rng):
        self.by, self.league, self.rng = secretary, secretary.league, rng
        self.doors = [Desk(secretary), Api(secretary)]
        self.logged = 0  # the last change before this step

    def any(self, rows):
        """Raises IndexError if there are none."""
        return self.rng.choice(list(rows.order_by("pk")))

    @property
    def matches(self):
        return Fixture.objects.exclude(away=None).in_full()

    @property
    def entries(self):
        return Entry.objects.filter(competition__event=None)

    @property
    def divisions(self):
        return Competition.objects.filter(event=None)

    def by_the_log(self, is_done):
        build.settle()
        change = self.league.changes.for_reading().first()
        is_new = is_done and change.pk > self.logged and change.can_be_undone
        return is_new and (lambda door: door.undo(change))

    def score(self, door):
        match = self.any(self.matches.exclude(latest__status__in=["submitted", "disputed"]))

        def undo(door):
            if match.result is None:
                return door.score(build.fresh(match), "unplayed")
            now = {"revision": build.fresh(match).revision, "reason": "Why", "by": self.by}
            return results.restore_result(fixture=match, wanted=match.result.revision, **now)

        return door.score(match, *self.rng.choice(CARDS)) and undo

    def send_a_card(self, door):
        match = self.any(self.matches.without_card())
        by = build.captain(self.rng.choice(match.entries))
        results.record_result(fixture=match, card=build.score("5-4"), revision=match.revision, by=by)
        return lambda door: results.withdraw_result(
            fixture=match, revision=match.revision + 1, reason="", by=by
        )

    def answer_a_card(self, door):
        """A captain's answer is taken back by a later step, if at all. Some look at an old revision."""
        match = self.any(self.matches.exclude(latest=None))
        answer = self.rng.choice([results.confirm_result, results.dispute_result, results.withdraw_result])
        by = self.rng.choice([self.by, *map(build.captain, match.entries)])
        answer(fixture=match, revision=match.revision - self.rng.choice([0, 0, 0, 1]), reason="Why", by=by)

    def penalise(self, door):
        points = self.rng.choice([Decimal(-2), Decimal("0.5")])
        penalty = Adjustment(entry=self.any(self.entries), points=points, reason="Why")
        competitions.adjust(adjustment=penalty, by=self.by)
        return lambda door: competitions.remove_adjustment(adjustment=penalty, by=self.by) or True

    def schedule(self, door):
        return self.by_the_log(door.schedule(self.any(Season.objects)))

    def rearrange(self, door):
        match = self.any(self.matches.without_card())
        day = self.rng.choice([None, *DAYS])

        def put_on(day, door):
            return door.rearrange(match, day) if day else door.postpone(match)

        return put_on(day, door) and (lambda door: put_on(match.day, door))

    def move_a_night(self, door):
        start = self.any(self.matches.exclude(starts_at=None)).starts_at
        night = list(Fixture.objects.filter(starts_at=start).in_full())
        return self.by_the_log(door.move_night(night, self.rng.choice(DAYS)))

    def swap(self, door):
        return self.by_the_log(door.swap(self.any(self.matches)))

    def withdraw_or_return(self, door):
        entry = self.any(self.entries)
        treatment = "" if entry.withdrawal else self.rng.choice(["void", "award", "first_half"])
        return door.withdraw(entry, treatment) and (lambda door: door.withdraw(entry, entry.withdrawal))

    def take_over(self, door):
        team = self.any(self.league.teams.exclude(entries__in=self.entries.filter(withdrawal="")))
        division = self.any(self.divisions)
        place = self.rng.choice(["bye", *division.entries.exclude(withdrawal="")])
        return self.by_the_log(door.enter(division, team, place))

    def take_out(self, door):
        return self.by_the_log(door.take_out(self.any(self.entries)))

    def add_a_match(self, door):
        home = self.any(self.entries)
        away = self.any(home.competition.entries.exclude(pk=home.pk))
        return self.by_the_log(door.add(home, away, self.rng.choice(["", *DAYS])))

    def remove_a_match(self, door):
        return self.by_the_log(door.remove("match", self.any(Fixture.objects)))

    def merge_teams(self, door):
        keep = self.any(self.league.teams)
        return self.by_the_log(door.merge("team", keep, self.any(self.league.teams.exclude(pk=keep.pk))))

    def merge_divisions(self, door):
        keep = self.any(self.divisions)
        return self.by_the_log(door.merge("division", keep, self.any(self.divisions.exclude(pk=keep.pk))))

    def remove_a_division(self, door):
        return self.by_the_log(door.remove("division", self.any(self.divisions)))

    def remove_the_season(self, door):
        return self.by_the_log(door.remove("season", self.any(Season.objects)))

    def undo_something_older(self, door):
        """It may well be refused. Done or not, it must leave all in order."""
        door.undo(self.any(self.league.changes.filter(undo__isnull=False)))


USUAL = [Steps.score] * 3 + [Steps.withdraw_or_return, Steps.take_over, Steps.undo_something_older] * 2
USUAL += [Steps.send_a_card, Steps.answer_a_card, Steps.penalise, Steps.schedule, Steps.rearrange]
USUAL += [
    Steps.move_a_night,
    Steps.swap,
    Steps.take_out,
    Steps.add_a_match,
    Steps.remove_a_match,
    Steps.merge_teams,
]
LAST = [Steps.merge_divisions, Steps.remove_a_division, Steps.remove_the_season]
NO_PAGE_ASKS = (Steps.send_a_card, Steps.answer_a_card, Steps.penalise)  # which call services


@pytest.fixture
def steps(secretary, in_week_one, seed):
    crown = [build.team(secretary, name, pub="Crown") for name in ("A", "D")]
    top = build.division(secretary, crown[0], "B", "C", **SCHEME)
    other = {"abandoned_counts_as": "draw", "awarded_counts_as": "stands"}
    build.division(secretary, crown[1], "E", name="Division 2", **other)
    for name in "MN":
        build.team(secretary, name)
    build.play(top, "A 6-3 B")
    cups.qualify(event=event(secretary, "knockout", [], "squad"), sources=[top], places=1, by=secretary)
    return Steps(secretary, Random(seed))


def check_the_tables(pages):
    totals = {}
    for division in Competition.objects.filter(event=None):
        rows = division.standings.rows
        stored = [(r["position"], r["team"]["name"], r["points"], r["for"], r["against"]) for r in rows]
        assert stored == oracles.table_from_nothing(division)
        for row in rows:
            figures = {
                name: Decimal(row[name]) for name in ("played", "won", "drawn", "lost", "for", "against")
            }
            totals.setdefault(row["team"]["id"], Counter()).update(figures)
    for team in Entry.objects.values_list("team", flat=True):
        own = public.team_page_totals(pages[reverse("team", args=["vale", team])])
        assert +Counter(own) == +totals.get(team, Counter())


def check_the_warnings():
    """Returns their codes."""
    codes = set()
    for season in Season.objects.all():
        warnings, faults = warnings_of(season), oracles.inconsistencies(season)
        assert faults <= {
            (each.code, subject.kind, subject.id) for each in warnings for subject in each.subjects
        }
        codes = {each.code for each in warnings}
        assert codes - {"outside_season"} <= {code for code, *_ in faults}  # a bye can be out of season too
    return codes


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 5))])
def test_every_step_leaves_the_season_true_and_can_be_undone(steps, seed):
    rng, league, undone = steps.rng, steps.league, 0
    seen, codes, history = public.everything(league), check_the_warnings(), []
    assert not codes
    for step in [*rng.sample(USUAL, len(USUAL)), *rng.choices(USUAL, k=4 * min(seed, 3)), *LAST]:
        door, undo, steps.logged = rng.choice(steps.doors), None, league.changes.first().pk
        with suppress(Refused, IndexError):
            undo = step(steps, door)
        before, seen = seen, public.everything(league)
        check_the_tables(seen)
        had, codes = codes, check_the_warnings()
        if codes - had and isinstance(door, Desk) and step not in NO_PAGE_ASKS:
            assert door.was_warned, step
        cards = Result.objects.exclude(step="new_sides").order_by("id")
        earlier, history = (
            history,
            list(cards.values("id", "revision", "outcome", "home_score", "away_score")),
        )
        assert history[: len(earlier)] == earlier
        if undo:
            with transaction.atomic():
                assert undo(rng.choice(steps.doors)), step
                assert public.everything(league) == before, step
                assert check_the_warnings() == had
                transaction.set_rollback(True)
            undone += 1
    assert undone > 10
