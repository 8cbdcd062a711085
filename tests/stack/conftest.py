import pytest

from tests.processes import Install, Redis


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
