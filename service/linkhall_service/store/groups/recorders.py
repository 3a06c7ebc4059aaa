"""`eventsourcing`'s recorders, within a transaction of ours.

The library's own would each begin another, and a match must not end without its group's event.
"""

import threading
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn
from uuid import UUID

from eventsourcing.persistence import (
    AggregateRecorder,
    ApplicationRecorder,
    Notification,
    StoredEvent,
    Tracking,
    TrackingRecorder,
)

from linkhall_service.store import tables
from linkhall_service.store.database import Cursor
from linkhall_service.store.groups import counters

LOG = "log"


class Current(threading.local):
    """The transaction that this thread is in."""

    cursor: Cursor


class _Recorder(AggregateRecorder):
    _table: str

    def __init__(self, current: Current) -> None:
        self._current = current

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> Sequence[StoredEvent]:
        filters: dict[str, Sequence[object]] = {
            "originator_id = ?": [_text(originator_id)],
            "originator_version > ?": _given(gt),
            "originator_version <= ?": _given(lte),
        }
        order = "originator_version DESC" if desc else "originator_version"
        return [StoredEvent(*_read(row)) for row in self._select(filters, order, limit)]

    def _select(
        self, filters: Mapping[str, Sequence[object]], order: str, limit: int | None
    ) -> Sequence[Sequence[Any]]:
        """A filter with no values is left out."""
        where = " AND ".join(test for test, values in filters.items() if values)
        most = "" if limit is None else f"LIMIT {limit:d}"
        sql = f"SELECT * FROM {self._table} WHERE {where} ORDER BY {order} {most}"
        self._current.cursor.execute(sql, [each for values in filters.values() for each in values])
        return self._current.cursor.fetchall()


class EventRecorder(_Recorder, ApplicationRecorder):
    _table = "group_events"

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> Sequence[int]:
        # The counter stays locked, so the log's numbers become visible in order.
        last = counters.add(self._current.cursor, LOG, len(stored_events))
        numbers = range(last - len(stored_events) + 1, last + 1)
        rows = [(*_row(event), n) for event, n in zip(stored_events, numbers, strict=True)]
        tables.for_many(self._current.cursor, "INSERT INTO group_events VALUES {}", rows)
        return numbers

    def select_notifications(
        self,
        start: int | None,
        limit: int,
        stop: int | None = None,
        topics: Sequence[str] = (),
        *,
        inclusive_of_start: bool = True,
    ) -> Sequence[Notification]:
        filters: dict[str, Sequence[object]] = {
            "notification_id >= ?": [(start or 0) + (not inclusive_of_start)],
            "notification_id <= ?": _given(stop),
            f"topic IN ({tables.marks(topics)})": topics,
        }
        rows = self._select(filters, "notification_id", limit)
        return [Notification(*_read(row), row[4]) for row in rows]

    def max_notification_id(self) -> int | None:
        return counters.read(self._current.cursor, LOG) or None

    def subscribe(self, gt: int | None = None, topics: Sequence[str] = ()) -> NoReturn:
        raise NotImplementedError("Poll the log, as with the library's recorder for SQLite.")


class SnapshotRecorder(_Recorder):
    """Keeps only each group's last snapshot."""

    _table = "group_snapshots"

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        sql = """INSERT INTO group_snapshots VALUES {} ON CONFLICT (originator_id) DO UPDATE SET
            originator_version = excluded.originator_version, topic = excluded.topic,
            state = excluded.state"""
        tables.for_many(self._current.cursor, sql, list(map(_row, stored_events)))


class Tracker(TrackingRecorder):
    """How far the standings have read the log."""

    def __init__(self, current: Current) -> None:
        self._current = current

    def insert_tracking(self, tracking: Tracking) -> None:
        name = f"tracking {tracking.application_name}"
        counters.put(self._current.cursor, name, tracking.notification_id)

    def max_tracking_id(self, application_name: str) -> int:
        return counters.read(self._current.cursor, f"tracking {application_name}")

    def hold(self, application_name: str) -> int:
        """Returns the place in the log, which nobody else can then move before the commit."""
        return counters.add(self._current.cursor, f"tracking {application_name}", 0)


def _given(value: int | None) -> list[int]:
    return [] if value is None else [value]


def _text(originator_id: UUID | str) -> str:
    return originator_id.hex if isinstance(originator_id, UUID) else originator_id


def _row(event: StoredEvent) -> tuple[str, int, str, str]:
    return _text(event.originator_id), event.originator_version, event.topic, event.state.decode()


def _read(row: Sequence[Any]) -> tuple[UUID, int, str, bytes]:
    return UUID(row[0]), row[1], row[2], row[3].encode()
