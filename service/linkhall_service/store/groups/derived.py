"""Reads and writes the groups' rows beside the events, for the operator. It trusts none of them."""

from typing import NamedTuple

from msgspec import Struct

from linkhall_service.store.database import Cursor
from linkhall_service.store.groups.aggregate import Group
from linkhall_service.store.groups.listings import Progress


class FeedRow(NamedTuple):
    group: str
    progress: Progress


class Listed(Struct, frozen=True):
    """A match's rows in the groups' tables. A match outside any group has none."""

    feed: FeedRow | None = None
    misnumbered: bool = False  # whether a reader of the feed could miss it
    listing: tuple[object, ...] | None = None
    lists: frozenset[tuple[object, ...]] = frozenset()

    @property
    def is_outdated(self) -> bool:
        """Whether an older release wrote the listing, which then names no group."""
        return self.listing is not None and not any(self.listing[4:])


def match_ids(cursor: Cursor) -> list[str]:
    cursor.execute(
        """SELECT match_id FROM group_changes UNION SELECT match_id FROM group_matches
        UNION SELECT match_id FROM group_lists"""
    )
    return [row[0] for row in cursor.fetchall()]


def listed(cursor: Cursor, match_id: str) -> Listed:
    def rows(columns: str, table: str) -> list[tuple[object, ...]]:
        cursor.execute(f"SELECT match_id, {columns} FROM {table} WHERE match_id = ?", [match_id])
        return list(map(tuple, cursor.fetchall()))

    # With all its columns, since an older release's table has fewer.
    listing = next((row[1:] for row in rows("group_matches.*", "group_matches")), None)
    lists = frozenset(rows("seat, group_id, member, game, status, place", "group_lists"))
    cursor.execute(
        """SELECT own.*, number < 1 OR EXISTS (
            SELECT 1 FROM group_changes
            WHERE group_id = own.group_id AND number = own.number AND match_id != own.match_id
        ) FROM group_changes AS own WHERE match_id = ?""",
        [match_id],
    )
    for _, group, _, version, seats, since, *later, misnumbered in cursor.fetchall():
        to_move = later[0] if later else None  # an older release's table has no such column
        feed = FeedRow(group, Progress(version, seats, since, to_move))
        return Listed(feed, bool(misnumbered), listing, lists)
    return Listed(None, False, listing, lists)


def ended_in(cursor: Cursor, match_id: str) -> str | None:
    """The group whose log has that match's end. It reads the whole log."""
    sql = "SELECT originator_id FROM group_events WHERE topic = ? AND state LIKE ?"
    cursor.execute(sql, [Group.MatchEnded.TOPIC, f'%"{match_id}"%'])
    return next((row[0] for row in cursor.fetchall()), None)


def matches_of(cursor: Cursor, group_id: str, member: str) -> set[str]:
    """The matches that are listed as that member's."""
    sql = "SELECT match_id FROM group_lists WHERE group_id = ? AND member = ?"
    cursor.execute(sql, [group_id, member])
    return {row[0] for row in cursor.fetchall()}


def leave_feed(cursor: Cursor, match_id: str) -> None:
    cursor.execute("DELETE FROM group_changes WHERE match_id = ?", [match_id])


def group_ids(cursor: Cursor) -> list[str]:
    """The ids of every group with events or a row."""
    cursor.execute("SELECT DISTINCT originator_id FROM group_events UNION SELECT id FROM groups")
    return sorted(row[0] for row in cursor.fetchall())


def group_row(cursor: Cursor, group_id: str) -> tuple[int, int] | None:
    """A group's `number` and `keys_version`."""
    cursor.execute("SELECT number, keys_version FROM groups WHERE id = ?", [group_id])
    return next(((row[0], row[1]) for row in cursor.fetchall()), None)


def last_number(cursor: Cursor, group_id: str) -> int:
    cursor.execute("SELECT MAX(number) FROM group_changes WHERE group_id = ?", [group_id])
    return max(cursor.fetchall()[0][0] or 0, 0)


def hold_group(cursor: Cursor, group_id: str) -> None:
    """Keep a group from changing until the commit. If it has no row, it gets one of zeros."""
    sql = (
        "INSERT INTO groups VALUES (?, 0, 0) ON CONFLICT (id) DO UPDATE SET number = groups.number"
    )
    cursor.execute(sql, [group_id])


def put_group(cursor: Cursor, group_id: str, number: int, keys_version: int) -> None:
    sql = "UPDATE groups SET number = ?, keys_version = ? WHERE id = ?"
    cursor.execute(sql, [number, keys_version, group_id])


def drop_snapshot(cursor: Cursor, group_id: str) -> None:
    cursor.execute("DELETE FROM group_snapshots WHERE originator_id = ?", [group_id])


def drop_tally(cursor: Cursor, group_id: str) -> None:
    cursor.execute("DELETE FROM group_tallies WHERE group_id = ?", [group_id])


def last_notification(cursor: Cursor) -> int:
    cursor.execute("SELECT MAX(notification_id) FROM group_events")
    return cursor.fetchall()[0][0] or 0


def version_at(cursor: Cursor, group_id: str, notification: int) -> int:
    """The version that a group had at that place in the log."""
    cursor.execute(
        """SELECT MAX(originator_version) FROM group_events
        WHERE originator_id = ? AND notification_id <= ?""",
        [group_id, notification],
    )
    return cursor.fetchall()[0][0] or 0
