import gc
import os
from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
from django.core.cache import caches
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from hypothesis import settings

from league import broker
from league.management import new_database
from league.services import changes, patience
from league.services.background import heartbeat
from league.views import caching
from tests import build, strict_templates
from tests.processes import Postgres

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure():
    # Looking for garbage after every 700 new objects took a sixth of the time.
    gc.set_threshold(100_000)


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings):
    """The tests' database is made as a new install's is. Replaying the migrations has tests of its own."""

    def create(*_, **__):
        once.undo()
        new_database.create(MigrationExecutor(connection))

    once = pytest.MonkeyPatch()
    once.setattr("django.core.management.commands.migrate.Command.handle", create)


def pytest_sessionfinish(session):
    """In CI everything is installed, so a skip would hide something."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def _quiet_background(monkeypatch):
    # A heartbeat has a connection of its own, and would wait on the test's transaction.
    monkeypatch.setattr(heartbeat, "SECONDS", 600)
    yield
    for cache in caches.all():
        cache.clear()
    caching.store.clear()
    patience._given_up_at.clear()
    for queue in broker.waiting.values():
        while not queue.empty():
            queue.get()


@pytest.fixture
def in_week_one(monkeypatch):
    """It is noon on the day of the season's first matches."""
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 10, 1, 12, tzinfo=UTC))


@pytest.fixture
def secretary(db):
    """The secretary of the public league `vale`, as an Actor."""
    return build.league("vale")


@pytest.fixture
def league(secretary):
    return secretary.league


@pytest.fixture
def division(secretary):
    """Four teams, A to D, with their fixtures, nine games a match and 2 points for a win."""
    return build.division(secretary, "A", "B", "C", "D")


@pytest.fixture
def fixture(division):
    """A at home to B."""
    return build.match(division, "A", "B")


@pytest.fixture
def desk(client, secretary):
    """A browser in which the secretary is signed in."""
    client.force_login(secretary.user)
    return client


@pytest.fixture
def started():
    """Whatever is passed to it is killed after the test."""
    with ExitStack() as stack:

        def keep(thing):
            stack.callback(thing.kill)
            return thing

        yield keep


@pytest.fixture
def postgres(started):
    return started(Postgres())


@pytest.fixture(autouse=True)
def _every_change_has_a_sentence(monkeypatch):
    """A change that lacked some of its data would otherwise fail only when the log is read."""
    describe = changes.describe

    def described(*arguments, **data):
        change = describe(*arguments, **data)
        assert change.sentence
        return change

    monkeypatch.setattr(changes, "describe", described)


@pytest.fixture(autouse=True)
def _every_name_in_a_template_is_known(monkeypatch):
    faults = strict_templates.watch(monkeypatch)
    yield
    assert sorted(set(faults)) == []
