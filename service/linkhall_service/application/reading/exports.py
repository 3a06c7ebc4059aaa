"""What a caller takes home: the audit, the notes and the report."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager
from datetime import UTC, tzinfo
from functools import partial

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential, current
from linkhall_service.application.departure import Departure, never, until
from linkhall_service.application.reading.receipts import sign
from linkhall_service.application.services import Services
from linkhall_service.application.workers.pages import (
    Source,
    write_stored_notes,
    write_stored_report,
)
from linkhall_service.application.workers.pool import SendPart, TooCostly
from linkhall_service.audit.file import audit_filename, entry_line, header_line, header_of
from linkhall_service.notes import File, Format, Style, notes_file, write_notes
from linkhall_service.refusals import worker_lost
from linkhall_service.store.aggregate import StoredEntry, StoredMatch
from linkhall_service.store.store import Store

# Makes a file when it is called. It sends the parts of a large one, and returns the rest.
Body = Callable[[SendPart], Awaitable[bytes]]

# How long a reader may keep a worker waiting, in all. Others may be waiting for its slot.
READER_SECONDS = 60.0


@asynccontextmanager
async def export_slot(services: Services) -> AsyncIterator[None]:
    """Hold it for whatever is made from a whole history: notes, `?at=` and the longest replies."""
    threads = services.node.store.threads
    timeouts = threads.timeouts
    async with services.long_jobs.slot():
        threads.raise_if_timed_out(timeouts)
        yield


async def audit(
    services: Services, match_id: str, credential: Credential | None
) -> tuple[str, AsyncIterator[bytes]]:
    """The file's name, and its bytes a chunk at a time."""
    stored, _ = await current(services.node, match_id, credential)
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
    return audit_filename(match), _chunks(store, stored, header, first)


async def notes(
    services: Services,
    match_id: str,
    credential: Credential | None,
    *,
    format: Format,
    mechanics: bool,
    markup: bool,
    emphasis: bool = False,
    style: Style = "session",
    zone: tzinfo = UTC,
    lang: str = "en",
    departure: Departure = never,
) -> tuple[File, Body]:
    stored, you = await current(services.node, match_id, credential)
    write = partial(
        write_notes,
        format=format,
        style=style,
        mechanics=mechanics,
        markup=markup,
        emphasis=emphasis,
        zone=zone,
    )
    job = partial(write_stored_notes, _source(services, stored), you.seat, lang, write)
    return notes_file(stored.match, format, style), partial(_from_worker, services, job, departure)


async def report(
    services: Services,
    match_id: str,
    credential: Credential | None,
    zone: tzinfo,
    lang: str,
    departure: Departure = never,
) -> Body:
    stored, _ = await current(services.node, match_id, credential)
    header = None
    if stored.match.table.over:
        signed = await sign(services, stored, stored.version)
        header = header_of(stored.match, signed.key, signed.note)
    job = partial(write_stored_report, _source(services, stored), header, lang, zone)
    return partial(_from_worker, services, job, departure)


def _source(services: Services, stored: StoredMatch) -> Source:
    location = services.node.store.database.location
    return Source(location, stored.id, stored.version, stored.match.head)


async def _from_worker(
    services: Services, job: Callable[[], Iterator[bytes]], departure: Departure, send: SendPart
) -> bytes:
    """The `Body` of any job that yields bytes."""
    seconds_left = READER_SECONDS

    async def send_in_time(part: bytes) -> None:
        nonlocal seconds_left
        began = time.monotonic()
        try:
            async with asyncio.timeout(seconds_left):
                await send(part)
        except TimeoutError:
            detail = say("The reply was read too slowly.")
            raise Refusal("invalid", detail, reason="read_too_slowly") from None
        seconds_left -= time.monotonic() - began

    async with until(departure), export_slot(services):
        try:
            return await services.workers.stream(job, send_in_time)
        except TooCostly:
            raise worker_lost() from None


async def _chunks(
    store: Store, stored: StoredMatch, header: bytes, events: list[StoredEntry]
) -> AsyncIterator[bytes]:
    """Yields the audit's lines, from the first slice of events to the end of the match."""
    yield header
    while True:
        yield b"".join(entry_line(event.entry) for event in events)
        if (after := events[-1].originator_version) == stored.chain.version:
            return
        events = await store.slice(stored, after, stored.chain.version)
