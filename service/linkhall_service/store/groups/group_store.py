"""What a node asks of the store about groups. Threads do the work, as for matches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec import Raw

from linkhall_service.store.database import Cursor, Database
from linkhall_service.store.groups import feed, pages, standings
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.groups.shapes import ChangePage, Keys, Standing, Wanted
from linkhall_service.store.interpreter import paced
from linkhall_service.store.rows import CreationKey, GroupChange
from linkhall_service.store.threads import Kind, Threads

T = TypeVar("T")


class GroupStore:
    """Any call may raise Unavailable."""

    def __init__(self, database: Database, threads: Threads) -> None:
        self._database = database
        self._threads = threads
        self._groups = Groups(database)

    def record(self, changes: Sequence[GroupChange], cursor: Cursor) -> None:
        """On the writer's thread, in the transaction that stores those changes."""
        self._database.announce(cursor, list({change.membership.group for change in changes}))
        feed.record(cursor, self._groups, changes)

    async def create(self, group_id: str, name: str, keys: Keys, taken: CreationKey | None) -> None:
        create = partial(self._groups.create, group_id, name, keys, taken)
        await self._threads.in_turn("upload", create)

    async def keys(self, group_id: str, known: Keys | None = None) -> Keys | None:
        return await self._threads.read(partial(self._groups.keys, group_id, known))

    async def replace_keys(self, group_id: str, old_key: bytes, new: Keys) -> Keys:
        replace = partial(self._groups.replace_keys, group_id, old_key, new)
        return await self._threads.in_turn("upload", replace)

    async def changes(self, group_id: str, after: int, limit: int) -> ChangePage:
        return await self._read(
            "feed", lambda cursor: pages.changes(cursor, group_id, after, limit)
        )

    async def matches(
        self, group_id: str, wanted: Wanted, before: str | None, limit: int
    ) -> tuple[list[Raw], str | None]:
        return await self._read(
            "look-up", lambda cursor: pages.matches(cursor, group_id, wanted, before, limit)
        )

    async def standings(self, group_id: str, game: str | None) -> list[Standing]:
        return await self._read("look-up", lambda cursor: standings.read(cursor, group_id, game))

    async def count_results(self) -> None:
        """Bring every group's standings up to date."""
        step = partial(next, standings.catch_up(self._groups, paced), None)
        while await self._threads.in_turn("standings", step) is not None:
            pass

    async def _read(self, kind: Kind, query: Callable[[Cursor], T]) -> T:
        def read() -> T:
            with self._database.transaction(write=False) as cursor:
                return query(cursor)

        return await self._threads.in_turn(kind, read)
