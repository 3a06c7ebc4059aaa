"""The server neither serves nor signs a history that was changed in its database."""

import asyncio
import json
from contextlib import closing

import httpx
import pytest

from linkhall_service.application.access import current
from linkhall_service.databases import open_database
from linkhall_service.store.chain import Chain
from linkhall_service.store.errors import BrokenChain
from tests.api import Api, ok, problem
from tests.audit.forgery import compact
from tests.audit.second_verifier import mac
from tests.domain.sitting import Sitting
from tests.operations.migrations.later import released_file
from tests.operations.nodes import linkhall, refusal
from tests.receipts.signing import header_of
from tests.server import Server
from tests.service.in_process import chat, open_lobby, services_on

ROW = "WHERE originator_id = ? AND originator_version = ?"


def change(location, match_id, version, edit):
    with (
        closing(open_database(location, serving=False)) as database,
        database.transaction(write=True) as cursor,
    ):
        cursor.execute(f"SELECT state FROM stored_events {ROW}", [match_id, version])
        state = edit(bytes(cursor.fetchall()[0][0]))
        cursor.execute(f"UPDATE stored_events SET state = ? {ROW}", [state, match_id, version])


def reword(state):
    assert b"otter" in state
    return state.replace(b"otter", b"stoat")


def talked(api, lines=40):
    """Its version 7 has a word, and is too old to be in memory."""
    table = api.open()
    for _ in range(lines):
        ok(table.send(0, "table.chat", text="otter"))
    ok(table.send(table.host_token, "table.abandon"))
    return table


def is_refused(reply):
    return problem(reply) == (503, "unavailable") and reply.json()["reason"] == "broken_chain"


def test_a_changed_word_makes_its_match_unreadable_and_check_names_it(new_database, tmp_path):
    with Server(tmp_path, new_database(), "--cache-seconds=0") as server, Api(server.url) as api:
        broken, cut, sound = (talked(api, 2) for _ in range(3))
        ok(sound.send(0, "table.chat", text="Afterwards"))
        done = linkhall("check", "--database", server.database)
        assert (done.exit_code, done.stdout) == (
            0,
            "Matches: 3. Events: 28. Unreadable matches: 0.\n",
        )
        change(server.database, broken.id, 7, reword)
        change(server.database, cut.id, 9, lambda state: b"{}")
        for route in ("", "/events", "/stream", "/notes", "/audit", "/receipt"):
            assert is_refused(broken.get(0, route)), route
        assert is_refused(broken.send(0, "table.chat", text="Hello"))
        assert sound.history()[-1]["data"]["text"] == "Afterwards"
        done = linkhall("check", "--database", server.database)
    assert done.exit_code == 1
    assert f"{broken.id}: the chain of match {broken.id} is broken at version 7.\n" in done.stdout
    assert (cut.id in done.stdout, sound.id in done.stdout) == (True, False)
    assert "chain_broken" in {line["event"] for line in server.log()}


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """Not the shared server, whose database must stay whole."""
    folder = tmp_path_factory.mktemp("chain")
    with Server(folder, None, "--no-rate-limit") as server, Api(server.url) as api:
        yield server.database, api


@pytest.mark.parametrize("with_its_head", [False, True])
def test_a_change_behind_a_match_in_memory_is_not_served(own, with_its_head):
    database, api = own
    table = talked(api)
    key = mac(bytes.fromhex(header_of(table.get(0, "/audit").content)["secret"]), b"chain")
    before, true = bytes.fromhex(table.view(at=6)["head"]), ok(table.get(0, "/receipt", at=7))

    def rechain(state):
        row = json.loads(reword(state))
        return compact(row | {"head": mac(key, before + compact(row["event"])).hex()})

    with table.stream() as updates:  # which keeps it in memory
        next(updates)
        change(database, table.id, 7, rechain if with_its_head else reword)
        assert is_refused(table.get(0, "/events", after=6, limit=1))
        assert is_refused(table.get(0, at=7))
        assert is_refused(table.get(0, "/notes"))
        assert is_refused(table.get(0, "/audit"))
        assert ok(table.get(0, "/receipt", at=7)) == true


def test_a_long_audit_breaks_off_before_a_changed_event(own):
    database, api = own
    table = talked(api, 110)
    with table.stream() as updates:
        next(updates)
        change(database, table.id, 110, reword)
        with pytest.raises(httpx.TransportError):
            table.get(0, "/audit")


def test_no_second_result_is_taken_from_after_the_end(own):
    database, api = own
    table = talked(api, 0)
    ok(table.send(0, "table.chat", text="otter"))

    def win(state):
        row = json.loads(state)
        row["event"]["data"] = {
            "type": "table.finished",
            "winners": [0],
            "scores": None,
            "reason": "out",
        }
        return compact(row)

    change(database, table.id, 8, win)
    assert f"{table.id} is broken at version 8" in linkhall("check", "--database", database).stdout


@pytest.mark.parametrize("news", [1, 20])
def test_a_node_that_catches_up_checks_what_is_new(postgres, news):
    async def play(url):
        async with services_on(url) as one, services_on(url) as other:
            match_id, ada = await open_lobby(one)
            await current(other.node, match_id, ada)
            for _ in range(news):
                await chat(one, match_id, ada, "otter")
            change(url, match_id, 2 + news, reword)
            with pytest.raises(BrokenChain):
                await current(other.node, match_id, ada)
            change(url, match_id, 2 + news, lambda state: state.replace(b"stoat", b"otter"))
            mended, _ = await current(other.node, match_id, ada)
            assert (
                mended.chain.head(2 + news)
                == (await current(one.node, match_id, ada))[0].match.head
            )

    asyncio.run(play(postgres.new_database()))


def test_a_read_that_ends_after_later_ones_does_not_shorten_the_chain():
    sitting = Sitting("linko")
    chain = Chain(sitting.match.id, sitting.match.seal.secret)
    chain.extend(sitting.entries)
    chain.extend(sitting.entries[1:3])
    assert (chain.version, chain.head(chain.version)) == (sitting.match.version, sitting.match.head)


def test_check_takes_the_first_releases_database_and_no_strangers(tmp_path):
    done = linkhall("check", "--database", released_file(tmp_path))
    assert (done.exit_code, "Matches: 0." in done.stdout) == (0, False)
    assert "no such file" in refusal("check", "--database", tmp_path / "missing.db")
