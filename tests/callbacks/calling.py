"""A server that may call loopback, and whose players go away only when a test says so."""

import os

from tests.callbacks.receiver import LOOPBACK, STAND_IN_RESOLVER
from tests.databases import query
from tests.server import Server, eventually, patched

_PRESENT_SECONDS = 3_600
_SKIPPING = patched(
    *STAND_IN_RESOLVER,
    "from os.path import getsize",
    "from linkhall_service import bootstrap",
    "from linkhall_service.runtime import presence",
    f"presence.PRESENT_MS, presence._EXCHANGE_SECONDS = {_PRESENT_SECONDS * 1000}, 0.1",
    "from linkhall_service.callbacks import push",
    "push._POLL_SECONDS = 0.02",
    "Clock = bootstrap.Clock",
    "bootstrap.Clock = lambda now, own: Clock(lambda: now() + 1000 * getsize('skipped'), own)",
)


class PushServer(Server):
    """Its clock is ahead by as many seconds as a file has bytes."""

    def __init__(self, folder, database=None):
        self._skipped = folder / "skipped"
        self._skipped.touch()
        super().__init__(folder, database, "--no-rate-limit", LOOPBACK, program=_SKIPPING)

    def all_go_away(self, share=1):
        """With a `share` below 1, only that much of the time passes."""
        seconds = int(share * _PRESENT_SECONDS) + 1
        os.truncate(self._skipped, self._skipped.stat().st_size + seconds)

    def settle(self):
        """Everyone goes away, and the server sends all that it is going to."""
        self.all_go_away()
        sql = "SELECT 1 FROM push_subscriptions WHERE due_at IS NOT NULL"
        eventually(lambda: not query(self.database, sql))
