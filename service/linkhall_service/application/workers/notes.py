"""A worker's job of writing a match's notes. It reads the database by itself."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache

from linkhall_domain.engine.registry import Registry
from linkhall_domain.installed import find_games
from linkhall_service.databases import open_database
from linkhall_service.languages import Languages
from linkhall_service.store.application import Matches
from linkhall_service.store.database import TIMEOUT_SECONDS
from linkhall_service.store.errors import BrokenChain, CannotOpen, Unavailable


def write_stored_notes(
    location: str,
    match_id: str,
    version: int,
    head: bytes,
    seat: int | None,
    lang: str,
    write: Callable[..., Iterator[bytes]],
) -> Iterator[bytes]:
    """Yields the notes up to a version, at which the server knows the match to have that head.

    `write` is `write_notes` with the caller's options.
    """
    games, languages = _installed()
    try:
        database = open_database(location, serving=False, timeout=TIMEOUT_SECONDS)
    except CannotOpen as error:
        raise Unavailable(str(error)) from error
    with closing(database):
        matches = Matches(games, database)
        stored = matches.get(match_id, version)
        if stored.match.head != head:
            raise BrokenChain(match_id, version)
        records = (event.entry.record for event in matches.history(stored, version))
        try:
            yield from write(stored.match, records, seat, language=languages.load(lang))
        except OSError as error:  # such as a full disk under the temporary file
            raise Unavailable(f"cannot write notes: {error}") from error


@cache
def _installed() -> tuple[Registry, Languages]:
    games = find_games()
    return games, Languages(games)
