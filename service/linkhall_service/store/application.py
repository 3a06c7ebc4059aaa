"""The `eventsourcing` application for matches: the only way to their events."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, cast

from eventsourcing.application import AggregateNotFoundError, Application, ProjectorFunction
from eventsourcing.persistence import ApplicationRecorder, Mapper
from eventsourcing.utils import Environment, EnvType
from msgspec import Struct

from linkhall_domain.engine.registry import Registry
from linkhall_service.store import tables
from linkhall_service.store.aggregate import StoredEntry, StoredMatch, project
from linkhall_service.store.database import Cursor, Database
from linkhall_service.store.errors import Purged, UnreadableData
from linkhall_service.store.mapper import MatchMapper

# A history is read in slices, each of which takes a few milliseconds.
_SLICE_EVENTS = 100
_SLICE_BYTES = 256 * 1024


class _Pending(Struct):
    """A transaction's events, handed to `save` as an aggregate hands over its own.

    `save` tests each of its arguments against a protocol, which on Python 3.11 takes 14 µs.
    """

    events: Sequence[StoredEntry]
    id: str = ""
    version: int = 0

    def collect_events(self) -> Sequence[StoredEntry]:
        return self.events


class Matches(Application[str]):
    """All that it reads is held to the match's chain. A read raises UnreadableData, or Purged."""

    def __init__(self, games: Registry, database: Database) -> None:
        self._games = games
        self._database = database
        self.project = partial(project, games)
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """The process's variables are not meant for us, so they are left out."""
        return Environment(name, {})

    def construct_mapper(self) -> Mapper[str]:
        return MatchMapper(self._games)

    def construct_recorder(self) -> ApplicationRecorder:
        return self._database.recorder

    def append(self, cursor: Cursor, events: Sequence[StoredEntry]) -> None:
        """Saves events within the cursor's transaction."""
        self.save(_Pending(events), cursor=cursor)

    def get(self, match_id: str, version: int) -> StoredMatch:
        """The match right after that version."""
        return deque(self.replay(match_id, version), maxlen=1).pop()

    def replay(self, match_id: str, version: int) -> Iterator[StoredMatch]:
        """Yields the match after each slice of its history, up to that version."""
        # The repository reads all that it needs at once, so it is asked only for the first slice.
        end = self._slice_end(match_id, 0, version)
        projector = cast("ProjectorFunction[StoredMatch, Any]", self.project)
        try:
            stored = self.repository.get(match_id, version=end, projector_func=projector)
        except AggregateNotFoundError:
            raise self._lost(match_id) from None
        yield stored
        yield from self.fast_forward(stored, version)

    def fast_forward(self, stored: StoredMatch, version: int) -> Iterator[StoredMatch]:
        """Goes on as `replay` does, from a match that is loaded."""
        while stored.version < version:
            end = self._slice_end(stored.id, stored.version, version)
            stored = self.project(stored, self.between(stored.id, stored.version, end)) or stored
            yield stored

    def slice(self, stored: StoredMatch, after: int, until: int) -> list[StoredEntry]:
        """The first of those events, which a loaded match has had: one at least."""
        events = self.between(stored.id, after, self._slice_end(stored.id, after, until))
        for event in events:
            stored.chain.check(event.originator_version, event.entry)
        return events

    def history(self, stored: StoredMatch, until: int) -> Iterator[StoredEntry]:
        """A loaded match's events up to a version, read a slice at a time."""
        after = 0
        while after < until:
            yield from (events := self.slice(stored, after, until))
            after += len(events)

    def between(self, match_id: str, after: int, until: int) -> list[StoredEntry]:
        """A few events, for `project`, which checks their chain."""
        events = cast("list[StoredEntry]", list(self.events.get(match_id, gt=after, lte=until)))
        if len(events) != until - after:
            raise self._lost(match_id)
        return events

    def _slice_end(self, match_id: str, after: int, until: int) -> int:
        until = min(after + _SLICE_EVENTS, until)
        with self._database.transaction(write=False) as cursor:
            return tables.last_within(cursor, match_id, after, until, _SLICE_BYTES) or after + 1

    def _lost(self, match_id: str) -> UnreadableData:
        with self._database.transaction(write=False) as cursor:
            if tables.version(cursor, match_id) == tables.PURGED:
                return Purged(f"match {match_id} was purged while it was read")
        return UnreadableData(f"match {match_id} has lost events")
