"""One match in memory."""

import asyncio
from collections import deque
from collections.abc import Callable, Collection, Iterable
from itertools import islice

from linkhall_domain.engine.records import Entry, Record
from linkhall_service.matches.changes import due_at, is_timed
from linkhall_service.matches.rendering import Rendering
from linkhall_service.problems import no_such_match
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.rows import MatchRow

_RECENT = 32
# How stale a view's `now` may be, so that a reply and its pushes can share their bytes.
_SAME_MOMENT_MS = 25
# A crowd of readers is woken a few at a time, so that other matches get their turn.
_WAKE_AT_ONCE = 16
_WAKE_GAP_SECONDS = 0.001


class Reader:
    """A stream or long poll. It keeps only its place, so a slow one costs nobody anything."""

    __slots__ = ("_news", "is_asleep", "seated")

    def __init__(self, *, seated: bool) -> None:
        self.seated = seated
        self.is_asleep = False

    def sleep(self) -> "asyncio.Future[None]":
        self._news: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.is_asleep = True
        return self._news

    def wake(self) -> None:
        if self.is_asleep and not self._news.done():
            self._news.set_result(None)
        self.is_asleep = False

    def hear(self, rendering: Rendering) -> None:
        """The match has changed."""
        self.wake()


class LiveMatch:
    """It holds only what is committed."""

    def __init__(self, match_id: str, clock: Callable[[], int]) -> None:
        self.id = match_id
        self._clock = clock
        self.queue = asyncio.Lock()  # fair, so commands are judged in order of arrival
        self.loaded: StoredMatch | None = None
        self.version = 0
        self.reseated_at = 0  # the last version that may have changed what a token means
        self.due_at: int | None = None
        self.timed = False
        self.behind = True  # whether the store may know more
        self.checks = 0  # how often the store has been asked for news
        self.checked = 0  # the last of those that was answered
        self.readers: set[Reader] = set()
        self.users = 0
        self.used_at = 0.0
        self._rendering: Rendering | None = None
        self._latest: list[Record] = []  # the last change's records
        self._recent: deque[Record] = deque(maxlen=_RECENT)
        self._crowd: list[Reader] = []
        self._crowd_again = False

    @property
    def stored(self) -> StoredMatch:
        if self.loaded is None:
            raise no_such_match()
        return self.loaded

    def advance(
        self,
        stored: StoredMatch | None,
        entries: Iterable[Entry] | None,
        row: MatchRow | None = None,
    ) -> None:
        """Take a newer state, with the entries that led to it and its row if they are known."""
        before, self.loaded = self.loaded, stored
        if stored is None:
            self.version, self.due_at, self.timed = 0, None, False
        else:
            match = stored.match
            self.version = match.version
            self.due_at = due_at(match) if row is None else row.due_at
            self.timed = is_timed(match) if row is None else row.timed
            if (
                not before
                or before.grants is not stored.grants
                or before.match.table is not match.table
            ):
                self.reseated_at = match.version
        if entries is None:
            self._recent.clear()
        self._latest = [entry.record for entry in entries or ()]
        self._recent.extend(self._latest)
        if len(self.readers) <= _WAKE_AT_ONCE:
            self._tell(self.readers)
        else:
            self._tell_crowd()

    def present(self) -> Rendering:
        match, rendering = self.stored.match, self._rendering
        now = match.now(self._clock())
        if not rendering or rendering.match is not match or now - rendering.now > _SAME_MOMENT_MS:
            rendering = self._rendering = Rendering(match, now, rendering)
        return rendering

    def recent(self, after: int, until: int) -> list[Record] | None:
        """Those records, if they are still in memory."""
        if until == self.version == after + len(self._latest):
            return self._latest  # the very list, by which a Rendering knows them again
        oldest = self.version - len(self._recent)
        if not oldest <= after <= until <= self.version:
            return None
        return list(islice(self._recent, after - oldest, until - oldest))

    def _tell(self, readers: Collection[Reader]) -> None:
        try:
            if readers:
                rendering = self.present()
                for reader in readers:
                    reader.hear(rendering)
        except Exception:  # each meets the fault again in its own request, not in the sender's
            for reader in readers:
                reader.wake()

    def _tell_crowd(self) -> None:
        self._tell([reader for reader in self.readers if reader.seated])
        self._crowd_again = True
        if not self._crowd:
            self._wake_crowd()

    def _wake_crowd(self) -> None:
        if not self._crowd:
            self._crowd, self._crowd_again = list(self.readers), False
        self._tell(self._crowd[-_WAKE_AT_ONCE:])
        del self._crowd[-_WAKE_AT_ONCE:]
        if self._crowd or self._crowd_again:
            asyncio.get_running_loop().call_later(_WAKE_GAP_SECONDS, self._wake_crowd)
