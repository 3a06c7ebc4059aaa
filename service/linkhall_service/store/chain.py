"""A match's chain of heads, to which every event that comes from the database is held."""

from collections.abc import Iterable

from linkhall_domain.engine.records import Entry, chain_key, commitment, next_head
from linkhall_domain.engine.table.events import Ending
from linkhall_service.store.errors import BrokenChain

_SIZE = 32


class Chain:
    """The chain stops at the event that ends the match.

    With every head in memory, any stretch of history can be checked without reading the rest.
    """

    __slots__ = ("_ended", "_heads", "_key", "_match_id")

    def __init__(self, match_id: str, secret: bytes) -> None:
        self._match_id = match_id
        self._key = chain_key(secret)
        self._heads = bytearray(commitment(secret))
        self._ended = False

    @property
    def version(self) -> int:
        return len(self._heads) // _SIZE - 1

    def head(self, version: int) -> bytes:
        start = _SIZE * min(version, self.version)
        return bytes(self._heads[start : start + _SIZE])

    def extend(self, entries: Iterable[Entry]) -> None:
        """Adds the heads of entries that were checked, or made here.

        They replace any heads from a read that failed. An entry that the chain already has changes
        nothing, since a read that was given up on may end after later ones.
        """
        for entry in entries:
            start = _SIZE * entry.record.version
            is_next = start >= len(self._heads)
            if not self._ended if is_next else self._heads[start : start + _SIZE] != entry.head:
                self._heads[start:] = entry.head
                self._ended = isinstance(entry.record.data, Ending)

    def check(self, version: int, entry: Entry) -> None:
        """Raises BrokenChain unless the entry is the known one at that version, or the next."""
        before = self.head(version - 1)
        if self._ended and version > self.version:
            fits = entry.head == before and not isinstance(entry.record.data, Ending)
        else:
            fits = entry.head == next_head(self._key, before, entry.json)
            fits = fits and (version > self.version or entry.head == self.head(version))
        if not fits or entry.record.version != version:
            raise BrokenChain(self._match_id, version)
