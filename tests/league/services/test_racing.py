"""Real threads with connections of their own. CI runs this on PostgreSQL as well as on SQLite."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier

import pytest
from django.db import connection

from league.errors import Stale
from league.queries.tables import work_out_table
from league.services import results, standings
from tests import build


@pytest.mark.django_db(transaction=True)
def test_two_captains_and_the_secretary_at_once_leave_one_current_result_and_a_right_table(
    division, secretary
):
    start = Barrier(3)

    def send(fixture, by, score):
        start.wait()
        try:
            with suppress(Stale):
                results.record_result(fixture=fixture, card=build.score(score), revision=0, by=by)
            standings.rebuild_table(division.pk)
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        for fixture in division.fixtures.in_full():
            authors = [build.captain(fixture.home), build.captain(fixture.away), secretary]
            list(pool.map(send, [fixture] * 3, authors, ["5-4", "5-4", "3-6"]))

    for fixture in division.fixtures.in_full():
        revisions = list(fixture.revisions.all())
        assert [result.revision for result in revisions] == list(range(1, len(revisions) + 1))
        assert (fixture.latest, [fixture.result]) == (revisions[-1], [r for r in revisions if r.is_confirmed])
    assert build.rows(division) == work_out_table(division)
    assert sum(row["played"] for row in build.rows(division)) == 24
