"""The threads that wait for the database, so that the event loop never does."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Literal, TypeVar

from linkhall_service.store.errors import Silent, Unavailable, UnreadableData
from linkhall_service.store.interpreter import paced, switching_often

T = TypeVar("T")

# The kinds of job that anyone can ask for in bulk. Each has a queue of its own.
Kind = Literal[
    "load",
    "long load",
    "page",
    "past",
    "look-up",
    "presence",
    "upload",
    "computation",
    "feed",
    "standings",
]

_SLOW_SECONDS = 0.75
_LONGEST_QUEUE = 1_000


class _Queue:
    """It gives its thread one job at a time, so the queues that share a thread take turns."""

    def __init__(self, thread: ThreadPoolExecutor, *, limited: bool = True) -> None:
        self.thread = thread
        self.limited = limited
        self.length = 0
        self.lock = asyncio.Lock()


class Threads:
    """The database's driver limits how long one call waits.

    When a call fails slowly, all that queued meanwhile fail with it, or the tenth in a queue would
    wait ten times as long.
    """

    def __init__(self) -> None:
        self.timeouts = 0
        self._stopped = False
        self._export = threading.local()
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(3, "reader")
        # The past is read on one thread of its own, so that it cannot crowd out the present.
        self._replayer = ThreadPoolExecutor(1, "replayer")
        loader = ThreadPoolExecutor(1, "loader")
        # These two never call the database, so they need no connection.
        self._exporters = ThreadPoolExecutor(4, "exporter")
        computer = ThreadPoolExecutor(1, "computer")
        self._all = self._exporters, computer, self._replayer, loader, self._readers, self._writer
        self._queues: dict[Kind, _Queue] = {
            # A match has one load at a time, and after a restart all may need theirs.
            "load": _Queue(loader, limited=False),
            "long load": _Queue(self._replayer, limited=False),
            "page": _Queue(self._replayer),
            "past": _Queue(self._replayer),
            "look-up": _Queue(self._replayer),
            "presence": _Queue(self._replayer),
            "feed": _Queue(self._replayer),
            "standings": _Queue(self._replayer),
            "upload": _Queue(self._writer),
            "computation": _Queue(computer),
        }

    def write(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        return self._submit(self._writer, work, self.timeouts)

    def write_and_wait(self, work: Callable[[], T]) -> T:
        """Before the event loop runs. On the caller's thread it would take one more connection."""
        return self._writer.submit(work).result()

    def read(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        """For the small reads that a move may wait for."""
        return self._submit(self._readers, work, self.timeouts)

    async def in_turn(self, kind: Kind, work: Callable[[], T]) -> T:
        """Run a job after the others of its kind. Long work must come as many short jobs."""
        queue, timeouts = self._queues[kind], self.timeouts
        if queue.limited and queue.length >= _LONGEST_QUEUE:
            raise Unavailable(f"too many wait for their {kind}")
        queue.length += 1
        try:
            async with queue.lock:
                with switching_often():
                    return await self._submit(queue.thread, work, timeouts)
        finally:
            queue.length -= 1

    async def export(self, work: Callable[[], T]) -> T:
        """Run work that cannot be cut up. Once it is cancelled, it ends at its next rest."""
        unwanted = threading.Event()

        def run() -> T:
            self._export.unwanted = unwanted
            return work()

        try:
            with switching_often():
                return await asyncio.get_running_loop().run_in_executor(self._exporters, run)
        finally:
            unwanted.set()

    def read_for_export(self, work: Callable[[], T]) -> T:
        """Call it within the work of `export`."""
        self._check_wanted()
        return self._replayer.submit(self._attempt, work, self.timeouts).result()

    def paced(self, pieces: Iterable[T]) -> Iterator[T]:
        """Call it within the work of `export`."""
        return paced(pieces, self._check_wanted)

    def give_up_after(self, timeouts: int) -> None:
        """For the end of any queue, with the count from when it was joined."""
        if self.timeouts != timeouts:
            raise Silent("the database did not answer those who came before")

    def stop(self) -> None:
        self._stopped = True
        for threads in self._all:
            threads.shutdown(wait=False, cancel_futures=True)
        for threads in self._all:
            threads.shutdown()

    def _check_wanted(self) -> None:
        if self._stopped or self._export.unwanted.is_set():
            raise Unavailable("the export was called off")

    def _submit(
        self, threads: ThreadPoolExecutor, work: Callable[[], T], timeouts: int
    ) -> "asyncio.Future[T]":
        if self._stopped:
            raise Unavailable("the server is stopping")
        attempt = partial(self._attempt, work, timeouts)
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
