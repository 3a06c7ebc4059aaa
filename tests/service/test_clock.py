"""Nodes in the test's process, on a clock that jumps and a database that is left alone for days."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from click.testing import CliRunner
from msgspec import json

from linkhall_domain.engine.table.commands import Abandon, AddBot, Start
from linkhall_domain.testing.sitting import NOON
from linkhall_domain.times import DAY, MINUTE, SECOND, read_time
from linkhall_service.application import commands, opening, seats
from linkhall_service.application.access import Credential
from linkhall_service.application.reading import exports, queries
from linkhall_service.application.tokens import digest
from linkhall_service.cli import main
from linkhall_service.runtime.timing.timeline import Clock
from linkhall_service.store import tables as sql
from linkhall_service.store.errors import Unavailable
from tests.domain.sitting import Sitting
from tests.service.in_process import services_on
from tests.waiting import until

HOUR = 60 * MINUTE
TURN = 10 * SECOND


class World:
    """Time moves only when the test says so, and the test makes the nodes' rounds."""

    def __init__(self, database):
        self.database, self.date, self.steady, self.nodes = database, NOON, 0, []

    def skip(self, ms):
        self.date += ms
        self.steady += ms

    @asynccontextmanager
    async def node(self, error=lambda: 0):
        clock = Clock(lambda: self.date + error(), lambda: self.steady / 1000)
        async with services_on(self.database, clock) as services:
            self.nodes.append(services.node)
            await self.round()
            yield services
            self.nodes.remove(services.node)

    async def round(self):
        for node in self.nodes:
            await node.timeline.sync()
            await node.outages.mark_alive()

    async def run(self, ms, step=SECOND):
        for _ in range(ms // step):
            self.skip(step)
            await self.round()


class Table:
    @classmethod
    async def open(cls, services, *, bots=False, start=True, **options):
        table = cls()
        settings = Sitting("linko", table={"expires_after_days": 1}, **options).match.table.settings
        tokens, _ = await opening.open_match(services, settings, None)
        table.id, table.host = tokens.id, Credential(digest(tokens.host_token))
        table.token = tokens.host_token
        for name in ("Ada", "Bo"):
            if bots:
                await table.send(services, AddBot("hard"))
            else:
                await seats.join(services, table.id, None, name, None, None)
        if start:
            await table.send(services, Start())
        return table

    async def send(self, services, command):
        await commands.send(services, self.id, self.host, command, None)

    async def view(self, services):
        return json.decode(await queries.view(services, self.id, None, None))

    async def now(self, services):
        return read_time((await self.view(services))["now"])

    async def time_left(self, services):
        view = await self.view(services)
        return read_time(view["state"]["ends_at"]) - read_time(view["now"])

    async def verify(self, services):
        if (await self.view(services))["result"] is None:
            await self.send(services, Abandon())
        _, chunks = await exports.audit(services, self.id, None)
        audit = b"".join([chunk async for chunk in chunks])
        verified = CliRunner().invoke(main, ["verify", "-"], input=audit)
        assert verified.exit_code == 0, verified.output


@pytest.fixture
def world(new_database):
    return World(new_database())


async def due(services):
    """The matches that the sweep would wake."""
    found = await services.node.store.query(sql.due, services.node.timeline.now(), 10)
    return {match_id for match_id, _ in found}


@pytest.mark.parametrize("restart", [False, True], ids=["running", "restarted"])
@pytest.mark.parametrize(
    "jumps",
    [[400 * DAY, -400 * DAY], [-HOUR, HOUR], [-HOUR, 3 * HOUR]],
    ids=str,
)
def test_no_jump_is_charged_and_none_stops_a_timer_or_bot(world, jumps, restart):
    async def play():
        timed, bots, lobbies = [], [], []
        for jump in [*jumps, 0]:
            async with world.node() as services:
                timed.append(await Table.open(services, turn_seconds=TURN // SECOND))
                bots.append(await Table.open(services, bots=True))
                lobbies.append(await Table.open(services, start=False))
                assert await timed[-1].now(services) == world.date
                await world.run(2 * SECOND)
                tables = [*timed, *bots, *lobbies]
                times = [await table.now(services) for table in tables]
                if not restart:
                    world.date += jump
                    await check(services, timed, tables, times)
            if restart:
                world.date += jump
                async with world.node() as services:
                    await check(services, timed, tables, times)

        async with world.node() as services:
            versions = [(await table.view(services))["version"] for table in bots]
            for table in timed:  # the oldest first
                await world.run(await table.time_left(services) - SECOND)
                assert table.id not in await due(services)
                await world.run(SECOND)
                assert table.id in await due(services)
                assert await table.time_left(services) == TURN
            for table, version in zip(bots, versions, strict=True):
                assert (await table.view(services))["version"] > version
            for table in lobbies:
                assert (await table.view(services))["status"] == "lobby"
            for table in tables:
                await table.verify(services)

    async def check(services, timed, tables, times):
        for age, table in enumerate(reversed(timed), 1):
            assert await table.time_left(services) == TURN - age * 2 * SECOND
        for table, before in zip(tables, times, strict=True):
            assert await table.now(services) >= max(before, world.date)
        await world.round()

    asyncio.run(play())


@pytest.mark.parametrize("jump", [HOUR, -HOUR])
def test_nodes_agree_though_one_learns_of_a_jump_late_and_one_starts_after_it(postgres, jump):
    world, unseen = World(postgres.new_database()), 0

    async def play():
        nonlocal unseen
        async with world.node() as one, world.node(lambda: -unseen) as late:
            old = await Table.open(one, turn_seconds=TURN // SECOND)
            world.date, unseen = world.date + jump, jump
            await world.round()
            await world.run(SECOND)
            assert [await old.time_left(node) for node in (one, late)] == [TURN - 1000] * 2
            unseen = 0
            new = await Table.open(late, turn_seconds=TURN // SECOND)
            await world.run(SECOND)
            async with world.node() as third:
                await world.run(SECOND)
                for node in (one, late, third):
                    assert await old.time_left(node) == TURN - 3000
                    assert await new.time_left(node) == TURN - 2000
                    assert await new.now(node) == world.date

    asyncio.run(play())


def test_a_node_that_starts_in_the_past_needs_no_round_to_learn_the_time(world):
    async def play():
        async with world.node() as services:
            lobby = await Table.open(services, start=False)
            await world.run(30 * SECOND, step=30 * SECOND)  # too short for a mark
            await lobby.send(services, AddBot("hard"))
        world.date -= HOUR
        clock = Clock(lambda: world.date, lambda: world.steady / 1000)
        async with services_on(world.database, clock) as services:
            new = await Table.open(services, turn_seconds=TURN // SECOND)
            assert await lobby.now(services) == NOON + 30 * SECOND
            world.skip(500)
            assert await lobby.now(services) == NOON + 30 * SECOND + 500
            assert await new.time_left(services) >= TURN - 500

    asyncio.run(play())


def test_only_time_in_which_a_server_ran_counts_toward_expiry(world, monkeypatch):
    monkeypatch.setattr("linkhall_service.store.tables.IDLE_MARK_MS", HOUR)  # for fewer rounds

    async def play():
        async with world.node() as services:
            tables = [await Table.open(services, start=start) for start in (False, True)]
            await world.run(10 * HOUR, step=HOUR)
        for _ in range(2):
            world.skip(15 * DAY)
            async with world.node() as services:
                assert await due(services) == {table.id for table in tables}
                statuses = [(await table.view(services))["status"] for table in tables]
                assert (statuses, await due(services)) == (["lobby", "playing"], set())
        async with world.node() as services:
            await world.run(13 * HOUR, step=HOUR)
            assert await due(services) == set()
            await world.run(HOUR, step=HOUR)
            for table in tables:
                assert (await table.view(services))["result"]["reason"] == "expired"
                await table.verify(services)

    asyncio.run(play())


def test_an_idle_node_marks_once_a_minute_and_records_no_outage(world):
    async def play():
        async with world.node() as services:
            await Table.open(services)
            store, marks = services.node.store, set()
            for _ in range(9):
                await world.run(20 * SECOND, step=20 * SECOND)
                marks.add(await store.query(sql.alive_at))
            assert marks == {NOON + minutes * MINUTE for minutes in range(4)}
            assert await store.transact(sql.mark_alive, world.date, 0, ahead=False) == []

    asyncio.run(play())


def test_while_writes_fail_every_match_is_read_and_afterwards_credited(world):
    def no_room(*_, **__):
        raise Unavailable("the disk is full")

    async def play():
        async with world.node() as services:
            store = services.node.store
            tables = [await Table.open(services, turn_seconds=10), await Table.open(services)]
            with pytest.MonkeyPatch.context() as full:
                full.setattr(store.writer, "save", no_room)
                for wait in (0, 5 * SECOND, 2 * DAY):
                    world.skip(wait)
                    full.setattr(sql, "mark_alive", no_room)
                    for table in tables:
                        assert (await table.view(services))["version"] == 6
                        with pytest.raises(Unavailable):
                            await table.send(services, Abandon())
            with pytest.MonkeyPatch.context() as nearly_full:
                nearly_full.setattr(store.writer, "save", no_room)
                assert [(await table.view(services))["version"] for table in tables] == [6, 6]
            assert await tables[0].time_left(services) == TURN
            assert (await tables[1].view(services))["status"] == "playing"

    asyncio.run(play())


def test_a_started_node_fires_timers_by_itself_after_the_clock_is_set_back(new_database):
    back = 0
    clock = Clock(lambda: time.time_ns() // 1_000_000 - back, time.monotonic)

    async def play():
        nonlocal back
        async with services_on(new_database(), clock) as services:
            services.node.start()
            tables = [await Table.open(services, turn_seconds=1)]
            back = HOUR
            tables.append(await Table.open(services, turn_seconds=1))
            for table in tables:
                live = services.node.cache.get(table.id).live
                await until(lambda live=live: live.stored.match.activity.unanswered)

    asyncio.run(play())
