"""The tables beside the log, in SQL that SQLite and PostgreSQL both read."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from linkhall_service.store.database import Cursor
from linkhall_service.store.errors import Stale, UnreadableData
from linkhall_service.store.rows import CreationKey, MatchRow, Outage, Write

# Nodes mark that they are alive twice a second, so a longer silence than this is an outage.
OUTAGE_MS = 1_500
# With no timer running they mark only this often, which is fine enough for expiry.
IDLE_MARK_MS = 60_000
# The version of a purged match. No write expects it, and the row keeps its id from a new match.
PURGED = -1

_LISTED = "WHERE place IS NOT NULL"
_ROWS_A_STATEMENT = 100


def for_many(cursor: Cursor, sql: str, rows: Sequence[tuple[Any, ...]]) -> int:
    """Run a statement with the rows in place of its `{}`. Returns how many rows it changed."""
    changed = 0
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        row = f"({marks(some[0])})"
        cursor.execute(sql.format(",".join([row] * len(some))), list(chain.from_iterable(some)))
        changed += cursor.rowcount
    return changed


def marks(values: Sequence[object]) -> str:
    return ",".join("?" * len(values))


def put_rows(cursor: Cursor, writes: Sequence[Write]) -> None:
    """Move each match's row on from its expected version, or raise Stale."""
    # In id order, or two nodes' batches would deadlock.
    rows = sorted((row for write in writes for row in write.rows), key=lambda row: row.id)
    stale = [row.id for row in rows if not _put_row(cursor, row)]
    keys = [write.key for write in writes if write.key is not None]
    for key in sorted(keys, key=lambda each: each.key):
        if not put_creation_key(cursor, key):
            stale.append(key.result)
    if stale:
        raise Stale(stale)


def _put_row(cursor: Cursor, row: MatchRow) -> bool:
    columns = "version, updated_at, due_at, timed"
    values: list[object] = [row.version, row.updated_at, row.due_at, int(row.timed)]
    if (listing := row.listing) is not None:
        columns += ", game, status, place, summary"
        values += [listing.game, listing.status, listing.place, listing.summary]
    places = marks(values)
    if row.expected == 0:
        sql = f"INSERT INTO matches ({columns}, id) VALUES ({places}, ?) ON CONFLICT DO NOTHING"
        cursor.execute(sql, [*values, row.id])
    else:
        sql = f"UPDATE matches SET ({columns}) = ({places}) WHERE id = ? AND version = ?"
        cursor.execute(sql, [*values, row.id, row.expected])
    return cursor.rowcount == 1


def version(cursor: Cursor, match_id: str) -> int:
    """A match's version; 0 if there never was such a match, or PURGED."""
    cursor.execute("SELECT version FROM matches WHERE id = ?", [match_id])
    return max((row[0] for row in cursor.fetchall()), default=0)


def version_to_load(cursor: Cursor, match_id: str) -> int:
    """A match's `version`. It raises if there are later events, since no move could follow."""
    cursor.execute(
        """SELECT (SELECT version FROM matches WHERE id = ?),
        (SELECT MAX(originator_version) FROM stored_events WHERE originator_id = ?)""",
        [match_id, match_id],
    )
    found, last_event = (int(value or 0) for value in cursor.fetchall()[0])
    if found != PURGED and found < last_event:
        raise UnreadableData(f"the row of match {match_id} is behind: run `linkhall rebuild`")
    return found


def first_row(cursor: Cursor, match_id: str) -> bytes | None:
    """What is stored of a match's first event."""
    sql = "SELECT state FROM stored_events WHERE originator_id = ? AND originator_version = 1"
    cursor.execute(sql, [match_id])
    return next((bytes(row[0]) for row in cursor.fetchall()), None)


def last_within(cursor: Cursor, match_id: str, after: int, until: int, size: int) -> int | None:
    """The last version up to which a stretch of events has at most so many bytes."""
    cursor.execute(
        """SELECT MAX(originator_version) FROM (
            SELECT originator_version, SUM(LENGTH(state)) OVER (ORDER BY originator_version) AS size
            FROM stored_events
            WHERE originator_id = ? AND originator_version > ? AND originator_version <= ?
        ) AS sizes WHERE size <= ?""",
        [match_id, after, until, size],
    )
    last: int | None = cursor.fetchall()[0][0]
    return last


def purge(cursor: Cursor, match_id: str) -> None:
    """Turn a match's row into a tombstone, and leave nothing else.

    The key that created it stays taken, so a late retry finds the tombstone.
    """
    cursor.execute(
        """UPDATE matches SET version = ?, updated_at = 0, due_at = NULL, timed = 0, game = '',
        status = 'purged', place = NULL, summary = NULL WHERE id = ?""",
        [PURGED, match_id],
    )
    cursor.execute("DELETE FROM stored_events WHERE originator_id = ?", [match_id])
    cursor.execute("DELETE FROM push_subscriptions WHERE match_id = ?", [match_id])
    alert_nodes(cursor)


def alert_nodes(cursor: Cursor) -> None:
    """Have each running node look at its matches again."""
    cursor.execute("UPDATE meta SET value = value + 1 WHERE name = 'purges'")


def match_count(cursor: Cursor) -> int:
    cursor.execute("SELECT COUNT(*) FROM matches WHERE version > 0")
    return int(cursor.fetchall()[0][0])


def purges(cursor: Cursor) -> int:
    """A count that tells a running node to look at its matches again."""
    return _meta(cursor, "purges") or 0


def due(cursor: Cursor, until: int, limit: int) -> list[tuple[str, int]]:
    sql = "SELECT id, due_at FROM matches WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    cursor.execute(sql, [until, limit])
    return [(row[0], row[1]) for row in cursor.fetchall()]


def lobby(
    cursor: Cursor, game: str | None, status: str | None, before: str | None, limit: int
) -> list[tuple[str, str]]:
    """The place and summary of public matches, newest first."""
    filters = {"game = ?": game, "status = ?": status, "place < ?": before}
    given = {test: value for test, value in filters.items() if value is not None}
    where = " AND ".join([_LISTED, *given])
    sql = f"SELECT place, summary FROM matches {where} ORDER BY place DESC LIMIT ?"
    cursor.execute(sql, [*given.values(), limit])
    return [(row[0], row[1]) for row in cursor.fetchall()]


def put_creation_key(cursor: Cursor, key: CreationKey) -> bool:
    sql = "INSERT INTO claims VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    cursor.execute(sql, [key.key.hex(), key.request.hex(), key.result])
    return cursor.rowcount == 1


def creation_key(cursor: Cursor, key: bytes) -> CreationKey | None:
    cursor.execute("SELECT request, result FROM claims WHERE key = ?", [key.hex()])
    return next(
        (CreationKey(key, bytes.fromhex(row[0]), row[1]) for row in cursor.fetchall()), None
    )


def put_material(cursor: Cursor, material_id: str, body: str, key: CreationKey | None) -> None:
    if key is not None and not put_creation_key(cursor, key):
        raise Stale([material_id])
    sql = "INSERT INTO materials VALUES (?, ?) ON CONFLICT DO NOTHING"
    cursor.execute(sql, [material_id, body])


def material(cursor: Cursor, material_id: str) -> str | None:
    cursor.execute("SELECT body FROM materials WHERE id = ?", [material_id])
    return next((row[0] for row in cursor.fetchall()), None)


def alive_at(cursor: Cursor) -> int:
    return _meta(cursor, "alive_at") or 0


def mark_alive(cursor: Cursor, now: int, known_until: int, *, ahead: bool) -> list[Outage]:
    """Note that a node runs, and any silence before. Returns the outages after `known_until`.

    An idle server seldom writes, unless it is `ahead` of the clock: a node that starts then has
    only the mark to tell it the time.
    """
    oldest = _oldest_update(cursor, "timed = 1")
    if oldest is not None or ahead or now - alive_at(cursor) >= IDLE_MARK_MS:
        # This takes the row's lock, so that two nodes cannot record one outage twice.
        cursor.execute("UPDATE meta SET value = value WHERE name = 'alive_at'")
        marked = alive_at(cursor)
        if now - marked > 2 * IDLE_MARK_MS:
            oldest = _oldest_update(cursor, "due_at IS NOT NULL")
        if oldest is not None and now - (began := max(marked, oldest)) > OUTAGE_MS:
            cursor.execute("INSERT INTO outages VALUES (?, ?)", [now, began])
        cursor.execute("UPDATE meta SET value = ? WHERE name = 'alive_at'", [max(now, marked)])
    cursor.execute("SELECT began, ended FROM outages WHERE ended > ? ORDER BY ended", [known_until])
    return [Outage(row[0], row[1]) for row in cursor.fetchall()]


def _oldest_update(cursor: Cursor, among: str) -> int | None:
    cursor.execute(f"SELECT MIN(updated_at) FROM matches WHERE {among}")
    oldest: int | None = cursor.fetchall()[0][0]
    return oldest


def _meta(cursor: Cursor, name: str) -> int | None:
    cursor.execute("SELECT value FROM meta WHERE name = ?", [name])
    return next((row[0] for row in cursor.fetchall()), None)
