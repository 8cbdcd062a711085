from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from league.services.cups import draw_round, pair_round, work_out_pairing
from tests import build, cups

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def together(*acts):
    start = Barrier(len(acts))

    def run(act):
        start.wait()
        try:
            act()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(acts)) as pool:
        list(pool.map(run, acts))


def test_two_workers_with_two_organisers_jobs_make_one_round(secretary):
    swiss = cups.event(secretary, "swiss", "ABCD")
    jobs = [pair_round(event=swiss, number=1, allow_repeats=b, by=secretary) for b in (False, True)]
    together(*(partial(work_out_pairing, job, print) for job in jobs))
    assert sorted(cups.drawn(swiss, 1)) == ["A v C", "B v D"]


def test_two_draws_and_two_semi_finals_at_once_make_one_final(secretary):
    cup = cups.event(secretary, "knockout", "ABCD")
    together(*[partial(draw_round, event=cup, number=1, by=secretary)] * 2)
    together(*(partial(build.play, cup.competition, line) for line in ("A 200-0 D", "B 0-200 C")))
    assert cups.drawn(cup, 2) == ["A v C"]
