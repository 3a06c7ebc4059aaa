"""One match in memory."""

import asyncio
from collections import deque
from collections.abc import Sequence
from itertools import islice

from msgspec import json

from linkhall_domain.engine.records import Entry, Record
from linkhall_service.refusals import no_such_match
from linkhall_service.runtime.changes import schedule_of
from linkhall_service.runtime.rendering import Rendering
from linkhall_service.runtime.subscribers import Subscribers
from linkhall_service.runtime.timing.outages import Outages
from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.rows import MatchRow

_RECENT = 32
_LARGEST_CHANGE = 128 * 1024  # whoever wants a larger one reads it from the store, in pages
# How stale a view's `now` may be, so that a reply and its pushes can share their bytes.
_SAME_MOMENT_MS = 25


class LiveMatch:
    """A live match holds only what is committed."""

    def __init__(self, match_id: str, timeline: Timeline) -> None:
        self.id = match_id
        self.lock = asyncio.Lock()
        self._timeline = timeline
        # Each look for news in the store has a number. Only one that begins after a change sees it.
        self.looks_begun = 0
        self.last_look = 0  # the last that succeeded
        self._look_needed = 0
        self.waited_for_loader = 0  # milliseconds, since deadlines were last looked at
        self.loaded: StoredMatch | None = None
        self.version = 0
        self.reseated_at = 0  # the last version that may have changed what a token means
        self.due_at: int | None = None  # on the timeline
        self.timed = False
        self.subscribers = Subscribers()
        self._rendering: Rendering | None = None
        self._latest: list[Record] = []  # the last change's records, unless they are too large
        self._recent: deque[Record] = deque(maxlen=_RECENT)
        self._recent_sizes: deque[int] = deque(maxlen=_RECENT)  # of changes
        self._material_size = 0

    @property
    def stored(self) -> StoredMatch:
        if self.loaded is None:
            raise no_such_match()
        return self.loaded

    @property
    def is_behind(self) -> bool:
        """Whether the store may know more."""
        return self.last_look < self._look_needed

    def mark_behind(self) -> None:
        self._look_needed = self.looks_begun + 1

    def may_be_due(self, now: int, lag: int, outages: Outages) -> bool:
        """Whether a deadline has passed at the match's time `now`, or an outage may be owed.

        A match with no timer running is therefore credited only once it would expire.
        """
        if self.due_at is not None and self.due_at <= now + self.stored.lag:
            return True
        return self.timed and (
            not outages.are_known() or outages.owed_to(self.stored, now, lag) > 0
        )

    def publish(
        self, stored: StoredMatch | None, entries: Sequence[Entry], row: MatchRow | None = None
    ) -> None:
        """Takes a newer state and tells the subscribers. `entries` led to it, as far as known."""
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
        for entry in entries:
            latest.append(entry.record)
            size += len(entry.json)
        if size > _LARGEST_CHANGE:
            latest, size = [], 0
        if not latest or known + len(latest) != self.version:
            self._recent.clear()
        self._latest = latest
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
        if until == self.version and until - after == len(self._latest):
            return self._latest  # the very list, by which a Rendering knows them again
        oldest = self.version - len(self._recent)
        if not oldest <= after <= until <= self.version:
            return None
        return list(islice(self._recent, after - oldest, until - oldest))
