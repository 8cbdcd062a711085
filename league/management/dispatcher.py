"""How `serve` shares out its threads."""

from typing import Any

from waitress.task import ThreadedTaskDispatcher

from league.threads import WEB_THREADS


class Dispatcher(ThreadedTaskDispatcher):
    """Readers have threads of their own, which writers who are waiting for a lock cannot take."""

    def __init__(self) -> None:
        super().__init__()
        self.writers = ThreadedTaskDispatcher()
        for pool in (self, self.writers):
            pool.set_thread_count(WEB_THREADS)

    def add_task(self, task: Any) -> None:
        """It is given a connection, with the request that is next on it."""
        if getattr(task.requests[0], "command", "GET") in ("GET", "HEAD", "OPTIONS"):
            super().add_task(task)
        else:
            self.writers.add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        return self.writers.shutdown(cancel_pending, timeout) & super().shutdown(cancel_pending, timeout)
