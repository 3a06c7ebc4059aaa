"""The table `groups`. Whoever changes a group, its feed or its webhook locks its row there."""

from linkhall_service.store.database import Cursor


def hold(cursor: Cursor, group_id: str) -> None:
    """Keeps other transactions from changing a group until the commit."""
    cursor.execute("UPDATE groups SET number = number WHERE id = ?", [group_id])


def keys_version(cursor: Cursor, group_id: str) -> int | None:
    """The version at which a group got its keys, or None if there is no such group."""
    cursor.execute("SELECT keys_version FROM groups WHERE id = ?", [group_id])
    return next((row[0] for row in cursor.fetchall()), None)


def take_numbers(cursor: Cursor, group_id: str, many: int) -> tuple[int, int]:
    """Holds a group, and takes its feed's next numbers. Returns the first, and `keys_version`."""
    cursor.execute("UPDATE groups SET number = number + ? WHERE id = ?", [many, group_id])
    cursor.execute("SELECT number, keys_version FROM groups WHERE id = ?", [group_id])
    [(last, version)] = cursor.fetchall()
    return last - many + 1, version
