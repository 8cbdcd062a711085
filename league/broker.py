"""Hands due work to a worker. The database records what is due, so a message that is lost only delays it."""

import logging
import time
from functools import cache, partial
from queue import SimpleQueue

from celery import Celery
from django.conf import settings
from django.db import transaction
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 5

# Two queues, so that a table never waits behind a long job.
QUICK, LONG = QUEUES = ("tables", "jobs")

# With no broker, tasks wait here for this process's own threads.
waiting: dict[str, SimpleQueue[tuple[str, int]]] = {queue: SimpleQueue() for queue in QUEUES}

# When a enqueue last failed. For a while after that nobody tries, and so nobody waits.
_broker_failed: dict[str, float] = {}


def enqueue(task: str, row_id: int, *, queue: str = QUICK) -> None:
    """Once the transaction has committed. A broker that is down is logged, and never fails the write."""
    transaction.on_commit(partial(_send, task, row_id, queue))


def _send(task: str, row_id: int, queue: str) -> None:
    if not settings.REDIS_URL:
        waiting[queue].put((task, row_id))
        return
    if (silence := _broker_failed.get(settings.REDIS_URL)) and time.monotonic() < silence + SWEEP_SECONDS:
        return
    try:
        _publisher(settings.REDIS_URL).send_task(task, args=[row_id], queue=queue, ignore_result=True)
    except Exception as error:  # kombu and redis raise many kinds between them
        _broker_failed[settings.REDIS_URL] = time.monotonic()
        logger.warning("Could not enqueue for %s(%s), so the sweep will do it: %s", task, row_id, error)


def broker_state() -> str:
    if not settings.REDIS_URL:
        return "none"
    try:
        with Redis.from_url(
            settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1, retry=None
        ) as redis:
            redis.ping()
    except RedisError:
        return "down"
    return "ok"


@cache
def _publisher(url: str) -> Celery:
    """Unlike a worker, which should keep trying, a request gives up on the broker within a second."""
    app = Celery(broker=url, set_as_current=False, fixups=[])
    app.conf.update(
        task_publish_retry=False,
        broker_transport_options={"max_retries": 0, "socket_timeout": 1, "socket_connect_timeout": 1},
    )
    return app
