"""Reads a group's feed and lists, a page at a time. Each page is one statement, so one moment."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw, convert, json

from linkhall_service.store.database import Cursor
from linkhall_service.store.errors import UnreadableData
from linkhall_service.store.groups.feed import PURGED
from linkhall_service.store.groups.listings import EVERYONE, label
from linkhall_service.store.groups.marks import COUNTS
from linkhall_service.store.groups.shapes import ChangePage, Summary, Wanted

_PAGE_BYTES = 512 * 1024
_SHORT_LIST = 1_000  # matches
_NULLS = dict.fromkeys(Summary.__struct_fields__)
_GONE = {"status": "purged", "paused": False, "players": [], "metadata": {}, "purged": True}
_TO_MOVE = "COALESCE(to_move, waiting_for)"
_PROGRESS = f"""match_id, group_changes.group_id AS owner, version, waiting_for, waiting_since,
    {_TO_MOVE} AS to_move"""

# Around a query that picks rows. It reads only the summaries that the page has room for.
_WITH_SUMMARIES = f"""SELECT position, sized.match_id, version, waiting_for, waiting_since, summary,
    filled < {_PAGE_BYTES}, to_move, {COUNTS}, group_matches.group_id IS NULL
    FROM (
        SELECT picked.*,
            SUM(COALESCE(size, 0)) OVER (ORDER BY position {{order}}) - COALESCE(size, 0) AS filled
        FROM ({{picked}}) AS picked LEFT JOIN group_matches USING (match_id)
    ) AS sized
    LEFT JOIN group_matches ON group_matches.match_id = sized.match_id AND filled < {_PAGE_BYTES}
    LEFT JOIN group_marks ON group_marks.group_id = owner AND group_marks.match_id = sized.match_id
    ORDER BY position {{order}}"""
_CHANGES = _WITH_SUMMARIES.format(
    order="ASC",
    picked=f"""SELECT number AS position, {_PROGRESS}
        FROM group_changes WHERE group_id = ? AND number > ? ORDER BY number LIMIT ?""",
)
_ONE = _WITH_SUMMARIES.format(
    order="ASC",
    picked=f"""SELECT number AS position, {_PROGRESS}
        FROM group_changes WHERE match_id = ? AND group_id = ? AND version != {PURGED.version}""",
)
# Two ways to keep those of a member's matches that are in a second list too.
_IN_SHORT_LIST = "place IN (SELECT place FROM group_lists WHERE group_id = ? AND member = ?)"
_IN_LONG_LIST = """EXISTS (
    SELECT 1 FROM group_lists AS other
    WHERE group_id = ? AND member = ? AND place = group_lists.place
)"""
_AWAITED = f"status = 'playing' AND ',' || {_TO_MOVE} || ',' LIKE '%,' || seat || ',%'"


def changes(cursor: Cursor, group_id: str, after: int, limit: int) -> ChangePage:
    cursor.execute("SELECT number FROM groups WHERE id = ?", [group_id])
    latest = max((row[0] for row in cursor.fetchall()), default=0)
    if after >= latest:
        return ChangePage([], [], after, after, latest)
    cursor.execute(_CHANGES, [group_id, after, limit])
    rows = [row for row in cursor.fetchall() if row[6]]
    numbers = [row[0] for row in rows]
    return ChangePage(list(map(_entry, rows)), numbers, after, max(numbers, default=after), latest)


def match(cursor: Cursor, group_id: str, match_id: str) -> Raw | None:
    """One listed match. None if it is not that group's, or is purged."""
    cursor.execute(_ONE, [match_id, group_id])
    return next(map(_entry, cursor.fetchall()), None)


def matches(
    cursor: Cursor, group_id: str, wanted: Wanted, before: str | None, limit: int
) -> tuple[list[Raw], str | None]:
    """A page of matches, newest first, with the place at which the next page begins."""
    labelled = wanted.metadata and label(wanted.metadata)
    filters = {
        "group_lists.group_id = ?": group_id,
        "member = ?": wanted.member or labelled or EVERYONE,
        "game = ?": wanted.game,
        "status = ?": wanted.status,
        "place < ?": before,
    }
    given = {test: value for test, value in filters.items() if value is not None}
    tests, values = [*given, _AWAITED] if wanted.waiting else [*given], [*given.values()]
    if wanted.member and labelled:
        tests.append(_IN_SHORT_LIST if _is_short(cursor, group_id, labelled) else _IN_LONG_LIST)
        values += [group_id, labelled]
    picked = f"""SELECT place AS position, {_PROGRESS}
        FROM group_lists JOIN group_changes USING (match_id)
        WHERE {" AND ".join(tests)} ORDER BY place DESC LIMIT ?"""
    sql = _WITH_SUMMARIES.format(order="DESC", picked=picked)
    cursor.execute(sql, [*values, limit + 1])
    found = cursor.fetchall()
    rows = [row for row in found[:limit] if row[6]]
    return list(map(_entry, rows)), rows[-1][0] if len(found) > len(rows) else None


def _is_short(cursor: Cursor, group_id: str, labelled: str) -> bool:
    """Whether a label has few matches. The planner cannot tell, having no samples of members."""
    sql = "SELECT 1 FROM group_lists WHERE group_id = ? AND member = ? LIMIT 1 OFFSET ?"
    cursor.execute(sql, [group_id, labelled, _SHORT_LIST])
    return not cursor.fetchall()


def _entry(row: Sequence[Any]) -> Raw:
    _, match_id, version, waiting_for, since, summary, _, to_move, counts, outdated = row
    if version == PURGED.version:
        summary, counts = _completed({"id": match_id, **_GONE}), False
    elif summary is None:
        raise UnreadableData(f"match {match_id} has lost its listing: run `linkhall rebuild`")
    elif outdated:  # release 1.1.0 wrote fewer fields
        summary = _completed(json.decode(summary))
    since = "null" if since is None else f'"{since}"'
    seats = f'"waiting_for":[{waiting_for}],"to_move":[{to_move}]'
    progress = f'"version":{version},{seats},"waiting_since":{since}'
    return Raw(f'{summary[:-1]},{progress},"counts":{"true" if counts else "false"}}}'.encode())


def _completed(fields: dict[str, Any]) -> str:
    """A summary with null for each field that is missing."""
    return json.encode(convert(_NULLS | fields, Summary)).decode()
