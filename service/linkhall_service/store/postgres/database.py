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

from linkhall_service.store import tables
from linkhall_service.store.database import TIMEOUT_SECONDS, Cursor
from linkhall_service.store.errors import BadStatement, CannotOpen, Unavailable, one_line
from linkhall_service.store.migrations import schema
from linkhall_service.store.postgres import checks, tls
from linkhall_service.store.postgres.connections import Connection, Connector
from linkhall_service.store.postgres.peers import DatabaseClock, PostgresPeers
from linkhall_service.store.rows import Write

_STARTING_SECONDS = 30
_MISUSE = (psycopg.ProgrammingError, psycopg.DataError, psycopg.IntegrityError)
_SET_UP_LOCK = int.from_bytes(b"linkhall")
_RETRY_SECONDS = 1
_INSERT_EVENTS = """INSERT INTO stored_events (originator_id, originator_version, topic, state)
    SELECT * FROM unnest(?::text[], ?::bigint[], ?::text[], ?::bytea[])"""

log = structlog.get_logger()


class _Datastore(PostgresDatastore):
    """The library's datastore, on our connections. Its pool is never opened."""

    def __init__(self, connector: Connector, namespace: str) -> None:
        super().__init__("", "", "", "", "", originator_id_type="text")
        self.schema = namespace  # the library would strip its spaces
        self._connector = connector

    def register_type_adapters(self) -> None:
        """Our recorder writes plain arrays, so it needs none."""

    @contextmanager
    def get_connection(self) -> Iterator[Connection]:
        try:
            yield self._connector.connection()
        except psycopg.Error as error:
            # Not the library's own errors, which it would retry ten times. And not the details,
            # which may quote a row.
            cause = one_line(error.diag.message_primary or error)
            if isinstance(error, _MISUSE) and not isinstance(error, InsufficientPrivilege):
                raise BadStatement(cause).with_traceback(error.__traceback__) from None
            raise Unavailable(cause) from error


class _Recorder(PostgresApplicationRecorder):
    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        """The library's method locks the whole table, for one order among all matches.

        Nothing reads that order, and the lock would make every move wait for VACUUM.
        """
        rows = ((e.originator_id, e.originator_version, e.topic, e.state) for e in stored_events)
        kwargs["cursor"].execute(_INSERT_EVENTS, list(map(list, zip(*rows, strict=True))))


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
    def __init__(
        self, url: str, *, serving: bool, create: bool = False, timeout: float | None = None
    ) -> None:
        self._connector = Connector(url, _STARTING_SECONDS if serving else timeout)
        self.name, self.location = self._connector.name, url
        try:
            self._set_up(serving=serving, create=serving or create)
        except (psycopg.Error, Unavailable, BadStatement, schema.WrongSchema) as error:
            self._connector.close()
            raise CannotOpen(self.name, error) from None
        if serving:
            self._connector.timeout = TIMEOUT_SECONDS

    def _set_up(self, *, serving: bool, create: bool) -> None:
        connection = self._connector.connection()
        tls.warn_of_fallback(connection)
        checks.check_encoding(connection)
        if serving:
            with self._connector.new_connection() as other:
                checks.check_own_sessions(connection, other)
        self._clock = DatabaseClock(connection)
        self.peers = PostgresPeers(self._connector, self._clock)
        self._datastore = _Datastore(self._connector, checks.find_namespace(connection))
        self.recorder = _Recorder(self._datastore)
        if create:
            schema.log_upgrade(self.migrate())
        elif _read_schema(connection) == schema.NO_TABLES:
            raise schema.WrongSchema(schema.NOT_OURS)
        self._connector.close()

    def migrate(self) -> schema.Schema:
        """Returns the schema that it found."""
        with self.connection() as connection:
            found = _read_schema(connection)
            found.check_usable()
            if not found.pending:
                return found
            # No data comes while a large index is built, here or by the node that came first.
            timeout, self._connector.timeout = self._connector.timeout, None
            try:
                while not self._try_to_migrate(connection):
                    log.warning("migration_waits", cause="a long transaction, such as pg_dump")
                    time.sleep(_RETRY_SECONDS)
            finally:
                self._connector.timeout = timeout
        return found

    def _try_to_migrate(self, connection: Connection) -> bool:
        try:
            with connection.transaction():
                # Nodes that start together queue here, and the later ones find nothing to do.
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

    def put_rows(self, cursor: Cursor, writes: Sequence[Write]) -> None:
        tables.put_rows(cursor, writes)

    def vacuum(self) -> None:
        with self.connection() as connection:
            connection.execute(
                """VACUUM ANALYZE stored_events, matches, group_matches, group_lists, standings,
                kept_outcomes, push_subscriptions"""
            )

    def prepare_to_stop(self) -> None:
        self.peers.stop()
        self._connector.timeout = 1

    def close(self) -> None:
        self.peers.stop()
        self._connector.close()
