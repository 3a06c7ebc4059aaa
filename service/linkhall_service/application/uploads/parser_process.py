"""Reads uploaded files in a child process, one at a time.

A thread would not do. It shares the interpreter with play, and a workbook of 2 KB can make its
reader ask for so much memory that the whole process is aborted.
"""

import asyncio
import pickle
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Timer
from typing import TypeVar

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.uploads import parser_main
from linkhall_service.application.uploads.parser_main import Outcome
from linkhall_service.refusals import stopping

T = TypeVar("T")

MOST_WAITING = 32
_IDLE_SECONDS = 30


class TooCostly(Exception):
    """The file took more time or memory than any deck or playset needs."""


class ParserProcess:
    """The child starts with the first file, and ends once none has come for a while."""

    def __init__(self) -> None:
        self.most_seconds: float = 20  # for one file
        self._thread = ThreadPoolExecutor(1, "parser")  # the only one that touches the child
        self._child: Popen[bytes] | None = None
        self._waiting = 0
        self._idle: asyncio.TimerHandle | None = None

    async def read(
        self, reader: Callable[..., T], body: bytes, media_type: str
    ) -> tuple[T, tuple[str, ...]]:
        """What `reader(body, media_type, warn=...)` returns, and its warnings."""
        if self._waiting >= MOST_WAITING:
            raise Refusal(
                "unavailable",
                say("Too many files are waiting to be read. Retry shortly."),
                reason="too_many_uploads",
            )
        loop = asyncio.get_running_loop()
        self._waiting += 1
        try:
            job = (reader, body, media_type)
            kind, value = await loop.run_in_executor(self._thread, self._ask, job)
        finally:
            self._waiting -= 1
            if self._idle is not None:
                self._idle.cancel()
            self._idle = loop.call_later(_IDLE_SECONDS, self._thread.submit, self._stop)
        match kind:
            case "refused":
                code, detail, reason = value
                raise Refusal(code, detail, reason=reason)
            case "too_costly":
                raise TooCostly
            case "failed":
                raise RuntimeError(f"the reader of uploads failed:\n{value}")
        result: tuple[T, tuple[str, ...]] = value
        return result

    def close(self) -> None:
        self._thread.submit(self._stop).result()

    def _ask(self, job: object) -> Outcome:
        child = self._running_child()
        assert child.stdin is not None
        assert child.stdout is not None
        watchdog = Timer(self.most_seconds, child.kill)
        watchdog.start()
        try:
            pickle.dump(job, child.stdin)
            child.stdin.flush()
            outcome: Outcome = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            # These two signals go to all of a server's processes, and say nothing of the file.
            if child.wait() in (-signal.SIGINT, -signal.SIGTERM):
                raise stopping() from None
            return "too_costly", None
        finally:
            watchdog.cancel()
        return outcome

    def _running_child(self) -> Popen[bytes]:
        if self._child is None or self._child.poll() is not None:
            self._stop()
            # With -P, no file in the working folder can stand in for a module.
            command = [sys.executable, "-P", "-m", parser_main.__name__]
            self._child = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
            assert self._child.stdout is not None
            pickle.load(self._child.stdout)  # so that a failure to start is blamed on no file
        return self._child

    def _stop(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            with suppress(OSError), child:
                child.kill()
