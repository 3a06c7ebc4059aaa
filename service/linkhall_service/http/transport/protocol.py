"""uvicorn's HTTP protocol, with a shorter way for replies and limits on what it holds."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from linkhall_service.budget.budget import Budget, OverBudget
from linkhall_service.http.event_stream import DIRECT_LINE
from linkhall_service.http.transport.wire import Wire

# An ASGI message with a reply's `status`, `headers` and `body`. Its headers go out unchecked.
WHOLE_RESPONSE = "linkhall.response"

# The parser would take a head, a chunk's extensions or the trailers without end.
_MOST_FRAMING = 64 * 1024
_MOST_HEADERS = 200
_MOST_PIPELINED = 1_000
_SLICE = 16 * 1024  # how much is parsed between two looks at those limits
_CONNECTION_BYTES = 8 * 1024  # about what an idle connection takes, with a usual head
_USUAL_HEAD = 2 * 1024
_PIPELINED_BYTES = 4 * 1024


class HttpProtocol(HttpToolsProtocol):
    """The protocol adds two things to ASGI: the extension `DIRECT_LINE`, and `WHOLE_RESPONSE`."""

    def __init__(self, budget_of: Callable[[str], Budget], **uvicorns: Any) -> None:
        """`budget_of` gives the budget that a peer's connections are charged to."""
        super().__init__(**uvicorns)
        self._budget_of = budget_of

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self.wire = Wire(transport)
        self._framing = 0  # the bytes since a head ended, or a piece of a body came
        self._extensions = {DIRECT_LINE: self.wire}
        super().connection_made(cast("asyncio.Transport", self.wire))
        self._close_if_idle(since=False)
        self._budget = self._budget_of(self.client[0] if self.client else "")
        self._held = 0
        self._received = 0  # the bytes of requests in hand, but for the body that the edge charges
        self._hold(_CONNECTION_BYTES)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._idle_check.cancel()
        self._budget.held -= self._held
        if self.wire.on_lost is not None:
            self.wire.on_lost()

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        if not self._framing and (self.cycle is None or self.cycle.response_complete):
            self._received = 0
        self._received += len(data)
        while data:
            piece, data = data[:_SLICE], data[_SLICE:]
            self._framing += len(piece)
            try:
                self.parser.feed_data(piece)
            except HttpParserUpgrade as offer:
                if not self._should_upgrade():  # CONNECT, after which no HTTP follows
                    self.cycle.keep_alive = False
                    return
                data = self._decline_upgrade() + piece[offer.args[0] :] + data
            except HttpParserError:
                self.send_400_response("Invalid HTTP request received.")
                return
            too_many = (
                len(self.headers or ()) > _MOST_HEADERS or len(self.pipeline) > _MOST_PIPELINED
            )
            if too_many or self._framing > _MOST_FRAMING:
                self.wire.abort()  # uvicorn would keep it all in memory
                return
        if self._received > _USUAL_HEAD or self.pipeline:
            pipelined = _PIPELINED_BYTES * len(self.pipeline)
            self._hold(_CONNECTION_BYTES + 2 * self._received + pipelined)

    def _hold(self, size: int) -> None:
        """A connection is charged the most that it has held, and is cut if that is too much."""
        if size > self._held:
            try:
                self._budget.hold(size - self._held, overdraw=True)
                self._held = size
            except OverBudget:
                self.wire.abort()

    def on_headers_complete(self) -> None:
        self._framing = 0
        if len(self.headers) > _MOST_HEADERS:
            raise ValueError("too many headers")  # which the parser passes on as its own error
        if self.parser.should_upgrade() and self._should_upgrade():
            return
        HttpToolsProtocol.on_headers_complete(self)
        self.headers = []  # for the trailers, which must not pass for headers
        if self.expect_100_continue:
            # If it is refused, nobody knows whether its body will come.
            self.cycle.keep_alive = False
            self.cycle.waiting_for_100_continue = self.scope["http_version"] != "1.0"

    def on_body(self, body: bytes) -> None:
        self._framing = 0
        if not self.pipeline:
            self._received -= len(body)
        HttpToolsProtocol.on_body(self, body)

    def on_response_complete(self) -> None:
        if self.cycle.response_complete:  # uvicorn would keep what nobody has read of its body
            self.cycle.body = bytearray()
        super().on_response_complete()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        """No reply is made, and kept in memory, while the client has not taken the last one."""
        run = self._run_once_drained if self.flow.write_paused else self._run
        HttpToolsProtocol._start_asgi_task(self, cycle, partial(run, app))

    def _run(self, app: Any, scope: Any, receive: Any, send: Any) -> Any:
        scope["extensions"] = self._extensions
        return app(scope, receive, partial(self._send, send))

    async def _run_once_drained(self, app: Any, scope: Any, receive: Any, send: Any) -> None:
        await self.flow.drain()
        await self._run(app, scope, receive, send)

    async def _send(self, send: Any, message: dict[str, Any]) -> None:
        cycle, flow = self.cycle, self.flow
        if message["type"] != WHOLE_RESPONSE:
            await send(message)
        elif self.pipeline or flow.read_paused or flow.write_paused or not cycle.keep_alive:
            # These rare cases need uvicorn's own care for the connection.
            await send({**message, "type": "http.response.start"})
            await send({"type": "http.response.body", "body": message["body"]})
        else:
            cycle.response_started = cycle.response_complete = True
            headers = self.server_state.default_headers + message["headers"]
            lines, status = b"\r\n".join(map(b": ".join, headers)), STATUS_LINE[message["status"]]
            self.wire.write(b"%b%b\r\n\r\n%b" % (status, lines, message["body"]))

    def _should_upgrade(self) -> bool:
        """Makes uvicorn leave every offer alone, until it is parsed again as a plain request."""
        return self.parser.get_method() != b"CONNECT"

    def _decline_upgrade(self) -> bytes:
        """Java and `curl --http2` offer one, at which the parser skips the body.

        Returns the head without the offer, for a new parser.
        """
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        fields = (b"%b:%b\r\n" % field for field in self.headers if field[0] != b"upgrade")
        self.parser = HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn's has
        return b"%b %b HTTP/%b\r\n%b\r\n" % (method, self.url, version, b"".join(fields))

    def _close_if_idle(self, since: object) -> None:
        """A connection has one timer, where uvicorn would set and cancel one for each reply."""
        cycle = self.cycle
        awaits_client = cycle is None or cycle.response_complete or cycle.more_body
        if awaits_client and cycle is since:
            self.wire.close()
        self._idle_check = self.loop.call_later(
            self.timeout_keep_alive, self._close_if_idle, awaits_client and cycle
        )
