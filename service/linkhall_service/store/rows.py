"""What one write carries beside its events."""

from typing import NamedTuple

from msgspec import Struct

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Entry
from linkhall_service.store.aggregate import Membership, StoredEntry
from linkhall_service.store.rights import Revocation


class Listing(Struct, frozen=True):
    """The lobby's fields. They change seldom, so most writes leave them alone."""

    game: str
    status: str
    place: str | None  # sorts public matches by age; None for the others
    summary: str | None


class MatchRow(Struct, frozen=True):
    """A match's row, as it must be after the write. It was at version `expected` before."""

    id: str
    expected: int
    version: int
    updated_at: int  # on the nodes' timeline, as is `due_at`
    due_at: int | None
    timed: bool  # whether a game's timer runs, which an outage must not shorten
    listing: Listing | None


class CreationKey(Struct, frozen=True):
    """An idempotency key that belongs to no match yet, and what its request made."""

    key: bytes
    request: bytes
    result: str


class GroupChange(Struct, frozen=True):
    """A group's match as the write leaves it, from which the store makes the group's rows."""

    membership: Membership
    before: Match | None
    match: Match
    keys_version: int | None = None  # the group's, by which the sender's token was judged
    entries: tuple[Entry, ...] = ()

    @property
    def ends_match(self) -> bool:
        return self.match.table.over and not (self.before and self.before.table.over)


class ChainWrite(Struct, frozen=True):
    """What a write asks of its match's chain, which it knew at the version `expected`."""

    chain_id: str
    match_id: str
    expected: int
    revocation: Revocation | None
    rematch: str | None  # the id of the one that it opens


class Write(Struct, frozen=True):
    """Stored all together or not at all."""

    events: list[StoredEntry]
    rows: list[MatchRow]
    size: int  # about how many bytes it takes on disk
    key: CreationKey | None = None
    in_groups: tuple[GroupChange, ...] = ()
    in_chain: ChainWrite | None = None


class Outage(Struct, frozen=True):
    began: int
    ended: int


class Sighting(NamedTuple):
    """A player's last request."""

    match: str
    player: str
    at: int  # on the nodes' timeline
