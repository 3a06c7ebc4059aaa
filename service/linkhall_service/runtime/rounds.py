"""A job that is done again and again."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf

import structlog

from linkhall_service.runtime.timing.clock import Clock
from linkhall_service.store.errors import Unavailable, UnreadableData

GAP_SECONDS = 0.5
_PATIENCE_SECONDS = 2

log = structlog.get_logger()


class Rounds:
    def __init__(self, name: str, job: Callable[[], Awaitable[None]], clock: Clock) -> None:
        self._name = name
        self._job = job
        self._steady = clock.steady
        self._last_began = -inf  # the last round that succeeded
        self._hurried = asyncio.Event()
        self._ended = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def hurry(self) -> None:
        self._hurried.set()

    async def wait(self, seconds: float) -> None:
        """For a round that began at most so long ago, but not for ever."""
        oldest = self._steady() - seconds
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while self._last_began < oldest:
                    await self._ended.wait()

    def stop(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        failing = False
        while True:
            self._hurried.clear()
            began = self._steady()
            try:
                await self._job()
            except Exception as error:  # whatever it is, the rounds must go on
                if not failing:
                    self._report(error)
                failing = True
            else:
                failing, self._last_began = False, began
                self._ended.set()
                self._ended.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(GAP_SECONDS):
                    await self._hurried.wait()

    def _report(self, error: Exception) -> None:
        if isinstance(error, Unavailable):
            report = log.error if isinstance(error, UnreadableData) else log.warning
            report("job_delayed", job=self._name, cause=str(error))
        else:
            log.error("job_failed", job=self._name, exc_info=error)
