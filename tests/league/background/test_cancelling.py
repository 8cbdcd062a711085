"""A job that is stopped has stored nothing, and one that has stored something is not said to have stopped."""

import pytest

from league import tasks
from league.models import Fixture, Job, Upload
from league.services import background, cups, fixtures, imports
from tests import build, desk
from tests import cups as events
from tests.desk import address, words
from tests.league.imports.helpers import RIGHT

STOPPED = "This was stopped before it had finished."


def upload(by, **how):
    return imports.receive(name="a.csv", content=RIGHT.encode(), choices=imports.Choices(), by=by, **how)


def a_schedule(by):
    season = build.division(by, *"ABCD", fixtures=False).season
    return fixtures.plan_schedule(season=season, publish=True, by=by)


def a_pairing(by):
    return cups.pair_round(event=events.event(by, "swiss", "ABCD"), number=1, by=by)


def an_import(by):
    return upload(by, at_once=True).job


def an_undo(by):
    sent = upload(by, at_once=True)
    build.settle()
    imports.start_undoing(upload=sent, by=by)
    return sent.job


def cancel(job):
    return build.api(job.league).post(f"/api/v1/leagues/vale/jobs/{job.pk}/cancel/")


@pytest.mark.parametrize("start", [a_schedule, a_pairing, an_import, an_undo])
def test_a_waiting_job_stops_at_once(secretary, start):
    job, matches = start(secretary), Fixture.objects.count()
    for _ in range(2):
        reply = cancel(job).data
        assert (reply["state"], reply["is_cancelled"], STOPPED in reply["error"]) == ("failed", True, True)
    build.settle()
    assert Fixture.objects.count() == matches


@pytest.mark.parametrize("start", [a_schedule, a_pairing, an_import, an_undo])
def test_a_running_job_stops_before_it_stores(secretary, start, monkeypatch):
    job, matches = start(secretary), Fixture.objects.count()
    work = tasks.JOBS[job.kind]

    def cancelled_meanwhile(job, report):
        assert cancel(job).data["state"] == "running"
        return work(job, lambda done: None)  # as if it had made its last report already

    monkeypatch.setitem(tasks.JOBS, job.kind, cancelled_meanwhile)
    build.settle()
    job.refresh_from_db()
    assert (job.state, job.is_cancelled, job.attempts, Fixture.objects.count()) == (
        "failed",
        True,
        1,
        matches,
    )


@pytest.mark.parametrize("start", [a_schedule, a_pairing, an_import, an_undo])
def test_a_job_is_done_as_soon_as_its_work_is_stored(secretary, start):
    """Even if its worker dies the next moment."""
    job, matches = start(secretary), Fixture.objects.count()
    tasks.JOBS[job.kind](job, lambda done: None)
    assert cancel(job).data["errors"][0]["code"] == "finished"
    job.refresh_from_db()
    assert (job.state, job.is_cancelled, Fixture.objects.count() != matches) == ("done", False, True)


def test_ratings_cannot_be_stopped(secretary):
    job = background.add_job(Job(league=secretary.league, kind=Job.Kind.RATINGS))
    assert cancel(job).data["errors"][0]["code"] == "automatic"


def test_the_desk_stops_the_schedule_that_another_waits_for(client, secretary):
    client.force_login(secretary.user)
    first = a_schedule(secretary)
    second = fixtures.plan_schedule(season=secretary.league.seasons.get(), seed=2, by=secretary)
    page = client.get(here := address("desk-preview", second))
    assert "An earlier one in this league must finish first." in words(page)
    assert address("desk-cancel-job", first) in page.text

    back = client.post(address("desk-cancel-job", first), {"back": here})
    build.settle()

    assert "This is a preview." in words(client.get(back.url))
    assert f"No fixtures were made {STOPPED}" in words(client.get(address("desk-preview", first)))


def test_a_stopped_upload_is_no_failure_to_see_to_and_can_be_read_again(client, secretary):
    client.force_login(secretary.user)
    build.season(secretary)
    sent = upload(secretary)
    desk.send(client, "desk-cancel-job", sent.job)
    assert STOPPED in words(client.get(address("desk-upload", sent)))
    assert STOPPED not in words(client.get(address("desk")))
    imports.reconsider(upload=sent, choices=imports.Choices(), by=secretary)
    build.settle()
    assert Upload.objects.get().state == "ready"
