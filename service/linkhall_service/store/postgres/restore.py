"""Fills empty tables, for a copy."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from psycopg.sql import SQL, Identifier

from linkhall_service.store.migrations.schema import prefilled_tables
from linkhall_service.store.postgres.connections import Connection

_LISTEN_SECONDS = 2  # a node of any release reads `meta` twice a second
_WAITING = """SELECT FROM pg_locks WHERE relation = 'meta'::regclass AND NOT granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


def lock_if_unused(connection: Connection) -> bool:
    """Returns False if a node runs. One shows by waiting for the lock, also behind a pooler."""
    connection.execute("LOCK TABLE meta IN ACCESS EXCLUSIVE MODE")
    if not connection.execute("SELECT FROM meta WHERE name = 'alive_at' AND value > 0").rowcount:
        return True  # no node has run here yet
    until = time.monotonic() + _LISTEN_SECONDS
    while not connection.execute(_WAITING).rowcount:
        if time.monotonic() > until:
            return True
        time.sleep(0.02)
    return False


def lock_if_empty(connection: Connection, table: str) -> bool:
    """Rows that a new database has too do not count, and are deleted."""
    connection.execute(SQL("LOCK TABLE {} IN EXCLUSIVE MODE").format(Identifier(table)))
    if table in prefilled_tables():
        connection.execute(SQL("DELETE FROM {}").format(Identifier(table)))
    return not connection.execute(SQL("SELECT FROM {} LIMIT 1").format(Identifier(table))).rowcount


def fill_table(
    connection: Connection,
    table: str,
    columns: Sequence[str],
    pages: Iterable[Sequence[Sequence[Any]]],
) -> Iterator[int]:
    """Yields the number of rows in each page that it has written."""
    names = SQL(", ").join(map(Identifier, columns))
    statement = SQL("COPY {} ({}) FROM STDIN").format(Identifier(table), names)
    with connection.cursor().copy(statement) as stream:
        for rows in pages:
            for row in rows:
                stream.write_row(tuple(row))
            yield len(rows)
