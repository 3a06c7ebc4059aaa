"""The runners in memory. The store has everything, so any that nobody uses may go."""

from collections.abc import Callable, Iterator

from linkhall_service.runtime.runner import Runner
from linkhall_service.runtime.timing.clock import Clock

_KEEP_ENDED_SECONDS = 2
_MOST_IDLE_BYTES = 512 * 1024 * 1024


class Slot:
    """A runner's place in the cache. A `with` block keeps the runner there."""

    __slots__ = ("_release", "runner", "used_at", "users", "weight")

    def __init__(self, runner: Runner, release: Callable[["Slot"], None]) -> None:
        self.runner = runner
        self.users = 0
        self.used_at = 0.0
        self.weight = 0  # 0 if it has not been weighed since it was used
        self._release = release

    def __enter__(self) -> Runner:
        self.users += 1
        return self.runner

    def __exit__(self, *_: object) -> None:
        self.users -= 1
        if not self.users:
            self._release(self)


class Cache:
    def __init__(self, new_runner: Callable[[str], Runner], clock: Clock, seconds: float) -> None:
        self._new_runner = new_runner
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
        """Write `with cache.use(match_id) as runner`."""
        slot = self._slots.get(match_id)
        if slot is None:
            slot = self._slots[match_id] = Slot(self._new_runner(match_id), self._release)
        return slot

    def evict_idle(self) -> None:
        """Those that nobody has used for long, and the oldest of the rest if they take too much."""
        now, idle, weight = self._steady(), [], 0
        for slot in self:
            if slot.users:
                continue
            loaded = slot.runner.live.loaded
            over = loaded is None or loaded.match.table.over
            if now - slot.used_at > (_KEEP_ENDED_SECONDS if over else self._seconds):
                del self._slots[slot.runner.id]
            else:
                slot.weight = slot.weight or slot.runner.live.weigh()
                weight += slot.weight
                idle.append(slot)
        if weight > _MOST_IDLE_BYTES:
            idle.sort(key=lambda slot: -slot.used_at)
        while weight > _MOST_IDLE_BYTES:
            oldest = idle.pop()
            weight -= oldest.weight
            del self._slots[oldest.runner.id]

    def _release(self, slot: Slot) -> None:
        slot.used_at, slot.weight = self._steady(), 0
        if slot.runner.live.loaded is None or not self._seconds:
            del self._slots[slot.runner.id]
