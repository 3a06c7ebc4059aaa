"""A queue in which one address cannot keep the others waiting."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from linkhall_service.budget.budget import BUDGET, Budget


class FairQueue:
    """Hands out a few slots. Addresses are served in rotation, and none holds more than one."""

    def __init__(self, slots: int) -> None:
        self._slots = asyncio.Semaphore(slots)
        self._locks: WeakValueDictionary[Budget, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        """Raises OverBudget if the address has too many jobs in the queues."""
        budget = BUDGET.get()
        budget.enqueue()
        try:
            lock = self._locks.setdefault(budget, asyncio.Lock())
            # Both are first come, first served, and only an address's oldest job passes its lock.
            async with lock, self._slots:
                yield
        finally:
            budget.queued -= 1
