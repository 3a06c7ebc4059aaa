"""Group commit: what arrives during one transaction shares the next, and its sync to disk."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from linkhall_service.budget.budget import BUDGET
from linkhall_service.store import rematches
from linkhall_service.store.application import Matches
from linkhall_service.store.callbacks import outbox, subscriptions
from linkhall_service.store.database import Database
from linkhall_service.store.errors import Stale, TimedOut, Unavailable
from linkhall_service.store.groups import feed
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.rows import Write
from linkhall_service.store.threads import Threads

# Every move waits for its whole transaction, so large writes are spread over several.
_LARGE_BYTES = 16 * 1024
_LARGE_BYTES_A_BATCH = 512 * 1024
# A busy node makes a quarter more moves with one large transaction than with two of half the size.
# So when this many writes are under way, the next transaction waits until most have come again.
_BUSY_WRITES = 8
_MOST = 0.9
_LONGEST_DELAY_SECONDS = 0.02
_LONGEST_PAUSE_SECONDS = 0.003

_Batch = list[tuple[Write, "asyncio.Future[None]"]]


class Writer:
    def __init__(
        self, database: Database, matches: Matches, groups: Groups, threads: Threads
    ) -> None:
        self.transactions = self.writes = self.conflicts = 0  # for the metrics
        self.marks_subscriptions = False  # whether anybody on any node wants Web Push
        self.on_outbox: Callable[[], None] = lambda: None  # called when a webhook has news
        self._database = database
        self._matches = matches
        self._groups = groups
        self._threads = threads
        self._waiting: _Batch = []
        self._draining: asyncio.Task[None] | None = None
        self._wanted = 0.0
        self._enough = asyncio.Event()

    def save(self, write: Write, *, overdraw: bool = False) -> "asyncio.Future[None]":
        """The future is done once the write is on disk, or Stale if another writer was first.

        It raises OverBudget at once if the current budget cannot cover it, and may not `overdraw`.
        """
        BUDGET.get().store(write.size, overdraw=overdraw)
        loop = asyncio.get_running_loop()
        done: asyncio.Future[None] = loop.create_future()
        self._waiting.append((write, done))
        if write.size > _LARGE_BYTES:
            self._threads.large_write = done
        if len(self._waiting) >= self._wanted:
            self._enough.set()
        if self._draining is None:
            self._draining = loop.create_task(self._drain())
        return done

    def _transact(self, writes: Sequence[Write], committing: threading.Event) -> bool:
        """The one transaction of a batch, on the writer's thread. Returns if a webhook has news."""
        has_news = False
        in_groups = [change for write in writes for change in write.in_groups]
        match_ids = [row.id for write in writes for row in write.rows]
        with self._database.transaction(write=True) as cursor:
            self._database.put_rows(cursor, writes)
            self._matches.append(cursor, [event for write in writes for event in write.events])
            if in_chains := [write.in_chain for write in writes if write.in_chain]:
                rematches.record(cursor, in_chains, self._database.peers)
            if self.marks_subscriptions:
                subscriptions.mark_due(cursor, match_ids, self._database.now())
            if in_groups:
                feed.record(cursor, self._groups, in_groups)
                has_news = outbox.record(cursor, in_groups, self._database.now())
            if (peers := self._database.peers) is not None:
                peers.announce(cursor, [*match_ids, *{c.membership.group for c in in_groups}])
            committing.set()
        return has_news

    async def _drain(self) -> None:
        while self._waiting:
            if batch := self._take_batch():
                await self._commit(batch)
                if (under_way := len(batch) + len(self._waiting)) >= _BUSY_WRITES:
                    await self._wait_for_writes(_MOST * under_way)
        self._draining = None

    async def _wait_for_writes(self, wanted: float) -> None:
        if len(self._waiting) < wanted:
            self._wanted = wanted
            self._enough.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_DELAY_SECONDS):
                    await self._enough.wait()

    def _take_batch(self) -> _Batch:
        """Takes every small write, and as many of the large ones as there is room for."""
        waiting, self._waiting = self._waiting, []
        batch, room = [], _LARGE_BYTES_A_BATCH
        for write, done in waiting:
            if done.done():  # its caller was cancelled
                continue
            if write.size <= _LARGE_BYTES:
                batch.append((write, done))
            elif room > 0:
                batch.append((write, done))
                room -= write.size
            else:
                self._waiting.append((write, done))
        return batch

    def _begin(self, writes: Sequence[Write]) -> "asyncio.Future[bool]":
        """Starts a transaction. A busy node on SQLite leaves it the interpreter until it commits.

        Otherwise the two threads take turns at every statement, and both are slower for it.
        """
        committing = threading.Event()
        stored = self._threads.write(partial(self._transact, writes, committing))
        if len(writes) >= _BUSY_WRITES and self._database.peers is None:
            committing.wait(_LONGEST_PAUSE_SECONDS)
        return stored

    async def _commit(self, batch: _Batch) -> None:
        try:
            has_news = await self._begin([write for write, _ in batch])
        except Stale as stale:
            # The whole batch was rolled back, and only the losers are judged again. The rest go
            # in without them: a loser that lost to one of the rest would roll it back every time.
            rest = []
            for write, done in batch:
                if stale.match_ids.isdisjoint(row.id for row in write.rows):
                    rest.append((write, done))
                elif not done.done():
                    self.conflicts += 1
                    done.set_exception(Stale(row.id for row in write.rows))
            if rest:
                await self._commit(rest)
        except Unavailable as error:
            if isinstance(error, TimedOut):
                batch, self._waiting = batch + self._waiting, []
            for _, done in batch:
                if not done.done():
                    done.set_exception(type(error)(*error.args))
        except Exception as fault:
            # A fault of ours in one write must not fail those that shared its transaction.
            if len(batch) > 1:
                for one in batch:
                    await self._commit([one])
            elif not (done := batch[0][1]).done():
                done.set_exception(fault)
        else:
            if has_news:
                self.on_outbox()
            self.transactions += 1
            self.writes += len(batch)
            for _, done in batch:
                if not done.done():
                    done.set_result(None)
