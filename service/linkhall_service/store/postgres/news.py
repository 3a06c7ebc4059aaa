"""What passes between nodes: which matches and groups have changed, and the database's time."""

import secrets
import threading
import time
from collections.abc import Sequence

import psycopg
import structlog

from linkhall_service.store.database import Cursor, OnChange
from linkhall_service.store.errors import Unavailable, one_line
from linkhall_service.store.postgres.connections import Connection, Dialer

_CHANNEL = "linkhall"
_IDS_IN_A_NOTICE = 230  # of up to 33 bytes each; PostgreSQL takes less than 8,000
_PING_SECONDS = 1.0
_REDIAL_SECONDS = 0.25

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


class News:
    def __init__(self, dialer: Dialer, clock: DatabaseClock) -> None:
        self._dialer = dialer
        self._clock = clock
        self._stopped = threading.Event()
        self.renew_node_id()

    def announce(self, cursor: Cursor, ids: Sequence[str]) -> None:
        """Within a transaction. The others are told if that commits."""
        for start in range(0, len(ids), _IDS_IN_A_NOTICE):
            notice = " ".join([self._node_id, *ids[start : start + _IDS_IN_A_NOTICE]])
            cursor.execute("SELECT pg_notify(?, ?)", [_CHANNEL, notice])

    def renew_node_id(self) -> None:
        """Take this node's notices so far for another's, since a commit may yet land unseen."""
        self._node_id = secrets.token_hex(8)

    def listen(self, on_change: OnChange) -> None:
        threading.Thread(
            target=self._keep_on, args=[on_change], name="listener", daemon=True
        ).start()

    def stop(self) -> None:
        self._stopped.set()

    def _keep_on(self, on_change: OnChange) -> None:
        lost = False
        while not self._stopped.is_set():
            try:
                with self._dialer.new_connection() as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    if lost:
                        log.info("listener_back")
                    lost = False
                    on_change(None)
                    self._relay(connection, on_change)
            except (psycopg.Error, Unavailable) as error:
                if not lost and not self._stopped.is_set():
                    log.warning("listener_lost", cause=one_line(error))
                lost = True
                self._stopped.wait(_REDIAL_SECONDS)

    def _relay(self, connection: Connection, on_change: OnChange) -> None:
        while not self._stopped.is_set():
            # A dead connection is as quiet as an idle one, until it is asked something.
            self._clock.correct(connection)
            for notice in connection.notifies(timeout=_PING_SECONDS):
                node_id, _, match_ids = notice.payload.partition(" ")
                if node_id != self._node_id:
                    on_change(match_ids.split())
