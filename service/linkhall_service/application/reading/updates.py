"""Updates: what has happened in a live match, and how it stands."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from linkhall_domain.engine.records import Record
from linkhall_domain.engine.views import EventView, View
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential, admit, visit
from linkhall_service.application.departure import Departure, never, until
from linkhall_service.application.services import Services
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.node import Node
from linkhall_service.runtime.rendering import PLAIN, Form, shown
from linkhall_service.runtime.subscribers import Subscriber
from linkhall_service.store.store import Store

PAGE = 200
PAGE_BYTES = 512 * 1024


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
    departure: Departure = never,
    form: Form = PLAIN,
) -> bytes:
    """The update that follows a version. If there is no news yet, it waits so many seconds."""
    node = services.node
    async with visit(node, match_id, credential) as (live, caller):
        check_version("after", after, live.version)
        if wait and after == live.version:
            subscriber = Subscriber(seated=caller.you.seat is not None)
            async with until(departure):
                await _wait_for_news(node, live, credential, subscriber, after, wait)
            if after == live.version:
                await node.matches.refresh(live)
        async with until(departure):
            update, _ = await next_update(node.store, live, credential, after, limit, form)
    return update


async def next_update(
    store: Store,
    live: LiveMatch,
    credential: Credential | None,
    after: int,
    limit: int = PAGE,
    form: Form = PLAIN,
) -> tuple[bytes, int]:
    """The update that follows a version, and its cursor.

    Only the bytes that this caller is shown count toward a full page. If the stored ones did,
    the cursor would tell the length of a hidden card.
    """
    room = PAGE_BYTES
    events: list[bytes] = []
    last = min(after + limit, live.stored.version)
    while True:
        records = await next_records(store, live, after + len(events), last)
        # Only now, since the token may have been replaced while the store was read.
        you = admit(live.stored, credential).you
        for record in records:
            event = shown(live.stored.match, record, you.seat, form.language)
            room -= len(event) + 1
            if room < 0 and events:
                break
            events.append(event)
        cursor = after + len(events)
        if room < 0 or cursor == last:
            return live.present().in_form(form).update_of(you, events, cursor), cursor


async def next_records(store: Store, live: LiveMatch, after: int, last: int) -> list[Record]:
    """The first of those records, as many as are quick to get."""
    records = live.recent(after, last) if after < last else []
    if records is None:
        entries = await store.slice(live.stored, after, last)
        records = [stored.entry.record for stored in entries]
    return records


async def all_records(store: Store, live: LiveMatch, after: int, last: int) -> list[Record]:
    """Those records, of which there must be few."""
    records: list[Record] = []
    while after + len(records) < last:
        records += await next_records(store, live, after + len(records), last)
    return records


async def _wait_for_news(
    node: Node,
    live: LiveMatch,
    credential: Credential | None,
    subscriber: Subscriber,
    version: int,
    seconds: float,
) -> None:
    live.subscribers.add(subscriber)
    node.news.follow_match(live.stored)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while live.stored.version == version and not node.closing:
                    admit(live.stored, credential)  # a token can end with no event here
                    await subscriber.sleep()
    finally:
        live.subscribers.remove(subscriber)


def check_version(field: str, version: int, latest: int) -> None:
    if version > latest:
        raise Refusal(
            "invalid",
            say(
                "{field} is beyond the match's version, which is {version}.",
                field=field,
                version=latest,
            ),
            reason="beyond_version",
        )
