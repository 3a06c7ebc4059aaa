"""The matches in memory. The store has everything, so any that nobody uses may go."""

from collections.abc import Iterator

from linkhall_service.budget.budget import BUDGET, Budget, holds_too_much
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.timing.timeline import Clock, Timeline

_KEEP_ENDED_SECONDS = 2
_MOST_BYTES = 512 * 1024 * 1024


class Slot:
    """A match's place in the cache. A `with` block keeps the match there.

    Its memory is charged to one of the addresses that use it, or else to the last one that did.
    """

    __slots__ = ("_cache", "_payer", "live", "used_at", "users", "weight")

    def __init__(self, cache: "Cache", live: LiveMatch) -> None:
        self.live = live
        self.users: dict[Budget, int] = {}  # how many blocks each is in
        self.used_at = 0.0
        self.weight = 0
        self._cache = cache
        self._payer = BUDGET.get()

    def __enter__(self) -> LiveMatch:
        budget, users = BUDGET.get(), self.users
        if not users:
            self._payer.evictable.pop(self, None)
            self._charge_to(budget)
        users[budget] = users.get(budget, 0) + 1
        return self.live

    def __exit__(self, *_: object) -> None:
        budget, users = BUDGET.get(), self.users
        users[budget] -= 1
        if users[budget]:
            return
        del users[budget]
        if not users:
            self._release()
        elif budget is self._payer:
            self._charge_to(next(iter(users)))

    def weigh(self) -> bool:
        """Charges what the match takes now. Returns whether its payer's budget covers that."""
        weight = self.live.weigh()
        self._payer.held += weight - self.weight
        self.weight = weight
        return self._payer.make_room()

    def check_budget(self) -> None:
        """Raises OverBudget if the caller's address pays for this match, and cannot."""
        if not self.weigh() and self._payer is BUDGET.get():
            raise holds_too_much()

    def evict(self) -> None:
        self._payer.evictable.pop(self, None)
        self._payer.held -= self.weight
        self.weight = 0
        self._cache.slots.pop(self.live.id, None)

    def _charge_to(self, budget: Budget) -> None:
        self._payer.held -= self.weight
        budget.held += self.weight
        self._payer = budget

    def _release(self) -> None:
        if self.live.loaded is None or not self._cache.seconds:
            self.evict()
        else:
            self.used_at = self._cache.steady()
            self._payer.evictable[self] = None
            self.weigh()


class Cache:
    def __init__(self, timeline: Timeline, clock: Clock, seconds: float) -> None:
        self.slots: dict[str, Slot] = {}
        self.seconds = seconds
        self.steady = clock.steady
        self._timeline = timeline

    def __len__(self) -> int:
        return len(self.slots)

    def __iter__(self) -> Iterator[Slot]:
        return iter(list(self.slots.values()))

    def get(self, match_id: str) -> Slot | None:
        return self.slots.get(match_id)

    def use(self, match_id: str) -> Slot:
        """Write `with cache.use(match_id) as live`. The match may have yet to be loaded."""
        slot = self.slots.get(match_id)
        if slot is None:
            slot = self.slots[match_id] = Slot(self, LiveMatch(match_id, self._timeline))
        return slot

    async def evict_idle(self) -> None:
        """Drops those that nobody has used for long, and more while all together take too much."""
        for slot in self:
            if slot.users:
                slot.weigh()
        now, weight = self.steady(), sum(slot.weight for slot in self)
        for slot in sorted((slot for slot in self if not slot.users), key=lambda s: s.used_at):
            over = slot.live.loaded is None or slot.live.loaded.match.table.over
            keep_seconds = _KEEP_ENDED_SECONDS if over else self.seconds
            if weight > _MOST_BYTES or now - slot.used_at > keep_seconds:
                weight -= slot.weight
                slot.evict()
