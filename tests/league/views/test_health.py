from datetime import timedelta

from django.utils import timezone

from league.models import Standings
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
