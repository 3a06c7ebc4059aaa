"""Long work waits in its own queue, takes turns, and ends when its caller has gone."""

import asyncio
import socket
import threading
from itertools import count
from types import SimpleNamespace

from linkhall_domain.refusals import Refusal
from linkhall_service.application import export_queue
from linkhall_service.application.reading import exports, queries
from linkhall_service.store import sql_store, threads, writer
from linkhall_service.store.rows import Write
from tests.api import Api
from tests.operations.nodes import metric
from tests.server import eventually
from tests.service.in_process import chat, open_lobby
from tests.service.test_large_replies import run
from tests.waiting import until


def test_long_loads_hold_up_no_short_load_and_no_read(tmp_path, monkeypatch):
    async def play(services):
        store, go_on = services.node.store, threading.Event()
        short, *long = [await open_lobby(services) for _ in range(7)]
        for match_id, ada in long:
            await chat(services, match_id, ada, "Hello")
        read = store._slice_end
        store._slice_end = lambda *stretch: go_on.wait() and read(*stretch)
        loads = asyncio.gather(*(store.load(match_id) for match_id, _ in long))
        try:
            await until(lambda: store._threads._queues["long load"].length == len(long))
            await store.ping()
            assert (await store.load(short[0])).version == 2
        finally:
            go_on.set()
        assert [stored.version for stored in await loads] == [3] * len(long)

    monkeypatch.setattr(sql_store, "_FIRST_EVENTS", 2)
    run(tmp_path / "linkhall.db", play)


def test_kinds_of_job_take_turns_and_a_full_queue_refuses(monkeypatch):
    async def play():
        pool, done = threads.Threads(), []
        kinds = ["page"] * 4 + ["long load"]
        jobs = [pool.in_turn(kind, lambda kind=kind: done.append(kind)) for kind in kinds]
        answers = await asyncio.gather(*jobs, return_exceptions=True)
        pool.stop()
        assert done == ["page", "long load", "page", "page"]
        assert isinstance(answers[3], threads.Unavailable)

    monkeypatch.setattr(threads, "_LONGEST_QUEUE", 3)
    asyncio.run(play())


def test_exports_of_one_match_hold_up_no_other_and_end_with_their_callers(tmp_path, monkeypatch):
    began, ended = [], []

    def for_ever(*_, pace, **__):
        began.append(True)
        try:
            for _ in pace(count()):
                pass
        finally:
            ended.append(True)

    async def play(services):
        (busy, _), (other, _), gone = *[await open_lobby(services) for _ in "ab"], asyncio.Event()
        options = {"format": "json", "mechanics": True, "markup": False, "departure": gone.wait}
        asked = (exports.notes(services, busy, None, **options) for _ in range(6))
        waiting = asyncio.gather(*asked, return_exceptions=True)
        await until(lambda: began and len(services.exports) == 5)
        assert b'"version":1' in await queries.view(services, other, None, 1)
        gone.set()
        answers = await waiting
        assert all(isinstance(answer, Refusal) for answer in answers)
        assert [answer.code for answer in answers] == ["invalid"] * 5 + ["unavailable"]
        await until(lambda: ended)
        assert (len(began), len(services.exports)) == (1, 0)

    monkeypatch.setattr(exports, "write_notes", for_ever)
    monkeypatch.setattr(export_queue, "_MOST_FOR_A_MATCH", 5)
    run(tmp_path / "linkhall.db", play)


def test_a_long_poll_ends_when_its_client_hangs_up(sqlite_server):
    with Api(sqlite_server.url) as api:
        table = api.open()
        eventually(lambda: metric(api, "linkhall_readers") == 0)
        with socket.create_connection(("127.0.0.1", sqlite_server.port)) as client:
            head = f"GET {table.path}/events?after=6&wait=30 HTTP/1.1\r\nHost: x\r\n\r\n"
            client.sendall(head.encode())
            eventually(lambda: metric(api, "linkhall_readers") == 1)
        labels = {"method": "GET", "route": "/v1/matches/{id}/events", "status": "400"}
        eventually(lambda: metric(api, "linkhall_readers") == 0)
        assert metric(api, "linkhall_requests_total", **labels) >= 1


def test_large_writes_are_spread_over_transactions_and_small_ones_go_first():
    large, batches = writer._LARGE_BYTES_A_BATCH, []

    def store(writes, waiting):
        batches.append([len(write.events[0].entry.json) for write in writes])

    def write(size):
        return Write([SimpleNamespace(entry=SimpleNamespace(json=bytes(size)))], [])

    async def play():
        pool = threads.Threads()
        commit = writer.Writer(store, pool).commit
        await asyncio.gather(*(commit(write(size)) for size in (large, large + 1, large + 2, 9)))
        pool.stop()

    asyncio.run(play())
    assert batches == [[large, 9], [large + 1], [large + 2]]
