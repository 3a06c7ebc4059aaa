"""An event loop that never waits: when nothing is ready, its clock leaps to the next timer."""

import asyncio
from contextvars import ContextVar

# The tasks of the process that is running, so that a crash can end them all.
TASKS = ContextVar("tasks", default=None)


class VirtualLoop(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self._now = 0.0
        self._selector = self

    def time(self):
        return self._now

    def select(self, timeout):
        if timeout is None:
            raise RuntimeError("every task waits, and no timer runs")
        self._now += timeout
        return []

    def create_task(self, coro, **options):
        task = super().create_task(coro, **options)
        context = options.get("context")
        if (tasks := context.get(TASKS) if context else TASKS.get()) is not None:
            tasks[task] = None
            task.add_done_callback(tasks.pop)
        return task

    def _process_events(self, events):
        """It has no sockets."""

    def _write_to_self(self):
        """No other thread wakes it."""
