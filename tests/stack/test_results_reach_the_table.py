import pytest
from redis import Redis

from tests.processes import eventually

RESULTS = "home,away,home_score,away_score\nCrown,Bell,5,4\nBell,Crown,,\n"
API = "/api/v1/leagues/vale"


def load(install):
    """Returns a token, the path of the unplayed match's result, and the path of the table."""
    (install.folder / "results.csv").write_text(RESULTS)
    install.output_of("import", "results.csv", "--league", "vale")
    (fixture,) = install.get(f"{API}/fixtures/?played=false")["results"]
    token = install.output_of("token", "vale").strip()
    return (
        token,
        f"{API}/fixtures/{fixture['id']}/result/",
        f"{API}/competitions/{fixture['competition']}/standings/",
    )


def settled(install, path):
    table = eventually(lambda: not (table := install.get(path))["stale"] and table)
    return [(row["team"]["name"], row["points"], row["for"]) for row in table["rows"]]


@pytest.mark.slow
def test_with_no_broker_the_servers_own_threads_work_out_the_table(small_install):
    small_install.serve()
    token, result, table = load(small_install)
    assert small_install.get(table)["stale"] is False  # the import finished its own work

    status, _ = small_install.call("PUT", result, {"revision": 0, "home_score": 7, "away_score": 2}, token)

    assert status == 200
    assert settled(small_install, table) == [("Bell", 2, 11), ("Crown", 2, 7)]


@pytest.mark.slow
def test_a_celery_worker_works_out_the_table(full_install):
    full_install.serve()
    token, result, table = load(full_install)
    assert full_install.get(table)["stale"] is True  # nobody is there to do it yet
    full_install.start("celery", "-A", "matador.celery", "worker", "--concurrency=1")
    assert settled(full_install, table) == [("Crown", 2, 5), ("Bell", 0, 4)]

    status, _ = full_install.call("PUT", result, {"revision": 0, "home_score": 7, "away_score": 2}, token)

    assert status == 200
    assert settled(full_install, table) == [("Bell", 2, 11), ("Crown", 2, 7)]


@pytest.mark.slow
def test_beats_sweep_picks_up_a_task_that_the_broker_lost(full_install, redis):
    full_install.serve()
    _, _, table = load(full_install)
    Redis.from_url(redis.url).flushall()

    full_install.start("celery", "-A", "matador.celery", "worker", "--concurrency=1")
    full_install.start("celery", "-A", "matador.celery", "beat")

    assert settled(full_install, table) == [("Crown", 2, 5), ("Bell", 0, 4)]
