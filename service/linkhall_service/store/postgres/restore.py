"""Fills empty tables, for a copy."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from psycopg.sql import SQL, Identifier

from linkhall_service.store.migrations.schema import prefilled_tables
from linkhall_service.store.postgres.connections import Connection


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
