"""Who is present, on a clock that the test moves."""

import asyncio

import pytest

from linkhall_domain.engine.table.commands import AddBot, Kick
from linkhall_service.application.reading import presence, queries
from linkhall_service.application.reading.subscriptions import subscribe
from linkhall_service.runtime.presence import PRESENT_MS
from tests.api import ok
from tests.service.in_process import chat, open_lobby
from tests.service.test_clock import Table, World


async def present(services, match_id):
    return (await presence.ask(services, match_id, None)).present


@pytest.mark.parametrize("route", ["", "/actions", "/events", "/notes", "/presence", "/audit"])
@pytest.mark.parametrize("kind", ["token", "watch_token"])
def test_any_request_with_a_players_token_counts_and_makes_no_event(api, route, kind):
    table = api.open()
    version = table.view()["version"]
    table.get(table.seats[1][kind], route)
    assert ok(table.get(table.host_token, "/presence")) == {"present": ["p2"]}
    assert table.view()["version"] == version


def test_it_lasts_30_seconds_whatever_stream_is_open_and_then_nothing_is_kept(new_database):
    async def play():
        world = World(new_database())
        async with world.node() as services:
            tracker = services.node.presence
            match_id, ada = await open_lobby(services)
            assert len(tracker) == 0
            async with subscribe(services, match_id, ada, None, presence=True) as stream:
                assert stream.new_presence().present == ("p1",)
                world.skip(PRESENT_MS - 1)
                await tracker.exchange()
                assert stream.new_presence() is None
                world.skip(1)
                woken = stream.sleep()
                await tracker.exchange()
                assert (woken.done(), stream.new_presence().present) == (True, ())
                woken = stream.sleep()
                await queries.view(services, match_id, ada, None)
                assert (woken.done(), stream.new_presence().present) == (True, ("p1",))
            world.skip(PRESENT_MS)
            await tracker.exchange()
            assert len(tracker) == 0

    asyncio.run(play())


def test_bots_are_present_until_they_leave(tmp_path):
    async def play():
        async with World(tmp_path / "linkhall.db").node() as services:
            table = await Table.open(services, start=False)
            await table.send(services, AddBot("easy"))
            await table.send(services, AddBot("easy"))
            await table.send(services, Kick("p3"))
            assert await present(services, table.id) == ("p4",)

    asyncio.run(play())


def test_nodes_share_it_and_old_rows_go(postgres):
    async def play():
        world = World(postgres.new_database())
        async with world.node() as one, world.node() as other:
            (first, ada), (second, bo) = await open_lobby(one), await open_lobby(one)
            await chat(one, first, ada, "Here")
            world.skip(3_000)
            await one.node.presence.exchange()
            assert await present(other, first) == ("p1",)
            world.skip(PRESENT_MS - 3_000)
            assert await present(other, first) == ()
            await chat(other, second, bo, "Here")
            await other.node.presence.exchange()
            rows = await (store := one.node.store).query(
                store.database.peers.sightings, [first, second], 0
            )
            assert [row.match for row in rows] == [second]

    asyncio.run(play())
