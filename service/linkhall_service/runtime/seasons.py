"""Counts a season's standings on request, and keeps the latest ones."""

from weakref import WeakValueDictionary

from msgspec import json

from linkhall_service.budget.fair_queue import FairQueue
from linkhall_service.store.groups import ratings, seasons, standings
from linkhall_service.store.groups.ratings import Lines
from linkhall_service.store.groups.shapes import Season
from linkhall_service.store.store import Store

_KEPT_BYTES = 8 * 1024 * 1024
_ENTRY_BYTES = 512  # beside its JSON

# Whatever could change a season is an event of its group, so the key has the group's version.
_Key = tuple[str, int, Season]


class Seasons:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: dict[_Key, bytes] = {}  # oldest first
        self._size = 0
        self._queues: WeakValueDictionary[str, FairQueue] = WeakValueDictionary()

    async def standings(self, group_id: str, season: Season) -> bytes | None:
        """The JSON of a list of `Standing`, or None if the season has too many matches."""
        key = group_id, (await self._store.query(standings.versions, group_id)).latest, season
        if key in self._kept:
            return self._kept[key]
        # A group counts one season at a time, so those who ask for the same one share the count.
        queue = self._queues.setdefault(group_id, FairQueue(slots=1))
        async with queue.slot():
            if key in self._kept:
                return self._kept[key]
            if (found := await self._count(group_id, season)) is not None:
                self._keep(key, found)
            return found

    async def _count(self, group_id: str, season: Season) -> bytes | None:
        store = self._store
        if (match_ids := await store.look_up(seasons.match_ids, group_id, season)) is None:
            return None
        lines: Lines = {}
        for start in range(0, len(match_ids), standings.STEP):
            some = match_ids[start : start + standings.STEP]
            await store.look_up(seasons.count, group_id, season, some, lines)
        return await store.threads.step(lambda: json.encode(ratings.ranked(lines)))

    def _keep(self, key: _Key, encoded: bytes) -> None:
        self._kept[key] = encoded
        self._size += len(encoded) + _ENTRY_BYTES
        while self._size > _KEPT_BYTES:
            self._size -= len(self._kept.pop(next(iter(self._kept)))) + _ENTRY_BYTES
