from datetime import timedelta

from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from league.backups import nightly
from league.models import Email, Job, Standings
from tests import build


def test_all_is_well_once_a_sweep_has_run(client, db):
    assert client.get("/healthz").json()["status"] == "degraded"
    build.settle()
    health = client.get("/healthz").json()
    assert [health[part] for part in ("status", "database", "broker")] == ["ok", "ok", "none"]


def test_work_that_has_waited_too_long_shows(admin_client, division):
    build.play(division, "A 5-4 B")
    Standings.objects.update(stale_since=timezone.now() - timedelta(minutes=5))
    health = admin_client.get("/healthz").json()
    assert (health["status"], health["oldest_waiting_seconds"] >= 300) == ("degraded", True)
    assert "Vale: Division 1" in admin_client.get("/health/").text


def test_a_job_that_waits_for_its_own_leagues_turn_is_no_fault(client, secretary):
    build.settle()
    for state in ("running", "waiting"):
        Job.objects.create(league=secretary.league, kind="schedule", state=state)
    Job.objects.update(created_at=timezone.now() - timedelta(minutes=5))
    assert client.get("/healthz").json()["status"] == "ok"
    Job.objects.filter(state="running").update(state="done")
    assert client.get("/healthz").json()["status"] == "degraded"


def test_email_that_nobody_sends_shows(client, secretary, settings):
    settings.SENDS_EMAIL = True
    build.settle()
    Email.objects.create(user=secretary.user, due_at=timezone.now() - timedelta(hours=1))
    health = client.get("/healthz").json()
    assert (health["status"], health["oldest_email_seconds"] >= 3600) == ("degraded", True)


def test_the_sweep_makes_the_nightly_backup_and_health_gives_its_age(
    transactional_db, admin_client, settings, tmp_path, monkeypatch
):
    def health():
        found = admin_client.get("/healthz").json()
        return found["status"], found["backup"], found["last_backup_seconds"] is not None

    settings.BACKUPS_KEPT, settings.DATA_DIR = 2, tmp_path
    monkeypatch.setattr(nightly.rest, "until", 0)
    (tmp_path / "backups").write_text("in the way")
    build.settle()
    assert health() == ("degraded", "failed", False)
    assert "Cannot write in" in admin_client.get("/health/").text

    (tmp_path / "backups").unlink()
    monkeypatch.setattr(nightly, "RETRY_AFTER", timedelta())
    build.settle()
    assert health() == ("ok", "ok", True)
    assert "0\xa0minutes ago" in admin_client.get("/health/").text

    (made,) = (tmp_path / "backups").iterdir()
    made.rename(made.with_name("nightly-2020-01-01-030000.zip"))
    assert health() == ("degraded", "overdue", True)


def test_a_first_backup_that_never_comes_is_overdue(client, db, settings, tmp_path):
    settings.BACKUPS_KEPT, settings.DATA_DIR = 2, tmp_path
    for days, state in ((1, "ok"), (2, "overdue")):
        MigrationRecorder.Migration.objects.update(applied=timezone.now() - timedelta(days=days))
        assert client.get("/healthz").json()["backup"] == state
