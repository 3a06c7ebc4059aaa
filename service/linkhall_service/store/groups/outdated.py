"""The groups whose listings an older release wrote, and the writes that bring them up to date."""

from linkhall_service.store import derived
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.database import Cursor
from linkhall_service.store.groups import listings
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.rows import GroupChange


def group_ids(cursor: Cursor) -> list[str]:
    """The outdated groups, least busy first, so that a large one keeps no small one waiting."""
    cursor.execute("SELECT id FROM outdated_groups JOIN groups USING (id) ORDER BY number, id")
    return [row[0] for row in cursor.fetchall()]


def has_group(cursor: Cursor, group_id: str) -> bool:
    cursor.execute("SELECT 1 FROM outdated_groups WHERE id = ?", [group_id])
    return bool(cursor.fetchall())


def page(
    cursor: Cursor, group_id: str, before: str | None, limit: int
) -> tuple[list[str], str | None]:
    """The outdated among a page of a group's matches, newest first, and where the next begins."""
    cursor.execute(
        f"""SELECT place, match_id, group_matches.group_id
        FROM group_lists JOIN group_matches USING (match_id)
        WHERE group_lists.group_id = ? AND member = ? {"AND place < ?" if before else ""}
        ORDER BY place DESC LIMIT ?""",
        [group_id, listings.EVERYONE, *([before] if before else []), limit],
    )
    rows = cursor.fetchall()
    return [row[1] for row in rows if row[2] is None], rows[-1][0] if len(rows) == limit else None


def relist(cursor: Cursor, stored: StoredMatch) -> None:
    """Whatever has changed since the match was loaded has written its own rows, which stay."""
    match = stored.match
    derived.hold(cursor, match.id)
    sql = "SELECT 1 FROM group_matches WHERE match_id = ? AND group_id IS NULL"
    cursor.execute(sql, [match.id])
    if cursor.fetchall() and stored.membership is not None:
        listings.put(cursor, [GroupChange(stored.membership, match, match)])
        sql = "UPDATE group_changes SET to_move = ? WHERE match_id = ? AND version = ?"
        cursor.execute(sql, [listings.progress_of(match).to_move, match.id, match.version])


def finish(cursor: Cursor, groups: Groups, group_id: str) -> None:
    """Has the group's standings counted anew, unless another node was first."""
    cursor.execute("DELETE FROM outdated_groups WHERE id = ?", [group_id])
    if cursor.rowcount:
        groups.rebuild(cursor, group_id)
