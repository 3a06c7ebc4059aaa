"""A stored match: the aggregate that the repository rebuilds from its events."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from linkhall_domain.engine.match import Match, evolve, unopened
from linkhall_domain.engine.records import Entry
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table.events import Created
from linkhall_domain.times import read_time
from linkhall_service.store.chain import Chain
from linkhall_service.store.errors import UnreadableData
from linkhall_service.store.rights import Grant, Revocation, Rights


class CommandKey(Struct, frozen=True, omit_defaults=True, gc=False):
    """Remembers an idempotency key, by hashes, with the versions that its request stored."""

    key: bytes
    request: bytes
    first: int
    last: int
    refused: bool = False  # whether they only record that the request was refused


class Membership(Struct, frozen=True, omit_defaults=True):
    """What ties a match to its group. Only the group's keys are shown any of it."""

    group: str
    metadata: dict[str, str] = {}
    members: dict[str, str] = {}  # by player, also those who have left the lobby
    generation: int = 0  # of the tokens with which the chain's first match was opened
    counts: bool = True  # as it was opened. From then on the group's log says so

    def player_of(self, member: str, match: Match) -> str | None:
        for player in match.table.players:
            if self.members.get(player.id) == member:
                return player.id
        return None


class Private(Struct, frozen=True, omit_defaults=True):
    """The part of a row that is neither chained nor exported."""

    secret: bytes | None = None
    salt: bytes | None = None
    grants: tuple[Grant, ...] = ()  # they replace any earlier ones of the same holder
    key: CommandKey | None = field(default=None, name="receipt")  # its name in format 1
    lag: int | None = None  # the match's from here on, where it changes
    spectator_seed: str | None = None  # the seed from here on, where it changes
    membership: Membership | None = None  # on the first event of a group's match
    members: dict[str, str] | None = None  # on a member's join
    revocation: Revocation | None = None  # from which `rebuild` can mend the chain's rows


def membership_after(before: Membership | None, private: Private | None) -> Membership | None:
    if private is None:
        return before
    if before is not None and private.members:
        return replace(before, members=before.members | private.members)
    return private.membership or before


class StoredEntry(Struct, frozen=True):
    """An entry with its place in the log: a domain event, as `eventsourcing` wants it."""

    originator_id: str
    originator_version: int
    entry: Entry
    private: Private | None = None


class StoredMatch(Struct, frozen=True):
    match: Match
    salt: bytes
    rights: Rights
    grants: dict[bytes, Grant]  # those of the rights that work
    # These two are shared by all versions and only added to: a copy would grow with the match.
    keys: dict[bytes, CommandKey]
    chain: Chain
    lag: int = 0  # the milliseconds by which its dates are behind the nodes' timeline
    membership: Membership | None = None

    @property
    def id(self) -> str:
        return self.match.id

    @property
    def version(self) -> int:
        return self.match.version

    @property
    def shares_rights(self) -> bool:
        """Whether a token can be revoked here by something other than the match's own events."""
        table = self.match.table
        return bool(table.follows or table.next_match or self.membership)

    @classmethod
    def unplayed(cls, match: Match, salt: bytes) -> Self:
        """A match to which `after` has yet to add its first entries."""
        return cls(match, salt, Rights.of_chain(salt), {}, {}, Chain(match.id, match.seal.secret))

    def with_rights(self, rights: Rights) -> Self:
        return replace(self, rights=rights, grants=rights.working())

    def after(
        self, match: Match, entries: Iterable[Entry], private: Private | None
    ) -> "StoredMatch":
        self.chain.extend(entries)
        rights, grants, lag = self.rights, self.grants, self.lag
        membership = self.membership
        if private is not None:
            if membership is not None or private.membership is not None:
                membership = membership_after(membership, private)
            if private.lag is not None:
                lag = private.lag
            if private.key is not None:
                self.keys[private.key.key] = private.key
            if private.grants:
                rights = rights.with_grants(private.grants, private.spectator_seed)
            if private.revocation is not None:
                rights = rights.with_revocation(private.revocation)
            if rights is not self.rights:
                grants = rights.working()
        return StoredMatch(match, self.salt, rights, grants, self.keys, self.chain, lag, membership)


def project(
    games: Registry, stored: StoredMatch | None, events: Iterable[StoredEntry]
) -> StoredMatch | None:
    """The repository's projector: it folds `evolve` over the events, and checks their chain."""
    for event in events:
        stored, entry = stored or _unopened(games, event), event.entry
        if (version := event.originator_version) != stored.version + 1:
            raise UnreadableData(f"match {event.originator_id} has a gap before {version}")
        stored.chain.check(version, entry)
        match = evolve(stored.match, entry.record, entry.head)
        stored = stored.after(match, (entry,), event.private)
    return stored


def _unopened(games: Registry, first: StoredEntry) -> StoredMatch:
    match_id, record, private = first.originator_id, first.entry.record, first.private or Private()
    created, secret, salt = record.data, private.secret, private.salt
    if not (secret and salt and isinstance(created, Created) and created.match == match_id):
        raise UnreadableData(f"match {match_id} has lost its first event")
    Chain(match_id, secret).check(1, first.entry)  # before its date is trusted to be one
    match = unopened(games.game_of(created.settings.rules), secret, created, read_time(record.at))
    return StoredMatch.unplayed(match, salt)
