"""What this node wants the other nodes' news of: only what somebody here waits for."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import inf

from linkhall_service.runtime.cache import Cache
from linkhall_service.runtime.rounds import GAP_SECONDS, Rounds
from linkhall_service.runtime.timing.clock import Clock
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.database import NEW_KEYS, OnChange
from linkhall_service.store.errors import Unavailable
from linkhall_service.store.interface import Store


class Watchlist:
    """Its rounds also compare versions with the store, so a notice that is lost only delays."""

    def __init__(self, store: Store, clock: Clock, cache: Cache, on_change: OnChange) -> None:
        self.of_groups: Callable[[], Iterable[str]] = tuple
        self._store = store
        self._clock = clock
        self._cache = cache
        self._on_change = on_change
        self._versions: dict[str, int | None] = {}  # as the store last gave them
        self._compared_at = -inf
        self._rounds: Rounds | None = None

    def add_match(self, stored: StoredMatch) -> None:
        """It stays on the list for as long as it is in the cache."""
        self._add(_ids_of(stored))

    def add_group(self, group_id: str) -> None:
        """It stays on the list for as long as `of_groups` names it."""
        self._add((group_id, NEW_KEYS + group_id))

    def stop(self) -> None:
        if self._rounds is not None:
            self._rounds.stop()

    def _add(self, ids: Iterable[str]) -> None:
        if self._store.shared and (new := [each for each in ids if each not in self._versions]):
            self._versions |= dict.fromkeys(new)
            self._rounds = self._rounds or Rounds("watchlist", self._round, self._clock)
            self._rounds.hurry()

    async def _round(self) -> None:
        with suppress(Unavailable):  # the sweep reports it
            if (now := self._clock.steady()) - self._compared_at < GAP_SECONDS:
                await self._compare([each for each, seen in self._versions.items() if seen is None])
            elif self._versions:
                self._compared_at = now
                self._versions = {each: self._versions.get(each) for each in self._wanted()}
                await self._store.unfollow_all_but(list(self._versions))
                await self._compare(list(self._versions))

    def _wanted(self) -> Iterator[str]:
        for slot in self._cache:
            if slot.runner.id in self._versions and (stored := slot.runner.live.loaded):
                yield from _ids_of(stored)
        for group_id in self.of_groups():
            yield from (group_id, NEW_KEYS + group_id)

    async def _compare(self, ids: list[str]) -> None:
        if not ids:
            return
        latest = await self._store.follow(ids)
        changed = [each for each, version in latest.items() if self._is_news(each, version)]
        self._versions |= latest
        if changed:
            self._on_change(changed)

    def _is_news(self, followed: str, version: int) -> bool:
        if (slot := self._cache.get(followed)) is None:
            return version != self._versions[followed]
        return not 0 < version <= slot.runner.live.version  # a purged match has none above 0


def _ids_of(stored: StoredMatch) -> tuple[str, ...]:
    """A stream that a group's key has opened must end when that key is replaced."""
    if stored.membership is None:
        return (stored.id,)
    return stored.id, NEW_KEYS + stored.membership.group
