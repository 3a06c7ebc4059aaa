"""The matches in memory. The store has everything, so any that nobody uses may go."""

from collections.abc import Callable, Iterator

from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.timing.timeline import Clock, Timeline

_KEEP_ENDED_SECONDS = 2
_MOST_IDLE_BYTES = 512 * 1024 * 1024


class Slot:
    """A match's place in the cache. A `with` block keeps the match there."""

    __slots__ = ("_release", "live", "used_at", "users", "weight")

    def __init__(self, live: LiveMatch, release: Callable[["Slot"], None]) -> None:
        self.live = live
        self.users = 0
        self.used_at = 0.0
        self.weight = 0  # 0 if it has not been weighed since it was used
        self._release = release

    def __enter__(self) -> LiveMatch:
        self.users += 1
        return self.live

    def __exit__(self, *_: object) -> None:
        self.users -= 1
        if not self.users:
            self._release(self)


class Cache:
    def __init__(self, timeline: Timeline, clock: Clock, seconds: float) -> None:
        self._timeline = timeline
        self._steady = clock.steady
        self._seconds = seconds
        self._slots: dict[str, Slot] = {}

    def __len__(self) -> int:
        return len(self._slots)

    def __iter__(self) -> Iterator[Slot]:
        return iter(list(self._slots.values()))

    def get(self, match_id: str) -> Slot | None:
        return self._slots.get(match_id)

    def use(self, match_id: str) -> Slot:
        """Write `with cache.use(match_id) as live`. The match may have yet to be loaded."""
        slot = self._slots.get(match_id)
        if slot is None:
            slot = self._slots[match_id] = Slot(LiveMatch(match_id, self._timeline), self._release)
        return slot

    async def evict_idle(self) -> None:
        """Drops those that nobody has used for long, and more if the rest take too much."""
        now, idle, weight = self._steady(), [], 0
        for slot in self:
            if slot.users:
                continue
            loaded = slot.live.loaded
            over = loaded is None or loaded.match.table.over
            if now - slot.used_at > (_KEEP_ENDED_SECONDS if over else self._seconds):
                del self._slots[slot.live.id]
            else:
                slot.weight = slot.weight or slot.live.weigh()
                weight += slot.weight
                idle.append(slot)
        if weight > _MOST_IDLE_BYTES:
            idle.sort(key=lambda slot: -slot.used_at)
        while weight > _MOST_IDLE_BYTES:
            oldest = idle.pop()
            weight -= oldest.weight
            del self._slots[oldest.live.id]

    def _release(self, slot: Slot) -> None:
        slot.used_at, slot.weight = self._steady(), 0
        if slot.live.loaded is None or not self._seconds:
            del self._slots[slot.live.id]
