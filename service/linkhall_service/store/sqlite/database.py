"""The log and the tables beside it, in a SQLite file."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteConnection

from linkhall_service.store import tables
from linkhall_service.store.database import Cursor
from linkhall_service.store.errors import BadStatement, CannotOpen, Unavailable
from linkhall_service.store.migrations import schema
from linkhall_service.store.rows import Write
from linkhall_service.store.sqlite.connections import Datastore

_LOCK = "-lock"
_OLDEST = (3, 27)  # the first with VACUUM INTO
# Any failure rolls the whole transaction back. Without OR FAIL, SQLite would copy each page that a
# statement changes, to be able to undo that statement alone.
_APPEND = "INSERT OR FAIL INTO stored_events VALUES {}"
_MOVE_ON = """UPDATE OR FAIL matches
    SET version = column3, updated_at = column4, due_at = column5, timed = column6
    FROM (VALUES {}) WHERE id = column1 AND version = column2"""


class Recorder(SQLiteApplicationRecorder):
    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        """The library's own would begin another transaction, and run a statement for each event."""
        rows = [(e.originator_id, e.originator_version, e.topic, e.state) for e in stored_events]
        tables.for_many(kwargs["cursor"], _APPEND, rows)


class SQLite:
    peers = None

    def __init__(self, path: str, *, serving: bool) -> None:
        file = Path(path).expanduser().resolve()
        self.name = self.location = str(file)
        if sqlite3.sqlite_version_info < _OLDEST:
            needed = "Linkhall needs SQLite {}.{} or later".format(*_OLDEST)
            raise CannotOpen(self.name, f"{needed}, and this Python has {sqlite3.sqlite_version}")
        self._datastore = Datastore(self.name, lock_timeout=None if serving else 60)
        self.recorder = Recorder(self._datastore)
        self._lock: sqlite3.Connection | None = None
        try:
            if serving:
                self._set_up(file)
            else:
                self._find(file)
        except (OSError, sqlite3.Error, Unavailable, BadStatement, schema.WrongSchema) as error:
            self.close()
            raise CannotOpen(self.name, error) from error

    def _set_up(self, file: Path) -> None:
        # It holds every hand and secret, so only its owner may read it.
        if not file.exists():
            file.touch(mode=0o600)
        if not file.is_file():
            raise schema.WrongSchema("it is not a file")
        self._lock = _lock(file)
        if self._lock is None:
            advice = "Stop that one, or use PostgreSQL for several nodes"
            raise CannotOpen(self.name, f"another server is using it. {advice}")
        schema.log_upgrade(self.migrate())

    def migrate(self) -> schema.Schema:
        """Returns the schema that it found."""
        with self.transaction(write=True) as cursor:
            found = schema.read(cursor) if _has_tables(cursor) else schema.NO_TABLES
            found.check_usable()
            if found == schema.NO_TABLES:
                for statement in self.recorder.create_table_statements:
                    cursor.execute(statement)
            schema.migrate(cursor, found, "sqlite")
            # A write that changes nothing, to learn now if the file is read-only.
            cursor.execute("UPDATE meta SET value = value WHERE name = 'schema'")
        return found

    def _find(self, file: Path) -> None:
        if not file.is_file():
            raise schema.WrongSchema("there is no such file. Name it with --database")
        # Not through the pool, which would turn a stranger's file to WAL.
        with closing(sqlite3.connect(file)) as connection:
            if not _has_tables(cursor := connection.cursor()):
                raise schema.WrongSchema(schema.NOT_OURS)
            schema.read(cursor)

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Cursor]:
        with self._connection(write=write) as connection:
            cursor = connection.cursor().sqlite_cursor
            # A read that turns into a write would not wait for a purge, but fail at once.
            cursor.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield cursor
                connection.commit()
            finally:
                connection.rollback()

    def put_rows(self, cursor: Cursor, writes: Sequence[Write]) -> None:
        if not _put_rows_at_once(cursor, writes):
            cursor.execute("ROLLBACK")
            cursor.execute("BEGIN IMMEDIATE")
            tables.put_rows(cursor, writes)  # which finds out who was stale

    def vacuum(self) -> None:
        """Rewrite the file and empty its log: both keep old copies of rows that have moved."""
        with self._connection(write=True) as connection:
            cursor = connection.cursor()
            cursor.execute("VACUUM")
            # A long wait for a reader would hold up the server's writes, so it is many short ones.
            cursor.execute("PRAGMA busy_timeout = 200")
            for _ in range(100):
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                if not cursor.fetchone()[0]:
                    return
                time.sleep(0.1)
        raise Unavailable("a reader, such as a backup, keeps the old pages")

    def write_to(self, file: Path) -> None:
        """Fill an empty file with the database as it is at one moment. Writers go on meanwhile."""
        with self._connection(write=False) as connection:
            connection.cursor().execute("VACUUM INTO ?", [str(file)])

    def is_served(self) -> bool:
        if not Path(self.name + _LOCK).exists():
            return False
        if (lock := _lock(Path(self.name))) is not None:
            lock.close()
        return lock is None

    def prepare_to_stop(self) -> None:
        """SQLite's wait for a lock cannot be cut short."""

    def close(self) -> None:
        self._datastore.close()
        if self._lock is not None:
            self._lock.close()

    def _connection(self, *, write: bool) -> AbstractContextManager[SQLiteConnection]:
        return self._datastore.get_connection(commit=write)


def _put_rows_at_once(cursor: Cursor, writes: Sequence[Write]) -> bool:
    """Moves, which change no listing, share one UPDATE. False if any row was not as expected.

    After each statement the writer's thread must wait for the interpreter, so fewer are quicker.
    """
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
    tables.put_rows(cursor, others)
    return True


def _has_tables(cursor: Cursor) -> bool:
    cursor.execute("SELECT 1 FROM sqlite_master WHERE name = 'meta'")
    return bool(cursor.fetchall())


def _lock(file: Path) -> sqlite3.Connection | None:
    """Lock an empty file beside the database, until it is closed or the process dies."""
    lock = sqlite3.connect(f"{file}{_LOCK}", timeout=0.2, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return None
    return lock
