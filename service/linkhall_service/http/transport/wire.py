"""Connections whose writes go out together, once the event loop has done what it has in hand.

A system call is the dearest thing in a move. This way a reply's head and body share one, and the
rules run for a whole batch of moves without the kernel flushing the CPU's caches in between.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from linkhall_service.http.transport.unread import UnreadReplies

_WORTH_ITS_OWN_CALL = 16 * 1024
_TOO_LARGE_TO_COPY = 1024 * 1024


class Wire:
    """Stands in for a connection's transport."""

    __slots__ = ("_held", "_transport", "backlog", "is_closing", "on_lost")

    _unflushed: list["Wire"] = []
    _unread = UnreadReplies()

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._held: list[bytes] = []
        self.is_closing = transport.is_closing
        self.backlog = transport.get_write_buffer_size  # the bytes that the client has not taken
        self.on_lost: Callable[[], None] | None = None

    def write(self, data: bytes) -> None:
        if not self._held:
            if not self._unflushed:
                asyncio.get_running_loop().call_soon(self._flush_all)
            self._unflushed.append(self)
        self._held.append(data)
        if len(data) > _WORTH_ITS_OWN_CALL:  # and flow control must learn of it
            self._flush_large()

    def write_chunk(self, data: bytes) -> None:
        """Add to a reply whose length is not known, framed as HTTP/1.1 has it."""
        self.write(b"%x\r\n%b\r\n" % (len(data), data))

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def _flush(self) -> None:
        if self._held and not self.is_closing():
            self._transport.write(b"".join(self._held))
        self._held.clear()

    def _flush_large(self) -> None:
        data = self._held.pop()
        if len(data) > _TOO_LARGE_TO_COPY:
            self._flush()
        self._held.append(data)
        self._flush()
        if self.backlog():
            self._unread.add(self, len(data))

    @classmethod
    def _flush_all(cls) -> None:
        wires = cls._unflushed.copy()
        cls._unflushed.clear()
        for wire in wires:
            wire._flush()
