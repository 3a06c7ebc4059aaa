"""A worker's jobs of writing a match's notes and its report. It reads the database by itself."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import tzinfo
from functools import cache

from msgspec import Struct

from linkhall_domain.engine.account import Step, unfold
from linkhall_domain.engine.registry import Registry
from linkhall_domain.installed import find_games
from linkhall_service.audit.file import Audit, Header, entry_line
from linkhall_service.audit.verification import examine
from linkhall_service.databases import open_database
from linkhall_service.languages import Languages
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.application import Matches
from linkhall_service.store.database import TIMEOUT_SECONDS
from linkhall_service.store.errors import BrokenChain, CannotOpen, Unavailable


class Source(Struct, frozen=True):
    """A match up to a version, at which the server knows it to have that head."""

    location: str
    match_id: str
    version: int
    head: bytes


class _AuditLines:
    """The lines of a match's audit, read anew each time, so that none stays in memory."""

    def __init__(self, matches: Matches, stored: StoredMatch) -> None:
        self._matches = matches
        self._stored = stored

    def __len__(self) -> int:
        return self._stored.chain.version

    def __iter__(self) -> Iterator[bytes]:
        events = self._matches.history(self._stored, len(self))
        return (entry_line(event.entry).rstrip() for event in events)


def write_stored_notes(
    source: Source, seat: int | None, lang: str, write: Callable[..., Iterator[bytes]]
) -> Iterator[bytes]:
    """`write` is `write_notes` with the caller's options."""
    _, languages = _installed()
    with _loaded(source) as (matches, stored):
        records = (event.entry.record for event in matches.history(stored, source.version))
        try:
            yield from write(stored.match, records, seat, language=languages.load(lang))
        except OSError as error:  # such as a full disk under the temporary file
            raise Unavailable(f"cannot write notes: {error}") from error


def write_stored_report(
    source: Source, header: Header | None, lang: str, zone: tzinfo
) -> Iterator[bytes]:
    """`header` is that of the match's audit, once it is over."""
    from linkhall_service.report.page import write_report  # the server itself needs no Jinja

    games, languages = _installed()
    with _loaded(source) as (matches, stored):

        def read() -> Iterator[Step]:
            records = (event.entry.record for event in matches.history(stored, source.version))
            return unfold(games, stored.match.seal.secret, records)

        found = examine(games, Audit(header, _AuditLines(matches, stored))) if header else None
        language = languages.load(lang)
        yield from write_report(
            stored.id, read, found, by_server=True, zone=zone, language=language
        )


@contextmanager
def _loaded(source: Source) -> Iterator[tuple[Matches, StoredMatch]]:
    games, _ = _installed()
    try:
        database = open_database(source.location, serving=False, timeout=TIMEOUT_SECONDS)
    except CannotOpen as error:
        raise Unavailable(str(error)) from error
    with closing(database):
        matches = Matches(games, database)
        stored = matches.get(source.match_id, source.version)
        if stored.match.head != source.head:
            raise BrokenChain(source.match_id, source.version)
        yield matches, stored


@cache
def _installed() -> tuple[Registry, Languages]:
    games = find_games()
    return games, Languages(games)
