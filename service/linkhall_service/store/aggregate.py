"""A stored match: the aggregate that the repository rebuilds from its events."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field

from linkhall_domain.engine.match import Match, evolve, open_match
from linkhall_domain.engine.records import Entry
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table.events import Created
from linkhall_service.store.errors import UnreadableData

TokenKind = Literal["host", "invite", "spectator", "player", "watch"]


class Grant(Struct, frozen=True, omit_defaults=True):
    """What a token gives. Only its hash is kept."""

    hash: bytes
    kind: TokenKind
    player: str | None = None


class CommandKey(Struct, frozen=True):
    """Remembers an idempotency key, by hashes, with the versions that its request stored."""

    key: bytes
    request: bytes
    first: int
    last: int


class Private(Struct, frozen=True, omit_defaults=True):
    """The part of a row that is neither chained nor exported."""

    secret: bytes | None = None
    salt: bytes | None = None
    grants: tuple[Grant, ...] = ()  # they replace any earlier ones of the same player
    key: CommandKey | None = field(default=None, name="receipt")  # its name in format 1
    lag: int | None = None  # the match's from here on, where it changes


class StoredEntry(Struct, frozen=True):
    """An entry with its place in the log: a domain event, as `eventsourcing` wants it."""

    originator_id: str
    originator_version: int
    entry: Entry
    private: Private | None = None


class StoredMatch(Struct, frozen=True):
    match: Match
    salt: bytes
    grants: dict[bytes, Grant]
    # Shared by all versions and only added to, since a copy would grow with the match.
    keys: dict[bytes, CommandKey]
    lag: int = 0  # the milliseconds by which its dates are behind the nodes' timeline

    @property
    def id(self) -> str:
        return self.match.id

    @property
    def version(self) -> int:
        return self.match.version

    def after(self, match: Match, private: Private | None) -> "StoredMatch":
        grants, lag = self.grants, self.lag
        if private is not None:
            if private.lag is not None:
                lag = private.lag
            if private.key is not None:
                self.keys[private.key.key] = private.key
            if private.grants:
                replaced = {grant.player for grant in private.grants} - {None}
                kept = [grant for grant in grants.values() if grant.player not in replaced]
                grants = {grant.hash: grant for grant in (*kept, *private.grants)}
        return StoredMatch(match, self.salt, grants, self.keys, lag)


def project(
    games: Registry, stored: StoredMatch | None, events: Iterable[StoredEntry]
) -> StoredMatch | None:
    """The repository's projector: it folds `evolve` over the events."""
    for event in events:
        entry, private = event.entry, event.private
        if stored is not None:
            match = evolve(stored.match, entry.record, entry.head)
        elif private and private.secret and private.salt and isinstance(entry.record.data, Created):
            match = open_match(games, private.secret, entry.record, entry.head)
            stored = StoredMatch(match, private.salt, {}, {})
        else:
            raise UnreadableData(f"match {event.originator_id} has lost its first event")
        if match.version != event.originator_version or match.version - stored.version > 1:
            raise UnreadableData(f"match {event.originator_id} has a gap before {match.version}")
        stored = stored.after(match, private)
    return stored
