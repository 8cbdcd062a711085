"""The background work of an install with no broker: the same sweep and tasks, started by this process."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from queue import Empty
from threading import Thread

from celery import current_app
from django.db import close_old_connections

from league import broker, tasks
from league.broker import Message, Queue
from league.helper_process import HelperProcess

logger = logging.getLogger(__name__)

# Of `serve`, for readers and again for writers. They share the GIL, so more would only slow one another.
WEB_THREADS = 3
# The GIL is shared out by thread, so tables need as many as the web server has, or they fall behind it.
IN_THREADS = {Queue.QUICK: WEB_THREADS, Queue.MAIL: 1, Queue.WEBHOOKS: 2}
# Work that would keep the GIL from the pages for seconds on end.
IN_PROCESSES = {Queue.LONG: 2, Queue.CHORES: 1}
IDLE_PROCESS_SECONDS = 120


def start() -> None:
    for counts, answer in ((IN_THREADS, _answer), (IN_PROCESSES, _answer_in_a_process)):
        for queue, count in counts.items():
            for _ in range(count):
                Thread(target=_for_ever, args=[partial(answer, queue)], name=queue, daemon=True).start()
    Thread(target=_for_ever, args=[_sweep], name="sweep", daemon=True).start()


def finish_due_work() -> None:
    """For a command, whose threads would not outlive it. With a broker, this only enqueues it."""
    tasks.sweep()
    for message in _waiting():
        _run(message)


def run_in_helper(message: Message) -> list[Message]:
    """Returns the work that this called for, as the helper has no threads of its own to do it."""
    _survive(partial(_run, message))
    return list(_waiting())


def _run(message: Message) -> None:
    current_app.tasks[message.task](*message.ids)


def _waiting() -> Iterator[Message]:
    """Until none is left, the most urgent first."""
    while queue := next((queue for queue in broker.waiting.values() if not queue.empty()), None):
        with suppress(Empty):
            yield queue.get_nowait()


def _answer(queue: Queue) -> None:
    message = broker.waiting[queue].get()
    close_old_connections()
    _run(message)


def _answer_in_a_process(queue: Queue) -> None:
    message = broker.waiting[queue].get()
    with HelperProcess(f"{__name__}.run_in_helper") as helper, suppress(Empty):
        while True:
            for following in helper.call(message):
                broker.send(following)
            message = broker.waiting[queue].get(timeout=IDLE_PROCESS_SECONDS)


def _sweep() -> None:
    _survive(tasks.sweep)
    time.sleep(broker.SWEEP_SECONDS)


def _for_ever(work: Callable[[], object]) -> None:
    while True:
        _survive(work)


def _survive(work: Callable[[], object]) -> None:
    try:
        close_old_connections()
        work()
    except Exception:
        logger.exception("Background work failed")
