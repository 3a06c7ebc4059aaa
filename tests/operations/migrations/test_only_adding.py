"""No migration takes away what an older node relies on."""

import sqlite3
from contextlib import closing

import pytest

from linkhall_service.databases import open_database
from linkhall_service.store.migrations.history import MIGRATIONS
from linkhall_service.store.migrations.migration import Migration
from tests.operations.migrations.later import ADDS, release_with, released_file

# 1.0.0 reads or writes these without naming their columns.
FIXED_WIDTH = {"meta", "claims", "materials", "outages", "stored_events"}


def layout(database):
    """Each table's columns, and every index and trigger."""
    objects = database.execute("SELECT type, name, tbl_name, sql FROM sqlite_master").fetchall()
    columns = {
        name: database.execute("SELECT * FROM pragma_table_info(?)", [name]).fetchall()
        for kind, name, *_ in objects
        if kind == "table"
    }
    return columns, {entry for entry in objects if entry[0] != "table"}


def rows(database, columns):
    selects = {
        table: f"SELECT {', '.join(column[1] for column in columns[table])} FROM {table}"
        for table in columns
    }
    selects["meta"] += " WHERE name NOT IN ('schema', 'migrated')"
    return {(table, *row) for table, sql in selects.items() for row in database.execute(sql)}


def assert_only_adds(file, migrations):
    with closing(sqlite3.connect(file)) as database:
        columns, indexes = layout(database)
        before = rows(database, columns)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("linkhall_service.store.migrations.schema.MIGRATIONS", migrations)
            open_database(file).close()
        new_columns, new_indexes = layout(database)
        assert indexes <= new_indexes, "an index is gone"
        for table, old in columns.items():
            assert new_columns.get(table, [])[: len(old)] == old, f"{table} has lost a column"
            grew = len(new_columns[table]) > len(old)
            assert not (grew and table in FIXED_WIDTH), f"{table} can take no new column"
        assert before <= rows(database, columns), "a row has changed"


def test_each_migration_only_adds(tmp_path):
    file = released_file(tmp_path)
    with release_with(ADDS):
        for version in range(1, len(MIGRATIONS) + 1):
            assert_only_adds(file, MIGRATIONS[:version])


@pytest.mark.parametrize(
    ("sql", "fault"),
    [
        ("DROP INDEX lobby", "an index is gone"),
        ("ALTER TABLE matches RENAME summary TO digest", "lost a column"),
        ("ALTER TABLE outages ADD COLUMN node TEXT", "no new column"),
        ("UPDATE matches SET game = 'chess'", "a row has changed"),
    ],
)
def test_one_that_does_more_is_found(tmp_path, sql, fault):
    with pytest.raises(AssertionError, match=fault):
        assert_only_adds(released_file(tmp_path), [MIGRATIONS[0], Migration(sql=(sql,))])
