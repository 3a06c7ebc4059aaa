"""Sends a subscription to a match, or a group's feed, as Server-Sent Events."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from litestar import Response
from litestar.types import ASGIApp, Receive, Send
from msgspec import json

from linkhall_domain.refusals import Refusal
from linkhall_domain.times import write_time
from linkhall_service.application.groups.feed import Feed
from linkhall_service.application.reading.subscriptions import Subscription
from linkhall_service.http.dependencies.inputs import until_disconnected
from linkhall_service.store.errors import Unavailable

T = TypeVar("T")
Source = AbstractAsyncContextManager[Subscription | Feed]

PING_SECONDS = 15
DIRECT_LINE = "linkhall.direct_line"  # the ASGI extension by which a server offers one

_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class DirectLine(Protocol):
    """The connection itself, which our own server offers. A push over it needs no task to wake."""

    on_lost: Callable[[], None] | None
    backlog: Callable[[], int]
    is_closing: Callable[[], bool]

    def write_chunk(self, data: bytes) -> None: ...

    def abort(self) -> None: ...


class EventStreamResponse(Response[None], Generic[T]):
    """A stream whose messages each hold the JSON of a `T`.

    The source is entered before the headers go out, so its refusal is an ordinary error.
    """

    def __init__(self, source: Source) -> None:
        super().__init__(None)
        self._source = source

    def to_asgi_response(self, *_: Any, **__: Any) -> ASGIApp:  # type: ignore[override]
        return partial(_stream, self._source)


async def _stream(source: Source, scope: Any, receive: Receive, send: Send) -> None:
    line = (scope.get("extensions") or {}).get(DIRECT_LINE)
    async with source as subscription:
        await EventStream(subscription, line).run(receive, send)


def _message(field: bytes, value: bytes, data: bytes) -> bytes:
    """Frames one message, whose first field is its `id` or the name of its `event`."""
    return b"%b: %b\ndata: %b\n\n" % (field, value, data)


class EventStream:
    __slots__ = ("_deadline", "_line", "_lost", "_ping_due", "_pinger", "_subscription")

    def __init__(self, subscription: Subscription | Feed, line: DirectLine | None) -> None:
        self._subscription = subscription
        self._line = line
        self._lost = line is not None and line.is_closing()
        self._ping_due = False
        self._deadline = asyncio.timeout(None)

    async def run(self, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        stop_watching = self._watch_for_loss(receive)
        self._ping_later()
        try:
            async with self._deadline:
                # The token stopped working, or the store failed. The client learns which on return.
                with suppress(Refusal, Unavailable):
                    await self._send_all(send)
                await send({"type": "http.response.body", "body": b"", "more_body": False})
        except TimeoutError:
            pass  # a server closes the connection of a reply that is left unfinished
        finally:
            stop_watching()
            self._pinger.cancel()

    async def _send_all(self, send: Send) -> None:
        subscription, lead = self._subscription, b"retry: 1000\n"
        if self._line is not None:
            subscription.push = self._push
        while not (subscription.must_end or self._lost):
            if lead or self._ping_due or subscription.has_news:
                await self._send_next(send, lead)
                lead = b""
            elif (presence := subscription.new_presence()) is not None:
                chunk = _message(b"event", b"presence", json.encode(presence))
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
            else:
                await subscription.wait()

    async def _send_next(self, send: Send, lead: bytes) -> None:
        """This is a method of its own, so that a stream that waits keeps no message in memory."""
        if self._ping_due and not lead:
            self._ping_due = False
            now = write_time(self._subscription.now())
            chunk = _message(b"event", b"ping", json.encode({"now": now}))
        else:
            chunk = lead + _message(b"id", *await self._subscription.next_update())
        await send({"type": "http.response.body", "body": chunk, "more_body": True})

    def _push(self, cursor: bytes, update: bytes) -> bool:
        line = self._line
        if line is None or line.backlog():
            return False
        line.write_chunk(b"id: %b\ndata: %b\n\n" % (cursor, update))
        return True

    def _watch_for_loss(self, receive: Receive) -> Callable[[], object]:
        """Returns the function that ends the watch."""
        if (line := self._line) is not None:
            line.on_lost = self._on_lost
            return lambda: setattr(line, "on_lost", None)

        async def watch() -> None:
            await until_disconnected(receive)
            self._on_lost()

        return asyncio.create_task(watch()).cancel

    def _on_lost(self) -> None:
        self._lost = True
        self._subscription.wake()

    def _ping_later(self) -> None:
        self._pinger = asyncio.get_running_loop().call_later(PING_SECONDS, self._ping)

    def _ping(self) -> None:
        if not self._ping_due:
            self._ping_due = True
            self._subscription.wake()
            self._ping_later()
        elif self._line is not None:  # the last one is still unsent: the client has stopped reading
            self._line.abort()
        else:
            self._deadline.reschedule(0)
