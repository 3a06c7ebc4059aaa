"""One node's runtime: its parts put together, started and stopped."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from linkhall_service.runtime.cache import Cache
from linkhall_service.runtime.follower import Follower
from linkhall_service.runtime.presence import PresenceTracker
from linkhall_service.runtime.runner import Runner
from linkhall_service.runtime.sweep import Sweep
from linkhall_service.runtime.timing.clock import Clock
from linkhall_service.runtime.timing.outages import Outages
from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.runtime.timing.timers import Timers
from linkhall_service.runtime.watchlist import Watchlist
from linkhall_service.store.interface import Store

if TYPE_CHECKING:
    from linkhall_service.runtime.groups import LiveGroups


class Node:
    """It meets the world only through its arguments, so a test can give it another world."""

    def __init__(
        self, store: Store, clock: Clock, random_bytes: Callable[[int], bytes], cache_seconds: float
    ) -> None:
        self.store = store
        self.clock = clock
        self.random_bytes = random_bytes
        self.closing = False  # whether streams and long polls must end
        self.cache = Cache(self._new_runner, clock, cache_seconds)
        self.timeline = Timeline(store, clock)
        self.timers = Timers(self.timeline, self._wake)
        self.presence = PresenceTracker(store, self.timeline)
        self._outages = Outages(store, self.timeline)
        self._follower = Follower(self.cache, self.timers)
        self.watchlist = Watchlist(store, clock, self.cache, self._follower.on_change)
        self.sweep = Sweep(
            store,
            clock,
            self.timeline,
            self._outages,
            self.timers,
            self.cache,
            self._follower,
            self._set_cut_off,
        )
        self._sweeping: asyncio.Task[None] | None = None
        self._stopping = False
        self._groups: LiveGroups | None = None

    @property
    def groups(self) -> "LiveGroups":
        """They begin with the first request that concerns a group."""
        if self._groups is None:
            from linkhall_service.runtime.groups import LiveGroups

            self._groups = LiveGroups(self.store, self.clock, self.cache)
            self._follower.for_groups = self._groups.on_change
            self.watchlist.of_groups = self._groups.being_read
        return self._groups

    def count_subscribers(self) -> int:
        of_groups = 0 if self._groups is None else len(self._groups.feeds())
        return of_groups + sum(len(slot.runner.live.subscribers) for slot in self.cache)

    def start(self) -> None:
        """Call it on the event loop. A second call does nothing."""
        if self._sweeping is None:
            self.store.listen(self._follower.on_change)
            self._sweeping = asyncio.create_task(self.sweep.run())

    def drain(self) -> None:
        """End every stream and long poll, so that the server can stop."""
        self._stopping = True
        self.store.hurry()
        self._set_cut_off(True)

    def stop(self) -> None:
        if self._sweeping is not None:
            self._sweeping.cancel()
        if self._groups is not None:
            self._groups.stop()
        self.timers.stop()
        self.presence.stop()
        self._follower.stop()
        self.watchlist.stop()
        self.store.close()

    def _new_runner(self, match_id: str) -> Runner:
        return Runner(
            match_id, self.store, self.timeline, self._outages, self.timers, self._on_doubt
        )

    def _on_doubt(self, match_id: str) -> None:
        self._follower.follow(match_id, in_doubt=True)

    async def _wake(self, match_id: str) -> None:
        """Fire whatever is due in a match, with or without anyone connected."""
        with self.cache.use(match_id) as runner:
            await runner.fire_due()
            self.timers.set(match_id, runner.live.due_at)

    def _set_cut_off(self, cut_off: bool) -> None:
        """A node that is cut off from the store must not pass for a table where nobody moves."""
        self.closing = cut_off or self._stopping
        if self.closing:
            for slot in self.cache:
                slot.runner.live.subscribers.wake_all()
            for feed in () if self._groups is None else self._groups.feeds():
                feed.wake()
