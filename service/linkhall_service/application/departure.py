"""Work for a caller ends when that caller has gone."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

# Returns once the caller has gone.
Departure = Callable[[], Awaitable[object]]


async def never() -> None:
    await asyncio.Future()


@asynccontextmanager
async def until(departure: Departure) -> AsyncIterator[None]:
    """Cancels the block when the caller goes. So it may only read, and take no match's lock."""
    deadline = asyncio.timeout(None)

    async def watch() -> None:
        await departure()
        deadline.reschedule(0)

    try:
        async with deadline:
            watching = asyncio.create_task(watch())
            try:
                yield
            finally:
                watching.cancel()
    except TimeoutError:
        if not deadline.expired():
            raise
        raise Refusal(
            "invalid",
            say("The connection closed before the reply was ready."),
            reason="closed_before_reply",
        ) from None
