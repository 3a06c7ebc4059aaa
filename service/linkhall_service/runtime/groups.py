"""The groups that a node has met lately."""

from collections import deque
from collections.abc import Sequence
from typing import Protocol
from weakref import WeakValueDictionary

from linkhall_service.runtime.cache import Cache
from linkhall_service.runtime.rounds import Rounds
from linkhall_service.runtime.timing.clock import Clock
from linkhall_service.store.database import NEW_KEYS
from linkhall_service.store.groups.shapes import Keys
from linkhall_service.store.interface import Store

_KEPT = 1_000  # groups, beside those that a request or a stream holds
_STANDINGS_LAG_SECONDS = 1.5


class FeedReader(Protocol):
    def wake(self) -> None: ...

    def on_news(self) -> None:
        """The group's feed may have grown."""


class LiveGroup:
    """There is one for a group on a node, so whoever holds it sees the keys being replaced."""

    def __init__(self, group_id: str, keys: Keys) -> None:
        self.id = group_id
        self.keys = keys
        self.readers: list[FeedReader] = []


class LiveGroups:
    def __init__(self, store: Store, clock: Clock, matches: Cache) -> None:
        self._store = store
        self._matches = matches
        self._groups: WeakValueDictionary[str, LiveGroup] = WeakValueDictionary()
        self._kept: deque[LiveGroup] = deque(maxlen=_KEPT)
        self._doubted: dict[str, object] = {}  # whose keys may have changed, each with its news
        self._checks = Rounds("keys", self._check_doubted, clock)
        self._standings = Rounds("standings", store.groups.count_results, clock)

    async def find(self, group_id: str) -> LiveGroup | None:
        """Its keys know of every replacement that was acknowledged before the call."""
        group = self._groups.get(group_id)
        if group is None or self._store.shared or group_id in self._doubted:
            keys = await self._store.groups.keys(group_id, group.keys if group else None)
            return None if keys is None else self.take(group_id, keys)
        return group

    def take(self, group_id: str, keys: Keys) -> LiveGroup:
        """Of two answers of the store, the older may come last."""
        group = self._groups.get(group_id)
        if group is None:
            group = self._groups[group_id] = LiveGroup(group_id, keys)
            self._kept.append(group)
        elif keys.version > group.keys.version:
            group.keys = keys
            self._wake_streams(group)
        return group

    def doubt(self, group_id: str) -> None:
        """Its keys may have been replaced, and its streams may have to end."""
        if group_id in self._groups:
            self._doubted[group_id] = object()
            self._checks.hurry()

    def on_change(self, ids: Sequence[str] | None) -> None:
        if ids is None:
            ids = list(self._groups)
            ids += [NEW_KEYS + each for each in ids] if self._store.shared else []
        for each in ids:
            if each.startswith(NEW_KEYS):
                self.doubt(each.removeprefix(NEW_KEYS))
            elif (group := self._groups.get(each)) is not None:
                for reader in group.readers:
                    reader.on_news()

    async def wait_for_standings(self) -> None:
        """Until they are recent. A long recount is not waited for."""
        await self._standings.wait(_STANDINGS_LAG_SECONDS)

    def being_read(self) -> list[str]:
        return [group.id for group in self._groups.values() if group.readers]

    def feeds(self) -> list[FeedReader]:
        return [reader for group in self._groups.values() for reader in group.readers]

    def stop(self) -> None:
        self._checks.stop()
        self._standings.stop()

    async def _check_doubted(self) -> None:
        for group_id, news in list(self._doubted.items()):
            await self.find(group_id)
            if self._doubted[group_id] is news:
                del self._doubted[group_id]

    def _wake_streams(self, group: LiveGroup) -> None:
        """Each looks at its key again."""
        for reader in group.readers:
            reader.wake()
        for slot in self._matches:
            stored = slot.runner.live.loaded
            if stored and stored.membership and stored.membership.group == group.id:
                slot.runner.live.subscribers.wake_all()
