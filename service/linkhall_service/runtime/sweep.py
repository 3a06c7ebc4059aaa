"""A node's rounds, twice a second: mark it alive, find deadlines, and let idle matches go."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

from linkhall_service.runtime.cache import Cache
from linkhall_service.runtime.follower import Follower
from linkhall_service.runtime.timing.clock import Clock
from linkhall_service.runtime.timing.outages import Outages
from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.runtime.timing.timers import Timers
from linkhall_service.store.errors import Unavailable
from linkhall_service.store.interface import Store

_ROUND_SECONDS = 0.5
_LOOK_AHEAD_MS = 1_000
# Among several nodes, the last writer has set the timer. The others step in only if it is late.
_GRACE_MS = 250
_MOST_DUE = 5_000
# Streams sit out a database's restart. After this long, another node may serve them better.
_CUT_OFF_SECONDS = 10
_EVICT_SECONDS = 1

log = structlog.get_logger()


class Sweep:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        timeline: Timeline,
        outages: Outages,
        timers: Timers,
        cache: Cache,
        follower: Follower,
        set_cut_off: Callable[[bool], None],
    ) -> None:
        self._store = store
        self._clock = clock
        self._timeline = timeline
        self._outages = outages
        self._timers = timers
        self._cache = cache
        self._follower = follower
        self._set_cut_off = set_cut_off
        self._failing_since: dict[str, float] = {}
        self._purges: int | None = None

    @property
    def store_answers(self) -> bool:
        return not self._failing_since

    async def run(self) -> None:
        # Apart, since reads go on while writes wait, as they do during a purge.
        await asyncio.gather(
            self._repeat("write", self._outages.mark_alive),
            self._repeat("read", self._look),
            self._evict(),
        )

    async def _repeat(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        failing = self._failing_since
        while True:
            began = self._clock.steady()
            try:
                await job()
            except Exception as error:  # whatever it is, the rounds must go on
                if not failing and isinstance(error, Unavailable):
                    log.error("store_unavailable", cause=str(error))
                elif name not in failing and not isinstance(error, Unavailable):
                    log.exception("sweep_failed")
                failing.setdefault(name, began)
            else:
                if failing.pop(name, None) is not None and not failing:
                    log.info("store_available")
            now = self._clock.steady()
            self._set_cut_off(now - failing.get("read", now) > _CUT_OFF_SECONDS)
            await asyncio.sleep(_ROUND_SECONDS)

    async def _look(self) -> None:
        await self._timeline.sync()
        until = self._timeline.now() + (-_GRACE_MS if self._store.shared else _LOOK_AHEAD_MS)
        due, purges = await self._store.due_and_purges(until, _MOST_DUE)
        if purges != self._purges:
            self._purges = purges
            self._follower.on_change(None)
        self._follower.resume()
        self._timers.set_missing(due)

    async def _evict(self) -> None:
        while True:
            await asyncio.sleep(_EVICT_SECONDS)
            self._cache.evict_idle()
