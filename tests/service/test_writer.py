"""Who in a shared transaction is tried again, and who fails."""

import asyncio
import threading

from linkhall_service.store import threads
from linkhall_service.store.errors import Silent, Stale, Unavailable
from linkhall_service.store.rows import MatchRow, Write
from linkhall_service.store.writer import Writer
from tests.simulation.loop import VirtualLoop


def write(match_id):
    return Write([], [MatchRow(match_id, 1, 2, 0, None, False, None)])


def commit_together(match_ids, fail):
    """Returns the transactions that were tried, and each write's kind of error."""
    tried = []

    def store(writes, waiting):
        tried.append("".join(each.rows[0].id for each in writes))
        if error := fail(tried[-1]):
            raise error

    async def run():
        pool = threads.Threads()
        writer = Writer(store, pool)
        commits = [writer.commit(write(match_id)) for match_id in match_ids]
        answers = await asyncio.gather(*commits, return_exceptions=True)
        pool.stop()
        return [answer and type(answer) for answer in answers]

    return tried, asyncio.run(run())


def test_writes_that_come_together_share_a_transaction():
    assert commit_together("ABC", lambda batch: None) == (["ABC"], [None] * 3)


def test_only_the_stale_write_fails_and_the_others_are_stored_again():
    outcome = commit_together("ABC", lambda batch: "B" in batch and Stale("B"))
    assert outcome == (["ABC", "AC"], [None, Stale, None])


def test_a_write_that_may_have_been_stored_is_never_tried_again():
    assert commit_together("AB", lambda batch: Unavailable()) == (["AB"], [Unavailable] * 2)


def test_a_fault_of_ours_fails_its_own_write_alone():
    outcome = commit_together("ABC", lambda batch: "B" in batch and KeyError())
    assert outcome == (["ABC", "A", "B", "C"], [None, KeyError, None])


def test_all_that_queued_behind_a_slow_failure_fail_with_it_untried(monkeypatch):
    monkeypatch.setattr(threads, "_SLOW_SECONDS", 0)
    tried, began, all_queued = [], threading.Event(), threading.Event()

    def store(writes, waiting):
        tried.append(writes)
        began.set()
        all_queued.wait()
        raise Unavailable("no answer")

    async def run():
        pool = threads.Threads()
        writer = Writer(store, pool)
        first = writer.commit(write("A"))
        await asyncio.to_thread(began.wait)
        queued = [writer.commit(write("B")), pool.write(lambda: tried.append("other work"))]
        all_queued.set()
        answers = await asyncio.gather(first, *queued, return_exceptions=True)
        pool.stop()
        return answers

    assert ([type(answer) for answer in asyncio.run(run())], len(tried)) == ([Silent] * 3, 1)


def test_only_a_busy_writer_waits_for_more_writes_and_not_for_long():
    stored = []

    class AtOnce:
        async def stored(self):
            pass

        def write(self, work):
            work()
            return self.stored()

    def store(writes, waiting):
        stored.append((len(writes), round(1000 * asyncio.get_running_loop().time())))
        waiting()

    async def run():
        writer = Writer(store, AtOnce())
        for count in (7, 1, 10):
            await asyncio.gather(*(writer.commit(write("A")) for _ in range(count)))
        for _ in range(8):
            last = writer.commit(write("A"))
            await asyncio.sleep(0.001)
        await last
        await writer.commit(write("A"))

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        runner.run(run())
    assert stored == [(7, 0), (1, 0), (10, 0), (8, 7), (1, 27)]
