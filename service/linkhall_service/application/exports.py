"""What a caller takes home: the audit, and the notes."""

from collections.abc import AsyncIterator, Iterator
from datetime import UTC, tzinfo

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.table.events import Ending
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import ENGLISH, Language, say
from linkhall_service.application.access import Credential
from linkhall_service.application.departure import Departure, never, until
from linkhall_service.application.queries import current
from linkhall_service.application.services import Services
from linkhall_service.audit.file import entry_line, header_line
from linkhall_service.notes import Document, Format, write_notes
from linkhall_service.store.aggregate import StoredEntry
from linkhall_service.store.interface import Store


async def audit(
    services: Services, match_id: str, credential: Credential | None
) -> tuple[str, AsyncIterator[bytes]]:
    """The file's name, and its bytes a chunk at a time."""
    match, _ = await current(services, match_id, credential)
    if not match.table.over:
        raise Refusal(
            "not_finished",
            say("The audit shows every secret, so it comes after the end."),
            reason="audit_before_end",
        )
    return f"{match.game.id}-{match.id}.ndjson", _chunks(services.node.store, match)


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
    match, you = await current(services, match_id, credential)
    store = services.node.store

    def write(history: Iterator[StoredEntry]) -> Document:
        records = (stored.entry.record for stored in history)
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
        return await store.scan(match.id, 0, match.version, write)


async def _chunks(store: Store, match: Match) -> AsyncIterator[bytes]:
    yield header_line(match)
    after = 0
    while after < match.version:
        entries = await store.slice(match.id, after, match.version)
        after += len(entries)
        lines, ended = _lines(entries)
        yield lines
        if ended:
            return


def _lines(history: list[StoredEntry]) -> tuple[bytes, bool]:
    """The lines up to the event that ends the match, and whether it is among them."""
    lines = []
    for stored in history:
        lines.append(entry_line(stored.entry))
        if isinstance(stored.entry.record.data, Ending):
            return b"".join(lines), True
    return b"".join(lines), False
