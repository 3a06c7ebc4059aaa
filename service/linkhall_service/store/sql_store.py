"""The `Store` on a SQL database. `eventsourcing` is synchronous, so threads do the work."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from linkhall_domain.engine.registry import Registry
from linkhall_service.signing.signed_notes import SigningKey
from linkhall_service.store import keys, presence, tables
from linkhall_service.store.aggregate import StoredEntry, StoredMatch
from linkhall_service.store.application import Matches
from linkhall_service.store.database import Cursor, Database, OnChange
from linkhall_service.store.errors import BrokenChain, CannotOpen, Unavailable, UnreadableData
from linkhall_service.store.interface import Counts
from linkhall_service.store.interpreter import paced
from linkhall_service.store.rows import CreationKey, Outage, Sighting, Write
from linkhall_service.store.threads import Kind, Threads
from linkhall_service.store.writer import Writer

if TYPE_CHECKING:
    from linkhall_service.store.groups.group_store import GroupStore

T = TypeVar("T")

# How much of a history one job reads. The first job of a load is larger, and does not rest.
_SLICE_EVENTS = 100
_SLICE_BYTES = 256 * 1024
_FIRST_EVENTS = 500
_FIRST_BYTES = 512 * 1024
_FEW_EVENTS = 16


class SqlStore:
    def __init__(self, games: Registry, database: Database, threads: Threads | None = None) -> None:
        self.shared = database.shared
        self._database = database
        self._log = Matches(games, database.recorder)
        self._threads = threads or Threads()
        self._writer = Writer(self._store, self._threads)
        self._on_change: OnChange = lambda _: None

    @cached_property
    def groups(self) -> "GroupStore":
        from linkhall_service.store.groups.group_store import GroupStore

        return GroupStore(self._database, self._threads)

    @property
    def timeouts(self) -> int:
        return self._threads.timeouts

    def give_up_after(self, timeouts: int) -> None:
        self._threads.give_up_after(timeouts)

    def commit(self, write: Write) -> "asyncio.Future[None]":
        return self._writer.commit(write)

    async def load(self, match_id: str) -> StoredMatch | None:
        version = await self._read(lambda cursor: tables.version_to_load(cursor, match_id))
        if version <= 0:
            return None
        stored = await self._rebuild(match_id, version, "load", "long load")
        if stored is None and await self._version(match_id) > 0:
            raise UnreadableData(f"match {match_id} has lost its events")
        return stored

    async def load_at(self, stored: StoredMatch, version: int) -> StoredMatch | None:
        then = await self._rebuild(stored.id, version, "past", "past")
        if then is not None and then.match.head != stored.chain.head(version):
            raise BrokenChain(stored.id, version)
        return then

    async def catch_up(self, stored: StoredMatch) -> tuple[StoredMatch, list[StoredEntry]] | None:
        latest = await self._version(stored.id)
        if latest <= stored.version:
            return (stored, []) if latest == stored.version else None
        if latest - stored.version > _FEW_EVENTS:
            return await self._replay(stored, latest, "long load")
        news = partial(self._history, stored.id, stored.version, latest)
        entries = await self._threads.read(lambda: list(news()))
        return self._log.project(stored, entries) or stored, entries

    async def history(self, stored: StoredMatch, after: int, until: int) -> list[StoredEntry]:
        return await self._threads.read(lambda: list(self._checked(stored, after, until)))

    async def slice(self, stored: StoredMatch, after: int, until: int) -> list[StoredEntry]:
        return await self._threads.in_turn("page", partial(self._slice, stored, after, until))

    async def scan(
        self,
        stored: StoredMatch,
        after: int,
        until: int,
        work: Callable[[Iterator[StoredEntry]], T],
    ) -> T:
        def entries(after: int) -> Iterator[StoredEntry]:
            while after < until:
                some = self._threads.read_for_export(partial(self._slice, stored, after, until))
                yield from self.paced(some)
                after += len(some)

        return await self._threads.export(lambda: work(entries(after)))

    def paced(self, pieces: Iterable[T]) -> Iterator[T]:
        return self._threads.paced(pieces)

    async def compute(self, work: Callable[[], T]) -> T:
        return await self._threads.in_turn("computation", work)

    async def lobby(
        self, game: str | None, status: str | None, before: str | None, limit: int
    ) -> list[tuple[str, str]]:
        return await self._look_up(lambda cursor: tables.lobby(cursor, game, status, before, limit))

    async def creation_key(self, key: bytes) -> CreationKey | None:
        return await self._read(lambda cursor: tables.creation_key(cursor, key))

    async def material(self, material_id: str) -> str | None:
        return await self._look_up(lambda cursor: tables.material(cursor, material_id))

    async def put_material(self, material_id: str, body: str, key: CreationKey | None) -> None:
        def put(cursor: Cursor) -> None:
            tables.put_material(cursor, material_id, body, key)

        await self._threads.in_turn("upload", lambda: self._transact(put, write=True))

    def own_key(self, spare: SigningKey) -> SigningKey:
        """The database's signing key, or else `spare`, which becomes it. For a node's start."""
        return self._write_at_start(lambda cursor: keys.own_key(cursor, spare))

    def add_verifier(self, verifier: str) -> None:
        """List a key whose secret is kept elsewhere. For a node's start."""
        now = self._database.now()
        self._write_at_start(lambda cursor: keys.add_verifier(cursor, verifier, now))

    async def verifier_keys(self) -> list[str]:
        return await self._look_up(keys.verifiers)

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

    async def save_sightings(self, sightings: Sequence[Sighting], oldest: int) -> None:
        def save(cursor: Cursor) -> None:
            presence.save(cursor, sightings, oldest)

        # Not on the writer's thread, for which moves wait.
        await self._threads.in_turn("presence", lambda: self._transact(save, write=True))

    async def sightings(self, match_ids: Sequence[str], oldest: int) -> list[Sighting]:
        return await self._look_up(lambda cursor: presence.since(cursor, match_ids, oldest))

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

        self._on_change = pass_on
        self._database.listen(pass_on)

    async def follow(self, ids: Sequence[str]) -> dict[str, int]:
        return await self._threads.read(partial(self._database.follow, ids))

    async def unfollow_all_but(self, ids: Sequence[str]) -> None:
        await self._threads.read(partial(self._database.unfollow_all_but, ids))

    def hurry(self) -> None:
        self._database.hurry()

    def close(self) -> None:
        self._threads.stop()
        self._database.close()

    def _store(self, writes: Sequence[Write], waiting: Callable[[], None]) -> None:
        changes = [change for write in writes for change in write.in_groups]
        if not changes:
            self._log.store(writes, waiting)
            return
        try:
            self._log.store(writes, waiting, partial(self.groups.record, changes))
        finally:  # a write that failed may still be stored
            self._on_change(sorted({change.membership.group for change in changes}))

    async def _rebuild(
        self, match_id: str, version: int, first: Kind, rest: Kind
    ) -> StoredMatch | None:
        def begin() -> StoredMatch | None:
            # The repository reads all that it needs in one go, so it is asked only for the start.
            end = self._end_within(match_id, 0, min(version, _FIRST_EVENTS), _FIRST_BYTES)
            return self._log.rebuild(match_id, end)

        start = await self._threads.in_turn(first, begin)
        return None if start is None else (await self._replay(start, version, rest))[0]

    async def _replay(
        self, stored: StoredMatch, until: int, kind: Kind
    ) -> tuple[StoredMatch, list[StoredEntry]]:
        """The match at that version, and the last slice of entries that led there."""

        def step(stored: StoredMatch) -> tuple[StoredMatch, list[StoredEntry]]:
            end = self._slice_end(stored.id, stored.version, until)
            entries = list(paced(self._history(stored.id, stored.version, end)))
            return self._log.project(stored, paced(entries)) or stored, entries

        entries: list[StoredEntry] = []
        while stored.version < until:
            stored, entries = await self._threads.in_turn(kind, partial(step, stored))
        return stored, entries

    def _slice(self, stored: StoredMatch, after: int, until: int) -> list[StoredEntry]:
        return list(paced(self._checked(stored, after, self._slice_end(stored.id, after, until))))

    def _checked(self, stored: StoredMatch, after: int, until: int) -> Iterator[StoredEntry]:
        """Of events that the match has had, and whose rows may have been changed since."""
        for event in self._history(stored.id, after, until):
            stored.chain.check(event.originator_version, event.entry)
            yield event

    def _slice_end(self, match_id: str, after: int, until: int) -> int:
        return self._end_within(match_id, after, min(after + _SLICE_EVENTS, until), _SLICE_BYTES)

    def _end_within(self, match_id: str, after: int, until: int, size: int) -> int:
        last = self._transact(
            lambda cursor: tables.last_within(cursor, match_id, after, until, size), write=False
        )
        return last or after + 1

    def _history(self, match_id: str, after: int, until: int) -> Iterator[StoredEntry]:
        missing = until - after
        for entry in self._log.history(match_id, after, until):
            missing -= 1
            yield entry
        if missing:
            raise UnreadableData(f"match {match_id} lost events while it was read")

    async def _version(self, match_id: str) -> int:
        return await self._read(lambda cursor: tables.version(cursor, match_id))

    async def _read(self, query: Callable[[Cursor], T]) -> T:
        return await self._threads.read(lambda: self._transact(query, write=False))

    async def _look_up(self, query: Callable[[Cursor], T]) -> T:
        return await self._threads.in_turn("look-up", lambda: self._transact(query, write=False))

    async def _write(self, change: Callable[[Cursor], T]) -> T:
        return await self._threads.write(lambda: self._transact(change, write=True))

    def _write_at_start(self, change: Callable[[Cursor], T]) -> T:
        try:
            return self._threads.write_and_wait(lambda: self._transact(change, write=True))
        except Unavailable as error:
            raise CannotOpen(self._database.name, error) from None

    def _transact(self, work: Callable[[Cursor], T], *, write: bool) -> T:
        with self._database.transaction(write=write) as cursor:
            return work(cursor)
