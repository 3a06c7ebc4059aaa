"""The library's connections to SQLite, with our settings and our errors."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from eventsourcing.persistence import PersistenceError
from eventsourcing.sqlite import SQLiteConnection, SQLiteConnectionPool, SQLiteDatastore

from linkhall_service.store.database import TIMEOUT_SECONDS
from linkhall_service.store.errors import BadStatement, Unavailable

_PAGES_A_CHECKPOINT = 3_000  # moves rewrite the same pages, so a longer log saves most copies
_MISUSE = (sqlite3.ProgrammingError, sqlite3.IntegrityError, sqlite3.InterfaceError)


class _Pool(SQLiteConnectionPool):
    def _create_connection(self) -> SQLiteConnection:
        # The library's own leaves `synchronous` to the build, and caches a single statement.
        connection = sqlite3.connect(
            self.db_name,
            timeout=self.lock_timeout or TIMEOUT_SECONDS,
            check_same_thread=False,
            isolation_level=None,
            cached_statements=512,  # each size of a batch has statements of its own
        )
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync alone does not reach the disk
        connection.row_factory = sqlite3.Row
        connection.execute(f"PRAGMA wal_autocheckpoint = {_PAGES_A_CHECKPOINT}")
        return SQLiteConnection(connection, self.max_age)


class Datastore(SQLiteDatastore):
    """Writes keep one connection, since a write through any other would empty its page cache."""

    def __init__(self, name: str, lock_timeout: int | None) -> None:
        super().__init__(name, originator_id_type="text")
        self.pool = _Pool(db_name=name, lock_timeout=lock_timeout)
        self._writing = _Pool(db_name=name, lock_timeout=lock_timeout)

    @contextmanager
    def get_connection(self, *, commit: bool) -> Iterator[SQLiteConnection]:
        pool = self._writing if commit else self.pool
        try:
            connection = pool.get_connection(is_writer=commit)
            try:
                yield connection
            finally:
                pool.put_connection(connection)
        except (sqlite3.Error, PersistenceError) as error:
            raise (BadStatement if _is_our_fault(error) else Unavailable)(str(error)) from error

    def close(self) -> None:
        self.pool.close()
        self._writing.close()


def _is_our_fault(error: Exception) -> bool:
    cause = error.__cause__ if isinstance(error, PersistenceError) else error
    wrong_sql = getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
    return wrong_sql or isinstance(cause, _MISUSE)
