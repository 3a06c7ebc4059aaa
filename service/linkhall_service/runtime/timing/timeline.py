"""The nodes' time, which follows the clock but never goes back, and each match's time on it."""

from collections.abc import Callable

from msgspec import Struct

from linkhall_service.store import tables
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.store import Store

# Clocks and nodes may differ by this much. The time then stands still for as long, at worst.
_TOLERANCE_MS = 1_000


class Clock(Struct, frozen=True):
    """The time as a node is given it. Waits go by the event loop, which can be replaced as well."""

    now: Callable[[], int]  # the date in milliseconds, on which all nodes agree; it may jump
    steady: Callable[[], float]  # seconds that only go forward, for how long something took


class Timeline:
    """Outages, timers and the times in a match's row are counted on it.

    When the clock is set back, it runs on, and so is ahead. A match that is opened then takes the
    clock's dates all the same: its `lag` says how far it is behind the timeline.
    """

    def __init__(self, store: Store, clock: Clock) -> None:
        self.ahead = 0  # of the clock, as of the last reading
        self.steady = clock.steady
        self._store = store
        self._clock = clock
        self._date, self._steady = clock.now(), clock.steady()
        self.latest = 0  # the last reading, which every request and every sweep renews
        self._synced = False

    def now(self) -> int:
        # In this order, a process that is stopped between the two gains no lasting lead.
        date, steady = self._clock.now(), self._clock.steady()
        jump = date - self._date - (steady - self._steady) * 1000
        self._date, self._steady = date, steady
        if abs(jump) > _TOLERANCE_MS:  # one forward first uses up the lead; the rest is an outage
            ahead = round(self.ahead - jump)
            self.ahead = ahead if ahead > _TOLERANCE_MS else 0
        if date + self.ahead > self.latest:
            self.latest = date + self.ahead
        return self.latest

    def of_match(self, stored: StoredMatch, now: int | None = None) -> tuple[int, int]:
        """A match's time and its lag, which shrinks if the clock has overtaken the match."""
        now, lag = now or self.now(), stored.lag
        if lag - self.ahead > _TOLERANCE_MS:
            lag = self.ahead
        return stored.match.now(now - lag), lag

    async def of_new_match(self) -> tuple[int, int]:
        await self.sync_once()
        return self.now() - self.ahead, self.ahead

    def reach(self, stored_time: int) -> None:
        """A time that some node has stored cannot lie in the future."""
        if stored_time - self.now() > _TOLERANCE_MS:
            self.ahead = stored_time - self._date

    async def sync(self) -> None:
        """Keeps up with the other nodes, and with the time before a restart."""
        self.reach(await self._store.query(tables.alive_at))
        self._synced = True

    async def sync_once(self) -> None:
        if not self._synced:
            await self.sync()
