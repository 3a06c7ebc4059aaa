"""Reads every match of a database as a server would, and so checks each one's chain."""

from collections.abc import Callable
from contextlib import closing

from msgspec import Struct

from linkhall_domain.engine.registry import Registry
from linkhall_service.databases import open_database
from linkhall_service.operations.failures import explained
from linkhall_service.operations.progress import Progress
from linkhall_service.store import tables
from linkhall_service.store.application import Matches
from linkhall_service.store.database import Database
from linkhall_service.store.errors import BadStatement, Unavailable, UnreadableData, one_line

_EVENTS_AT_ONCE = 500


class Checked(Struct, frozen=True):
    matches: int
    events: int
    unreadable: dict[str, str]  # why, by the match's id


def check(location: str, games: Registry, progress: Progress) -> Checked:
    """It changes nothing, and holds no long transaction."""
    with explained("Cannot check"), closing(open_database(location, serving=False)) as database:
        with database.transaction(write=False) as cursor:
            versions = tables.versions(cursor)
        log, unreadable = Matches(games, database.recorder), {}
        with progress(sum(versions.values())) as advance:
            for match_id, version in versions.items():
                cause = _why_unreadable(log, match_id, version, advance)
                if cause is not None and not _is_purged(database, match_id):
                    unreadable[match_id] = cause
        return Checked(len(versions), sum(versions.values()), unreadable)


def _why_unreadable(
    log: Matches, match_id: str, version: int, advance: Callable[[int], None]
) -> str | None:
    stored, done = None, 0
    try:
        while done < version:
            until = min(done + _EVENTS_AT_ONCE, version)
            stored = log.project(stored, log.history(match_id, done, until))
            if stored is None or stored.version < until:
                return f"match {match_id} has lost events"
            advance(until - done)
            done = until
    except UnreadableData as error:
        return one_line(error)
    except (Unavailable, BadStatement):
        raise
    except Exception as error:  # `evolve` trusts its events, also unchained ones after the end
        return f"match {match_id} has an event that makes no sense: {error!r:.200}"
    finally:
        advance(version - done)
    return None


def _is_purged(database: Database, match_id: str) -> bool:
    with database.transaction(write=False) as cursor:
        return tables.version(cursor, match_id) == tables.PURGED
