from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.core.cache import caches
from django.db import connection
from django.utils import timezone

from league import broker, tasks
from league.errors import Refused
from league.helper_process import HelperProcess
from league.models import Job
from league.services import background
from league.services.background import heartbeat
from league.services.cups import pair_round
from league.services.transaction import write
from tests import build, cups
from tests.build import settle
from tests.processes import eventually


@pytest.fixture
def job(secretary):
    return background.start_job(Job.Kind.SCHEDULE, {"n": 1}, by=secretary)


def doing(monkeypatch, work):
    """Returns the list of the attempts made."""
    attempts = []
    monkeypatch.setitem(tasks.JOBS, "schedule", lambda job, report: attempts.append(job.attempts) or work())
    return attempts


def test_asking_again_gives_the_same_job(job, secretary):
    assert background.start_job(Job.Kind.SCHEDULE, {"n": 1}, by=secretary) == job
    assert background.start_job(Job.Kind.SCHEDULE, {"n": 2}, by=secretary) != job


def test_a_job_enqueued_twice_runs_once(job, monkeypatch):
    attempts = doing(monkeypatch, lambda: {"answer": 42})
    tasks.run_job(job.pk)
    tasks.run_job(job.pk)
    job.refresh_from_db()
    assert (attempts, job.state, job.outcome) == ([1], "done", {"answer": 42})


def test_a_refusal_is_shown_and_not_retried(job, monkeypatch):
    def refuse():
        raise Refused("The Crown has no room.")

    attempts = doing(monkeypatch, refuse)
    settle()
    settle()
    job.refresh_from_db()
    assert (attempts, job.state, job.error) == ([1], "failed", "The Crown has no room.")


def test_a_job_that_keeps_failing_is_given_up(job, monkeypatch):
    attempts = doing(monkeypatch, lambda: 1 / 0)
    for _ in range(5):
        settle()
    job.refresh_from_db()
    assert (attempts, job.state) == ([1, 2, 3], "failed")


@pytest.mark.parametrize(("silent_for", "state"), [(5, "running"), (60, "done")])
def test_a_dead_workers_job_is_taken_up_again(job, monkeypatch, silent_for, state):
    doing(monkeypatch, dict)
    Job.objects.update(state="running", attempts=1, alive_at=timezone.now() - timedelta(seconds=silent_for))
    settle()
    job.refresh_from_db()
    assert job.state == state


def test_a_job_that_beats_beside_the_database_is_not_taken_for_dead(job):
    Job.objects.update(state="running", attempts=1, alive_at=timezone.now() - timedelta(minutes=5))
    caches["jobs"].set(job.pk, 40)
    settle()
    assert [(each.state, each.progress_now) for each in Job.objects.all()] == [("running", 40)]


@pytest.mark.django_db(transaction=True)
def test_progress_shows_while_the_job_holds_the_lock(job, secretary, monkeypatch):
    def as_others_see_it():
        with closing(connection):
            return Job.objects.get().progress_now

    @write()
    def store(*, report, by):
        report(0.4)
        with ThreadPoolExecutor(1) as other:
            return {"seen": eventually(lambda: other.submit(as_others_see_it).result(), seconds=20)}

    monkeypatch.setattr(heartbeat, "SECONDS", 0.02)
    monkeypatch.setitem(tasks.JOBS, "schedule", lambda job, report: store(report=report, by=secretary))
    tasks.run_job(job.pk)
    assert Job.objects.get().outcome == {"seen": 40}


def test_a_leagues_jobs_of_one_kind_take_turns_and_hold_up_no_others(job, secretary, monkeypatch):
    for kind in ("schedule", "import"):
        monkeypatch.setitem(tasks.JOBS, kind, lambda job, report: {})
    later = [
        background.start_job(Job.Kind.SCHEDULE, {"n": 2}, by=secretary),
        background.start_job(Job.Kind.IMPORT, {}, by=secretary),
        background.start_job(Job.Kind.SCHEDULE, {}, by=build.league("dale")),
    ]
    for each in later:
        tasks.run_job(each.pk)
    assert [Job.objects.get(pk=each.pk).state for each in later] == ["waiting", "done", "done"]
    assert later[0].waits_for == job

    tasks.run_job(job.pk)
    assert broker.waiting[broker.Queue.LONG].get_nowait().ids == (later[0].pk,)


def test_every_kind_of_job_has_a_queue():
    assert background.jobs.QUEUE_OF.keys() == tasks.JOBS.keys() == set(Job.Kind)


def test_with_no_worker_sweeps_add_each_job_once(secretary):
    swiss = cups.event(secretary, "swiss", "AB")
    settle()
    pair_round(event=swiss, number=1, by=secretary)
    for slug in "abc":
        background.start_job(Job.Kind.SCHEDULE, {}, by=build.league(slug))
    for _ in range(3):
        tasks.sweep()
    lengths = {queue: broker.length_of(queue) for queue in broker.Queue}
    assert lengths == {"tables": 1, "long": 3, "chores": 0, "mail": 0, "webhooks": 0}


@pytest.mark.slow
def test_a_helper_process_that_dies_is_not_waited_for():
    with HelperProcess("os._exit") as helper, pytest.raises(EOFError):
        helper.call(1)
