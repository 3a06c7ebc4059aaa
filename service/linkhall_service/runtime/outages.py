"""Time in which no server ran, which is not charged to the players."""

import asyncio

from linkhall_domain.engine.match import Match
from linkhall_service.runtime.clock import Clock
from linkhall_service.store.interface import Store
from linkhall_service.store.rows import Outage

# Less than `tables.OUTAGE_MS`, so no outage can be recorded that a node within it has missed.
_FRESH_MS = 1_000
_WORTH_AN_EVENT_MS = 1_000


class Outages:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._now = clock.now
        self._store = store
        self._known: list[Outage] = []
        self._marked_at = 0
        self._marking: asyncio.Task[None] | None = None

    def are_known(self, now: int) -> bool:
        return now - self._marked_at < _FRESH_MS

    async def learn(self) -> None:
        """A mark that was under way may itself have waited through an outage, so it takes two."""
        for _ in range(2):
            if not self.are_known(self._now()):
                await self.mark_alive()

    async def mark_alive(self) -> None:
        """Tell the store that this node runs, and learn of any outage. Callers share one write."""
        if self._marking is None or self._marking.done():
            self._marking = asyncio.create_task(self._mark())
        await asyncio.shield(self._marking)

    async def _mark(self) -> None:
        known_until = self._known[-1].ended if self._known else 0
        now = self._now()
        self._known += await self._store.mark_alive(now, known_until)
        self._marked_at = now

    def owed_to(self, match: Match, now: int) -> int:
        """The milliseconds of outage since a match's last event."""
        owed = 0
        for outage in reversed(self._known):
            if outage.ended <= match.at:
                break
            owed += max(0, min(outage.ended, now) - max(outage.began, match.at))
        return owed if owed >= _WORTH_AN_EVENT_MS else 0
