"""What a group's log says of each match: at which version it ended, and whether it counts.

A match with no row has not ended, and counts.
"""

from collections.abc import Iterable
from typing import NamedTuple

from linkhall_service.store import tables
from linkhall_service.store.database import Cursor
from linkhall_service.store.groups.aggregate import Group

COUNTS = "COALESCE(counts, 1) = 1"  # for a query with a LEFT JOIN of the marks

_PUT = """INSERT INTO group_marks (group_id, match_id, {column}) VALUES {{}}
    ON CONFLICT (group_id, match_id) DO UPDATE SET {column} = excluded.{column}"""


class Mark(NamedTuple):
    ended: int | None = None
    counts: int = 1


def read(cursor: Cursor, group_id: str, match_id: str) -> Mark:
    sql = "SELECT ended, counts FROM group_marks WHERE group_id = ? AND match_id = ?"
    cursor.execute(sql, [group_id, match_id])
    return next(map(Mark._make, cursor.fetchall()), Mark())


def put(cursor: Cursor, events: Iterable[object]) -> None:
    """Call it in the transaction that saves those events."""
    for column, values in _changes(events).items():
        rows = [(*key, value) for key, value in values.items()]
        tables.for_many(cursor, _PUT.format(column=column), rows)


def agree(cursor: Cursor, group_id: str, history: Iterable[object]) -> bool:
    """Whether a group's rows are those that all its events give."""
    ended, counts = _changes(history).values()
    right = {(*key, ended.get(key), counts.get(key, 1)) for key in ended | counts}
    cursor.execute("SELECT * FROM group_marks WHERE group_id = ?", [group_id])
    return set(map(tuple, cursor.fetchall())) == right


def make_anew(cursor: Cursor, group_id: str, history: Iterable[object]) -> None:
    cursor.execute("DELETE FROM group_marks WHERE group_id = ?", [group_id])
    put(cursor, history)


def _changes(events: Iterable[object]) -> dict[str, dict[tuple[str, str], int]]:
    """Each column's last values, by group and match."""
    ended, counts = {}, {}
    for event in events:
        if isinstance(event, Group.MatchEnded):
            ended[event.originator_id.hex, event.match] = event.originator_version
        elif isinstance(event, Group.CountsSet):
            counts[event.originator_id.hex, event.match] = int(event.counts)
    return {"ended": ended, "counts": counts}
