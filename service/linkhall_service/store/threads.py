"""The threads that wait for the database, so that the event loop never does."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from linkhall_service.budget.fair_queue import FairQueue
from linkhall_service.store.errors import TimedOut, Unavailable, UnreadableData

T = TypeVar("T")

_READERS = 4
_SLOW_SECONDS = 0.75  # a call that fails after this long counts as timed out


class Threads:
    """One writer and a pool of readers.

    When a call times out, all that were queued meanwhile fail with it. Otherwise the tenth in a
    queue would wait ten times as long for its 503.
    """

    def __init__(self) -> None:
        self.timeouts = 0
        self.large_write: asyncio.Future[None] | None = None  # the writer's latest
        self._steps = FairQueue(slots=1)
        self._stopped = False
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(_READERS, "reader")

    def write(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        return self._submit(self._writer, work)

    def write_and_wait(self, work: Callable[[], T]) -> T:
        """Writes before the event loop runs. The caller's thread would need its own connection."""
        return self._writer.submit(work).result()

    def read(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        """Runs a small read that a move may be waiting for."""
        return self._submit(self._readers, work)

    async def step(self, work: Callable[[], T]) -> T:
        """Runs a few milliseconds of work that anyone can ask for in bulk.

        Threads share the interpreter with play, so only one step runs at a time. A large write
        takes as long as a step, and is often the result of one, so the next step waits for it.
        """
        timeouts = self.timeouts
        async with self._steps.slot():
            if self.large_write is not None and not self.large_write.done():
                await asyncio.wait([self.large_write])
            self.raise_if_timed_out(timeouts)
            return await self.read(work)

    def raise_if_timed_out(self, timeouts_before: int) -> None:
        """Call it at the end of any queue, with `timeouts` as it was when the wait began."""
        if self.timeouts != timeouts_before:
            raise TimedOut("the database did not answer those who came before")

    def stop(self) -> None:
        self._stopped = True
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown(cancel_futures=True)

    def _submit(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> "asyncio.Future[T]":
        if self._stopped:
            raise Unavailable("the server is stopping")
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(threads, self._attempt, work, self.timeouts)

    def _attempt(self, work: Callable[[], T], timeouts: int) -> T:
        self.raise_if_timed_out(timeouts)
        began = time.monotonic()
        try:
            return work()
        except UnreadableData:
            raise
        except Unavailable as error:
            if time.monotonic() - began < _SLOW_SECONDS:
                raise Unavailable(str(error)) from error
            self.timeouts += 1
            raise TimedOut(str(error)) from error
