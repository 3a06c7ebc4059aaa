"""Numbers by name. Whoever changes one holds its row until the commit."""

from linkhall_service.store.database import Cursor

_PUT = "INSERT INTO group_counters VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = "


def read(cursor: Cursor, name: str) -> int:
    cursor.execute("SELECT value FROM group_counters WHERE name = ?", [name])
    return next((row[0] for row in cursor.fetchall()), 0)


def add(cursor: Cursor, name: str, amount: int) -> int:
    """Returns the sum."""
    cursor.execute(_PUT + "group_counters.value + excluded.value", [name, amount])
    return read(cursor, name)


def put(cursor: Cursor, name: str, value: int) -> None:
    cursor.execute(_PUT + "excluded.value", [name, value])


def drop(cursor: Cursor, name: str) -> None:
    cursor.execute("DELETE FROM group_counters WHERE name = ?", [name])
