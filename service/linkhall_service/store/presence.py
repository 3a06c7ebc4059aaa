"""The table through which nodes tell each other who is present. Only PostgreSQL has it."""

from collections.abc import Sequence

from msgspec import json

from linkhall_service.store.database import Cursor
from linkhall_service.store.rows import Sighting


def save(cursor: Cursor, sightings: Sequence[Sighting], oldest: int) -> None:
    # Rows are locked in one order and never waited for afterwards, so two nodes cannot deadlock.
    cursor.execute(
        """INSERT INTO presence (match_id, player, seen_at)
        SELECT value ->> 0, value ->> 1, (value ->> 2)::bigint
        FROM jsonb_array_elements(?::jsonb) ORDER BY 1, 2
        ON CONFLICT (match_id, player) DO UPDATE SET seen_at = excluded.seen_at
        WHERE presence.seen_at < excluded.seen_at""",
        [json.encode(sightings).decode()],
    )
    cursor.execute(
        """DELETE FROM presence WHERE (match_id, player) IN (
            SELECT match_id, player FROM presence WHERE seen_at <= ? FOR UPDATE SKIP LOCKED
        )""",
        [oldest],
    )


def since(cursor: Cursor, match_ids: Sequence[str], oldest: int) -> list[Sighting]:
    cursor.execute(
        """SELECT match_id, player, seen_at FROM presence
        WHERE match_id = ANY(string_to_array(?, ' ')) AND seen_at > ?""",
        [" ".join(match_ids), oldest],
    )
    return [Sighting(*row) for row in cursor.fetchall()]
