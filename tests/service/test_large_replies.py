"""Pages, long advances of a clock, and what is kept in memory for them."""

import asyncio
import json

import pytest

from linkhall_domain.engine.table.commands import AdvanceClock
from linkhall_service.application import commands
from linkhall_service.application.access import Credential, current
from linkhall_service.application.reading import updates
from linkhall_service.application.tokens import digest
from linkhall_service.http.transport import wire
from linkhall_service.runtime import cache
from linkhall_service.runtime.timing import due
from linkhall_service.store import application
from linkhall_service.store.errors import Unavailable
from tests.api import Api, event_types, new_key, ok, problem
from tests.operations.test_watching import NO_REFILL
from tests.server import Server
from tests.service.in_process import chat, open_lobby, services_on

ENDLESS = {"hourglass_seconds": 1, "ready_seconds": 1}
SANDBOX = {"manual_clock": True, "seed": 1}


def run(location, play):
    async def within():
        async with services_on(location) as services:
            return await play(services)

    return asyncio.run(within())


def test_pages_and_stream_messages_are_limited_in_bytes_and_leave_no_gap(api):
    table = api.open("rise")
    table.move(), table.move()
    for seat in (0, 1):
        table.send(seat, "rise.offer")
    for _ in range(20):
        view = ok(table.send(0, "rise.narrate", text="\U0001f916" * 10_000))["match"]
    page, history = ok(table.get(0, "/events", limit=1000)), table.history(0)
    size = len(json.dumps(page["events"], ensure_ascii=False, separators=",:").encode())
    assert updates.PAGE_BYTES - 41_000 < size <= updates.PAGE_BYTES + 1
    assert [event["version"] for event in history] == list(range(1, view["version"] + 1))
    with table.stream(0, after=0) as messages:
        first, second = next(messages), next(messages)
    assert (first["cursor"], first["events"] + second["events"]) == (page["cursor"], history)


def test_where_a_page_ends_does_not_depend_on_the_stored_sizes(tmp_path, monkeypatch):
    async def play(services):
        match_id, ada = await open_lobby(services)
        for number in range(40):
            await chat(services, match_id, ada, str(number))
        cursors = set()
        for size in (1, 1_000, 1_000_000):
            monkeypatch.setattr(application, "_SLICE_BYTES", size)
            page = await updates.poll(services, match_id, None, 0, 1_000, 0)
            cursors.add(json.loads(page)["cursor"])
        return cursors

    monkeypatch.setattr(updates, "PAGE_BYTES", 3_000)
    [cursor] = run(tmp_path / "linkhall.db", play)
    assert 10 < cursor < 42


def test_a_long_advance_replies_with_all_its_events_and_so_does_its_repeat(api):
    table, key = api.open("links-cruel", 4, options=ENDLESS, sandbox=SANDBOX), new_key()
    before = table.view()["version"]
    events = ok(table.send(table.host_token, "table.advance_clock", key, seconds=200))["events"]
    assert events == table.history()[before:]
    assert event_types(events).count("hourglass.ran_out") == 100
    ok(table.send(table.host_token, "table.advance_clock", seconds=5))
    again = ok(table.send(table.host_token, "table.advance_clock", key, seconds=200))
    assert again["events"] == events
    assert table.view(at=events[-1]["version"])["version"] == events[-1]["version"]


def test_an_advance_that_fails_between_its_parts_is_finished_by_the_next_node(own_server):
    with Api(own_server.url) as api:
        cut, whole = (api.open("links-cruel", 4, options=ENDLESS, sandbox=SANDBOX) for _ in "ab")
        wanted = ok(whole.send(whole.host_token, "table.advance_clock", seconds=200))["match"]
    own_server.stop()

    async def fail_after_one_part(services):
        store, parts = services.node.store, []
        commit = store.writer.save

        async def commit_once(write, overdraw):
            if parts:
                raise Unavailable("gone")
            parts.append(len(write.events))
            await commit(write)

        store.writer.save, host = commit_once, Credential(digest(cut.host_token))
        with pytest.raises(Unavailable):
            await commands.send(services, cut.id, host, AdvanceClock(200), None)
        assert parts[0] < wanted["version"] / 2

    run(own_server.database, fail_after_one_part)
    stored, _ = run(own_server.database, lambda services: current(services.node, cut.id, None))
    assert (stored.version, due.is_overdue(stored.match)) == (wanted["version"], False)


def test_a_rematch_counts_as_a_new_match_but_asking_again_does_not(tmp_path):
    with Server(tmp_path, program=NO_REFILL) as server, Api(server.url) as api:
        first, second = api.open(), api.open()
        for table in (first, second):
            ok(table.send(table.host_token, "table.abandon"))
        ok(first.send(0, "table.rematch"))
        assert [api.post("/v1/matches").status_code for _ in range(198)] == [400] * 197 + [429]
        assert problem(second.send(0, "table.rematch")) == (429, "rate_limited")
        assert second.view()["next_match"] is None
        ok(first.send(1, "table.rematch"))


def test_the_cache_lets_the_oldest_idle_matches_go_when_all_take_too_much(tmp_path, monkeypatch):
    async def play(services):
        held = services.node.cache
        used, old, new = [(await open_lobby(services))[0] for _ in range(3)]
        monkeypatch.setattr(cache, "_MOST_BYTES", 2 * held.get(new).live.weigh() + 100)
        with held.use(used):
            await held.evict_idle()
        assert [held.get(each) is not None for each in (used, old, new)] == [True, False, True]

    run(tmp_path / "linkhall.db", play)


def test_unread_replies_are_cut_oldest_first_but_one_of_any_size_may_wait():
    class Connection:
        waiting = True

        def backlog(self):
            return self.waiting

        def abort(self):
            cut.append(connections.index(self))

    cut, connections = [], [Connection() for _ in range(6)]
    replies, half = wire.UnreadReplies(), wire._MOST_UNREAD // 2
    connections[1].waiting = False
    for connection, size in zip(connections, (half, half, 9 * half, half, half, half), strict=True):
        replies.add(connection, size)
    assert cut == [0, 2]
