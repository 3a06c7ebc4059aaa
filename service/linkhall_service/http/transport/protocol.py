"""uvicorn's HTTP protocol, with a shorter way for replies and limits on what it holds."""

import asyncio
from functools import partial
from typing import Any, cast

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from linkhall_service.http.transport.wire import Wire

# Of a head, a chunk's extensions or the trailers, which the parser would take without end.
_MOST_FRAMING = 64 * 1024
_MOST_PIPELINED = 1_000
_SLICE = 16 * 1024  # how much is parsed between two looks at those limits


class HttpProtocol(HttpToolsProtocol):
    """A request finds this and its Wire in its state."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self.wire = Wire(transport)
        self._framing = 0  # the bytes since a head ended, or a piece of a body came
        self.app_state = {**self.app_state, "protocol": self, "wire": self.wire}
        super().connection_made(cast("asyncio.Transport", self.wire))
        self._close_if_idle(since=False)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._idle_check.cancel()
        self.app_state = {}  # which refers back to this
        if self.wire.on_lost is not None:
            self.wire.on_lost()

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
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
            if self._framing > _MOST_FRAMING or len(self.pipeline) > _MOST_PIPELINED:
                self.wire.abort()  # uvicorn would keep it all in memory
                return

    def on_headers_complete(self) -> None:
        self._framing = 0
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
        HttpToolsProtocol.on_body(self, body)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        """No reply is made, and kept in memory, while the client has not taken the last one."""
        held_back = partial(self._once_drained, app) if self.flow.write_paused else app
        HttpToolsProtocol._start_asgi_task(self, cycle, held_back)

    async def _once_drained(self, app: Any, scope: Any, receive: Any, send: Any) -> None:
        await self.flow.drain()
        await app(scope, receive, send)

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

    def answer(self, status: int, headers: list[tuple[bytes, bytes]], body: bytes) -> bool:
        """Reply in one step, with headers that we made. False leaves a rare case to uvicorn."""
        cycle, flow = self.cycle, self.flow
        if self.pipeline or flow.read_paused or flow.write_paused or not cycle.keep_alive:
            return False
        cycle.response_started = cycle.response_complete = True
        lines = b"\r\n".join(map(b": ".join, self.server_state.default_headers + headers))
        self.wire.write(b"%b%b\r\n\r\n%b" % (STATUS_LINE[status], lines, body))
        return True

    def _close_if_idle(self, since: object) -> None:
        """One timer for the connection, where uvicorn would set and cancel one for each reply."""
        cycle = self.cycle
        clients_turn = cycle is None or cycle.response_complete or cycle.more_body
        if clients_turn and cycle is since:
            self.wire.close()
        self._idle_check = self.loop.call_later(
            self.timeout_keep_alive, self._close_if_idle, clients_turn and cycle
        )
