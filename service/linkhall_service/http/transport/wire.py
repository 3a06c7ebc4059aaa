"""Connections whose writes go out together, once the event loop has done what it has in hand.

A system call is the dearest thing in a move. This way a reply's head and body share one, and the
rules run for a whole batch of moves without the kernel flushing the CPU's caches in between.
"""

import asyncio
from collections.abc import Callable
from typing import Any

_WORTH_ITS_OWN_CALL = 16 * 1024
_TOO_LARGE_TO_COPY = 1024 * 1024
_MOST_UNREAD = 64 * 1024 * 1024


class UnreadReplies:
    """Limits the large replies that wait in memory for clients who do not take them.

    Over the limit, the connections that have waited longest are cut. The largest reply does not
    count, so that one download of any size can finish.
    """

    def __init__(self) -> None:
        self._sizes: dict[Wire, int] = {}  # oldest first
        self._total = 0

    def add(self, connection: "Wire", size: int) -> None:
        """A reply stays in memory, whole, until its last byte has gone."""
        self._total += size - self._sizes.pop(connection, 0)
        self._sizes[connection] = size
        if self._total > _MOST_UNREAD:
            self._sizes = {each: size for each, size in self._sizes.items() if each.backlog()}
            self._total = sum(self._sizes.values())
            while self._total - max(self._sizes.values(), default=0) > _MOST_UNREAD:
                oldest = next(iter(self._sizes))
                self._total -= self._sizes.pop(oldest)
                oldest.abort()


class Wire:
    """A wire stands in for a connection's transport."""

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
