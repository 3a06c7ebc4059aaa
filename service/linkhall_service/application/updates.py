"""Updates: what has happened in a live match, and how it stands."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from linkhall_domain.engine.views import EventView, View
from linkhall_service.application.access import Credential, admit
from linkhall_service.application.services import Services
from linkhall_service.problems import Problem
from linkhall_service.runtime.node import Node
from linkhall_service.runtime.runner import Runner
from linkhall_service.runtime.subscribers import Subscriber

PAGE = 200


class Update(Struct, frozen=True):
    """A command's reply, a page of history, a long poll's answer, and a stream's message."""

    events: Sequence[EventView]  #: What happened, in order.
    #: The `after` to ask with next. More events wait if it is below `match.version`.
    #: It is null in a command's reply.
    cursor: int | None
    match: View  #: The match as it is now.


async def poll(
    services: Services,
    match_id: str,
    credential: Credential | None,
    after: int,
    limit: int,
    wait: float,
) -> bytes:
    """The update that follows a version. If there is no news yet, it waits so many seconds."""
    with services.node.cache.use(match_id) as runner:
        await runner.refresh()
        you = admit(runner.live.stored, credential).you
        check_version("after", after, runner.live.version)
        if wait and after == runner.live.version:
            subscriber = Subscriber(seated=you.seat is not None)
            await _wait_for_news(services.node, runner, subscriber, wait)
        update, _ = await next_update(runner, credential, after, limit)
    return update


async def next_update(
    runner: Runner, credential: Credential | None, after: int, limit: int = PAGE
) -> tuple[bytes, int]:
    """The update that follows a version, and its cursor."""
    live = runner.live
    cursor = min(after + limit, live.stored.version)
    records = await runner.records(after, cursor)
    # Only now, since the token may have been replaced while the store was read.
    you = admit(live.stored, credential).you
    return live.present().update(you, records, cursor), cursor


async def _wait_for_news(
    node: Node, runner: Runner, subscriber: Subscriber, seconds: float
) -> None:
    live, version = runner.live, runner.live.version
    live.subscribers.add(subscriber)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while live.stored.version == version and not node.closing:
                    await subscriber.sleep()
    finally:
        live.subscribers.remove(subscriber)
    if live.stored.version == version:
        await runner.refresh()


def check_version(field: str, version: int, latest: int) -> None:
    if version > latest:
        raise Problem("invalid", f"{field} is beyond the match's version, which is {latest}.")
