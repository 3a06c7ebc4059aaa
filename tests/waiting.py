"""Waits that fail by saying what did not happen. Each ends as soon as it can.

Their limit is far beyond what a busy machine needs, so that only a fault reaches it.
"""

import asyncio
import inspect
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from threading import Thread

SECONDS = 120


def never_true(check):
    with suppress(OSError, TypeError):  # not every callable has a source
        return f"This never came true: {inspect.getsource(check).strip()}"
    return f"This never came true: {check}"


def rounds(what, most=20_000):
    """For a loop that needs only steps, and no time. It must break before they run out."""
    yield from range(most)
    raise AssertionError(f"This did not happen in {most:,} steps: {what}")


def in_time(what, call, *arguments):
    """The result of a call that could block for ever."""
    result = Future()

    def run():
        try:
            result.set_result(call(*arguments))
        except BaseException as error:
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    assert wait([result], SECONDS).done, f"This never happened: {what}"
    return result.result()


def each_in_time(what, stream):
    """The items of a stream whose pings would keep a reader waiting for ever."""
    stream, end = iter(stream), object()
    return iter(lambda: in_time(what, next, stream, end), end)


async def awaited(what, awaitable):
    task = asyncio.ensure_future(awaitable)
    done, _ = await asyncio.wait([task], timeout=SECONDS)
    task.cancel()
    assert done, f"This never happened: {what}"
    return task.result()


async def until(check):
    give_up_at = time.monotonic() + SECONDS
    while not check():
        assert time.monotonic() < give_up_at, never_true(check)
        await asyncio.sleep(0.001)
