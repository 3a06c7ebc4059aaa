"""uvicorn's HTTP protocol, with a shorter way for replies and limits on what it holds."""

import asyncio
import re
from typing import cast

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from linkhall_service.http.transport.wire import Wire

_LONGEST_HEAD = 64 * 1024
_MOST_PIPELINED = 1_000
_UPGRADE = re.compile(rb"\r\nupgrade:[^\r]*", re.IGNORECASE)


class HttpProtocol(HttpToolsProtocol):
    """A request finds this and its Wire in its state."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self.wire = Wire(transport)
        self._head_bytes = 0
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
        if b"pgrade:" in data and (self.cycle is None or self.cycle.response_complete):
            # Java and `curl --http2` offer an upgrade, at which the parser would drop the body.
            head, gap, body = data.partition(b"\r\n\r\n")
            data = _UPGRADE.sub(b"", head) + gap + body
        super().data_received(data)
        cycle = self.cycle
        in_head = cycle is None or cycle.scope is not self.scope
        self._head_bytes = self._head_bytes + len(data) if in_head else 0
        if self._head_bytes > _LONGEST_HEAD or len(self.pipeline) > _MOST_PIPELINED:
            self.wire.abort()  # uvicorn would keep it all in memory
        elif not in_head and cycle.waiting_for_100_continue:
            cycle.keep_alive = False  # if it is refused, nobody knows whether its body will come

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
