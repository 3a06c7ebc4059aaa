"""News of changes made elsewhere. A node follows only what somebody here waits for."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from math import inf

from linkhall_service.runtime.cache import Cache
from linkhall_service.runtime.groups import LiveGroups
from linkhall_service.runtime.matches import LiveMatches
from linkhall_service.runtime.scheduler import Scheduler
from linkhall_service.runtime.timing.timeline import Clock
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.database import NEW_KEYS, NEW_RIGHTS, Peers
from linkhall_service.store.store import Store

_COMPARE_SECONDS = 0.5


class News:
    """Notices bring the news. A job also compares versions, so a lost notice only delays it."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        scheduler: Scheduler,
        cache: Cache,
        matches: LiveMatches,
        groups: LiveGroups,
    ) -> None:
        self._store = store
        self._clock = clock
        self._cache = cache
        self._matches = matches
        self._groups = groups
        self._versions: dict[str, int | None] = {}  # of all that is followed, as last compared
        self._compared_at = -inf
        self._job = scheduler.every(_COMPARE_SECONDS, "news", self._renew)

    def listen(self) -> None:
        loop = asyncio.get_running_loop()

        def on_notice(ids: Sequence[str] | None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self.take, ids)

        if (peers := self._store.database.peers) is not None:
            peers.listen(on_notice)

    def take(self, ids: Sequence[str] | None) -> None:
        """Those matches and groups have changed. With None, any may have."""
        self._groups.mark_changed(ids)
        self._matches.mark_changed(ids)

    def follow_match(self, stored: StoredMatch) -> None:
        """The node follows the match for as long as it stays in the cache."""
        self._follow(_ids_of(stored))

    def follow_group(self, group_id: str) -> None:
        """The node follows the group for as long as someone reads its feed."""
        self._follow((group_id, NEW_KEYS + group_id))

    def _follow(self, ids: Iterable[str]) -> None:
        if self._store.shared and (new := [each for each in ids if each not in self._versions]):
            self._versions |= dict.fromkeys(new)
            self._job.run_soon()

    async def _renew(self) -> None:
        if (peers := self._store.database.peers) is None or not self._versions:
            return
        if (now := self._clock.steady()) - self._compared_at < _COMPARE_SECONDS:
            new = [each for each, version in self._versions.items() if version is None]
            await self._compare(peers, new)
        else:
            self._compared_at = now
            self._versions = {each: self._versions.get(each) for each in self._wanted()}
            await self._store.query(peers.unfollow_all_but, list(self._versions))
            await self._compare(peers, list(self._versions))

    def _wanted(self) -> Iterator[str]:
        for slot in self._cache:
            if slot.live.id in self._versions and (stored := slot.live.loaded):
                yield from _ids_of(stored)
        for group_id in self._groups.being_read():
            yield from (group_id, NEW_KEYS + group_id)

    async def _compare(self, peers: Peers, ids: list[str]) -> None:
        if not ids:
            return
        latest = await self._store.query(peers.follow, ids)
        changed = [each for each, version in latest.items() if self._is_news(each, version)]
        self._versions |= latest
        if changed:
            self.take(changed)

    def _is_news(self, followed: str, version: int) -> bool:
        if (slot := self._cache.get(followed)) is None:
            return version != self._versions[followed]
        return not 0 < version <= slot.live.version  # a purged match has none above 0


def _ids_of(stored: StoredMatch) -> Iterator[str]:
    """A stream must also end when its key or token is revoked outside its match."""
    yield stored.id
    if stored.membership is not None:
        yield NEW_KEYS + stored.membership.group
    if stored.match.table.next_match is not None:  # a chain's latest match gets an event
        yield NEW_RIGHTS + stored.rights.chain_id
