"""Reads every table whole, for a copy."""

from collections.abc import Iterator, Sequence
from typing import Any

from linkhall_service.store.database import Cursor

_PAGE = 1_000


def row_counts(cursor: Cursor) -> dict[str, int]:
    """Counts every table, so that one which is added later cannot be forgotten."""
    cursor.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    counts = {row[0]: 0 for row in cursor.fetchall() if not row[0].startswith("sqlite_")}
    for table in counts:
        cursor.execute(f'SELECT COUNT(*) FROM "{table}"')
        counts[table] = cursor.fetchall()[0][0]
    return counts


def read_table(cursor: Any, table: str) -> tuple[list[str], Iterator[Sequence[Sequence[Any]]]]:
    """Its columns, and its rows a page at a time."""
    cursor.execute(f'SELECT * FROM "{table}"')
    return [column[0] for column in cursor.description], iter(lambda: cursor.fetchmany(_PAGE), [])
