"""Runs jobs in worker processes, which start when they are needed.

A thread would not do. It shares the interpreter with play, and a workbook of 2 KB can make its
reader ask for so much memory that the whole process is aborted.
"""

import asyncio
import pickle
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from mmap import PAGESIZE
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, TypeVar

from linkhall_service.application.workers import main
from linkhall_service.application.workers.main import Answer
from linkhall_service.refusals import stopping, worker_lost

T = TypeVar("T")
SendPart = Callable[[bytes], Awaitable[None]]

_IDLE_SECONDS = 30
_MOST_IDLE_BYTES = 80 * 2**20


class TooCostly(Exception):
    """A job took more time or memory than it may, or its worker died."""


class _Worker:
    """`exchange` blocks, so it runs on a thread. Killing the process ends that wait."""

    def __init__(self, most_memory: int) -> None:
        self.most_memory = most_memory
        # With -P, no file in the working folder can stand in for a module.
        command = [sys.executable, "-P", "-m", main.__name__, str(most_memory)]
        self.process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)

    def exchange(self, job: object = None) -> Answer:
        """Sends the job, if there is one, and waits for the next answer."""
        process = self.process
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            if job is not None:
                pickle.dump(job, process.stdin)
                process.stdin.flush()
            answer: Answer = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            # These two signals go to all of a server's processes, and say nothing of the job.
            if process.wait() in (-signal.SIGINT, -signal.SIGTERM):
                raise stopping() from None
            return "too_costly", None
        return answer

    def wait_until_ready(self) -> None:
        """Waits for the worker's greeting, so that no job is blamed for a bad start."""
        if self.exchange() == ("result", "ready"):
            return
        if (status := self.process.wait()) < 0:
            raise worker_lost()
        raise RuntimeError(f"a worker ended with status {status} as it started")

    def is_large(self) -> bool:
        """Python seldom gives memory back to the system. Only Linux tells us how much it holds."""
        try:
            pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        except OSError:
            return False
        return int(pages) * PAGESIZE > _MOST_IDLE_BYTES

    def stop(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


class WorkerPool:
    """Keeps one small idle worker for a while. The callers' queue limits how many are busy."""

    def __init__(self) -> None:
        self._idle: _Worker | None = None
        self._expiry: asyncio.TimerHandle | None = None

    async def run(
        self, job: Callable[[], T], *, most_seconds: float | None = None, most_memory: int = 0
    ) -> T:
        """Runs a job that can be pickled. Cancelling this ends the job."""
        result: T = await self._run(job, None, most_seconds, most_memory)
        return result

    async def stream(self, job: Callable[[], Iterator[bytes]], send: SendPart) -> bytes:
        """Runs a job that yields bytes, and passes them to `send` in parts of about 1 MiB.

        It returns the rest, which is all of a small result. The job waits while `send` does.
        """
        rest: bytes = await self._run(job, send, None, 0)
        return rest

    async def _run(
        self, job: object, send: SendPart | None, most_seconds: float | None, most_memory: int
    ) -> Any:
        worker = self._take_idle(most_memory)
        try:
            if worker is None:
                worker = _Worker(most_memory)
                await asyncio.to_thread(worker.wait_until_ready)
            async with asyncio.timeout(most_seconds):
                answer = await asyncio.to_thread(worker.exchange, job)
                while answer[0] == "part":
                    assert send is not None
                    await send(answer[1])
                    answer = await asyncio.to_thread(worker.exchange)
        except BaseException as error:
            if worker is not None:
                worker.stop()
            raise TooCostly if isinstance(error, TimeoutError) else error from None
        if worker.is_large():
            worker.stop()
        else:
            self.close()
            self._idle = worker
            self._expiry = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.close)
        return _unpack(answer)

    def close(self) -> None:
        """Stops the idle worker."""
        worker, self._idle = self._idle, None
        if self._expiry is not None:
            self._expiry.cancel()
        if worker is not None:
            worker.stop()

    def _take_idle(self, most_memory: int) -> _Worker | None:
        worker = self._idle
        if (
            worker is not None
            and worker.most_memory == most_memory
            and worker.process.poll() is None
        ):
            self._idle = None
        else:
            worker = None
        self.close()
        return worker


def _unpack(answer: Answer) -> Any:
    match answer:
        case "result", result:
            return result
        case "error", (kind, args, attributes):
            error = kind.__new__(kind, *args)
            vars(error).update(attributes)
            raise error
        case "fault", traceback:
            raise RuntimeError(f"a job failed in a worker:\n{traceback}")
    raise TooCostly
