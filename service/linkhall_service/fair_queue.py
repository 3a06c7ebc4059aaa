"""A queue in which one client cannot keep the others waiting."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar

# The address of the client whose request is being served. It is empty for the node's own work.
ADDRESS: ContextVar[str] = ContextVar("address", default="")


class FairQueue:
    """Hands out a few slots. Addresses are served in rotation, and none holds more than one."""

    def __init__(self, slots: int) -> None:
        self._slots = asyncio.Semaphore(slots)
        self._locks: dict[str, asyncio.Lock] = {}
        self._counts: Counter[str] = Counter()

    def own_length(self) -> int:
        """How many of this address's jobs wait or run."""
        return self._counts[ADDRESS.get()]

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        address = ADDRESS.get()
        lock = self._locks.setdefault(address, asyncio.Lock())
        self._counts[address] += 1
        try:
            # Both are first come, first served, and only an address's oldest job passes its lock.
            async with lock, self._slots:
                yield
        finally:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address], self._locks[address]
