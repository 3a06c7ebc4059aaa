"""Work of several milliseconds on the event loop, which many callers may ask for at once."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Pacer:
    """One piece at a time, and after each a rest of twice its length, in which tables play."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    async def run(self, work: Callable[[], T]) -> T:
        await self._lock.acquire()
        began = time.thread_time()
        try:
            return work()
        finally:
            rest = 2 * (time.thread_time() - began)
            asyncio.get_running_loop().call_later(rest, self._lock.release)
