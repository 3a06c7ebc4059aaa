"""The database for the event loop. `eventsourcing` is synchronous, so threads do the work."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from msgspec.structs import replace

from linkhall_domain.engine.registry import Registry
from linkhall_service.budget.budget import BUDGET
from linkhall_service.budget.fair_queue import FairQueue
from linkhall_service.store import rematches, tables
from linkhall_service.store.aggregate import StoredEntry, StoredMatch
from linkhall_service.store.application import Matches
from linkhall_service.store.database import Cursor, Database
from linkhall_service.store.errors import BrokenChain, Purged
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.rights import Rights
from linkhall_service.store.threads import Threads
from linkhall_service.store.writer import Writer

T = TypeVar("T")
P = ParamSpec("P")
Sql = Callable[Concatenate[Cursor, P], T]  # such as the functions of `tables`

_FEW_EVENTS = 16
_LOADS_AT_ONCE = 4
_ROW_BYTES = 1024  # about what a small write takes on disk


class Store:
    """Any call may raise Unavailable, or OverBudget."""

    def __init__(self, games: Registry, database: Database, threads: Threads | None = None) -> None:
        self.database = database
        self.shared = database.peers is not None  # if so, a match in memory may be behind
        self.threads = threads or Threads()
        self.groups = Groups(database)
        self._matches = Matches(games, database)
        self.writer = Writer(database, self._matches, self.groups, self.threads)
        # A match is charged to a budget only once it is loaded, so few may be on their way.
        self._loads = FairQueue(_LOADS_AT_ONCE)
        self._transacting = asyncio.Lock()

    async def load(self, match_id: str) -> StoredMatch | None:
        version = await self.query(tables.version_to_load, match_id)
        if version <= 0:
            return None
        async with self._loads.slot():
            stored = await self._in_steps(self._matches.replay(match_id, version), version)
        if stored is None or not stored.shares_rights:
            return stored
        return stored.with_rights(await self.query(self._read_rights, stored))

    async def load_at(self, stored: StoredMatch, version: int) -> StoredMatch | None:
        """A match as it was right after a version; None if it has been purged."""
        then = await self._in_steps(self._matches.replay(stored.id, version), version)
        if then is not None and then.match.head != stored.chain.head(version):
            raise BrokenChain(stored.id, version)
        return then

    async def catch_up(self, stored: StoredMatch) -> tuple[StoredMatch | None, list[StoredEntry]]:
        """The match as it is now, with the events since if they are few."""
        latest = await self.query(_versions, stored)
        if latest.match < stored.version:  # it was purged, or a backup was restored
            return await self.load(stored.id), []
        newer, events = await self._fast_forward(stored, latest.match)
        if newer and (newer.rights.version, newer.rights.keys_version) != latest[1:]:
            newer = newer.with_rights(await self.query(self._read_rights, newer))
        return newer, events

    async def slice(self, stored: StoredMatch, after: int, until: int) -> list[StoredEntry]:
        """The first of those events: one at least, and no more than is quick to read.

        Where it ends depends on the size of secrets, so no caller may be shown that.
        """
        return await self.threads.step(partial(self._matches.slice, stored, after, until))

    async def query(self, sql: Sql[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a small query at once."""
        return await self.threads.read(self.job(sql, *args, **kwargs))

    async def look_up(self, sql: Sql[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a query that may take milliseconds, such as for a page of a list, as a step."""
        return await self.threads.step(self.job(sql, *args, **kwargs))

    async def transact(self, sql: Sql[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Writes what is no event of a match. Moves get the writer between any two of these."""
        BUDGET.get().store(_ROW_BYTES + sum(len(a.encode()) for a in args if isinstance(a, str)))
        timeouts = self.threads.timeouts
        async with self._transacting:
            self.threads.raise_if_timed_out(timeouts)
            return await self.threads.write(self.write_job(sql, *args, **kwargs))

    def job(self, sql: Sql[P, T], *args: P.args, **kwargs: P.kwargs) -> Callable[[], T]:
        """A read in a transaction of its own, for one of the `threads` to run."""
        return partial(self._run, lambda cursor: sql(cursor, *args, **kwargs), write=False)

    def write_job(self, sql: Sql[P, T], *args: P.args, **kwargs: P.kwargs) -> Callable[[], T]:
        """A write in a transaction of its own, for the writer's thread to run."""
        return partial(self._run, lambda cursor: sql(cursor, *args, **kwargs), write=True)

    def close(self) -> None:
        self.threads.stop()
        self.database.close()

    def _run(self, sql: Callable[[Cursor], T], *, write: bool) -> T:
        with self.database.transaction(write=write) as cursor:
            return sql(cursor)

    async def _fast_forward(
        self, stored: StoredMatch, version: int
    ) -> tuple[StoredMatch | None, list[StoredEntry]]:
        if version == stored.version:
            return stored, []
        if version - stored.version > _FEW_EVENTS:
            return await self._in_steps(self._matches.fast_forward(stored, version), version), []
        events = await self.threads.read(
            partial(self._matches.between, stored.id, stored.version, version)
        )
        return self._matches.project(stored, events), events

    def _read_rights(self, cursor: Cursor, stored: StoredMatch) -> Rights:
        """A match's rights, with all that its chain and its group have revoked."""
        rights, latest = stored.rights, _versions(cursor, stored)
        if latest.chain != rights.version:
            rights = rematches.with_replacements(cursor, rights, latest.chain)
        # If the group's row is lost, its events still say what it has revoked.
        if stored.membership is None or (latest.keys and latest.keys == rights.keys_version):
            return rights
        generation = self.groups.generation(cursor, stored.membership.group, latest.keys)
        return replace(rights, keys_version=latest.keys, generation=generation)

    async def _in_steps(self, replay: Iterator[StoredMatch], version: int) -> StoredMatch | None:
        try:
            while (stored := await self.threads.step(replay.__next__)).version < version:
                pass
        except Purged:
            return None
        return stored


def _versions(cursor: Cursor, stored: StoredMatch) -> rematches.Versions:
    group_id = stored.membership.group if stored.membership else None
    return rematches.versions(cursor, stored.id, stored.rights.chain_id, group_id)
