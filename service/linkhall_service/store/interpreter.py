"""Threads share one interpreter, so one with much to compute must hand it back often."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

_WORK_SECONDS = 0.0002
_REST_SECONDS = 0.0006
_USUAL_SWITCH_SECONDS = sys.getswitchinterval()

_long_jobs = 0


@contextmanager
def switching_often() -> Iterator[None]:
    """Enter it on the event loop, around the wait for a thread that computes.

    Otherwise a move would wait 5 ms each time that it needs the interpreter.
    """
    global _long_jobs
    _long_jobs += 1
    sys.setswitchinterval(_WORK_SECONDS)
    try:
        yield
    finally:
        _long_jobs -= 1
        if not _long_jobs:
            sys.setswitchinterval(_USUAL_SWITCH_SECONDS)


def paced(items: Iterable[T], check: Callable[[], None] = lambda: None) -> Iterator[T]:
    """Rest for three quarters of the time. `check` may end the work, by raising."""
    rest_at = time.perf_counter() + _WORK_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > rest_at:
            check()
            time.sleep(_REST_SECONDS)
            rest_at = time.perf_counter() + _WORK_SECONDS
