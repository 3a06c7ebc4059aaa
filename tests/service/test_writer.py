"""Who in a shared transaction is stored, and who fails, on a real database."""

import asyncio
import random
import threading
from contextlib import closing, suppress

import pytest
from msgspec.structs import replace

from linkhall_domain.engine.table.commands import Chat
from linkhall_domain.engine.umpire import Order
from linkhall_service.databases import open_database
from linkhall_service.runtime.changes import write_of
from linkhall_service.store import tables, threads, writer
from linkhall_service.store.errors import Stale, TimedOut, Unavailable
from linkhall_service.store.rows import CreationKey
from linkhall_service.store.store import Store
from tests.games import GAMES
from tests.simulation.loop import VirtualLoop
from tests.simulation.store import Cluster
from tests.simulation.test_stores import after, joined, opened
from tests.waiting import SECONDS, rounds, until

A, B, C = "A" * 10, "B" * 10, "C" * 10


@pytest.fixture
def store(tmp_path):
    with closing(Store(GAMES, open_database(str(tmp_path / "linkhall.db")))) as opened_store:
        yield opened_store


def fail_with(store, failure):
    """`failure` is given the ids in each transaction, and may raise."""
    put_rows = store.database.put_rows

    def put_or_fail(cursor, writes):
        failure([write.rows[0].id for write in writes])
        put_rows(cursor, writes)

    store.database.put_rows = put_or_fail


def open_together(store, *match_ids):
    """Returns the kind of each write's error, and the matches that are then stored."""

    async def run():
        saves = [store.writer.save(write_of(opened(each))) for each in match_ids]
        answers = await asyncio.gather(*saves, return_exceptions=True)
        stored = [each for each in match_ids if await store.load(each)]
        return [answer and type(answer) for answer in answers], stored

    return asyncio.run(run())


def test_writes_that_come_together_share_a_transaction(store):
    assert open_together(store, A, B, C) == ([None] * 3, [A, B, C])
    assert store.writer.transactions == 1


def test_the_winner_of_a_shared_transaction_does_not_meet_its_losers_again(store):
    async def open_with_the_key(match_id):
        write = replace(write_of(opened(match_id)), key=CreationKey(b"key", b"request", match_id))
        for _ in rounds("one of them takes the key", most=5):
            if taken := await store.query(tables.creation_key, b"key"):
                return taken.result
            with suppress(Stale):
                await store.writer.save(write)
        return None

    async def run():
        return await asyncio.gather(*(open_with_the_key(f"{each:010}") for each in range(20)))

    assert len(set(asyncio.run(run()))) == 1


def test_a_write_that_may_have_been_stored_is_never_tried_again(store):
    failures = [Unavailable("no answer")]

    def fail_once(_):
        if failures:
            raise failures.pop()

    fail_with(store, fail_once)
    assert open_together(store, A, B) == ([Unavailable] * 2, [])


def test_a_fault_of_ours_fails_its_own_write_alone(store):
    fail_with(store, lambda match_ids: B in match_ids and {}["a fault"])
    assert open_together(store, A, B, C) == ([None, KeyError, None], [A, C])


def test_all_that_queued_behind_a_timeout_fail_with_it_untried(store, monkeypatch):
    monkeypatch.setattr(threads, "_SLOW_SECONDS", 0)
    began, all_queued = threading.Event(), threading.Event()

    def hang_once(_):
        if not began.is_set():
            began.set()
            all_queued.wait(SECONDS)
            raise Unavailable("no answer")

    async def run():
        first = store.writer.save(write_of(opened(A)))
        await until(began.is_set)
        upload = asyncio.create_task(store.transact(tables.put_material, "deck", "{}", None))
        second = store.writer.save(write_of(opened(B)))
        await asyncio.sleep(0)
        all_queued.set()
        answers = await asyncio.gather(first, second, upload, return_exceptions=True)
        assert [type(answer) for answer in answers] == [TimedOut] * 3
        assert (await store.load(B), await store.query(tables.material, "deck")) == (None, None)

    fail_with(store, hang_once)
    asyncio.run(run())


def test_a_move_does_not_wait_for_all_the_large_writes_before_it(store, monkeypatch):
    monkeypatch.setattr(writer, "_LARGE_BYTES", 1_000)
    monkeypatch.setattr(writer, "_LARGE_BYTES_A_BATCH", 1_000)

    async def run():
        lobbies = [opened(each) for each in (A, B, C)]
        seated = [joined(lobby, "Ada") for lobby in lobbies]
        for change in (*lobbies, *seated):
            await store.writer.save(write_of(change))
        done, saves = [], []
        for change, text in zip(seated, ("x" * 500, "x" * 500, "Hi"), strict=True):
            saves.append(
                store.writer.save(write_of(after(change, Order(Chat(text), "p1", "player"))))
            )
            saves[-1].add_done_callback(lambda _, match=change.match: done.append(match.id))
        await asyncio.gather(*saves)
        return done

    assert asyncio.run(run()) == [A, C, B]


def test_only_a_busy_writer_waits_for_more_writes_and_not_for_long():
    async def run():
        loop, cluster = asyncio.get_running_loop(), Cluster(random.Random(1))
        store, _ = cluster.connect()
        store.threads.write = lambda work: asyncio.sleep(0, work())  # which takes no time
        match_ids, waits = (f"{number:010}" for number in range(100)), []
        with closing(cluster):
            for count in (7, 1, 10, 10, 1):
                began = loop.time()
                writes = [write_of(opened(next(match_ids))) for _ in range(count)]
                await asyncio.gather(*map(store.writer.save, writes))
                waits.append(round(1000 * (loop.time() - began)))
        return waits

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        assert runner.run(run()) == [0, 0, 0, 0, 20]
