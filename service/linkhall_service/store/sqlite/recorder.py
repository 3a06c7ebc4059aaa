"""Stores a batch of writes on SQLite."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteCursor

from linkhall_service.store import tables
from linkhall_service.store.rows import Write

_MOVE_ON = """UPDATE matches
    SET version = column3, updated_at = column4, due_at = column5, timed = column6
    FROM (VALUES {}) WHERE id = column1 AND version = column2"""


class Recorder(SQLiteApplicationRecorder):
    def _insert_events(
        self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **kwargs: Any
    ) -> Sequence[int] | None:
        """In few statements: after each, this thread must wait its turn for the interpreter."""
        cursor, writes = c.sqlite_cursor, kwargs["writes"]
        if not _apply_at_once(cursor, writes):
            cursor.execute("ROLLBACK")
            cursor.execute("BEGIN")
            tables.apply(cursor, writes)  # which finds out who was stale
        rows = [(e.originator_id, e.originator_version, e.topic, e.state) for e in stored_events]
        tables.for_many(cursor, f"INSERT INTO {self.events_table_name} VALUES {{}}", rows)
        if (last := kwargs["last"]) is not None:
            last(cursor)
        kwargs["waiting"]()
        return None


def _apply_at_once(cursor: sqlite3.Cursor, writes: Sequence[Write]) -> bool:
    """Moves, which change no listing, share one UPDATE. False if any row was not as expected."""
    if sqlite3.sqlite_version_info < (3, 33):
        return False
    moves, others = [], []
    for write in writes:
        row = write.rows[0]
        if row.listing is None and len(write.rows) == 1:
            moves.append((row.id, row.expected, row.version, row.updated_at, row.due_at, row.timed))
        else:
            others.append(write)
    if tables.for_many(cursor, _MOVE_ON, moves) != len(moves):
        return False
    tables.apply(cursor, others)
    return True
