"""Reads several tables as they were at one moment, so that a server's move looks like no fault."""

from collections.abc import Iterator
from contextlib import contextmanager

from linkhall_service.databases import is_postgres
from linkhall_service.store.database import Cursor, Database


@contextmanager
def snapshot(database: Database) -> Iterator[Cursor]:
    # On PostgreSQL, only a writer gets a transaction that spans its statements.
    postgres = is_postgres(database.name)
    with database.transaction(write=postgres) as cursor:
        if postgres:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield cursor
