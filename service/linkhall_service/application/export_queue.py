"""The queue for what is made from a whole history: notes, `?at=` and the longest replies."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.store.interface import Store

_AT_ONCE = 2
_SHORT_EVENTS = 500
_MOST = 256
_MOST_FOR_A_MATCH = 64


class ExportQueue:
    """A match has one export at a time, and a short one never waits for another match's long."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._locks: dict[str, asyncio.Lock] = {}
        self._short = asyncio.Semaphore(_AT_ONCE)
        self._long = asyncio.Semaphore(_AT_ONCE)

    def __len__(self) -> int:
        return self._counts.total()

    @asynccontextmanager
    async def turn(self, store: Store, match_id: str, events: int) -> AsyncIterator[None]:
        if len(self) >= _MOST or self._counts[match_id] >= _MOST_FOR_A_MATCH:
            raise Refusal(
                "unavailable",
                say("Too many exports are waiting. Try again in a moment."),
                reason="too_many_exports",
            )
        timeouts, lock = store.timeouts, self._locks.setdefault(match_id, asyncio.Lock())
        self._counts[match_id] += 1
        try:
            async with lock, self._short if events <= _SHORT_EVENTS else self._long:
                store.give_up_after(timeouts)
                yield
        finally:
            self._counts[match_id] -= 1
            if not self._counts[match_id]:
                del self._counts[match_id], self._locks[match_id]
