"""One match in memory."""

from collections import deque
from collections.abc import Sequence
from itertools import islice

from msgspec import json

from linkhall_domain.engine.records import Entry, Record
from linkhall_service.refusals import no_such_match
from linkhall_service.runtime.changes import schedule_of
from linkhall_service.runtime.rendering import Rendering
from linkhall_service.runtime.subscribers import Subscribers
from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.rows import MatchRow

_RECENT = 32
_LARGEST_CHANGE = 128 * 1024  # whoever wants a larger one reads it from the store, in pages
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
        self.latest: list[Record] = []  # the last change's records, unless they are too large
        self.version_before = 0  # that change
        self._recent: deque[Record] = deque(maxlen=_RECENT)
        self._recent_sizes: deque[int] = deque(maxlen=_RECENT)  # of changes
        self._material_size = 0

    @property
    def stored(self) -> StoredMatch:
        if self.loaded is None:
            raise no_such_match()
        return self.loaded

    def advance(
        self,
        stored: StoredMatch | None,
        entries: Sequence[Entry] | None,
        row: MatchRow | None = None,
    ) -> None:
        """Take a newer state, with its row and the last entries before it, if they are known."""
        before, self.loaded, known = self.loaded, stored, self.version
        if stored is None:
            self.version, self.due_at, self.timed = 0, None, False
        else:
            match = stored.match
            self.version = match.version
            known_schedule = row and (row.due_at, row.timed)
            self.due_at, self.timed = known_schedule or schedule_of(match, stored.lag)
            if (
                not before
                or before.grants is not stored.grants
                or before.match.table is not match.table
            ):
                self.reseated_at = match.version
            if not before:
                self._material_size = len(json.encode(match.table.material))
        latest, size = [], 0
        for entry in entries or ():
            latest.append(entry.record)
            size += len(entry.json)
        if size > _LARGEST_CHANGE:
            latest, size = [], 0
        if not latest or known + len(latest) != self.version:
            self._recent.clear()
        self.latest, self.version_before = latest, self.version - len(latest)
        self._recent.extend(latest)
        self._recent_sizes.append(size)
        self.subscribers.notify(self.present)

    def now(self) -> int:
        """The match's time."""
        return self._timeline.of_match(self.stored)[0]

    def weigh(self) -> int:
        """A rough guess at the bytes that it takes. Objects take several times their JSON."""
        rendered = self._rendering.size() if self._rendering else 0
        grown = 4 * self._material_size + 2 * sum(self._recent_sizes) + 232 * self.version
        return 16_000 + grown + rendered

    def present(self) -> Rendering:
        stored, rendering = self.stored, self._rendering
        match, (now, _) = stored.match, self._timeline.of_match(stored, self._timeline.latest)
        if not rendering or rendering.match is not match or now - rendering.now > _SAME_MOMENT_MS:
            rendering = self._rendering = Rendering(match, now, rendering)
        return rendering

    def recent(self, after: int, until: int) -> list[Record] | None:
        """Those records, if they are still in memory."""
        if after == self.version_before and until == self.version:
            return self.latest  # the very list, by which a Rendering knows them again
        oldest = self.version - len(self._recent)
        if not oldest <= after <= until <= self.version:
            return None
        return list(islice(self._recent, after - oldest, until - oldest))
