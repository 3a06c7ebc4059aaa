"""Compares each group's own rows with what its events give, and mends them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from eventsourcing.application import project_aggregate
from eventsourcing.domain import EventSourcingError
from eventsourcing.persistence import Tracking
from eventsourcing.utils import TopicError
from msgspec import Struct
from msgspec.structs import astuple

from linkhall_service.operations.match_rows import Faults
from linkhall_service.operations.schemas import has_groups, has_leagues
from linkhall_service.operations.snapshots import snapshot
from linkhall_service.store.database import Cursor, Database
from linkhall_service.store.errors import UnreadableData
from linkhall_service.store.groups import (
    counters,
    derived,
    kept,
    listings,
    marks,
    outdated,
    ratings,
    standings,
)
from linkhall_service.store.groups.aggregate import Group
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.groups.ratings import Line, Lines
from linkhall_service.store.groups.recorders import LOG

_AT_ONCE = 100  # outcomes
# What the library raises for a damaged or missing event. None is a database's own error.
_DAMAGE = (
    AssertionError,
    AttributeError,
    EventSourcingError,
    LookupError,
    TopicError,
    TypeError,
    ValueError,
)


class History(Struct, frozen=True):
    """A group as its events alone give it."""

    group: Group
    events: list[Any]

    @property
    def ended(self) -> set[str]:
        return {event.match for event in self.events if isinstance(event, Group.MatchEnded)}

    @property
    def purged(self) -> set[str]:
        return {event.match for event in self.events if isinstance(event, Group.MatchPurged)}

    @property
    def kept(self) -> set[str]:
        """The purged matches whose outcomes stay."""
        last = {e.match: e.kept for e in self.events if isinstance(e, Group.MatchPurged)}
        return {match_id for match_id, is_kept in last.items() if is_kept}


class GroupRows:
    """Its methods raise UnreadableData for a group whose rows the events cannot give."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._groups = Groups(database)
        self._has_leagues = has_leagues(database)

    def group_ids(self) -> list[str]:
        if not has_groups(self._database):
            return []
        with self._database.transaction(write=False) as cursor:
            return derived.group_ids(cursor)

    def history(self, group_id: str) -> History:
        with self._groups.transaction(write=False):
            return self._history(group_id)

    def examine(self, group_id: str) -> Faults:
        with self._snapshot() as cursor:
            return dict(self._faults(cursor, group_id, self._history(group_id)))

    def mend(self, group_id: str) -> None:
        with self._groups.transaction(write=True) as cursor:
            derived.hold_group(cursor, group_id)
            history = self._history(group_id)
            group = history.group
            number, _ = derived.group_row(cursor, group_id) or (0, 0)
            number = max(number, derived.last_number(cursor, group_id))
            derived.put_group(cursor, group_id, number, group.keys_version)
            if not self._snapshot_agrees(group_id, group):
                derived.drop_snapshot(cursor, group_id)
            if not marks.agree(cursor, group_id, history.events):
                marks.make_anew(cursor, group_id, history.events)
            if not self._tally_fits(cursor, group_id):
                derived.drop_tally(cursor, group_id)

    def examine_log(self) -> Faults:
        """Checks the counters that all groups share."""
        with self._snapshot() as cursor:
            last, place = derived.last_notification(cursor), self._place()
            sound = place <= last == counters.read(cursor, LOG)
        return {} if sound else {"group_counters": "wrong"}

    def mend_log(self) -> None:
        with self._groups.transaction(write=True) as cursor:
            counters.add(cursor, LOG, 0)  # which locks the counter
            counters.put(cursor, LOG, last := derived.last_notification(cursor))
            if self._groups.tracker.hold(self._groups.name) > last:
                self._groups.tracker.insert_tracking(Tracking(self._groups.name, last))

    def examine_standings(self, group_id: str) -> Faults:
        """Checks the standings as far as they have read the log. The listings must be sound."""
        with self._snapshot() as cursor:
            if not self._has_leagues or outdated.has_group(cursor, group_id):
                return {}  # an older release counted them, and a server will again
            history, counted = self._history(group_id), standings.versions(cursor, group_id).counted
            if not counted or any(map(standings.needs_recount, history.events[counted:])):
                return {}
            ended = [e.match for e in history.events[:counted] if isinstance(e, Group.MatchEnded)]
            pages = (ended[n : n + _AT_ONCE] for n in range(0, len(ended), _AT_ONCE))
            outcomes = [o for some in pages for o in listings.outcomes(cursor, group_id, some)]
            found = standings.all_lines(cursor, group_id)
        right: Lines = {}
        ratings.count(right, outcomes)
        if found.keys() != right.keys():
            return {"standings": "lost" if found.keys() < right.keys() else "wrong"}
        sound = all(_same_line(found[key], right[key]) for key in right)
        return {} if sound else {"standings": "wrong"}

    @contextmanager
    def _snapshot(self) -> Iterator[Cursor]:
        with snapshot(self._database) as cursor, self._groups.within(cursor):
            yield cursor

    def _place(self) -> int:
        return self._groups.tracker.max_tracking_id(self._groups.name)

    def _history(self, group_id: str) -> History:
        try:
            events: list[Any] = list(self._groups.events.get(UUID(group_id)))
            group: Group | None = project_aggregate(None, events)
        except _DAMAGE as error:
            cause = f"group {group_id} has events that make no sense: {error!r:.200}"
            raise UnreadableData(cause) from error
        if group is None:
            raise UnreadableData(f"group {group_id} has lost its events")
        return History(group, events)

    def _faults(self, cursor: Cursor, group_id: str, history: History) -> Iterator[tuple[str, str]]:
        group = history.group
        if (row := derived.group_row(cursor, group_id)) is None:
            yield "groups", "lost"
        elif row[1] > group.version:  # so a mend would bring back keys that were replaced
            raise UnreadableData(f"group {group_id} has lost events")
        elif row[0] < derived.last_number(cursor, group_id) or row[1] != group.keys_version:
            yield "groups", "wrong"
        if not self._snapshot_agrees(group_id, group):
            yield "group_snapshots", "wrong"
        if not self._has_leagues:
            return
        if lost := history.kept - {each.match for each in kept.of_group(cursor, group_id)}:
            raise UnreadableData(f"group {group_id} has lost the places of match {min(lost)}")
        if not marks.agree(cursor, group_id, history.events):
            yield "group_marks", "wrong"
        if not self._tally_fits(cursor, group_id):
            yield "group_tallies", "wrong"

    def _tally_fits(self, cursor: Cursor, group_id: str) -> bool:
        """Whether the tally's versions exist, and it misses no event that was read from the log."""
        *own, latest = standings.versions(cursor, group_id)
        read = derived.version_at(cursor, group_id, self._place())
        is_due = read <= max(own) or outdated.has_group(cursor, group_id)
        return is_due and all(0 <= version <= latest for version in own)

    def _snapshot_agrees(self, group_id: str, group: Group) -> bool:
        try:
            served = self._groups.get(group_id)
            right = group.version, group.name, group.keys, group.closed
            return (served.version, served.name, served.keys, served.closed) == right
        except _DAMAGE:
            return False


def _same_line(found: Line, right: Line) -> bool:
    """The last digits of a rating depend on the machine that counted it."""
    close = math.isclose(found.mu, right.mu) and math.isclose(found.sigma, right.sigma)
    return close and astuple(found)[:3] == astuple(right)[:3]
