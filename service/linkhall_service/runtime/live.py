"""One match in memory."""

from collections import deque
from collections.abc import Iterable
from itertools import islice

from linkhall_domain.engine.records import Entry, Record
from linkhall_service.problems import no_such_match
from linkhall_service.runtime.changes import due_at, is_timed
from linkhall_service.runtime.rendering import Rendering
from linkhall_service.runtime.subscribers import Subscribers
from linkhall_service.runtime.timeline import Timeline
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.rows import MatchRow

_RECENT = 32
# How stale a view's `now` may be, so that a reply and its pushes can share their bytes.
_SAME_MOMENT_MS = 25


class LiveMatch:
    """It holds only what is committed."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.loaded: StoredMatch | None = None
        self.version = 0
        self.reseated_at = 0  # the last version that may have changed what a token means
        self.due_at: int | None = None  # on the timeline
        self.timed = False
        self.subscribers = Subscribers()
        self._rendering: Rendering | None = None
        self._latest: list[Record] = []  # the last change's records
        self._recent: deque[Record] = deque(maxlen=_RECENT)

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
            self.due_at = due_at(match, stored.lag) if row is None else row.due_at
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
        self.subscribers.notify(self.present)

    def now(self) -> int:
        """The match's time."""
        return self._timeline.of_match(self.stored)[0]

    def present(self) -> Rendering:
        match, rendering = self.stored.match, self._rendering
        now = self.now()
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
