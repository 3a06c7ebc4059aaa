"""What the runtime asks of a store, of the simulated one and the two real ones alike."""

import asyncio
import random
import secrets
from contextlib import ExitStack, closing

import pytest
from msgspec import convert, json

from linkhall_domain.engine.dispatch import dispatch
from linkhall_domain.engine.table.commands import Abandon, Create, Join
from linkhall_domain.engine.table.state import Settings
from linkhall_domain.engine.table_rules.opening import create
from linkhall_domain.engine.umpire import Order
from linkhall_domain.times import DAY
from linkhall_service.databases import open_database
from linkhall_service.runtime.changes import Change, write_of
from linkhall_service.store import tables
from linkhall_service.store.aggregate import Membership, Private
from linkhall_service.store.database import NEW_KEYS
from linkhall_service.store.errors import Stale
from linkhall_service.store.groups import pages
from linkhall_service.store.groups.shapes import Keys
from linkhall_service.store.rows import CreationKey, Outage, Sighting
from linkhall_service.store.store import Store
from tests.domain.sitting import NOON
from tests.games import GAMES, AnyRules
from tests.simulation.loop import VirtualLoop
from tests.simulation.store import Cluster

GROUP = "0123456789abcdef0123456789abcdef"
KEYS = Keys(0, b"salt", b"key", b"read key")
any_store = pytest.mark.parametrize("run", ["sqlite", "postgres", "simulated"], indirect=True)
shared_store = pytest.mark.parametrize("run", ["postgres", "simulated"], indirect=True)


@pytest.fixture
def run(request, tmp_path):
    """Runs a coroutine function, with a store for each of its parameters."""
    simulated, location = request.param == "simulated", str(tmp_path / "linkhall.db")
    if request.param == "postgres":
        location = request.getfixturevalue("postgres").new_database()

    async def with_stores(test):
        cluster = Cluster(random.Random(1))

        def connect():
            return cluster.connect()[0] if simulated else Store(GAMES, open_database(location))

        with closing(cluster), ExitStack() as stack:
            count = test.__code__.co_argcount
            await test(*(stack.enter_context(closing(connect())) for _ in range(count)))

    with asyncio.Runner(loop_factory=VirtualLoop if simulated else None) as runner:
        yield lambda test: runner.run(with_stores(test))


def opened(match_id="7K3M9QXW2B", membership=None, **settings):
    rules, secret = convert({"game": "linko"}, AnyRules), secrets.token_bytes(32)
    settings |= {"in_group": True} if membership else {}
    made = create(GAMES, Create(match_id, Settings(rules, **settings)), None, secret, NOON)
    private = Private(secret, b"salt", membership=membership)
    return Change(None, made.match, made.entries, private)


def after(change, order):
    transition = dispatch(change.match, order, NOON)
    return Change(change.match, transition.match, transition.entries)


def joined(change, name):
    return after(change, Order(Join(name)))


@any_store
def test_what_is_committed_is_loaded_whole_now_and_as_it_was(run):
    async def test(store):
        changes = [opened()]
        for name in ("Ada", "Bo"):
            changes.append(joined(changes[-1], name))
        for change in changes:
            await store.writer.save(write_of(change))
        stored = await store.load("7K3M9QXW2B")
        assert stored.match == changes[2].match
        assert (await store.load_at(stored, 2)).match == changes[1].match
        later = [*changes[1].entries, *changes[2].entries]
        assert [each.entry for each in await store.slice(stored, 1, 3)] == later
        assert await store.load("0000000000") is None

    run(test)


@any_store
def test_of_two_writes_to_one_version_one_wins_and_the_rest_of_the_batch_is_stored(run):
    async def test(store):
        first, other = opened(), opened("0000000000")
        await store.writer.save(write_of(first))
        before, winner = await store.load(first.match.id), joined(first, "Ada")
        await store.writer.save(write_of(winner))
        commits = (store.writer.save(write_of(each)) for each in (joined(first, "Bo"), other))
        lost, stored = await asyncio.gather(*commits, return_exceptions=True)
        assert (type(lost), stored) == (Stale, None)
        assert (await store.catch_up(before))[0].match == winner.match
        assert (await store.load(other.match.id)).match == other.match

    run(test)


@any_store
def test_a_creation_key_is_taken_once_and_the_loser_stores_nothing(run):
    async def test(store):
        key = CreationKey(b"key", b"request", "7K3M9QXW2B")
        await store.writer.save(write_of(opened(), key=key))
        second = opened("0000000000")
        with pytest.raises(Stale):
            await store.writer.save(
                write_of(second, key=CreationKey(b"key", b"other", "0000000000"))
            )
        assert (await store.query(tables.creation_key, b"key"), await store.load("0000000000")) == (
            key,
            None,
        )

    run(test)


@any_store
def test_it_lists_public_matches_and_keeps_uploads(run):
    async def test(store):
        for change in (opened(visibility="public"), opened("0000000000")):
            await store.writer.save(write_of(change))
        [(_, summary)] = await store.look_up(tables.lobby, "linko", "lobby", None, 10)
        assert json.decode(summary)["id"] == "7K3M9QXW2B"
        await store.transact(tables.put_material, "deck", "più 🦊", None)
        assert (
            await store.look_up(tables.material, "deck"),
            await store.look_up(tables.material, "other"),
        ) == ("più 🦊", None)

    run(test)


@any_store
def test_it_finds_deadlines_and_records_a_silence_as_an_outage(run):
    async def test(store):
        await store.writer.save(write_of(opened(expires_after_days=1)))
        assert await store.query(tables.due, NOON + DAY - 1, 10) == []
        assert await store.query(tables.due, NOON + DAY, 10) == [("7K3M9QXW2B", NOON + DAY)]
        assert await store.transact(tables.mark_alive, NOON, 0, ahead=False) == []
        assert await store.transact(tables.mark_alive, NOON + DAY, 0, ahead=False) == [
            Outage(NOON, NOON + DAY)
        ]
        assert await store.query(tables.alive_at) == NOON + DAY

    run(test)


@any_store
def test_a_groups_feed_has_each_match_once_in_the_order_of_their_changes(run):
    async def test(store):
        await store.transact(store.groups.create, GROUP, "Club", KEYS, None)
        membership = Membership(GROUP)
        first, second = opened(membership=membership), opened("0000000000", membership)
        await store.writer.save(write_of(first))
        await store.writer.save(write_of(second))
        ended = after(first, Order(Abandon(), by="host"))
        await store.writer.save(write_of(ended, membership=membership))
        page = await store.look_up(pages.changes, GROUP, 0, 10)
        seen = [(match["id"], match["status"]) for match in map(json.decode, page.matches)]
        assert (seen, page.cursor) == ([("0000000000", "lobby"), ("7K3M9QXW2B", "abandoned")], 3)

    run(test)


@shared_store
def test_a_node_hears_what_it_follows_and_nothing_else(run):
    async def test(sender, reader):
        heard = asyncio.Queue()
        loop, peers = asyncio.get_running_loop(), reader.database.peers
        peers.listen(lambda ids: loop.call_soon_threadsafe(heard.put_nowait, ids))
        assert await heard.get() is None
        followed, ignored = opened(), opened("0000000000")
        await sender.transact(sender.groups.create, GROUP, "Club", KEYS, None)
        await sender.writer.save(write_of(followed))
        wanted = [followed.match.id, GROUP, NEW_KEYS + GROUP]
        assert await reader.query(peers.follow, wanted) == dict(zip(wanted, (1, 0, 1), strict=True))
        await sender.writer.save(write_of(ignored))
        await sender.writer.save(write_of(second := joined(followed, "Ada")))
        assert await heard.get() == [followed.match.id]
        await reader.query(peers.unfollow_all_but, [NEW_KEYS + GROUP])
        await sender.writer.save(write_of(joined(second, "Bo")))
        await sender.transact(
            sender.groups.replace_keys, GROUP, KEYS.key, Keys(0, b"salt", b"new", b"new too")
        )
        assert await heard.get() == [NEW_KEYS + GROUP]

    run(test)


@shared_store
def test_nodes_share_the_latest_sighting_of_each_player(run):
    async def test(one, other):
        peers = other.database.peers
        await one.query(
            one.database.peers.save_sightings, [Sighting("A", "p1", 20), Sighting("A", "p2", 5)], 0
        )
        await other.query(
            peers.save_sightings, [Sighting("A", "p1", 15), Sighting("B", "p1", 30)], 0
        )
        assert await other.query(peers.sightings, ["A"], 10) == [Sighting("A", "p1", 20)]

    run(test)
