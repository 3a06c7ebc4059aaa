"""Long work waits in a queue that serves addresses in rotation, and ends with its caller."""

import asyncio
import contextvars
import os
import socket
import threading
import time
from pathlib import Path

import psutil
import pytest

from linkhall_domain.refusals import Refusal
from linkhall_service.application.reading import exports, queries
from linkhall_service.budget import budget
from linkhall_service.budget.fair_queue import FairQueue
from linkhall_service.store import application, tables
from tests.api import Api
from tests.operations.nodes import metric
from tests.server import eventually
from tests.service.in_process import chat, open_lobby
from tests.service.test_large_replies import run
from tests.waiting import until

BUDGETS = budget.Budgets(1, time.monotonic)


def sent_from(address, work):
    context = contextvars.copy_context()
    context.run(budget.BUDGET.set, BUDGETS.of(address))
    return asyncio.create_task(work, context=context)


def test_addresses_are_served_in_rotation_however_much_one_has_queued():
    queue, served = FairQueue(slots=1), []

    async def job(address):
        async with queue.slot():
            served.append(address)
            await asyncio.sleep(0)

    async def play():
        await asyncio.gather(*(sent_from(address, job(address)) for address in "aaaabbc"))

    asyncio.run(play())
    assert "".join(served) == "abcabaa"


def test_a_short_load_does_not_wait_for_the_end_of_another_addresss_long_ones(
    tmp_path, monkeypatch
):
    async def play(services):
        short, *long = [await open_lobby(services) for _ in range(4)]
        for match_id, ada in long:
            for _ in range(40):
                await chat(services, match_id, ada, "Hello")
        load = services.node.store.load
        loads = [*(sent_from("a", load(each)) for each, _ in long), sent_from("b", load(short[0]))]
        return [(await load).version for load in asyncio.as_completed(loads)]

    monkeypatch.setattr(application, "_SLICE_EVENTS", 2)
    assert run(tmp_path / "linkhall.db", play) == [2, 42, 42, 42]


def test_an_address_with_too_many_look_ups_is_refused_and_no_other(tmp_path, monkeypatch):
    async def play(services):
        look_up = services.node.store.look_up
        asked = [sent_from(address, look_up(tables.material, "none")) for address in "aaaab"]
        return [type(each) for each in await asyncio.gather(*asked, return_exceptions=True)]

    monkeypatch.setattr(budget, "MOST_QUEUED", 3)
    answered = type(None)
    assert run(tmp_path / "linkhall.db", play) == [*[answered] * 3, budget.OverBudget, answered]


def write_for_ever(*_, **__):
    Path(os.environ["BEGAN"]).write_text(str(os.getpid()))
    threading.Event().wait()


@pytest.mark.usefixtures("workers_find_the_tests")
def test_one_addresss_exports_hold_up_no_other_and_end_with_their_callers(tmp_path, monkeypatch):
    began = tmp_path / "began"

    async def play(services):
        (match_id, _), gone = await open_lobby(services), asyncio.Event()
        options = {"format": "json", "mechanics": True, "markup": False, "departure": gone.wait}
        _, body = await exports.notes(services, match_id, None, **options)
        asked = [sent_from("a", body(None)) for _ in "123456"]
        await until(lambda: began.exists() and began.read_text())
        assert b'"version":1' in await sent_from("b", queries.view(services, match_id, None, 1))
        gone.set()
        answers = await asyncio.gather(*asked, return_exceptions=True)
        assert all(isinstance(answer, Refusal) for answer in answers)
        assert [each.reason for each in answers] == ["closed_before_reply"] * 5 + [
            "too_much_queued"
        ]
        assert not psutil.pid_exists(int(began.read_text()))

    monkeypatch.setenv("BEGAN", str(began))
    monkeypatch.setattr(exports, "write_notes", write_for_ever)
    monkeypatch.setattr(budget, "MOST_QUEUED", 5)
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
