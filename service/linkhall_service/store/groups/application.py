"""The `eventsourcing` application for groups."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from eventsourcing.application import AggregateNotFoundError, Application
from eventsourcing.domain import OriginatorVersionError
from eventsourcing.persistence import ApplicationRecorder, EventStore
from eventsourcing.utils import Environment, EnvType, TopicError

from linkhall_service.store import group_table, tables
from linkhall_service.store.callbacks import webhooks
from linkhall_service.store.database import NEW_KEYS, Cursor, Database
from linkhall_service.store.errors import Stale, UnreadableData
from linkhall_service.store.groups import marks
from linkhall_service.store.groups.aggregate import Group
from linkhall_service.store.groups.recorders import (
    Current,
    EventRecorder,
    SnapshotRecorder,
    Tracker,
)
from linkhall_service.store.groups.shapes import Keys
from linkhall_service.store.rows import CreationKey


class Groups(Application[UUID]):
    """Lock a group's row before changing it: that orders its events among the nodes."""

    name = "groups"
    log_section_size = 50
    snapshotting_intervals = {Group: 10}  # a group gains an event with every match

    def __init__(self, database: Database) -> None:
        self._database = database
        self._current = Current()
        self.tracker = Tracker(self._current)
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """The process's variables are not meant for us, so they are left out."""
        return Environment(name, {"IS_SNAPSHOTTING_ENABLED": "y"})

    def construct_recorder(self) -> ApplicationRecorder:
        return EventRecorder(self._current)

    def construct_snapshot_store(self) -> EventStore[UUID]:
        return EventStore(self.mapper, SnapshotRecorder(self._current))

    @contextmanager
    def within(self, cursor: Cursor) -> Iterator[None]:
        """The repository, the log and `save` work only in here, or in `transaction`."""
        self._current.cursor = cursor
        try:
            yield
        except TopicError as error:
            raise UnreadableData(f"a group has an event of a newer release: {error}") from error
        except (AggregateNotFoundError, OriginatorVersionError) as error:
            raise UnreadableData(f"a group has lost events: {error!r}") from error
        finally:
            del self._current.cursor

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Cursor]:
        with self._database.transaction(write=write) as cursor, self.within(cursor):
            yield cursor

    def get(self, group_id: str) -> Group:
        return self.repository.get(UUID(group_id))

    def save_with_marks(self, cursor: Cursor, *groups: Group) -> None:
        marks.put(cursor, [event for group in groups for event in group.pending_events])
        self.save(*groups)

    def create(
        self, cursor: Cursor, group_id: str, name: str, keys: Keys, taken: CreationKey | None
    ) -> None:
        """Raises Stale if the idempotency key is taken."""
        if taken is not None and not tables.put_creation_key(cursor, taken):
            raise Stale([group_id])
        group = Group.create(group_id, name, keys)
        cursor.execute("INSERT INTO groups VALUES (?, 0, ?)", [group_id, group.keys_version])
        with self.within(cursor):
            self.save(group)

    def keys(self, cursor: Cursor, group_id: str, known: Keys | None = None) -> Keys | None:
        """None if there is no such group. If the `known` keys still hold, it takes one query."""
        if (version := group_table.keys_version(cursor, group_id)) is None:
            return None
        with self.within(cursor):
            return known if known and known.version == version else self.get(group_id).keys

    def generation(self, cursor: Cursor, group_id: str, keys_version: int | None) -> int:
        """How often the group has revoked its tokens. With its first keys, it never has."""
        if keys_version == Group.INITIAL_VERSION:
            return 0
        with self.within(cursor):
            return self.get(group_id).generation

    def replace_keys(
        self,
        cursor: Cursor,
        group_id: str,
        old_key: bytes,
        new: Keys,
        *,
        revoke_tokens: bool = False,
    ) -> Keys:
        """Returns the group's keys, which are others if `old_key` was replaced meanwhile."""
        with self.within(cursor):
            group = self._locked(cursor, group_id)
            if group.keys.key == old_key:
                group.replace_keys(new.key, new.read_key, revoke_tokens=revoke_tokens)
                sql = "UPDATE groups SET keys_version = ? WHERE id = ?"
                cursor.execute(sql, [group.keys_version, group_id])
                self.save(group)
                if revoke_tokens:  # whoever had the key may have set it
                    webhooks.remove(cursor, group_id)
                if (peers := self._database.peers) is not None:
                    peers.announce(cursor, [NEW_KEYS + group_id])
            return group.keys

    def is_closed(self, cursor: Cursor, group_id: str) -> bool:
        with self.within(cursor):
            return self.get(group_id).closed

    def set_closed(self, group_id: str, *, closed: bool) -> None:
        with self.transaction(write=True) as cursor:
            group = self._locked(cursor, group_id)
            group.set_closed(closed=closed)
            if group.pending_events:
                self.save(group)

    def set_counts(
        self, cursor: Cursor, group_id: str, match_id: str, counts: bool, taken: CreationKey | None
    ) -> None:
        """Raises Stale if the idempotency key is taken."""
        if taken is not None and not tables.put_creation_key(cursor, taken):
            raise Stale([match_id])
        with self.within(cursor):
            group = self._locked(cursor, group_id)
            mark = marks.read(cursor, group_id, match_id)
            if mark.counts == counts:
                return
            group.set_counts(match_id, counts=counts, ended=mark.ended is not None)
            self.save_with_marks(cursor, group)
        # The listed match has changed, so the feed gives it out again.
        number, _ = group_table.take_numbers(cursor, group_id, 1)
        cursor.execute("UPDATE group_changes SET number = ? WHERE match_id = ?", [number, match_id])
        if (peers := self._database.peers) is not None:
            peers.announce(cursor, [group_id])

    def rebuild(self, cursor: Cursor, group_id: str) -> None:
        """Have its standings counted anew."""
        with self.within(cursor):
            group = self._locked(cursor, group_id)
            group.rebuild()
            self.save(group)

    def _locked(self, cursor: Cursor, group_id: str) -> Group:
        group_table.hold(cursor, group_id)
        return self.get(group_id)
