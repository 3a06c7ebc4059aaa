"""When a request is judged again, and when it must not be."""

import asyncio

import pytest

from linkhall_domain.engine.table.commands import Leave
from linkhall_domain.refusals import Refusal
from linkhall_service.application import commands, seats
from linkhall_service.application.access import current
from linkhall_service.application.reading.updates import poll
from linkhall_service.store.errors import Stale, TimedOut, Unavailable
from tests.service.in_process import chat, open_lobby, services_on
from tests.waiting import until


def on_two_nodes(postgres, play):
    """Neither is told of the other's writes, so each keeps a stale copy for sure."""

    async def run():
        url = postgres.new_database()
        async with services_on(url) as one, services_on(url) as other:
            match_id, ada = await open_lobby(one)
            await current(other.node, match_id, ada)
            await play(one, other, match_id, ada)

    asyncio.run(run())


def on_one_node(tmp_path, play):
    async def run():
        async with services_on(tmp_path / "linkhall.db") as services:
            await play(services, *await open_lobby(services))

    asyncio.run(run())


def test_the_loser_of_a_race_catches_up_and_is_stored_after_the_winner(postgres):
    async def play(one, other, match_id, ada):
        await chat(one, match_id, ada, "First")
        [event] = (await chat(other, match_id, ada, "Second"))["events"]
        assert (event["version"], event["data"]["text"]) == (4, "Second")
        assert other.node.store.writer.conflicts == 1

    on_two_nodes(postgres, play)


def test_the_loser_of_a_race_meets_the_rules_again(postgres):
    async def play(one, other, match_id, ada):
        await seats.join(one, match_id, None, "Bo", None, None)
        with pytest.raises(Refusal) as refused:
            await seats.join(other, match_id, None, "Bo", None, None)
        assert (refused.value.code, other.node.store.writer.conflicts) == ("name_taken", 1)

    on_two_nodes(postgres, play)


def test_a_refusal_from_a_stale_copy_is_not_given(postgres):
    async def play(one, other, match_id, ada):
        await seats.join(one, match_id, None, "Bo", None, None)
        await current(other.node, match_id, None)
        await commands.send(one, match_id, ada, Leave(), None)
        seat, _ = await seats.join(other, match_id, None, "Ada", None, None)
        assert seat.player == "p3"

    on_two_nodes(postgres, play)


def test_a_conflict_that_no_news_explains_is_not_tried_for_ever(tmp_path):
    async def play(services, match_id, ada):
        tries = []

        async def always_stale(write, overdraw):
            tries.append(write)
            raise Stale([match_id])

        services.node.store.writer.save = always_stale
        with pytest.raises(Refusal):
            await chat(services, match_id, ada, "Hello")
        assert len(tries) == 1

    on_one_node(tmp_path, play)


def test_a_write_whose_answer_is_lost_reaches_the_subscribers_with_no_further_request(tmp_path):
    async def play(services, match_id, ada):
        commit = services.node.store.writer.save

        async def lose_the_answer(write, overdraw):
            await commit(write)
            raise Unavailable("no answer")

        services.node.store.writer.save = lose_the_answer
        services.node.start()
        waiting = asyncio.create_task(poll(services, match_id, ada, 2, 10, 365 * 86_400))
        live = services.node.cache.get(match_id).live
        await until(lambda: live.subscribers)
        with pytest.raises(Unavailable):
            await chat(services, match_id, ada, "Hello")
        await until(waiting.done)
        assert b"Hello" in waiting.result()

    on_one_node(tmp_path, play)


def test_those_who_queue_behind_a_timeout_fail_with_it_and_do_not_wait_anew(tmp_path):
    async def play(services, match_id, ada):
        store, tries = services.node.store, []

        async def time_out(write, overdraw):
            tries.append(write)
            await asyncio.sleep(0)
            store.threads.timeouts += 1
            raise TimedOut("no answer")

        store.writer.save = time_out
        sends = [chat(services, match_id, ada, "Hello") for _ in range(5)]
        answers = await asyncio.gather(*sends, return_exceptions=True)
        assert ([type(answer) for answer in answers], len(tries)) == ([TimedOut] * 5, 1)

    on_one_node(tmp_path, play)
