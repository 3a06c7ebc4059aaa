"""Turns events into rows and back. The stock mapper would store our module paths."""

from typing import Any

from eventsourcing.persistence import Mapper, StoredEvent
from msgspec import Raw, Struct, json

from linkhall_domain.engine.records import FORMAT, Entry, read_record
from linkhall_domain.messages import tag_of
from linkhall_service.store.aggregate import Logged, Private


class _State(Struct, omit_defaults=True):
    head: str
    event: Raw  # the bytes that were hashed, which the audit exports as they are
    private: Private | None = None


_write_state = json.Encoder().encode
_read_state = json.Decoder(_State).decode


class MatchMapper(Mapper[str]):
    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        event: Logged = domain_event
        entry = event.entry
        state = _write_state(_State(entry.head.hex(), Raw(entry.json), event.private))
        topic = tag_of(entry.record.data)
        return StoredEvent(event.originator_id, event.originator_version, topic, state)

    def to_domain_event(self, stored_event: StoredEvent) -> Logged:
        """Raises on a type or format from a newer release: an event is never skipped."""
        state = _read_state(stored_event.state)
        record = read_record(state.event)
        if record.format != FORMAT:
            raise ValueError(f"an event has format {record.format}, from a newer release")
        entry = Entry(record, bytes(state.event), bytes.fromhex(state.head))
        match_id = str(stored_event.originator_id)
        return Logged(match_id, stored_event.originator_version, entry, state.private)
