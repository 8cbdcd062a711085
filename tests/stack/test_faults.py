"""Things go wrong while several clients send results. What is killed is restarted, as Docker would."""

import csv
import io
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPException
from itertools import count, permutations
from threading import Event

import psycopg
import pytest
import redis

from tests.processes import Install, Postgres, Redis, eventually

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("faults")]

CLIENTS = 4
TEAMS = ["Anchor", "Bell", "Crown", "Drum", "Eagle"]
LEAGUES = count(1)


class MatchNight:
    """A new league whose matches are sent, and then corrected over and over, until it is told to stop."""

    def __init__(self, install):
        self.install, self.slug = install, f"night-{next(LEAGUES)}"
        self.api = f"/api/v1/leagues/{self.slug}"
        self.write_file(dict.fromkeys(permutations(TEAMS, 2), ("", "")))
        install.output_of("import", "results.csv", "--league", self.slug)
        self.token = install.output_of("token", self.slug).strip()
        self.fixtures = install.get(f"{self.api}/fixtures/")["results"]
        self.competition = self.fixtures[0]["competition"]
        self.acknowledged = {fixture["id"]: [] for fixture in self.fixtures}
        self.answers, self.stop = [], Event()

    def write_file(self, scores):
        rows = [
            ("home", "away", "home_score", "away_score"),
            *((*sides, *score) for sides, score in scores.items()),
        ]
        (self.install.folder / "results.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))

    def ask(self, *request):
        """The status, or None if nothing was listening."""
        began = time.monotonic()
        try:
            status, _ = self.install.fetch(*request)
        except (ConnectionError, HTTPException):
            return None
        self.answers.append((status, time.monotonic() - began))
        return status

    def send(self, own):
        for turn in count():
            sent = self.acknowledged[own[turn % len(own)]]
            score = (len(sent), turn % 7)
            body = {"revision": len(sent), "home_score": score[0], "away_score": score[1]}
            path = f"{self.api}/fixtures/{own[turn % len(own)]}/result/"
            # As a phone does: the same card again, until it is acknowledged.
            eventually(lambda path=path, body=body: self.ask("PUT", path, body, self.token) == 200)
            sent.append(score)
            if self.stop.wait(0.05):
                return

    def read(self):
        while not self.stop.wait(0.1):
            self.ask("GET", f"/leagues/{self.slug}/competitions/{self.competition}/")

    def more_results(self):
        def total():
            return sum(map(len, self.acknowledged.values()))

        enough = total() + len(self.fixtures)
        eventually(lambda: total() >= enough)

    def goes_through(self, fault):
        ids = list(self.acknowledged)
        with ThreadPoolExecutor(CLIENTS + 1) as pool:
            clients = [pool.submit(self.send, ids[n::CLIENTS]) for n in range(CLIENTS)] + [
                pool.submit(self.read)
            ]
            try:
                self.more_results()
                fault()
                self.more_results()
            finally:
                self.stop.set()
        for client in clients:
            client.result()

    def check(self):
        assert {status for status, _ in self.answers} <= {200, 503}
        assert max(seconds for _, seconds in self.answers) < 15  # a hang, not a benchmark
        for pk, sent in self.acknowledged.items():
            stored = self.install.get(f"{self.api}/fixtures/{pk}/revisions/", self.token)["revisions"]
            assert [(result["home_score"], result["away_score"]) for result in stored] == sent

        path = f"{self.api}/competitions/{self.competition}/standings/"
        rows = eventually(lambda: not (table := self.install.get(path))["stale"] and table["rows"])
        last = {
            (f["home"]["name"], f["away"]["name"]): self.acknowledged[f["id"]][-1:] for f in self.fixtures
        }
        self.write_file({sides: scores[0] for sides, scores in last.items() if scores})
        from_nothing = csv.DictReader(
            io.StringIO(self.install.output_of("table", "results.csv", "--format", "csv"))
        )
        columns = ("position", "played", "for", "against", "points")
        assert [(row["team"]["name"], *(str(row[c]) for c in columns)) for row in rows] == [
            (row["team"], *(row[c] for c in columns)) for row in from_nothing
        ]


class Stack:
    def __init__(self, folder, leaving):
        self.postgres = Postgres()
        leaving.callback(self.postgres.kill)
        self.redis = Redis()
        leaving.callback(self.redis.kill)
        self.install = Install(
            folder, DATABASE_URL=self.postgres.url, REDIS_URL=self.redis.url, MATADOR_RATE_LIMIT="0"
        )
        leaving.callback(self.install.kill)
        self.services = self.install.compose_up()


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with ExitStack() as leaving:
        yield Stack(tmp_path_factory.mktemp("stack"), leaving)


def kill_and_start(process):
    process.kill()
    time.sleep(1)
    process.start()


def kill_the_worker_in_mid_task(stack, night):
    """Only a rebuild reads adjustments, so locking their table holds a worker in the middle of one."""
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'league_adjustment'::regclass"
    with closing(psycopg.connect(stack.postgres.url)) as database:
        database.execute("LOCK TABLE league_adjustment")
        eventually(lambda: database.execute(waiting).fetchall())
        stack.services["worker"].kill()
    night.more_results()
    stack.services["worker"].start()


def stop_redis(stack, night):
    stack.redis.kill()
    night.more_results()
    assert stack.install.get("/healthz")["broker"] == "down"
    stack.redis.start()


def freeze_redis(stack, night):
    stack.redis.signal(signal.SIGSTOP)
    try:
        night.more_results()
        assert stack.install.get("/healthz")["status"] == "degraded"
    finally:
        stack.redis.signal(signal.SIGCONT)


def flush_redis(stack, night):
    for _ in range(10):
        redis.Redis.from_url(stack.redis.url).flushall()
        time.sleep(0.1)


def restart_postgres(stack, night):
    stack.postgres.control("stop", "-m", "immediate")
    try:
        assert night.ask("GET", "/healthz") == night.ask("GET", f"/leagues/{night.slug}/") == 503
        time.sleep(1)
    finally:
        stack.postgres.control("start")


def kill_the_web_process(stack, night):
    kill_and_start(stack.services["web"])


@pytest.mark.parametrize(
    "fault",
    [
        kill_the_worker_in_mid_task,
        stop_redis,
        freeze_redis,
        flush_redis,
        restart_postgres,
        kill_the_web_process,
    ],
)
def test_the_full_stack_survives(stack, fault):
    night = MatchNight(stack.install)
    night.goes_through(lambda: fault(stack, night))
    night.check()


def test_matador_serve_on_sqlite_survives_being_killed(tmp_path, started):
    install = started(Install(tmp_path, MATADOR_RATE_LIMIT="0"))
    server, night = install.serve(), MatchNight(install)
    night.goes_through(lambda: kill_and_start(server))
    night.check()


def test_no_log_holds_a_token(stack):
    night = MatchNight(stack.install)
    night.ask("GET", f"/join/{night.token}/")
    night.ask("PUT", f"{night.api}/fixtures/0/result/?token={night.token}", {}, night.token)
    assert all(night.token not in service.output for service in stack.services.values())
