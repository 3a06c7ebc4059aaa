"""Turns events into rows and back. Unlike the stock mapper, it keeps the hashed bytes."""

from typing import Any

from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent
from msgspec import DecodeError, Raw, Struct, json

from linkhall_domain.engine.records import FORMAT, Entry
from linkhall_domain.engine.registry import Registry
from linkhall_domain.messages import tag_of
from linkhall_service.store.aggregate import Private, StoredEntry
from linkhall_service.store.errors import UnreadableData


class _State(Struct, omit_defaults=True):
    head: str
    event: Raw  # the bytes that were hashed, which the audit exports as they are
    private: Private | None = None


_write_state = json.Encoder().encode
_read_state = json.Decoder(_State).decode


class MatchMapper(Mapper[str]):
    def __init__(self, games: Registry) -> None:
        super().__init__(JSONTranscoder())
        self._read_record = games.read_record

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        event: StoredEntry = domain_event
        entry = event.entry
        state = _write_state(_State(entry.head.hex(), Raw(entry.json), event.private))
        topic = tag_of(entry.record.data)
        return StoredEvent(event.originator_id, event.originator_version, topic, state)

    def to_domain_event(self, stored_event: StoredEvent) -> StoredEntry:
        """Raises on a type or format from a newer release: an event is never skipped."""
        match_id, version = str(stored_event.originator_id), stored_event.originator_version
        try:
            state = _read_state(stored_event.state)
            record, head = self._read_record(state.event), bytes.fromhex(state.head)
        except (DecodeError, ValueError) as error:
            raise UnreadableData(f"event {version} of match {match_id}: {error}") from error
        if record.format != FORMAT:
            raise UnreadableData(f"an event has format {record.format}, from a newer release")
        return StoredEntry(
            match_id, version, Entry(record, bytes(state.event), head), state.private
        )
