from contextlib import ExitStack

import pytest

from tests.processes import Install, Postgres, Redis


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


@pytest.fixture
def redis(started):
    return started(Redis())


@pytest.fixture
def small_install(tmp_path, started):
    """SQLite, and no broker."""
    return started(Install(tmp_path))


@pytest.fixture
def full_install(tmp_path, started, postgres, redis):
    return started(Install(tmp_path, DATABASE_URL=postgres.url, REDIS_URL=redis.url))
