"""Group commit: what arrives during one transaction shares the next, and its sync to disk."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from linkhall_service.store.errors import Silent, Stale, Unavailable
from linkhall_service.store.rows import Write
from linkhall_service.store.threads import Threads

_STAND_BACK_SECONDS = 0.003
# Every move waits for its whole transaction, so large writes are spread over several.
_LARGE_BYTES = 16 * 1024
_LARGE_BYTES_A_BATCH = 512 * 1024
# A transaction costs as much as several moves. So when this many are under way, the next one waits
# until most of as many have come again, but no longer than this.
_BUSY_WRITES = 8
_MOST = 0.8
_LINGER_SECONDS = 0.02

_Waiting = list[tuple[Write, "asyncio.Future[None]"]]


class Writer:
    def __init__(
        self, store: Callable[[Sequence[Write], Callable[[], None]], None], threads: Threads
    ) -> None:
        self._store = store
        self._threads = threads
        self.transactions = self.writes = self.conflicts = 0  # for the metrics
        self._waiting: _Waiting = []
        self._draining: asyncio.Task[None] | None = None
        self._wanted = 0.0
        self._enough = asyncio.Event()

    def commit(self, write: Write) -> "asyncio.Future[None]":
        """Done when the write is on disk. Fails with Stale, Unavailable or a fault of ours."""
        loop = asyncio.get_running_loop()
        done: asyncio.Future[None] = loop.create_future()
        self._waiting.append((write, done))
        if len(self._waiting) >= self._wanted:
            self._enough.set()
        if self._draining is None:
            self._draining = loop.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        while self._waiting:
            if batch := self._take_batch():
                await self._commit_batch(batch)
                if (under_way := len(batch) + len(self._waiting)) >= _BUSY_WRITES:
                    await self._linger(_MOST * under_way)
        self._draining = None

    async def _linger(self, wanted: float) -> None:
        if len(self._waiting) < wanted:
            self._wanted = wanted
            self._enough.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_LINGER_SECONDS):
                    await self._enough.wait()

    def _take_batch(self) -> _Waiting:
        """Every small write, and as many of the large ones as there is room for."""
        waiting, self._waiting = self._waiting, []
        batch, room = [], _LARGE_BYTES_A_BATCH
        for each in waiting:
            write, done = each
            if done.done():
                continue
            size = 0
            for event in write.events:
                size += len(event.entry.json)
            if size <= _LARGE_BYTES:
                batch.append(each)
            elif room > 0:
                batch.append(each)
                room -= size
            else:
                self._waiting.append(each)
        return batch

    async def _commit_batch(self, batch: _Waiting) -> None:
        writes = [write for write, _ in batch]
        try:
            waiting = threading.Event()
            stored = self._threads.write(lambda: self._store(writes, waiting.set))
            # Stand back until that thread waits for the disk. If both want the interpreter, it
            # changes cores at every statement, which costs more than the statements do.
            waiting.wait(_STAND_BACK_SECONDS)
            await stored
        except Stale as stale:
            # The whole batch was rolled back. Only the losers are judged again.
            for write, done in batch:
                if stale.match_ids.isdisjoint(row.id for row in write.rows):
                    self._waiting.append((write, done))
                elif not done.done():
                    self.conflicts += 1
                    done.set_exception(Stale(row.id for row in write.rows))
        except Unavailable as error:
            if isinstance(error, Silent):
                batch, self._waiting = batch + self._waiting, []
            for _, done in batch:
                if not done.done():
                    done.set_exception(type(error)(*error.args))
        except Exception as fault:
            await self._isolate(batch, fault)
        else:
            self.transactions += 1
            self.writes += len(batch)
            for _, done in batch:
                if not done.done():
                    done.set_result(None)

    async def _isolate(self, batch: _Waiting, fault: Exception) -> None:
        """A fault of ours in one write must not fail those that shared its transaction."""
        if len(batch) > 1:
            for one in batch:
                await self._commit_batch([one])
        elif not (done := batch[0][1]).done():
            done.set_exception(fault)
