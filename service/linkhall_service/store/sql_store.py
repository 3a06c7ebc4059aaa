"""The `Store` on a SQL database. `eventsourcing` is synchronous, so threads do the work."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import TypeVar

from linkhall_domain.engine.registry import Registry
from linkhall_service.store import tables
from linkhall_service.store.aggregate import StoredEntry, StoredMatch
from linkhall_service.store.application import Matches
from linkhall_service.store.database import Cursor, Database, OnChange
from linkhall_service.store.errors import UnreadableData
from linkhall_service.store.interface import Counts
from linkhall_service.store.rows import CreationKey, Outage, Write
from linkhall_service.store.threads import Threads
from linkhall_service.store.writer import Writer

T = TypeVar("T")

_PAGE = 50
_QUICK_TO_LOAD = 500


class SqlStore:
    def __init__(self, games: Registry, database: Database) -> None:
        self.shared = database.shared
        self._database = database
        self._log = Matches(games, database.recorder)
        self._threads = Threads()
        self._writer = Writer(self._log.store, self._threads)

    @property
    def timeouts(self) -> int:
        return self._threads.timeouts

    def give_up_after(self, timeouts: int) -> None:
        self._threads.give_up_after(timeouts)

    def commit(self, write: Write) -> "asyncio.Future[None]":
        return self._writer.commit(write)

    async def load(self, match_id: str) -> StoredMatch | None:
        if (version := await self._version(match_id)) <= 0:
            return None
        if version > _QUICK_TO_LOAD:
            stored = await self._threads.read_long(lambda: self._replay(match_id, version))
        else:
            stored = await self._threads.read(lambda: self._log.rebuild(match_id))
        if stored is None and await self._version(match_id) > 0:
            raise UnreadableData(f"match {match_id} has lost its events")
        return stored

    async def load_at(self, match_id: str, version: int) -> StoredMatch | None:
        return await self._threads.replay(lambda: self._replay(match_id, version))

    async def catch_up(self, stored: StoredMatch) -> tuple[StoredMatch, list[StoredEntry]] | None:
        latest = await self._version(stored.id)
        if latest <= stored.version:
            return (stored, []) if latest == stored.version else None
        entries = await self.history(stored.id, stored.version, latest)
        return self._log.project(stored, entries) or stored, entries

    async def history(self, match_id: str, after: int, until: int) -> list[StoredEntry]:
        return await self._threads.read(lambda: self._history(match_id, after, until))

    async def scan(
        self, match_id: str, after: int, until: int, work: Callable[[Iterator[StoredEntry]], T]
    ) -> T:
        return await self._threads.replay(lambda: work(self._slowly(match_id, after, until)))

    def paced(self, pieces: Iterable[T]) -> Iterator[T]:
        return self._threads.paced(pieces)

    async def lobby(
        self, game: str | None, status: str | None, before: str | None, limit: int
    ) -> list[tuple[str, str]]:
        return await self._read(lambda cursor: tables.lobby(cursor, game, status, before, limit))

    async def creation_key(self, key: bytes) -> CreationKey | None:
        return await self._read(lambda cursor: tables.creation_key(cursor, key))

    async def material(self, material_id: str) -> str | None:
        return await self._read(lambda cursor: tables.material(cursor, material_id))

    async def put_material(self, material_id: str, body: str, key: CreationKey | None) -> None:
        await self._write(lambda cursor: tables.put_material(cursor, material_id, body, key))

    async def mark_alive(self, now: int, known_until: int, *, ahead: bool) -> list[Outage]:
        return await self._write(
            lambda cursor: tables.mark_alive(cursor, now, known_until, ahead=ahead)
        )

    async def alive_at(self) -> int:
        return await self._read(tables.alive_at)

    async def due_and_purges(self, until: int, limit: int) -> tuple[list[tuple[str, int]], int]:
        return await self._read(
            lambda cursor: (tables.due(cursor, until, limit), tables.purges(cursor))
        )

    async def ping(self) -> None:
        await self._version("")

    def counts(self) -> Counts:
        writer = self._writer
        return Counts(writer.writes, writer.transactions, writer.conflicts, self.timeouts)

    def listen(self, on_change: OnChange) -> None:
        loop = asyncio.get_running_loop()

        def pass_on(match_ids: Sequence[str] | None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(on_change, match_ids)

        self._database.listen(pass_on)

    def hurry(self) -> None:
        self._database.hurry()

    def close(self) -> None:
        self._threads.stop()
        self._database.close()

    def _replay(self, match_id: str, version: int) -> StoredMatch | None:
        # The repository reads all that it needs in one go, so it is asked for one page.
        start = self._log.rebuild(match_id, min(version, _PAGE))
        return self._log.project(start, self._slowly(match_id, _PAGE, version))

    def _slowly(self, match_id: str, after: int, until: int) -> Iterator[StoredEntry]:
        pages = (
            self._history(match_id, start, min(start + _PAGE, until))
            for start in range(after, until, _PAGE)
        )
        return self.paced(chain.from_iterable(pages))

    def _history(self, match_id: str, after: int, until: int) -> list[StoredEntry]:
        entries = self._log.history(match_id, after, until)
        if len(entries) != until - after:
            raise UnreadableData(f"match {match_id} lost events while it was read")
        return entries

    async def _version(self, match_id: str) -> int:
        return await self._read(lambda cursor: tables.version(cursor, match_id))

    async def _read(self, query: Callable[[Cursor], T]) -> T:
        return await self._threads.read(lambda: self._transact(query, write=False))

    async def _write(self, change: Callable[[Cursor], T]) -> T:
        return await self._threads.write(lambda: self._transact(change, write=True))

    def _transact(self, work: Callable[[Cursor], T], *, write: bool) -> T:
        with self._database.transaction(write=write) as cursor:
            return work(cursor)
