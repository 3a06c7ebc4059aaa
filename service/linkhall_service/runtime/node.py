"""One node's runtime: its parts put together, started and stopped."""

from collections.abc import Callable

from linkhall_service.runtime.cache import Cache
from linkhall_service.runtime.groups import LiveGroups
from linkhall_service.runtime.matches import LiveMatches
from linkhall_service.runtime.news import News
from linkhall_service.runtime.presence import PresenceTracker
from linkhall_service.runtime.relisting import Relisting
from linkhall_service.runtime.scheduler import Scheduler
from linkhall_service.runtime.timing.outages import Outages
from linkhall_service.runtime.timing.timeline import Clock, Timeline
from linkhall_service.store import tables
from linkhall_service.store.store import Store

_SWEEP_SECONDS = 0.5
_EVICT_SECONDS = 1
_RELIST_SECONDS = 5
_LOOK_AHEAD_MS = 1_000
# Among several nodes, the last writer has set the timer. The others step in only if it is late.
_GRACE_MS = 250
_MOST_DUE = 5_000
# Streams sit out a database's restart. After this long, another node may serve them better.
_CUT_OFF_SECONDS = 10


class Node:
    """A node gets its store, time and randomness as arguments, so a test can replace them."""

    def __init__(
        self, store: Store, clock: Clock, random_bytes: Callable[[int], bytes], cache_seconds: float
    ) -> None:
        self.store = store
        self.clock = clock
        self.random_bytes = random_bytes
        self.closing = False  # whether streams and long polls must end
        # How long a job may rest that has found its table empty. Only another node fills it unseen.
        self.idle_seconds = 5 if store.shared else 86_400
        self.scheduler = Scheduler(clock.steady)
        self.timeline = Timeline(store, clock)
        self.outages = Outages(store, self.timeline)
        self.cache = Cache(self.timeline, clock, cache_seconds)
        self.presence = PresenceTracker(store, self.timeline, self.scheduler)
        self.groups = LiveGroups(store, clock, self.scheduler, self.cache)
        self.matches = LiveMatches(store, self.cache, self.timeline, self.outages, self.groups)
        self.news = News(store, clock, self.scheduler, self.cache, self.matches, self.groups)
        self.scheduler.every(_SWEEP_SECONDS, "mark alive", self.outages.mark_alive)
        self.scheduler.every(_SWEEP_SECONDS, "sweep", self._sweep)
        self.scheduler.every(_EVICT_SECONDS, "evict", self.cache.evict_idle)
        self.scheduler.every(_RELIST_SECONDS, "relist", Relisting(store).go_on)
        self._stopping = False
        self._failing_since: float | None = None
        self._purges: int | None = None

    def count_subscribers(self) -> int:
        of_groups = sum(len(feed.readers) for feed in self.groups.feeds())
        return of_groups + sum(len(slot.live.subscribers) for slot in self.cache)

    def start(self) -> None:
        """Call it on the event loop. A second call does nothing."""
        if not self.scheduler.is_started:
            self.news.listen()
            self.scheduler.start()

    def drain(self) -> None:
        """Ends every stream and long poll, so that the server can stop."""
        self._stopping = True
        self.store.database.prepare_to_stop()
        self._set_closing(True)

    def stop(self) -> None:
        self.scheduler.stop()
        self.matches.stop()
        for feed in self.groups.feeds():
            feed.stop()
        self.store.close()

    async def _sweep(self) -> None:
        """A node that is cut off from the store must not pass for a table where nobody moves."""
        began = self.clock.steady()
        try:
            await self._find_work()
        except Exception:
            self._failing_since = self._failing_since or began
            self._set_closing(self.clock.steady() - self._failing_since > _CUT_OFF_SECONDS)
            raise
        self._failing_since = None
        self._set_closing(False)

    async def _find_work(self) -> None:
        """Finds what no request and no timer here will: purges, and deadlines that nobody holds."""
        await self.timeline.sync()
        until = self.timeline.now() + (-_GRACE_MS if self.store.shared else _LOOK_AHEAD_MS)
        due, purges = await self.store.query(
            lambda cursor: (tables.due(cursor, until, _MOST_DUE), tables.purges(cursor))
        )
        if purges != self._purges:
            self._purges = purges
            self.news.take(None)
        self.matches.catch_up_for_subscribers()
        self.matches.timers.set_missing(due)

    def _set_closing(self, closing: bool) -> None:
        self.closing = closing or self._stopping
        if self.closing:
            for slot in self.cache:
                slot.live.subscribers.wake_all()
            for feed in self.groups.feeds():
                feed.readers.wake_all()
