"""What a caller takes home: the audit, and the notes."""

from collections.abc import AsyncIterator, Iterator
from datetime import UTC, tzinfo

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import ENGLISH, Language, say
from linkhall_service.application.access import Credential
from linkhall_service.application.departure import Departure, never, until
from linkhall_service.application.reading.queries import current_stored
from linkhall_service.application.reading.receipts import sign
from linkhall_service.application.services import Services
from linkhall_service.audit.file import entry_line, header_line
from linkhall_service.notes import Document, Format, write_notes
from linkhall_service.store.aggregate import StoredEntry, StoredMatch
from linkhall_service.store.interface import Store


async def audit(
    services: Services, match_id: str, credential: Credential | None
) -> tuple[str, AsyncIterator[bytes]]:
    """The file's name, and its bytes a chunk at a time."""
    stored, _ = await current_stored(services, match_id, credential)
    match, store = stored.match, services.node.store
    if not match.table.over:
        raise Refusal(
            "not_finished",
            say("The audit shows every secret, so it comes after the end."),
            reason="audit_before_end",
        )
    # Before the reply begins, a row that cannot be read still gets its status.
    first = await store.slice(stored, 0, stored.chain.version)
    signed = await sign(services, stored, stored.version)
    header = header_line(match, signed.key, signed.note)
    return f"{match.game.id}-{match.id}.ndjson", _chunks(store, stored, header, first)


async def notes(
    services: Services,
    match_id: str,
    credential: Credential | None,
    *,
    format: Format,
    mechanics: bool,
    markup: bool,
    emphasis: bool = False,
    zone: tzinfo = UTC,
    language: Language = ENGLISH,
    departure: Departure = never,
) -> Document:
    stored, you = await current_stored(services, match_id, credential)
    match, store = stored.match, services.node.store

    def write(history: Iterator[StoredEntry]) -> Document:
        records = (event.entry.record for event in history)
        return write_notes(
            match,
            records,
            you.seat,
            format=format,
            mechanics=mechanics,
            markup=markup,
            emphasis=emphasis,
            zone=zone,
            language=language,
            pace=store.paced,
        )

    async with until(departure), services.exports.turn(store, match.id, match.version):
        return await store.scan(stored, 0, match.version, write)


async def _chunks(
    store: Store, stored: StoredMatch, header: bytes, events: list[StoredEntry]
) -> AsyncIterator[bytes]:
    """From the first slice of events up to the one that ends the match."""
    yield header
    while True:
        yield b"".join(entry_line(event.entry) for event in events)
        if (after := events[-1].originator_version) == stored.chain.version:
            return
        events = await store.slice(stored, after, stored.chain.version)
