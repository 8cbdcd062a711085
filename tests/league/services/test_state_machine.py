"""Whatever is done, in whatever order, the stored table equals one worked out from nothing."""

from contextlib import suppress
from decimal import Decimal

from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from league.competition.matches import Match, Outcome, Side
from league.competition.standings import standings
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.errors import Refused
from league.models import Adjustment, Result, Standings
from league.services import results
from league.services.competitions import adjust, remove_adjustment, withdraw
from league.services.results import Card
from league.services.standings import rebuild_table
from tests import build

cards = st.sampled_from(
    [*map(build.score, ["5-4", "4-5", "4.5-4.5"]), Card(outcome=Outcome.WALKOVER, awarded_to=Side.AWAY)]
    + [Card(outcome=outcome) for outcome in (Outcome.VOID, Outcome.UNPLAYED)]
)
matches, teams, authors = st.integers(0, 2), st.integers(0, 3), st.sampled_from(["home", "away", "secretary"])
answers = st.sampled_from([results.confirm_result, results.dispute_result, results.withdraw_result])
behind = st.sampled_from([0, 0, 0, 1])


def from_nothing(division):
    """Reads only the revisions, and none of the pointers or marks that the services keep."""
    confirmed = {result.fixture_id: result for result in Result.objects.filter(status="confirmed")}
    played = []
    for fixture in division.fixtures.order_by("round__number"):
        match = Match(fixture.home_id, fixture.away_id, outcome=Outcome.UNPLAYED)
        if r := confirmed.get(fixture.pk):
            scores = (r.home_score or Decimal(0), r.away_score or Decimal(0))
            match = Match(
                match.home, match.away, *scores, Outcome(r.outcome), r.awarded_to and Side(r.awarded_to)
            )
        played.append(match)
    entries = {entry.pk: entry for entry in division.entries.prefetch_related("adjustments")}
    table = standings(
        after_withdrawals(
            played, {pk: Withdrawal(e.withdrawal) for pk, e in entries.items() if e.withdrawal}
        ),
        teams=[pk for pk, entry in entries.items() if entry.withdrawal != "void"],
        adjustments={pk: sum(a.points for a in entry.adjustments.all()) for pk, entry in entries.items()},
    )
    return [(row.position, entries[row.team].name, row.points, row.scored) for row in table]


def test_the_table_always_equals_a_rebuild_from_nothing(division, secretary):  # noqa: C901
    fixtures, entries = list(division.fixtures.in_full()[:3]), list(division.entries.all())
    captains = {entry.pk: build.captain(entry) for entry in entries}

    def as_seen(match, author, behind):
        fixture = build.fresh(fixtures[match])
        by = secretary if author == "secretary" else captains[getattr(fixture, f"{author}_id")]
        return {"fixture": fixture, "revision": max(0, fixture.revision - behind), "by": by}

    class Season(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.start, self.history = transaction.savepoint(), []

        def teardown(self):
            transaction.savepoint_rollback(self.start)

        @rule(match=matches, author=authors, behind=behind, card=cards)
        def send_or_correct(self, card, **who):
            with suppress(Refused):
                results.record_result(card=card, **as_seen(**who))

        @rule(match=matches, author=authors, behind=behind, answer=answers)
        def confirm_dispute_or_withdraw(self, answer, **who):
            with suppress(Refused):
                answer(reason="Why", **as_seen(**who))

        @rule(match=matches, wanted=st.integers(1, 3))
        def restore(self, match, wanted):
            with suppress(Refused):
                results.restore_result(wanted=wanted, **as_seen(match, "secretary", 0))

        @rule(team=teams, treatment=st.sampled_from([None, *Withdrawal]))
        def withdraw_or_undo(self, team, treatment):
            withdraw(entry=entries[team], treatment=treatment, by=secretary)

        @rule(team=teams, points=st.sampled_from([None, Decimal(-2), Decimal("0.5")]))
        def adjust_or_undo(self, team, points):
            if points and not entries[team].adjustments.filter(points=points).exists():
                adjust(adjustment=Adjustment(entry=entries[team], points=points, reason="Why"), by=secretary)
            elif last := entries[team].adjustments.last():
                remove_adjustment(adjustment=last, by=secretary)

        @invariant()
        def no_revision_changes_and_the_table_is_right(self):
            history = list(Result.objects.order_by("id").values())
            assert history[: len(self.history)] == self.history
            self.history = history
            rebuild_table(division.pk)  # which does nothing unless a service marked it stale
            stored = Standings.objects.get(pk=division.pk).rows
            assert [
                (r["position"], r["team"]["name"], r["points"], r["for"]) for r in stored
            ] == from_nothing(division)

    run_state_machine_as_test(Season, settings=settings(max_examples=12, stateful_step_count=20))
