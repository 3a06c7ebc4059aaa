"""The groups that a node has met lately."""

import asyncio
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from linkhall_service.runtime.cache import Cache
from linkhall_service.runtime.feed_tail import FeedTail
from linkhall_service.runtime.scheduler import Scheduler
from linkhall_service.runtime.seasons import Seasons
from linkhall_service.runtime.timing.timeline import Clock
from linkhall_service.store.aggregate import Membership
from linkhall_service.store.database import NEW_KEYS
from linkhall_service.store.groups import pages, standings
from linkhall_service.store.groups.shapes import ChangePage, Keys
from linkhall_service.store.store import Store

FEED_PAGE = 200
_KEPT = 1_000  # groups, beside those that a request or a stream holds
_JOB_SECONDS = 0.5
_RECOUNT_SECONDS = 5  # or sooner, whenever the log has been read
_STANDINGS_LAG_SECONDS = 1.5
_STANDINGS_WAIT_SECONDS = 2


class LiveGroup:
    """A group in memory. A node has only one, so whoever holds it sees the keys being replaced."""

    def __init__(self, group_id: str, keys: Keys, feed: FeedTail) -> None:
        self.id = group_id
        self.keys = keys
        self.feed = feed


class LiveGroups:
    def __init__(self, store: Store, clock: Clock, scheduler: Scheduler, matches: Cache) -> None:
        self.seasons = Seasons(store)
        self._store = store
        self._clock = clock
        self._matches = matches
        self._groups: WeakValueDictionary[str, LiveGroup] = WeakValueDictionary()
        self._kept: deque[LiveGroup] = deque(maxlen=_KEPT)
        self._stale_keys: dict[str, object] = {}  # by group, a mark that each new notice replaces
        self._key_checks = scheduler.every(_JOB_SECONDS, "keys", self._check_stale_keys)
        self._standings = scheduler.every(_JOB_SECONDS, "standings", self._read_log)
        self._recounts = scheduler.every(_RECOUNT_SECONDS, "recounts", self._recount)
        self._given_up: set[tuple[str, int]] = set()

    async def find(self, group_id: str) -> LiveGroup | None:
        """The group, whose keys know of every replacement that was acknowledged before the call."""
        group = self._groups.get(group_id)
        if group is None or self._store.shared or group_id in self._stale_keys:
            known = group.keys if group else None
            keys = await self._store.query(self._store.groups.keys, group_id, known)
            return None if keys is None else self.take(group_id, keys)
        return group

    def take(self, group_id: str, keys: Keys) -> LiveGroup:
        """Keeps the newer keys, since of two answers of the store the older may come last."""
        group = self._groups.get(group_id)
        if group is None:
            feed = FeedTail(partial(self.read_feed, group_id, limit=FEED_PAGE))
            group = self._groups[group_id] = LiveGroup(group_id, keys, feed)
            self._kept.append(group)
        elif keys.version > group.keys.version:
            group.keys = keys
            self._wake_streams(group)
        return group

    def mark_keys_stale(self, group_id: str) -> None:
        """The group's keys may have been replaced, so its streams may have to end."""
        if group_id in self._groups:
            self._stale_keys[group_id] = object()
            self._key_checks.run_soon()

    def publish(self, membership: Membership | None) -> None:
        """Tells the readers of a match's group, if it has one, that the match may have changed."""
        if membership is not None:
            self.mark_changed([membership.group])

    def mark_changed(self, ids: Sequence[str] | None) -> None:
        """Takes ids as `OnChange` describes them, and passes over those of matches."""
        if ids is None:
            ids = list(self._groups)
            ids += [NEW_KEYS + each for each in ids] if self._store.shared else []
        for each in ids:
            if each.startswith(NEW_KEYS):
                self.mark_keys_stale(each.removeprefix(NEW_KEYS))
            elif (group := self._groups.get(each)) is not None:
                group.feed.mark_changed()

    async def read_feed(self, group_id: str, after: int, limit: int) -> ChangePage:
        """A page from the store. Check the reader's key afterwards, when it is known to hold."""
        page = await self._store.look_up(pages.changes, group_id, after, limit)
        await self.find(group_id)
        return page

    async def wait_for_standings(self) -> None:
        """Waits until the standings are recent, but not for a long recount."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_STANDINGS_WAIT_SECONDS):
                await self._standings.wait_for_run(self._clock.steady() - _STANDINGS_LAG_SECONDS)

    def count_soon(self) -> None:
        self._standings.run_soon()

    def being_read(self) -> list[str]:
        return [group.id for group in self._groups.values() if group.feed.readers]

    def feeds(self) -> list[FeedTail]:
        return [group.feed for group in self._groups.values()]

    async def _check_stale_keys(self) -> None:
        for group_id, mark in list(self._stale_keys.items()):
            await self.find(group_id)
            if self._stale_keys[group_id] is mark:
                del self._stale_keys[group_id]

    async def _read_log(self) -> None:
        await self._take_steps(standings.read_log(self._store.groups))
        self._recounts.run_soon()

    async def _recount(self) -> None:
        await self._take_steps(standings.catch_up(self._store.groups, self._given_up))

    async def _take_steps(self, steps: Iterator[int]) -> None:
        while await self._store.threads.step(partial(next, steps, None)) is not None:
            pass

    def _wake_streams(self, group: LiveGroup) -> None:
        """Makes each of the group's streams check its key again."""
        group.feed.readers.notify()
        for slot in self._matches:
            stored = slot.live.loaded
            if stored and stored.membership and stored.membership.group == group.id:
                slot.live.subscribers.wake_all()
