"""What the store needs of a kind of database."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from eventsourcing.persistence import ApplicationRecorder

from linkhall_service.store.rows import Sighting, Write

# How long a database may leave a call unanswered. A request is promised its 503 within 5 s.
TIMEOUT_SECONDS = 3

# Takes the ids of the matches, groups, keys and rights that have changed, or None if any may have.
OnChange = Callable[[Sequence[str] | None], None]
# Before a group's id, it makes the id under which the replacing of its keys is news.
NEW_KEYS = "keys:"
# Before a chain's id, it makes the id under which a revocation there is news.
NEW_RIGHTS = "chain:"


def after_prefix(prefix: str, ids: Sequence[str]) -> set[str]:
    """The ids of the groups or chains that are named with that prefix."""
    return {each.removeprefix(prefix) for each in ids if each.startswith(prefix)}


class Cursor(Protocol):
    """Takes SQL with `?` for each parameter, and gives rows that are read by position."""

    @property
    def rowcount(self) -> int: ...

    def execute(self, sql: str, parameters: Sequence[Any] = ..., /) -> object: ...

    def fetchall(self) -> Sequence[Sequence[Any]]: ...


class Peers(Protocol):
    """The other nodes on the same database."""

    def listen(self, on_change: OnChange) -> None:
        """From now on, calls `on_change` from any thread."""

    def announce(self, cursor: Cursor, ids: Sequence[str]) -> None:
        """If the cursor's transaction commits, the nodes that follow those ids are told."""

    def follow(self, cursor: Cursor, ids: Sequence[str]) -> dict[str, int]:
        """Asks for news of these ids. Returns for each a number that grows with its changes.

        For a match, that is its version. A notice can be lost, so ask again from time to time.
        """

    def unfollow_all_but(self, cursor: Cursor, ids: Sequence[str]) -> None: ...

    def save_sightings(self, cursor: Cursor, sightings: Sequence[Sighting], oldest: int) -> None:
        """Tells the other nodes who is present, and drops what is older than `oldest`."""

    def sightings(self, cursor: Cursor, match_ids: Sequence[str], oldest: int) -> list[Sighting]:
        """Those that any node has saved since `oldest`."""


class Database(Protocol):
    @property
    def name(self) -> str:
        """Where the data is, with no password."""

    @property
    def location(self) -> str:
        """What another process needs to open it. That may hold a password."""

    @property
    def peers(self) -> Peers | None:
        """None if the database serves one node only."""

    @property
    def recorder(self) -> ApplicationRecorder:
        """Its `insert_events` writes within the transaction of the `cursor` that it is given."""

    def now(self) -> int:
        """The database's clock, in milliseconds, without a round trip."""

    def transaction(self, *, write: bool) -> AbstractContextManager[Cursor]: ...

    def put_rows(self, cursor: Cursor, writes: Sequence[Write]) -> None:
        """Does what `tables.put_rows` does, as the first thing in a transaction."""

    def migrate(self) -> object:
        """Brings the tables up to date, in one transaction. A server does that when it opens."""

    def vacuum(self) -> None:
        """Clears deleted rows out of the files, as far as the database can."""

    def prepare_to_stop(self) -> None:
        """Shortens the timeout, also of calls under way, so that the node can stop soon."""

    def close(self) -> None: ...
