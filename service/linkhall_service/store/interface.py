"""What the runtime and the use cases ask of a store."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

from msgspec import Struct

from linkhall_service.store.aggregate import StoredEntry, StoredMatch
from linkhall_service.store.database import OnChange
from linkhall_service.store.rows import CreationKey, Outage, Sighting, Write

if TYPE_CHECKING:
    from linkhall_service.store.groups.group_store import GroupStore

T = TypeVar("T")


class Counts(Struct, frozen=True):
    """What a store has done since the start, for the metrics."""

    writes: int
    transactions: int
    conflicts: int
    timeouts: int


class Store(Protocol):
    """Any call may raise Unavailable. Whatever is read of a match is held to its chain."""

    @property
    def shared(self) -> bool:
        """Whether other nodes write too, so that a cached match may be behind."""

    @property
    def timeouts(self) -> int:
        """How many calls the database has left unanswered."""

    @property
    def groups(self) -> "GroupStore":
        """Its code is imported at the first use."""

    def give_up_after(self, timeouts: int) -> None:
        """For the end of a queue: raise if a call has timed out since that count was taken."""

    def commit(self, write: Write) -> Awaitable[None]:
        """Done once the write is on disk. Raises Stale if another writer was first."""

    async def load(self, match_id: str) -> StoredMatch | None: ...

    async def load_at(self, stored: StoredMatch, version: int) -> StoredMatch | None:
        """A match as it was right after a version."""

    async def catch_up(self, stored: StoredMatch) -> tuple[StoredMatch, list[StoredEntry]] | None:
        """The match as it is now, and the last entries since. None if it must be loaded anew."""

    async def history(self, stored: StoredMatch, after: int, until: int) -> list[StoredEntry]:
        """A few entries, all at once."""

    async def slice(self, stored: StoredMatch, after: int, until: int) -> list[StoredEntry]:
        """The start of a stretch of any length: at least one entry, and no more than is quick.

        Where it ends depends on the size of secrets, so no caller may be shown that.
        """

    async def scan(
        self,
        stored: StoredMatch,
        after: int,
        until: int,
        work: Callable[[Iterator[StoredEntry]], T],
    ) -> T:
        """Run an export over a stretch of history, at a pace that leaves room for play.

        Cancelling it stops the work.
        """

    def paced(self, pieces: Iterable[T]) -> Iterator[T]:
        """For the `work` of a scan, where it has much to do besides reading."""

    async def compute(self, work: Callable[[], T]) -> T:
        """Run a short job that needs no database, off the event loop and after others like it."""

    async def lobby(
        self, game: str | None, status: str | None, before: str | None, limit: int
    ) -> list[tuple[str, str]]:
        """The place and summary of public matches, newest first."""

    async def creation_key(self, key: bytes) -> CreationKey | None: ...

    async def material(self, material_id: str) -> str | None: ...

    async def put_material(self, material_id: str, body: str, key: CreationKey | None) -> None:
        """Raises Stale if the key is taken."""

    async def verifier_keys(self) -> list[str]:
        """Of every signing key that a node has started with."""

    async def mark_alive(self, now: int, known_until: int, *, ahead: bool) -> list[Outage]:
        """Note that this node runs. Returns the outages that ended after `known_until`.

        `ahead` says that `now` is ahead of the clock.
        """

    async def alive_at(self) -> int:
        """The latest time that a node has marked."""

    async def due_and_purges(self, until: int, limit: int) -> tuple[list[tuple[str, int]], int]:
        """The matches with a deadline up to then, and how many purges there have been."""

    async def save_sightings(self, sightings: Sequence[Sighting], oldest: int) -> None:
        """Tell the other nodes, and drop what is older than that. Only if the store is `shared`."""

    async def sightings(self, match_ids: Sequence[str], oldest: int) -> list[Sighting]:
        """What any node has saved since then. Likewise."""

    async def ping(self) -> None: ...

    def counts(self) -> Counts: ...

    def listen(self, on_change: OnChange) -> None:
        """Have `on_change` called, on the event loop, with what `OnChange` describes."""

    async def follow(self, ids: Sequence[str]) -> dict[str, int]:
        """Ask for the other nodes' news of these. Returns a number that grows with each one.

        For a match, that is its version. A notice can be lost, so ask again from time to time.
        """

    async def unfollow_all_but(self, ids: Sequence[str]) -> None: ...

    def hurry(self) -> None:
        """The node is stopping, so wait less for an answer."""

    def close(self) -> None: ...
