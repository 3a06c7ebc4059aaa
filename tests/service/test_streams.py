"""Streams, pages and long polls."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from linkhall_service.application.reading.subscriptions import subscribe
from linkhall_service.application.reading.updates import poll
from linkhall_service.http import event_stream
from tests.api import Api, event_types, ok, problem
from tests.operations.nodes import metric
from tests.server import eventually
from tests.service.in_process import chat, open_lobby, services_on
from tests.waiting import awaited, until


def events_until(updates, version):
    events = []
    for update in updates:
        events += update["events"]
        if update["cursor"] >= version:
            return events
    raise AssertionError("the stream ended early")


def test_the_first_message_comes_at_once_and_is_plain_sse(api):
    table = api.open()
    with api.stream("GET", table.path + "/stream") as response:
        assert response.headers["content-type"] == "text/event-stream"
        assert response.headers["x-accel-buffering"] == "no"
        lines = response.iter_lines()
        assert [next(lines), next(lines)] == ["retry: 1000", "id: 6"]
        assert next(lines).startswith('data: {"events":[],"cursor":6,"match":{')


def test_three_streams_on_one_token_all_get_every_update(api):
    table = api.open()
    with ExitStack() as stack:
        streams = [stack.enter_context(table.stream(0)) for _ in range(3)]
        start = [next(updates)["cursor"] for updates in streams][-1]
        version = [table.move() for _ in range(10)][-1]["match"]["version"]
        for updates in streams:
            assert events_until(updates, version) == table.history(0)[start:]


def test_a_crowd_of_spectators_all_get_every_update(api):
    table = api.open()
    with ExitStack() as stack:
        streams = [stack.enter_context(table.stream(after=0)) for _ in range(40)]
        version = [table.move() for _ in range(5)][-1]["match"]["version"]
        history = table.history()
        assert [events_until(updates, version) for updates in streams] == [history] * 40


def test_a_stream_resumes_with_no_gap_or_repeat_and_the_header_wins(api):
    table = api.open()
    for number in range(250):
        version = ok(table.send(0, "table.chat", text=str(number)))["match"]["version"]
    history = table.history(1)
    with table.stream(1, after=3) as updates:
        assert events_until(updates, version) == history[3:]
    with table.stream(1, after=3, headers={"Last-Event-ID": "240"}) as updates:
        assert events_until(updates, version) == history[240:]


@pytest.mark.parametrize("last_id", ["x", "-1", "9999", "1" * 5000])
def test_a_stream_cannot_resume_from_nowhere(api, last_id):
    reply = api.get(api.open().path + "/stream", headers={"Last-Event-ID": last_id})
    assert problem(reply) == (400, "invalid")


def test_a_stream_ends_when_its_token_is_replaced(api):
    table = api.open()
    with table.stream(watch=table.seats[1]["watch_token"]) as updates:
        next(updates)
        ok(table.post(table.host_token, "/players/p2/token"), 201)
        table.move()
        assert list(updates) == []


def test_a_page_says_where_to_go_on(api):
    page = ok(api.open().get(0, "/events", after=1, limit=2))
    assert [event["version"] for event in page["events"]] == [2, 3]
    assert (page["cursor"], page["match"]["version"]) == (3, 6)


def test_a_long_poll_answers_when_something_happens_or_time_is_up(api):
    table = api.open()
    quiet = ok(table.get(0, "/events", after=6, wait=0.1))
    assert (quiet["events"], quiet["cursor"]) == ([], 6)
    eventually(lambda: metric(api, "linkhall_readers") == 0)
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(table.get, 1, "/events", after=6, wait=30)
        eventually(lambda: metric(api, "linkhall_readers") == 1)
        ok(table.send(0, "table.chat", text="Hello"))
        assert event_types(ok(waiting.result())["events"]) == ["table.chatted"]


def test_it_is_the_move_that_ends_a_long_poll_and_not_its_time(tmp_path):
    async def wait_for_a_year():
        async with services_on(tmp_path / "linkhall.db") as services:
            match_id, ada = await open_lobby(services)
            waiting = asyncio.create_task(poll(services, match_id, ada, 2, 10, 365 * 86_400))
            await until(lambda: services.node.cache.get(match_id).live.subscribers)
            await chat(services, match_id, ada, "Hello")
            return json.loads(await awaited("the move ends the poll", waiting))

    assert event_types(asyncio.run(wait_for_a_year())["events"]) == ["table.chatted"]


def test_sigterm_ends_a_hundred_streams_in_good_order_and_they_resume(own_server):
    with Api(own_server.url) as api, ExitStack() as stack:
        table = api.open()
        streams = [stack.enter_context(table.stream(0)) for _ in range(100)]
        [cursor] = {next(updates)["cursor"] for updates in streams}
        own_server.stop()
        # A stream that uvicorn had to cut after its grace would raise here, and be logged.
        assert [list(updates) for updates in streams] == [[]] * 100
        assert [line for line in own_server.log() if line["level"] != "info"] == []
        own_server.start()
        reply = table.move()
        with table.stream(0, headers={"Last-Event-ID": str(cursor)}) as updates:
            assert next(updates)["events"] == reply["events"]


@pytest.mark.parametrize("own_server_below", [True, False])
def test_pings_come_and_a_reader_that_takes_nothing_is_cut_off(
    tmp_path, monkeypatch, own_server_below
):
    monkeypatch.setattr(event_stream, "PING_SECONDS", 0.01)
    sent, aborted = [], asyncio.Event()

    def abort():
        aborted.set()
        line.on_lost()

    async def send(message):
        if message.get("body"):
            sent.append(message["body"])
        if len(sent) == 3:
            await aborted.wait()

    async def follow():
        async with services_on(tmp_path / "linkhall.db") as services:
            match_id, _ = await open_lobby(services)
            async with subscribe(services, match_id, None, None) as subscription:
                stream = event_stream.EventStream(subscription, line).run(asyncio.Future, send)
                await awaited("the reader is cut off", stream)
            assert not services.node.cache.get(match_id).live.subscribers

    line = SimpleNamespace(abort=abort, is_closing=aborted.is_set) if own_server_below else None
    asyncio.run(follow())
    assert [chunk[:26] for chunk in sent[1:]] == [b'event: ping\ndata: {"now":"'] * 2
