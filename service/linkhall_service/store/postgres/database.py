"""The log and the tables beside it, on PostgreSQL."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

import psycopg
import structlog
from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from psycopg.errors import DeadlockDetected, InsufficientPrivilege, LockNotAvailable
from psycopg.rows import tuple_row
from psycopg.sql import Identifier
from psycopg.types.composite import CompositeInfo, register_composite

from linkhall_service.store import tables
from linkhall_service.store.database import PATIENCE_SECONDS, Cursor, OnChange
from linkhall_service.store.errors import BadStatement, CannotOpen, Unavailable, one_line
from linkhall_service.store.migrations import schema
from linkhall_service.store.postgres import checks, tls
from linkhall_service.store.postgres.connections import Connection, Dialer
from linkhall_service.store.postgres.news import DatabaseClock, News

_STARTING_SECONDS = 30
_MISUSE = (psycopg.ProgrammingError, psycopg.DataError, psycopg.IntegrityError)
_SET_UP_LOCK = int.from_bytes(b"linkhall")
_RETRY_SECONDS = 1

log = structlog.get_logger()


class _Datastore(PostgresDatastore):
    """The library's, on our connections. Its pool is never opened."""

    def __init__(self, dialer: Dialer, namespace: str) -> None:
        super().__init__("", "", "", "", "", originator_id_type="text")
        self.schema = namespace  # the library would strip its spaces
        self._dialer = dialer

    def register_type_adapters(self) -> None:
        """The library's leaves the schema's name unquoted, and so misses `Games`."""
        with self.get_connection() as connection:
            for name in self.db_type_names:
                if composite := CompositeInfo.fetch(connection, Identifier(self.schema, name)):
                    register_composite(composite, connection)
                    self.psycopg_type_adapters[name] = composite
                    self.psycopg_python_types[name] = composite.python_type

    @contextmanager
    def get_connection(self) -> Iterator[Connection]:
        try:
            connection = self._dialer.connection()
            for composite in self.psycopg_type_adapters.values():
                if not connection.adapters.types.get(composite.oid):
                    register_composite(composite, connection)
            yield connection
        except psycopg.Error as error:
            # Not the library's own errors, which it would retry ten times. And not the details,
            # which may quote a row.
            cause = one_line(error.diag.message_primary or error)
            if isinstance(error, _MISUSE) and not isinstance(error, InsufficientPrivilege):
                raise BadStatement(cause).with_traceback(error.__traceback__) from None
            raise Unavailable(cause) from error


class _Recorder(PostgresApplicationRecorder):
    def __init__(self, datastore: PostgresDatastore, news: News) -> None:
        super().__init__(datastore)
        self._news = news
        # The library locks the whole table for one order among all matches, which nothing reads.
        # A match's row orders its own events; and the lock would make every move wait for VACUUM.
        self.lock_table_statements = []

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        kwargs["waiting"]()
        with self.datastore.transaction(commit=True) as cursor:
            ours = _Cursor(cursor.connection)
            tables.apply(ours, kwargs["writes"])
            self._insert_stored_events(cursor, stored_events)
            changed = {str(event.originator_id) for event in stored_events}
            self._news.announce(ours, list(changed), to_older_nodes=True)
            if (last := kwargs["last"]) is not None:
                last(ours)

    def _notify_channel(self, curs: object) -> None:
        """Ours names the matches."""


class _Cursor:
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._cursor = connection.cursor(row_factory=tuple_row)

    @property
    def rowcount(self) -> int:
        return self._cursor.rowcount

    def execute(self, sql: str, parameters: Sequence[Any] = (), /) -> None:
        self._cursor.execute(sql.replace("%", "%%").replace("?", "%s"), parameters)

    def fetchall(self) -> Sequence[Sequence[Any]]:
        return self._cursor.fetchall()


def _read_schema(connection: Connection) -> schema.Schema:
    # A query of the catalogue, unlike its cache, sees what the node before us has just made.
    sql = "SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'meta'"
    has_tables = connection.execute(sql).rowcount
    return schema.read(_Cursor(connection)) if has_tables else schema.NO_TABLES


class Postgres:
    shared = True

    def __init__(self, url: str, *, serving: bool, create: bool = False) -> None:
        self._dialer = Dialer(url, _STARTING_SECONDS if serving else None)
        self.name = self._dialer.name
        try:
            self._set_up(serving=serving, create=serving or create)
        except (psycopg.Error, Unavailable, BadStatement, schema.WrongSchema) as error:
            self._dialer.close()
            raise CannotOpen(self.name, error) from None
        if serving:
            self._dialer.patience = PATIENCE_SECONDS

    def _set_up(self, *, serving: bool, create: bool) -> None:
        connection = self._dialer.connection()
        tls.warn_of_fallback(connection)
        checks.check_encoding(connection)
        if serving:
            with self._dialer.new_connection() as other:
                checks.check_own_sessions(connection, other)
        self._clock = DatabaseClock(connection)
        self.news = News(self._dialer, self._clock)
        self._datastore = _Datastore(self._dialer, checks.find_namespace(connection))
        self.recorder = _Recorder(self._datastore, self.news)
        if create:
            self.migrate()
        elif _read_schema(connection) == schema.NO_TABLES:
            raise schema.WrongSchema(schema.NOT_OURS)
        self._datastore.register_type_adapters()
        self._dialer.close()

    def migrate(self) -> None:
        with self.connection() as connection:
            found = _read_schema(connection)
            found.check_usable()
            if not found.pending:
                return
            # A large index is built in silence, here or by the node whose turn it is.
            patience, self._dialer.patience = self._dialer.patience, None
            try:
                while not self._try_to_migrate(connection):
                    log.warning("migration_waits", cause="a long transaction, such as pg_dump")
                    time.sleep(_RETRY_SECONDS)
            finally:
                self._dialer.patience = patience

    def _try_to_migrate(self, connection: Connection) -> bool:
        try:
            with connection.transaction():
                # Nodes that start together take turns, and the later ones find nothing to do.
                connection.execute("SET LOCAL lock_timeout = 0")
                connection.execute("SET LOCAL idle_in_transaction_session_timeout = '30s'")
                connection.execute("SELECT pg_advisory_xact_lock(%s)", [_SET_UP_LOCK])
                # While we wait for a table, the other nodes' moves queue behind us.
                connection.execute("SET LOCAL lock_timeout = '100ms'")
                found = _read_schema(connection)
                found.check_usable()
                if found == schema.NO_TABLES:
                    self.recorder.create_table()
                schema.migrate(_Cursor(connection), found, "postgres")
        except (LockNotAvailable, DeadlockDetected):
            self._datastore.psycopg_type_adapters.clear()  # its type may have been rolled back
            return False
        return True

    def now(self) -> int:
        return self._clock.now()

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Cursor]:
        # A read sees what is committed at each statement either way, so it saves two round trips.
        with self.connection() as connection, connection.transaction() if write else nullcontext():
            yield _Cursor(connection)

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        with self._datastore.get_connection() as connection:
            yield connection

    def listen(self, on_change: OnChange) -> None:
        self.news.listen(on_change)

    def announce(self, cursor: Cursor, ids: Sequence[str]) -> None:
        self.news.announce(cursor, ids)

    def follow(self, ids: Sequence[str]) -> dict[str, int]:
        with self.transaction(write=False) as cursor:  # so each statement commits by itself
            return self.news.follow(cursor, ids)

    def unfollow_all_but(self, ids: Sequence[str]) -> None:
        with self.transaction(write=False) as cursor:
            self.news.unfollow_all_but(cursor, ids)

    def vacuum(self) -> None:
        with self.connection() as connection:
            connection.execute(
                "VACUUM ANALYZE stored_events, matches, group_matches, group_lists, standings"
            )

    def hurry(self) -> None:
        self.news.stop()
        self._dialer.patience = 1

    def close(self) -> None:
        self.news.stop()
        self._dialer.close()
