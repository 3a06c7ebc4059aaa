"""A group: a plain `eventsourcing` aggregate. Its topics are stored, so they never change.

No event names a member. Those lie with each match, where a purge erases them.
"""

from typing import Self
from uuid import UUID

from eventsourcing.domain import Aggregate

from linkhall_service.store.groups.shapes import Keys


class Group(Aggregate):
    TOPIC = "group"

    # In the class, since the snapshots of release 1.1.0 lack them.
    closed = False
    generation = 0

    class Created(Aggregate.Created):
        TOPIC = "group.created"
        name: str
        salt: str
        key: str
        read_key: str

    class KeysReplaced(Aggregate.Event):
        TOPIC = "group.keys_replaced"
        key: str
        read_key: str

        def apply(self, aggregate: "Group") -> None:
            aggregate.key, aggregate.read_key = self.key, self.read_key
            aggregate.keys_version = self.originator_version

    class TokensRevoked(Aggregate.Event):
        """Every token of its matches so far stopped working. New keys always follow."""

        TOPIC = "group.tokens_revoked"

        def apply(self, aggregate: "Group") -> None:
            aggregate.generation += 1

    class MatchEnded(Aggregate.Event):
        TOPIC = "group.match_ended"
        match: str

    class MatchPurged(Aggregate.Event):
        TOPIC = "group.match_purged"
        match: str
        counted: bool  # whether its result was one for the standings
        kept: bool = False  # whether that result stays, since only one member was to be erased

    class CountsSet(Aggregate.Event):
        """A match was taken out of the standings, or put back."""

        TOPIC = "group.counts_set"
        match: str
        counts: bool
        ended: bool  # if not, the standings have yet to meet it

    class Rebuilt(Aggregate.Event):
        """Its listings were made anew, so the standings must be too."""

        TOPIC = "group.rebuilt"

    class Closed(Aggregate.Event):
        """The operator stopped it from opening matches."""

        TOPIC = "group.closed"

        def apply(self, aggregate: "Group") -> None:
            aggregate.closed = True

    class Opened(Aggregate.Event):
        TOPIC = "group.opened"

        def apply(self, aggregate: "Group") -> None:
            aggregate.closed = False

    def __init__(self, name: str, salt: str, key: str, read_key: str) -> None:
        self.name = name
        self.salt = salt
        self.key = key
        self.read_key = read_key
        self.keys_version = self.version

    @classmethod
    def create(cls, group_id: str, name: str, keys: Keys) -> Self:
        hashes = {"salt": keys.salt.hex(), "key": keys.key.hex(), "read_key": keys.read_key.hex()}
        return cls._create(cls.Created, id=UUID(group_id), name=name, **hashes)

    @property
    def keys(self) -> Keys:
        salt, key, read_key = map(bytes.fromhex, (self.salt, self.key, self.read_key))
        return Keys(self.keys_version, salt, key, read_key, self.generation)

    def replace_keys(self, key: bytes, read_key: bytes, *, revoke_tokens: bool) -> None:
        if revoke_tokens:
            self.trigger_event(self.TokensRevoked)
        self.trigger_event(self.KeysReplaced, key=key.hex(), read_key=read_key.hex())

    def end_match(self, match_id: str) -> None:
        self.trigger_event(self.MatchEnded, match=match_id)

    def purge_match(self, match_id: str, *, counted: bool, kept: bool) -> None:
        self.trigger_event(self.MatchPurged, match=match_id, counted=counted, kept=kept)

    def set_counts(self, match_id: str, *, counts: bool, ended: bool) -> None:
        self.trigger_event(self.CountsSet, match=match_id, counts=counts, ended=ended)

    def set_closed(self, *, closed: bool) -> None:
        if closed != self.closed:
            self.trigger_event(self.Closed if closed else self.Opened)

    def rebuild(self) -> None:
        self.trigger_event(self.Rebuilt)
