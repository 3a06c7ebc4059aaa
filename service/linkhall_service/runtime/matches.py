"""A node's matches: opening one, locking one, and keeping those in memory up to date."""

import asyncio
from collections.abc import Iterator, Sequence

import structlog

from linkhall_service.budget.budget import OverBudget
from linkhall_service.runtime import loaders
from linkhall_service.runtime.cache import Cache, Slot
from linkhall_service.runtime.changes import Change, write_of
from linkhall_service.runtime.groups import LiveGroups
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.locked_match import LockedMatch, NodeParts
from linkhall_service.runtime.timing.outages import Outages
from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.runtime.timing.timers import Timers
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.database import NEW_KEYS, NEW_RIGHTS, after_prefix
from linkhall_service.store.errors import TimedOut, Unavailable, UnreadableData
from linkhall_service.store.rows import CreationKey
from linkhall_service.store.store import Store

log = structlog.get_logger()


class LiveMatches:
    def __init__(
        self, store: Store, cache: Cache, timeline: Timeline, outages: Outages, groups: LiveGroups
    ) -> None:
        self.timers = Timers(timeline, self._on_timer)
        self._cache = cache
        self._node = NodeParts(store, timeline, outages, self.timers, groups)
        self._catching_up: dict[str, asyncio.Task[None]] = {}

    def locked(self, live: LiveMatch) -> LockedMatch:
        return LockedMatch(self._node, live)

    async def open(self, change: Change, key: CreationKey | None) -> None:
        """Stores a new match. Raises Stale if its idempotency key is taken."""
        private, store = change.private, self._node.store
        assert private is not None
        assert private.salt is not None
        try:
            await store.writer.save(write_of(change, key=key))
        finally:
            self._node.groups.publish(private.membership)
        # Among several nodes, it will likely be played on another.
        if not store.shared and not loaders.missing(change.match):
            with self._cache.use(change.match.id) as live:
                if live.loaded is None and not live.lock.locked():
                    unplayed = StoredMatch.unplayed(change.match, private.salt)
                    live.publish(unplayed.after(change.match, change.entries, private), ())
                    if private.membership is not None:  # its group may have revoked its tokens
                        live.mark_behind()

    async def refresh(self, live: LiveMatch) -> None:
        """Does `fire_due` for a reader. If only writes fail, what is overdue has to wait."""
        try:
            await self.fire_due(live)
        except (TimedOut, UnreadableData):
            raise  # a second try would fail too, or take too long
        except Unavailable:
            async with self.locked(live) as match:
                await match.catch_up()
        # A reader may keep the match in memory for long, as a stream does.
        self._cache.use(live.id).check_budget()

    async def fire_due(self, live: LiveMatch) -> None:
        """Afterwards the match knows every acknowledged command, and nothing in it is overdue."""
        node = self._node
        if (
            node.store.shared
            or live.is_behind
            or live.loaded is None
            or live.may_be_due(*node.timeline.of_match(live.stored), node.outages)
        ):
            async with self.locked(live) as match:
                await match.was_current()
                await match.bring_up_to_date()

    def mark_changed(self, ids: Sequence[str] | None) -> None:
        """Takes ids as `OnChange` describes them. The matches that they concern look again."""
        for slot in self._cache if ids is None else self._concerned(ids):
            slot.live.mark_behind()
            if slot.users:  # not only subscribers: a stream that is opening has yet to become one
                self._catch_up_soon(slot.live.id)

    def catch_up_for_subscribers(self) -> None:
        """After the store has failed, no request may come that would tell them what they missed."""
        for slot in self._cache:
            if slot.live.is_behind and slot.live.subscribers:
                self._catch_up_soon(slot.live.id)

    def stop(self) -> None:
        self.timers.stop()
        for task in self._catching_up.values():
            task.cancel()

    def _concerned(self, ids: Sequence[str]) -> Iterator[Slot]:
        yield from filter(None, map(self._cache.get, ids))
        chains, groups = after_prefix(NEW_RIGHTS, ids), after_prefix(NEW_KEYS, ids)
        for slot in self._cache if chains or groups else ():
            stored = slot.live.loaded
            if (
                stored is None  # it is being loaded, and may be any of them
                or stored.rights.chain_id in chains
                or (stored.membership is not None and stored.membership.group in groups)
            ):
                yield slot

    async def _on_timer(self, match_id: str) -> None:
        with self._cache.use(match_id) as live:
            await self.fire_due(live)
            self.timers.set(match_id, live.due_at)

    def _catch_up_soon(self, match_id: str) -> None:
        if match_id not in self._catching_up:
            self._catching_up[match_id] = asyncio.create_task(self._catch_up(match_id))

    async def _catch_up(self, match_id: str) -> None:
        """However much news comes during one look at the store, it takes only one more."""
        try:
            with self._cache.use(match_id) as live:
                while live.is_behind:
                    async with self.locked(live) as match:
                        if live.is_behind:
                            await match.catch_up()
        except UnreadableData as error:
            log.error("match_unreadable", match=match_id, cause=str(error))
        except (Unavailable, OverBudget):
            pass  # `catch_up_for_subscribers` tries again
        except Exception:
            log.exception("catch_up_failed", match=match_id)
        finally:
            del self._catching_up[match_id]
