"""One address cannot use up a server, and whoever is at another address goes on."""

import asyncio
import socket
import time
from contextlib import ExitStack, suppress

import httpx
import pytest

from linkhall_service.application import opening
from linkhall_service.application.groups import feed
from linkhall_service.application.groups.keys import create_group
from linkhall_service.application.groups.rights import credential_of
from linkhall_service.budget.budget import (
    BUDGET,
    MOST_HELD,
    STORED_A_SECOND,
    STORED_BURST,
    Budget,
    Budgets,
    OverBudget,
    address_of,
)
from linkhall_service.store.aggregate import Membership
from linkhall_service.store.groups import pages
from tests.api import Api, ok, problem
from tests.domain.sitting import Sitting
from tests.operations.nodes import metric
from tests.operations.test_watching import NO_REFILL
from tests.server import Server, eventually, patched
from tests.service.in_process import services_on
from tests.service.test_clock import SECOND, TURN, Table, World
from tests.waiting import awaited, until

SCALE = 0.1
STRANGER = "127.0.0.2"
LINKO = {"rules": {"game": "linko"}}


def api_from(server, address):
    return Api(server.url, transport=httpx.HTTPTransport(local_address=address))


@pytest.fixture
def server(tmp_path):
    """Nothing that is spent comes back, so the counts do not depend on the machine's speed."""
    with Server(tmp_path, None, f"--budget-scale={SCALE}", program=NO_REFILL) as running:
        yield running


@pytest.fixture
def stranger(server):
    with api_from(server, STRANGER) as api:
        yield api


@pytest.fixture
def other(server):
    with Api(server.url) as api:
        yield api


def reason(reply):
    return problem(reply)[0], reply.json()["reason"]


def large_rules(api):
    """A playset of 400 KB."""
    playset = ok(api.get("/v1/playsets/default"))
    playset["combinations"][0]["prompts"] = [f"{n} {'x' * 1990}" for n in range(200)]
    return {"game": "rise", "playset": ok(api.post("/v1/playsets", json=playset), 201)["id"]}


def until_refused(ask, most):
    """How many requests were taken, and the reply that ended it."""
    for count in range(most):
        if (reply := ask()).is_error:
            return count, reply
    raise AssertionError(f"{most} requests were taken")


def test_the_log_says_which_limit_an_address_met(server, stranger):
    body = {"rules": large_rules(stranger)}
    _, reply = until_refused(lambda: stranger.post("/v1/matches", json=body), 19)
    server.stop()
    [line] = (each for each in server.log() if each["request_id"] == reply.headers["x-request-id"])
    assert (line["code"], line["reason"]) == ("rate_limited", "stored_too_much")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8:1:2::1", "2001:DB8:1:2:ffff:0:0:9", True),
        ("2001:db8:1:2::1", "2001:db8:1:3::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("192.0.2.1", "192.0.2.2", False),
    ],
)
def test_an_address_is_an_ipv4_address_or_an_ipv6_64(one, other, same):
    budgets = Budgets(1, lambda: 0.0)
    assert (address_of(one) == address_of(other)) is same
    assert (budgets.of(one) is budgets.of(other)) is same


def test_a_budget_is_forgotten_only_once_what_it_spent_has_come_back():
    now = 1.0
    budgets = Budgets(1, lambda: now)
    budgets.of("spent").store(STORED_BURST)
    now += 100
    budgets.of("new")
    with pytest.raises(OverBudget):
        budgets.of("spent").store(101 * STORED_A_SECOND)
    budgets.of("spent").store(100 * STORED_A_SECOND)
    now += 600
    budgets.of("newer")
    assert list(budgets._by_address) == ["newer"]


def test_all_the_groups_of_an_address_share_one_rate(stranger, other):
    keys = [ok(stranger.post("/v1/groups", json={"name": name}), 201)["key"] for name in "AB"]
    replies = [
        stranger.post("/v1/matches", json=LINKO, headers={"Authorization": f"Bearer {key}"})
        for key in keys * 101
    ]
    assert [reply.status_code for reply in replies] == [201] * 200 + [429] * 2
    ok(other.post("/v1/matches", json=LINKO, headers={"Authorization": f"Bearer {keys[0]}"}), 201)


@pytest.mark.parametrize("by", ["match", "rematch"])
def test_what_an_address_stores_is_limited_yet_its_small_moves_go_on(stranger, other, by):
    rules, playing = large_rules(other), stranger.open()
    ended = [other.open("rise", 0, start=False) for _ in range(17)]
    for table in ended:
        ok(table.send(table.host_token, "table.abandon"))
        table.api = stranger

    def store_a_copy():
        if by == "match":
            return stranger.post("/v1/matches", json={"rules": rules})
        return (table := ended.pop()).send(table.host_token, "table.rematch", rules=rules)

    taken, refused = until_refused(store_a_copy, 17)
    assert (taken, reason(refused)) == (16, (429, "stored_too_much"))
    playing.move()
    ok(other.post("/v1/matches", json={"rules": rules}), 201)


def test_a_timer_fires_though_its_address_may_store_no_more(tmp_path):
    async def play():
        world = World(tmp_path / "linkhall.db")
        async with world.node() as services:
            BUDGET.set(budget := Budget(1, lambda: 0.0))
            table = await Table.open(services, turn_seconds=TURN // SECOND)
            budget.store(STORED_BURST, overdraw=True)
            before = (await table.view(services))["version"]
            await world.run(TURN)
            assert (await table.view(services))["version"] > before
            with pytest.raises(OverBudget):
                await Table.open(services)

    asyncio.run(play())


def test_matches_that_streams_hold_count_and_idle_ones_make_room(server, stranger, other):
    rules = large_rules(other)
    paths = [
        f"/v1/matches/{ok(other.post('/v1/matches', json={'rules': rules}), 201)['id']}"
        for _ in range(8)
    ]
    for path in paths * 2:
        ok(stranger.get(path))
    with ExitStack() as streams:
        left = iter(paths)

        def open_stream():
            reply = streams.enter_context(stranger.stream("GET", f"{next(left)}/stream"))
            if reply.is_error:
                reply.read()
            return reply

        taken, refused = until_refused(open_stream, len(paths))
        assert reason(refused) == (503, "holds_too_much")
        assert 2 <= taken <= 4  # a match takes a few times the size of its playset
        ok(other.get(paths[-1]))
    eventually(lambda: metric(other, "linkhall_readers") == 0)
    ok(stranger.get(paths[3]))


@pytest.mark.parametrize(
    "unfinished",
    [
        b"POST /v1/referee HTTP/1.1\r\nHost: x\r\nContent-Length: 131072\r\n\r\n" + b" " * 131_000,
        b"GET /health HTTP/1.1\r\nX: " + b"x" * 60_000,
    ],
    ids=["body", "head"],
)
def test_unfinished_requests_have_a_total(server, stranger, other, unfinished):
    def is_held(connection):
        connection.setblocking(False)
        try:
            connection.recv(1)
        except BlockingIOError:
            return True
        except ConnectionError:
            pass
        return False

    most = 1.25 * SCALE * MOST_HELD / len(unfinished)
    with ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        connections = [
            stack.enter_context(socket.create_connection(address, source_address=(STRANGER, 0)))
            for _ in range(round(2 * most))
        ]
        for connection in connections:
            with suppress(ConnectionError):
                connection.sendall(unfinished)
        eventually(lambda: 0 < sum(map(is_held, connections)) <= most)
        other.open().move()
    eventually(lambda: suppress_cut(lambda: stranger.get("/health").is_success))


def suppress_cut(ask):
    with suppress(httpx.TransportError):
        return ask()
    return False


def test_a_body_has_a_deadline(tmp_path):
    hasty = patched("from linkhall_service.http import decoding", "decoding.BODY_SECONDS = 0")
    with (
        Server(tmp_path, program=hasty) as server,
        socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection,
    ):
        head = b"POST /v1/matches HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: 9"
        connection.sendall(head + b"\r\n\r\n{")
        assert b'"reason":"body_too_slow"' in connection.makefile("rb").read()


def test_a_change_is_read_once_for_all_who_follow_a_group(tmp_path, monkeypatch):

    found, read = [], pages.changes

    def read_and_count(*query):
        found.extend((page := read(*query)).numbers)
        return page

    async def play():
        async with services_on(tmp_path / "linkhall.db") as services:
            group, _ = await create_group(services, "Club", None)
            key = await credential_of(services, group.read_key, None)
            polls = asyncio.gather(
                *(
                    feed.poll(services, group.id, key, 0, 10, 3_600, asyncio.Future)
                    for _ in range(100)
                )
            )
            await until(lambda: sum(each.is_asleep for each in key.group.feed.readers) == 100)
            settings = Sitting("linko").match.table.settings
            match, _ = await opening.open_match(services, settings, None, Membership(group.id))
            answers = await awaited("every reader gets the change", polls)
            assert [match.id.encode() in answer for answer in answers] == [True] * 100

    monkeypatch.setattr(pages, "changes", read_and_count)
    monkeypatch.setattr("linkhall_service.runtime.feed_tail._KEEP_SECONDS", 3_600)
    asyncio.run(play())
    assert found == [1]


def test_a_burst_from_one_address_lets_another_address_begin_at_once():
    async def run():
        budgets, begun = Budgets(1, time.monotonic), []

        async def begin(address):
            await budgets.of(address).begin_request()
            begun.append(address)

        await asyncio.gather(*map(begin, ["192.0.2.1"] * 500 + ["192.0.2.2"]))
        return begun

    begun = asyncio.run(run())
    assert (len(begun), begun.index("192.0.2.2")) == (501, 8)


def test_an_address_opens_a_few_matches_at_a_time_and_another_need_not_wait(tmp_path):
    async def run():
        async with services_on(tmp_path / "linkhall.db") as services:
            settings, opened = Sitting("linko").match.table.settings, []

            async def open_one(address):
                BUDGET.set(services.budgets.of(address))
                await opening.open_match(services, settings, None)
                opened.append(address)

            await asyncio.gather(*map(open_one, ["192.0.2.1"] * 40 + ["192.0.2.2"]))
            return opened

    opened = asyncio.run(run())
    assert len(opened) == 41
    assert "192.0.2.2" in opened[:20]
