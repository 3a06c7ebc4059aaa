"""Two nodes act as one server."""

from contextlib import closing

import pytest
from httpx_sse import connect_sse

from linkhall_domain.times import read_time
from linkhall_service.databases import open_database
from linkhall_service.store.errors import Unavailable
from tests.api import at_once, event_types, new_key, ok, problem
from tests.operations.nodes import chats, linkhall, through, until
from tests.postgres import run_sql
from tests.server import eventually, with_enough_time


def test_a_move_on_one_node_is_in_the_next_answer_of_the_other(one, other):
    here = one.open()
    there = through(other, here)
    for _ in range(6):
        version = here.move()["match"]["version"]
        assert there.view()["version"] == version
        assert ok(there.get(0, "/actions"))["version"] == version
        here, there = there, here


def test_a_refusal_knows_the_other_nodes_move(one, other):
    here = one.open()
    there = through(other, here)
    for _ in range(5):
        ok(here.send(here.host_token, "table.pause"))
        assert problem(there.send(here.host_token, "table.pause")) == (409, "paused")
        ok(here.send(here.host_token, "table.resume"))
        assert problem(there.send(here.host_token, "table.resume")) == (409, "wrong_phase")


def test_a_replaced_token_stops_on_both_nodes_at_once(one, other):
    here = one.open()
    there = through(other, here)
    with there.stream(0) as updates:
        next(updates)
        new = here.post(here.host_token, "/players/p1/token").json()["token"]
        assert problem(there.get(0)) == (401, "token_invalid")
        assert problem(there.send(0, "table.chat", text="Hello")) == (401, "token_invalid")
        assert there.view(new)["you"]["player"] == "p1"
        assert list(updates) == []


def test_a_stream_learns_who_is_present_at_the_other_node(one, other):
    table = one.open()
    with connect_sse(other, "GET", f"{table.path}/stream?presence=true") as source:
        news = (message.json() for message in source.iter_sse() if message.event == "presence")
        assert next(news) == {"present": []}
        table.view(1)
        assert next(news) == {"present": ["p2"]}


def test_commands_through_both_nodes_at_once_are_all_stored_and_pushed(one, other):
    here = one.open()
    tables = here, through(other, here)
    texts = [str(number) for number in range(20)]
    with tables[0].stream(after=0) as first, tables[1].stream(after=0) as second:
        at_once(lambda text: ok(tables[int(text) % 2].send(0, "table.chat", text=text)), texts)
        ok(here.send(here.host_token, "table.abandon"))
        assert until(first, "table.abandoned") == until(second, "table.abandoned") == here.history()
    assert sorted(chats(here.history()), key=int) == texts


def test_one_key_at_both_nodes_takes_effect_once(one, other):
    key, body = new_key(), {"rules": {"game": "linko"}}
    made = at_once(
        lambda api: ok(api.post("/v1/matches", json=body, headers={"Idempotency-Key": key}), 201),
        [one, other] * 3,
    )
    assert made == [made[0]] * 6
    here = one.open()
    tables = [here, through(other, here)] * 3
    at_once(lambda table: ok(table.send(0, "table.chat", key=key, text="Once")), tables)
    assert chats(here.history()) == ["Once"]


def test_a_rematch_at_both_nodes_makes_one(one, other):
    here = one.open()
    ok(here.send(here.host_token, "table.abandon"))
    replies = at_once(lambda at: ok(at.send(0, "table.rematch")), [here, through(other, here)])
    assert len({reply["match"]["next_match"] for reply in replies}) == 1
    assert event_types(here.history()).count("table.rematch_opened") == 1


def test_a_timer_that_both_nodes_hold_fires_once(one, other):
    def hold_on_both(seconds):
        here = one.open("links-original", options={"hourglass_seconds": seconds})
        with here.stream(after=0) as updates:
            # A node sets its own timer whenever it writes.
            ok(here.send(0, "links.turn_hourglass", round=1))
            ok(through(other, here).send(0, "table.chat", text="Mine too"))
            until(updates, "hourglass.ran_out")
        ok(here.send(here.host_token, "table.abandon"))
        types = event_types(here.history())
        assert types.count("hourglass.ran_out") == 1
        # Judging it all again refuses a timer that was not due.
        assert linkhall("verify", "-", input=here.get(None, "/audit").text).exit_code == 0
        return types.index("table.chatted") < types.index("hourglass.ran_out")

    with_enough_time(hold_on_both)


def test_a_dead_nodes_deadline_is_met_by_the_other(pair, one, other):
    def die_before_it(seconds):
        # The other node is left holding a later deadline than the one that it must meet.
        options = {"hourglass_seconds": 600, "objection_seconds": seconds, "check_words": False}
        there = other.open("links-original", options=options)
        ok(there.send(0, "links.turn_hourglass", round=1))
        shout = ok(there.get(0, "/actions"))["actions"][0]["command"]
        with there.stream() as updates:
            ok(through(one, there).send(0, shout, word="anything"))
            pair[0].kill()
            try:
                with closing(open_database(pair[1].database, serving=False)) as database:
                    dead_at = database.now()
                events = until(updates, "links.word_stood")
            finally:
                pair[0].start()
        return read_time(events[-1]["at"]) > dead_at

    with_enough_time(die_before_it)


def test_a_listener_that_died_silently_is_replaced_and_catches_up(relay, one, other):
    here = one.open()
    with through(other, here).stream() as updates:
        next(updates)
        eventually(lambda: relay.listeners() == 2)
        relay.swallow(only_listeners=True)
        ok(here.send(0, "table.chat", text="Unheard"))
        assert chats(until(updates, "table.chatted")) == ["Unheard"]


def test_a_node_that_freezes_in_mid_write_loses_its_locks(pair, one):
    table = one.open()

    def freeze_while_the_other_writes(frozen):
        with frozen.transaction(write=True) as cursor:
            cursor.execute("UPDATE matches SET version = version + 1 WHERE id = ?", [table.id])
            ok(table.send(0, "table.chat", text="Through"))

    with closing(open_database(pair[0].database)) as frozen, pytest.raises(Unavailable):
        freeze_while_the_other_writes(frozen)
    assert chats(table.history()) == ["Through"]


def test_a_node_follows_a_match_from_its_first_stream_until_it_lets_the_match_go(pair, one, other):
    def followers():
        return len(run_sql(pair[0].database, "SELECT pid FROM followers WHERE id = %s", here.id))

    here = one.open()
    assert followers() == 0
    with through(other, here).stream() as updates:
        next(updates)
        eventually(lambda: followers() == 1)
    ok(through(other, here).send(here.host_token, "table.abandon"))
    eventually(lambda: followers() == 0)
