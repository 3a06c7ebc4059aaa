"""What passes between nodes: what has changed, who is present, and the database's time."""

import threading
import time
from collections.abc import Sequence
from typing import NamedTuple

import psycopg
import structlog
from msgspec import json

from linkhall_service.store.database import NEW_KEYS, NEW_RIGHTS, Cursor, OnChange, after_prefix
from linkhall_service.store.errors import Unavailable, one_line
from linkhall_service.store.postgres.connections import Connection, Connector
from linkhall_service.store.rows import Sighting

_AMONG = "= ANY(string_to_array(?, ' '))"
_TO_FOLLOWERS = f"""SELECT pg_notify('linkhall_' || pid, string_agg(id, ' '))
    FROM followers WHERE id {_AMONG} AND pid != ? GROUP BY pid"""
_FOLLOW = "INSERT INTO followers SELECT unnest(string_to_array(?, ' ')), ? ON CONFLICT DO NOTHING"
_VERSIONS = f"""SELECT id, version FROM matches WHERE id {_AMONG}
    UNION ALL SELECT id, number FROM groups WHERE id {_AMONG}
    UNION ALL SELECT '{NEW_KEYS}' || id, keys_version FROM groups WHERE id {_AMONG}
    UNION ALL SELECT '{NEW_RIGHTS}' || id, version FROM chains WHERE id {_AMONG}"""
_DROP_STALE_FOLLOWERS = """DELETE FROM followers
    WHERE pid = pg_backend_pid() OR pid NOT IN (SELECT pid FROM pg_stat_activity)"""
# Rows are locked in one order and never waited for afterwards, so two nodes cannot deadlock.
_SAVE_SIGHTINGS = """INSERT INTO presence (match_id, player, seen_at)
    SELECT value ->> 0, value ->> 1, (value ->> 2)::bigint
    FROM jsonb_array_elements(?::jsonb) ORDER BY 1, 2
    ON CONFLICT (match_id, player) DO UPDATE SET seen_at = excluded.seen_at
    WHERE presence.seen_at < excluded.seen_at"""
_DROP_SIGHTINGS = """DELETE FROM presence WHERE (match_id, player) IN (
    SELECT match_id, player FROM presence WHERE seen_at <= ? FOR UPDATE SKIP LOCKED
)"""
_SIGHTINGS = f"""SELECT match_id, player, seen_at FROM presence
    WHERE match_id {_AMONG} AND seen_at > ?"""

_IDS_IN_A_NOTICE = 200  # of up to 38 bytes each; PostgreSQL takes less than 8,000
_PING_SECONDS = 1.0
_RECONNECT_SECONDS = 0.25

log = structlog.get_logger()


class DatabaseClock:
    """The database's clock, as an offset from this machine's steady one."""

    def __init__(self, connection: Connection) -> None:
        self._offset = sum(self._bounds(connection)) / 2

    def now(self) -> int:
        return int((time.monotonic() + self._offset) * 1000)

    def correct(self, connection: Connection) -> None:
        """A slow answer gives wide bounds, and so changes nothing."""
        least, most = self._bounds(connection)
        self._offset = min(max(self._offset, least), most)

    @staticmethod
    def _bounds(connection: Connection) -> tuple[float, float]:
        asked = time.monotonic()
        [row] = connection.execute("SELECT date_part('epoch', clock_timestamp()) AS seconds")
        return row["seconds"] - time.monotonic(), row["seconds"] - asked


class _Listener(NamedTuple):
    pid: int  # of its process in PostgreSQL
    followed: set[str]


class PostgresPeers:
    """A node listens on a channel of its own, and is told only of what it follows."""

    def __init__(self, connector: Connector, clock: DatabaseClock) -> None:
        self._connector = connector
        self._clock = clock
        self._stopped = threading.Event()
        self._listener = _Listener(0, set())  # none yet

    def announce(self, cursor: Cursor, ids: Sequence[str]) -> None:
        for start in range(0, len(ids), _IDS_IN_A_NOTICE):
            some = " ".join(ids[start : start + _IDS_IN_A_NOTICE])
            cursor.execute(_TO_FOLLOWERS, [some, self._listener.pid])

    def follow(self, cursor: Cursor, ids: Sequence[str]) -> dict[str, int]:
        pid, followed = self._listener
        if pid and (new := [each for each in ids if each not in followed]):
            cursor.execute(_FOLLOW, [" ".join(new), pid])
            followed.update(new)
        keys, chains = (" ".join(after_prefix(each, ids)) for each in (NEW_KEYS, NEW_RIGHTS))
        cursor.execute(_VERSIONS, [" ".join(ids), " ".join(ids), keys, chains])
        return {row[0]: row[1] for row in cursor.fetchall()}

    def unfollow_all_but(self, cursor: Cursor, ids: Sequence[str]) -> None:
        pid, followed = self._listener
        if gone := followed.difference(ids):
            followed -= gone  # first, since a statement that fails may yet take effect
            cursor.execute(
                f"DELETE FROM followers WHERE id {_AMONG} AND pid = ?", [" ".join(gone), pid]
            )

    def save_sightings(self, cursor: Cursor, sightings: Sequence[Sighting], oldest: int) -> None:
        cursor.execute(_SAVE_SIGHTINGS, [json.encode(sightings).decode()])
        cursor.execute(_DROP_SIGHTINGS, [oldest])

    def sightings(self, cursor: Cursor, match_ids: Sequence[str], oldest: int) -> list[Sighting]:
        cursor.execute(_SIGHTINGS, [" ".join(match_ids), oldest])
        return [Sighting(*row) for row in cursor.fetchall()]

    def listen(self, on_change: OnChange) -> None:
        threading.Thread(
            target=self._keep_listening, args=[on_change], name="listener", daemon=True
        ).start()

    def stop(self) -> None:
        self._stopped.set()

    def _keep_listening(self, on_change: OnChange) -> None:
        lost = False
        while not self._stopped.is_set():
            try:
                with self._connector.new_connection() as connection:
                    [row] = connection.execute("SELECT pg_backend_pid() AS pid")
                    connection.execute(f"LISTEN linkhall_{row['pid']:d}")
                    connection.execute(_DROP_STALE_FOLLOWERS)
                    self._listener = _Listener(row["pid"], set())
                    if lost:
                        log.info("listener_back")
                    lost = False
                    on_change(None)
                    self._relay(connection, on_change)
            except (psycopg.Error, Unavailable) as error:
                if not lost and not self._stopped.is_set():
                    log.warning("listener_lost", cause=one_line(error))
                lost = True
                self._stopped.wait(_RECONNECT_SECONDS)

    def _relay(self, connection: Connection, on_change: OnChange) -> None:
        while not self._stopped.is_set():
            # A dead connection is as quiet as an idle one, until it is asked something.
            self._clock.correct(connection)
            for notice in connection.notifies(timeout=_PING_SECONDS):
                on_change(notice.payload.split())
