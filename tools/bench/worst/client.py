"""A client that sends one request, and may then misbehave."""

import asyncio
from typing import NamedTuple

from httptools import HttpResponseParser

from tools.bench.wire import Connection, Failed

_MOMENT_SECONDS = 0.05


class Send(NamedTuple):
    """A request on a connection of its own, and what its client does then."""

    request: bytes
    status: int | None = 200  # that it must get, or None for any
    then: str = "read"  # or "stop reading", after the first bytes, or "hang up", or "wait"


class Client(Connection):
    """It keeps nothing of a reply, so that a large one does not hold up the measuring."""

    def __init__(self, send):
        super().__init__()
        self._send = send
        self._parser = HttpResponseParser(self)

    async def run(self, url, source=None):
        """Returns the reply's status, if it has waited for one."""
        await self.connect(url, source)
        if self._send.then in ("hang up", "wait"):
            self.transport.write(self._send.request)
            await asyncio.sleep(_MOMENT_SECONDS)
            if self._send.then == "hang up":
                self.close()
            return self._parser.get_status_code() or ("cut" if self._closed else None)
        status = await self._ask(self._send.request)
        if self._send.status not in (None, status):
            raise Failed(f"{self._send.request[:80]} got {status}, not {self._send.status}.")
        return status

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_headers_complete(self):
        if self._send.then == "stop reading":
            self.transport.pause_reading()
            self.on_message_complete()

    def on_message_complete(self):
        self._deliver(self._parser.get_status_code(), lambda _: None)
