"""The threads that wait for the database, so that the event loop never does."""

import asyncio
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from linkhall_service.store.errors import Silent, Unavailable, UnreadableData

T = TypeVar("T")

_SLOW_SECONDS = 0.75
_WORK_SECONDS = 0.0002
_REST_SECONDS = 0.0006
_USUAL_SWITCH_SECONDS = sys.getswitchinterval()


class Threads:
    """The database's driver limits how long one call waits.

    When a call fails slowly, all that queued meanwhile fail with it, or the tenth in a queue would
    wait ten times as long.
    """

    def __init__(self) -> None:
        self.timeouts = 0
        self._stopped = False
        self._long_jobs = 0
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(4, "reader")
        # The past is replayed on one thread of its own, so that it cannot crowd out the present.
        self._replayer = ThreadPoolExecutor(1, "replayer")

    def write(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        return self._submit(self._writer, work)

    def read(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        return self._submit(self._readers, work)

    def read_long(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        return self._submit_long(self._readers, work)

    def replay(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        return self._submit_long(self._replayer, work)

    def give_up_after(self, timeouts: int) -> None:
        """For the end of any queue, with the count from when it was joined."""
        if self.timeouts != timeouts:
            raise Silent("the database did not answer those who came before")

    def paced(self, events: Iterable[T]) -> Iterator[T]:
        """Threads share one interpreter, so a long replay must hand it back often."""
        rest_at = time.perf_counter() + _WORK_SECONDS
        for event in events:
            yield event
            if time.perf_counter() > rest_at:
                if self._stopped:
                    raise Unavailable("the server is stopping")
                time.sleep(_REST_SECONDS)
                rest_at = time.perf_counter() + _WORK_SECONDS

    def stop(self) -> None:
        self._stopped = True
        for threads in (self._replayer, self._readers, self._writer):
            threads.shutdown(wait=False, cancel_futures=True)
        for threads in (self._replayer, self._readers, self._writer):
            threads.shutdown()

    def _submit(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> "asyncio.Future[T]":
        attempt = partial(self._attempt, work, self.timeouts)
        return asyncio.get_running_loop().run_in_executor(threads, attempt)

    def _attempt(self, work: Callable[[], T], timeouts: int) -> T:
        self.give_up_after(timeouts)
        began = time.monotonic()
        try:
            return work()
        except UnreadableData:
            raise
        except Unavailable as error:
            if time.monotonic() - began < _SLOW_SECONDS:
                raise Unavailable(str(error)) from error
            self.timeouts += 1
            raise Silent(str(error)) from error

    def _submit_long(
        self, threads: ThreadPoolExecutor, work: Callable[[], T]
    ) -> "asyncio.Future[T]":
        """Where `paced` cannot reach, a move would wait 5 ms each time it needs the interpreter."""

        def count(change: int) -> None:
            self._long_jobs += change
            sys.setswitchinterval(_WORK_SECONDS if self._long_jobs else _USUAL_SWITCH_SECONDS)

        count(+1)
        job = self._submit(threads, work)
        job.add_done_callback(lambda _: count(-1))
        return job
