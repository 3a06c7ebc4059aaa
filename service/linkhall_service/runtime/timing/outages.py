"""Time in which no server ran, or which the clock jumped. It is not charged to the players."""

import asyncio

from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.store import tables
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.rows import Outage
from linkhall_service.store.store import Store

# Less than `tables.OUTAGE_MS`, so no outage can be recorded that a node within it has missed.
_FRESH_MS = 1_000
_WORTH_AN_EVENT_MS = 1_000


class Outages:
    def __init__(self, store: Store, timeline: Timeline) -> None:
        self._timeline = timeline
        self._store = store
        self._known: list[Outage] = []
        self._marked_at = 0
        self._marking: asyncio.Task[None] | None = None

    def are_known(self) -> bool:
        return self._timeline.now() - self._marked_at < _FRESH_MS

    async def learn(self) -> None:
        """A mark that was under way may itself have waited through an outage, so it takes two."""
        for _ in range(2):
            if not self.are_known():
                await self.mark_alive()

    async def mark_alive(self) -> None:
        """Tells the store that this node runs, and learns of outages. Callers share one write."""
        if self._marking is None or self._marking.done():
            self._marking = asyncio.create_task(self._mark())
        await asyncio.shield(self._marking)

    async def _mark(self) -> None:
        known_until = self._known[-1].ended if self._known else 0
        now, ahead = self._timeline.now(), self._timeline.ahead > 0
        # Not through `transact`: a mark that queued behind many uploads would pass for an outage.
        mark = self._store.write_job(tables.mark_alive, now, known_until, ahead=ahead)
        self._known += await self._store.threads.write(mark)
        self._marked_at = now

    def owed_to(self, stored: StoredMatch, now: int, lag: int) -> int:
        """The milliseconds of outage since a match's last event, given its present time and lag."""
        since, until = stored.match.at + stored.lag, now + lag
        owed = stored.lag - lag  # by which its dates leap to catch up with the clock
        for outage in reversed(self._known):
            if outage.ended <= since:
                break
            owed += max(0, min(outage.ended, until) - max(outage.began, since))
        owed = min(owed, now - stored.match.at)
        return owed if owed >= _WORTH_AN_EVENT_MS else 0
