"""What the store needs of a kind of database."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from eventsourcing.persistence import ApplicationRecorder

# How long a database may be silent. A request is promised its 503 within 5 s.
PATIENCE_SECONDS = 3

# Takes the ids of matches and groups that have changed, or None if anything may have.
OnChange = Callable[[Sequence[str] | None], None]
# Before a group's id, it makes the id under which the replacing of its keys is news.
NEW_KEYS = "keys:"


class Cursor(Protocol):
    """Takes SQL with `?` for each parameter, and gives rows that are read by position."""

    @property
    def rowcount(self) -> int: ...

    def execute(self, sql: str, parameters: Sequence[Any] = ..., /) -> object: ...

    def fetchall(self) -> Sequence[Sequence[Any]]: ...


class Database(Protocol):
    @property
    def name(self) -> str:
        """Where the data is, with no password."""

    @property
    def shared(self) -> bool:
        """Whether other nodes write too, so that a cached match may be behind."""

    @property
    def recorder(self) -> ApplicationRecorder:
        """Its `insert_events` takes `writes=` for the same transaction, and calls `waiting=`.

        `last=`, unless it is None, gets the cursor once the matches' rows are locked and written.
        """

    def now(self) -> int:
        """The database's clock, in milliseconds, without a round trip."""

    def transaction(self, *, write: bool) -> AbstractContextManager[Cursor]: ...

    def migrate(self) -> None:
        """Bring the tables up to date, in one transaction. A server does that when it opens."""

    def listen(self, on_change: OnChange) -> None:
        """From now on, call `on_change` from any thread."""

    def announce(self, cursor: Cursor, ids: Sequence[str]) -> None:
        """Within a transaction. If that commits, the other nodes that follow them are told."""

    def follow(self, ids: Sequence[str]) -> dict[str, int]:
        """Ask for the other nodes' news of these. Returns a number that grows with each one."""

    def unfollow_all_but(self, ids: Sequence[str]) -> None: ...

    def vacuum(self) -> None:
        """Clear deleted rows out of the files, as far as the database can."""

    def hurry(self) -> None:
        """The node is stopping, so wait less for an answer, also in calls under way."""

    def close(self) -> None: ...
