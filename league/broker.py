"""Hands due work to a worker. The database records what is due, so a message that is lost only delays it."""

import logging
import time
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from functools import cache, partial
from queue import SimpleQueue
from typing import NamedTuple, cast

from celery import Celery
from django.conf import settings
from django.db import transaction
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 5
# Past this, a message is dropped: the sweep finds its work once a worker has emptied the queue.
LONGEST_QUEUE = 500
WORKER_MISSED_AFTER_SECONDS = 15


class Queue(StrEnum):
    """Work is sorted by who waits for it, and for how long."""

    QUICK = "tables"  # somebody waits, for a moment: tables and pairings
    LONG = "long"  # somebody watches a progress bar: schedules and imports
    CHORES = "chores"  # nobody waits: ratings and backups
    MAIL = "mail"  # another server may keep it waiting
    WEBHOOKS = "webhooks"  # and here, any server that a secretary names


class Message(NamedTuple):
    queue: Queue
    task: str
    ids: tuple[int, ...] = ()


# With no broker, messages wait here for this process's own threads.
waiting: dict[Queue, SimpleQueue[Message]] = {queue: SimpleQueue() for queue in Queue}

# When sending last failed. For a while after that nobody tries, and so nobody waits.
_broker_failed: dict[str, float] = {}


def enqueue(message: Message) -> None:
    """Send it once the transaction has committed."""
    transaction.on_commit(partial(send, message))


def send(message: Message) -> None:
    """A broker that is down is logged, and never fails the caller."""
    if not settings.REDIS_URL:
        waiting[message.queue].put(message)
        return
    if (silence := _broker_failed.get(settings.REDIS_URL)) and time.monotonic() < silence + SWEEP_SECONDS:
        return
    try:
        if length_of(message.queue) < LONGEST_QUEUE:
            publisher = _publisher(settings.REDIS_URL)
            publisher.send_task(message.task, args=message.ids, queue=message.queue.value, ignore_result=True)
    except Exception as error:  # kombu and redis raise many kinds between them
        _broker_failed[settings.REDIS_URL] = time.monotonic()
        logger.warning("Could not enqueue %s%s, so the sweep will: %s", message.task, message.ids, error)


def refill(due: Iterable[Message]) -> None:
    """For the sweep. A queue that is not empty is left alone, as it may hold these very messages."""
    with suppress(RedisError):
        room = {queue: 0 if length_of(queue) else LONGEST_QUEUE for queue in Queue}
        for message in due:
            if room[message.queue]:
                room[message.queue] -= 1
                send(message)


def length_of(queue: Queue) -> int:
    """Raises RedisError."""
    if not settings.REDIS_URL:
        return waiting[queue].qsize()
    return _redis(settings.REDIS_URL).llen(queue)


def announce_worker(queues: Iterable[str]) -> None:
    """A worker says this every few seconds, however busy it is."""
    with suppress(RedisError):
        for queue in queues:
            _redis(settings.REDIS_URL).set(_worker_key(queue), 1, ex=WORKER_MISSED_AFTER_SECONDS)


def queues_with_no_worker() -> list[Queue]:
    """Raises RedisError."""
    if not settings.REDIS_URL:
        return []
    heard = cast(list[bytes | None], _redis(settings.REDIS_URL).mget(map(_worker_key, Queue)))
    return [queue for queue, mark in zip(Queue, heard, strict=True) if not mark]


def _worker_key(queue: str) -> str:
    return f"matador:worker:{queue}"


@cache
def _redis(url: str) -> Redis:
    return Redis.from_url(url, socket_timeout=1, socket_connect_timeout=1, retry=None)


@cache
def _publisher(url: str) -> Celery:
    """Unlike a worker, which should keep trying, a request gives up on the broker within a second."""
    app = Celery(broker=url, set_as_current=False, fixups=[])
    app.conf.update(
        task_publish_retry=False,
        broker_transport_options={"max_retries": 0, "socket_timeout": 1, "socket_connect_timeout": 1},
    )
    return app
