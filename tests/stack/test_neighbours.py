"""Slow work holds nothing up, and all work gets done, on every kind of install."""

import subprocess
from contextlib import closing
from datetime import UTC, datetime, timedelta

import psycopg
import pytest
from redis import Redis

from league.broker import LONGEST_QUEUE
from tests.processes import ROOT, Install, SilentMailServer, eventually

pytestmark = pytest.mark.slow

RELEASED = ROOT / "tests/releases/0.1.0/docker-compose.yml"
SET_UP = """
from league.models import Player, Team
from tests import build, cups
for slug in ("dale", "vale"):
    by = build.league(slug)
    build.division(by, *"ABCD", fixtures=False)
for _ in range(2):
    cups.event(by, "swiss", "WXYZ")
for team in Team.objects.filter(league=by.league, name__in="WXYZ"):
    team.captain = Player.objects.create(league=by.league, name=f"{team}'s captain", email="a@vale.example")
    team.save()
"""


class League:
    def __init__(self, install, slug):
        self.install, self.api = install, f"/api/v1/leagues/{slug}"
        self.token = install.output_of("token", slug).strip()

    def send(self, method, path, **body):
        status, reply = self.install.call(method, f"{self.api}/{path}", body, self.token)
        assert status < 300, reply
        return reply

    def get(self, path):
        return self.install.get(f"{self.api}/{path}", self.token)

    def first(self, what):
        return self.get(f"{what}/")["results"][0]

    def schedule(self, seed=1):
        return self.send("POST", f"seasons/{self.first('seasons')['id']}/schedule/", seed=seed)

    def state_of(self, job):
        return self.get(f"jobs/{job['id']}/")["state"]

    def pair(self, which=0):
        cup = self.get("cups/")["results"][which]["id"]
        job = self.send("POST", f"cups/{cup}/pair/", round=1)
        eventually(lambda: self.state_of(job) == "done")
        return self.get(f"fixtures/?competition={cup}")["results"]

    def play(self, fixture):
        self.send("PUT", f"fixtures/{fixture['id']}/result/", revision=0, home_score=200, away_score=100)
        table = f"competitions/{fixture['competition']}/standings/"
        eventually(lambda: self.get(table)["rows"][0]["played"])

    def fall_behind_with(self, fixture):
        """So that its captains are due a reminder."""
        yesterday = (datetime.now(UTC) - timedelta(days=1)).isoformat()
        self.send("POST", f"fixtures/{fixture['id']}/rearrange/", starts_at=yesterday)


@pytest.fixture
def mail(started):
    return started(SilentMailServer())


@pytest.fixture
def install(request, tmp_path, started, mail):
    settings = {"EMAIL_URL": mail.url, "MATADOR_URL": "http://127.0.0.1", "MATADOR_RATE_LIMIT": "0"}
    if "redis" in request.fixturenames:
        postgres, redis = map(request.getfixturevalue, ("postgres", "redis"))
        settings |= {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
    install = started(Install(tmp_path, PYTHONPATH=str(ROOT), **settings))
    install.output_of("signin")  # which makes the database
    install.output_of("shell", "-c", SET_UP)
    return install


def test_pairings_tables_and_ratings_pass_stuck_schedules_and_a_silent_mail_server(
    install, postgres, redis, mail
):
    """The schedules are held by a lock on a table that the scheduler reads."""
    vale, dale = League(install, "vale"), League(install, "dale")
    services = install.compose_up()
    vale.fall_behind_with(vale.pair()[0])
    eventually(mail.has_a_caller)
    with closing(psycopg.connect(postgres.url)) as database:
        database.execute("LOCK TABLE league_blockeddate")
        jobs = [(vale, vale.schedule(seed)) for seed in range(3)] + [(dale, dale.schedule())]

        def states():
            return [league.state_of(job) for league, job in jobs]

        eventually(lambda: states() == ["running", "waiting", "waiting", "running"])
        vale.play(vale.pair(1)[0])
        eventually(lambda: vale.get("ratings/")["count"] == 2)
        for _, job in jobs[:2]:
            vale.send("POST", f"jobs/{job['id']}/cancel/")
        assert states() == ["running", "failed", "waiting", "running"]
    eventually(lambda: states() == ["failed", "failed", "done", "done"])

    services["jobs"].kill()
    eventually(lambda: install.get("/healthz")["queues_with_no_worker"] == ["long"])
    assert install.get("/healthz")["status"] == "degraded"


def test_the_released_workers_do_every_kind_of_work(install, redis, mail):
    vale = League(install, "vale")
    install.compose_up(RELEASED)
    played, late = vale.pair()
    vale.fall_behind_with(late)
    eventually(mail.has_a_caller)
    vale.play(played)
    job = vale.schedule()
    eventually(lambda: vale.state_of(job) == "done" and vale.get("ratings/")["count"] == 2)


def test_with_no_worker_the_queues_stay_bounded(install, redis):
    queues = Redis.from_url(redis.url)
    queues.flushall()
    work = f"""
from league import broker, tasks
from league.models import Job, League
from matador.celery import Beat, app
Job.objects.bulk_create(Job(league=league, kind="schedule") for league in League.objects.all())
for _ in range(3):
    tasks.sweep()
beat = Beat(app, schedule_filename="beat")
for _ in range({LONGEST_QUEUE + 5}):
    beat.apply_entry(beat.schedule["sweep"])
    broker.send(broker.Message(broker.Queue.CHORES, "back_up"))
"""
    install.output_of("shell", "-c", work)
    assert [queues.llen(queue) for queue in ("long", "tables", "chores")] == [2, LONGEST_QUEUE, LONGEST_QUEUE]


def test_serve_does_long_work_in_processes_that_die_with_it(install, mail):
    vale, server = League(install, "vale"), install.serve()
    played, late = vale.pair()
    vale.fall_behind_with(late)
    eventually(mail.has_a_caller)
    vale.play(played)
    job = vale.schedule()
    eventually(lambda: vale.state_of(job) == "done" and vale.get("ratings/")["count"] == 2)

    def others_alive():
        listed = subprocess.check_output(["ps", "-eo", "pgid=,pid=,stat="], text=True).splitlines()
        ours = str(server.child.pid)
        return [
            pid for group, pid, state in map(str.split, listed) if group == ours != pid and state[0] != "Z"
        ]

    assert len(others_alive()) >= 2
    server.child.kill()
    eventually(lambda: not others_alive())
