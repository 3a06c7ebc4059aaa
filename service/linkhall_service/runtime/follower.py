"""Brings matches up to date when no request will: for their streams, and after a doubtful write."""

import asyncio
from collections.abc import Sequence

import structlog

from linkhall_service.runtime.cache import Cache
from linkhall_service.runtime.timing.timers import Timers
from linkhall_service.store.database import OnChange
from linkhall_service.store.errors import Unavailable, UnreadableData

log = structlog.get_logger()


class Follower:
    def __init__(self, cache: Cache, timers: Timers) -> None:
        self.for_groups: OnChange | None = None  # hears the same news, once the node has groups
        self._cache = cache
        self._timers = timers
        self._owed: dict[str, bool] = {}  # with whether a write of this node's is in doubt
        self._running: dict[str, asyncio.Task[None]] = {}

    def on_change(self, match_ids: Sequence[str] | None) -> None:
        """Those matches have changed elsewhere. With None, any match may have."""
        if self.for_groups is not None:
            self.for_groups(match_ids)
        slots = self._cache if match_ids is None else filter(None, map(self._cache.get, match_ids))
        for slot in slots:
            if slot.users:  # not only subscribers: a stream that is opening has yet to become one
                self.follow(slot.runner.id)
            else:
                slot.runner.behind = True

    def follow(self, match_id: str, *, in_doubt: bool = False) -> None:
        """However much news comes during one catching up, it takes only one more."""
        self._owed[match_id] = in_doubt or self._owed.get(match_id, False)
        if match_id not in self._running:
            self._running[match_id] = asyncio.create_task(self._run(match_id))

    def resume(self) -> None:
        """The store answers, so try again what it failed."""
        for match_id in self._owed:
            self.follow(match_id)

    def stop(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def _run(self, match_id: str) -> None:
        in_doubt = False
        try:
            while match_id in self._owed:
                in_doubt = self._owed.pop(match_id)
                with self._cache.use(match_id) as runner:
                    await runner.follow()
                    if in_doubt and runner.live.loaded is not None:
                        self._timers.set(match_id, runner.live.due_at)
        except UnreadableData as error:
            log.error("match_unreadable", match=match_id, cause=str(error))
        except Unavailable:
            self._owed[match_id] = in_doubt or self._owed.get(match_id, False)
        except Exception:
            log.exception("follow_failed", match=match_id)
        finally:
            del self._running[match_id]
