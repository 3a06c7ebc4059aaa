"""For tests that run on either kind of database."""

from contextlib import closing

import pytest

from linkhall_service.databases import open_database

slow_on_postgres = pytest.mark.parametrize(
    "new_database", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)], indirect=True
)


def query(location, sql, *values, write=False):
    with (
        closing(open_database(location, serving=False)) as database,
        database.transaction(write=write) as cursor,
    ):
        cursor.execute(sql, values)
        return [] if write else [tuple(row) for row in cursor.fetchall()]


def alter(location, *statements):
    """Each statement must change something."""
    with (
        closing(open_database(location, serving=False)) as database,
        database.transaction(write=True) as cursor,
    ):
        for statement in statements:
            cursor.execute(statement)
            assert cursor.rowcount, statement
