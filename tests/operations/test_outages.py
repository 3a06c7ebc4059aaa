"""The database fails under running nodes."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.api import Api, at_once, event_types, new_key, ok, problem
from tests.operations.nodes import chats, metric, through, until
from tests.postgres import run_sql
from tests.server import Server, eventually, patched

IMPATIENT = patched("from linkhall_service.runtime import node", "node._CUT_OFF_SECONDS = 0.1")


def every_kind_of_request(table):
    """More on one match, and more in all, than there are threads to serve them."""
    api = table.api
    return [
        *[lambda: table.send(0, "table.chat", text="Lost?")] * 8,
        *[lambda: table.get(0)] * 4,
        *[lambda: api.get("/health")] * 8,
        *[lambda: api.post("/v1/matches", json={"rules": {"game": "linko"}})] * 4,
        lambda: api.get("/v1/matches"),
        lambda: api.get("/v1/matches/0000000000"),
        lambda: table.get(0, "/events", wait=30),
        lambda: table.get(0, "/stream"),
    ]


def wait_until_well(*apis):
    for api in apis:
        eventually(lambda api=api: api.get("/health").is_success)
        eventually(lambda api=api: metric(api, "linkhall_store_up"))


def test_a_stopped_database_gives_503_and_the_nodes_recover(postgres, one, other):
    here = one.open(options={"turn_seconds": 600})
    with through(other, here).stream() as updates:
        next(updates)
        postgres.stop()
        try:
            for answer in at_once(lambda ask: ask(), every_kind_of_request(here)):
                assert problem(answer) == (503, "unavailable")
                assert answer.headers["retry-after"]
            eventually(lambda: metric(one, "linkhall_store_up") == 0)
        finally:
            postgres.start()
        wait_until_well(one, other)
        ok(here.send(0, "table.chat", text="Back"))
        assert chats(until(updates, "table.chatted")) == ["Back"]


@pytest.mark.slow
def test_a_frozen_database_gives_503_to_all_and_holds_up_no_stop(postgres, pair, one, other):
    here = one.open(options={"turn_seconds": 600})

    def stop_the_other():
        with closing(HTTPConnection("127.0.0.1", pair[1].port)) as waiting:
            waiting.request(
                "POST", f"{here.path}/commands", '{"type":"table.leave"}', here.headers(0)
            )
            other.get("/metrics")  # which needs no database, and comes after that request
            pair[1].stop(signal.SIGTERM)
            return waiting.getresponse().status

    try:
        with ThreadPoolExecutor(2) as threads, postgres.frozen():
            stopping = threads.submit(stop_the_other)
            answers = at_once(lambda ask: ask(), every_kind_of_request(here))
            last_status = stopping.result()
    finally:
        pair[1].start()
    assert last_status == 503
    for answer in answers:
        assert problem(answer) == (503, "unavailable")
    wait_until_well(one, other)
    assert "table.outage_credited" in event_types(here.history())
    ok(here.send(here.host_token, "table.abandon"))


@pytest.mark.parametrize("cut", ["before", "after", "late"])
def test_a_commit_that_is_cut_reaches_the_stream_if_stored_and_once_if_retried(relay, one, cut):
    table, key = one.open(), new_key()
    with table.stream() as updates:
        next(updates)
        relay.let_go.clear()
        relay.cuts.append(cut)
        assert problem(table.send(0, "table.chat", key=key, text="Once")) == (503, "unavailable")
        if cut == "late":
            assert chats(table.history()) == []
        relay.let_go.set()
        if cut != "before":
            assert chats(until(updates, "table.chatted")) == ["Once"]
        again = table.send(0, "table.chat", key=key, text="Once")
    assert chats(ok(again)["events"]) == chats(table.history()) == ["Once"]
    assert ("idempotent-replayed" in again.headers) == (cut != "before")


def test_a_commit_whose_answer_is_lost_still_starts_its_timer(relay, one):
    table = one.open(start=False, options={"turn_seconds": 1})
    with table.stream() as updates:
        next(updates)
        relay.cuts.append("after")
        assert problem(table.send(table.host_token, "table.start")) == (503, "unavailable")
        assert event_types(until(updates, "linko.timed_out"))[0] == "table.started"
    ok(table.send(table.host_token, "table.abandon"))


def test_a_node_that_stays_cut_off_ends_its_streams_and_takes_new_ones_later(postgres, tmp_path):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    with Server(tmp_path, url, program=IMPATIENT) as server, Api(server.url) as api:
        table = api.open()
        with table.stream() as updates:
            next(updates)
            run_sql(postgres.url(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            hang_up = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
            run_sql(postgres.url(), hang_up, name)
            assert list(updates) == []
        run_sql(postgres.url(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        wait_until_well(api)
        with table.stream() as updates:
            next(updates)
            ok(table.send(0, "table.chat", text="Back"))
            assert chats(until(updates, "table.chatted")) == ["Back"]
