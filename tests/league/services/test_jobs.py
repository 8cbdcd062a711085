from datetime import timedelta

import pytest
from django.utils import timezone

from league import tasks
from league.errors import Refused
from league.models import Job
from league.services import background
from tests.build import settle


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


def test_a_job_rung_for_twice_runs_once(job, monkeypatch):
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
