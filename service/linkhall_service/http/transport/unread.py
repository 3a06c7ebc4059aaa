"""A limit on the large replies that wait in memory for clients who do not take them."""

from collections.abc import Callable
from typing import Protocol

_MOST_BYTES = 64 * 1024 * 1024


class Connection(Protocol):
    backlog: Callable[[], int]

    def abort(self) -> None: ...


class UnreadReplies:
    """Over the limit, the connections that have waited longest are cut.

    The largest reply does not count, so that one download of any size can finish.
    """

    def __init__(self) -> None:
        self._sizes: dict[Connection, int] = {}  # oldest first
        self._total = 0

    def add(self, connection: Connection, size: int) -> None:
        """A reply stays in memory, whole, until its last byte has gone."""
        self._total += size - self._sizes.pop(connection, 0)
        self._sizes[connection] = size
        if self._total > _MOST_BYTES:
            self._sizes = {each: size for each, size in self._sizes.items() if each.backlog()}
            self._total = sum(self._sizes.values())
            while self._total - max(self._sizes.values(), default=0) > _MOST_BYTES:
                oldest = next(iter(self._sizes))
                self._total -= self._sizes.pop(oldest)
                oldest.abort()
