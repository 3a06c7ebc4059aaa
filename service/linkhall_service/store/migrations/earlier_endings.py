"""Marks where each match ended in the groups' log that release 1.1.0 stored."""

from contextlib import suppress

from msgspec import DecodeError, Struct, json

from linkhall_service.store import tables
from linkhall_service.store.database import Cursor

_PAGE = 1_000
_PUT = "INSERT INTO group_marks (group_id, match_id, ended) VALUES {} ON CONFLICT DO NOTHING"


class _Ended(Struct):
    match: str


def fill(cursor: Cursor) -> None:
    after = 0
    while True:
        cursor.execute(
            """SELECT notification_id, originator_id, originator_version, state FROM group_events
            WHERE topic = 'group.match_ended' AND notification_id > ?
            ORDER BY notification_id LIMIT ?""",
            [after, _PAGE],
        )
        if not (events := cursor.fetchall()):
            return
        after, rows = events[-1][0], []
        for _, group_id, version, state in events:
            with suppress(DecodeError):  # a damaged group must not stop the upgrade
                rows.append((group_id, json.decode(state, type=_Ended).match, version))
        tables.for_many(cursor, _PUT, rows)
