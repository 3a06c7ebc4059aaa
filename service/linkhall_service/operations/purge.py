"""Erases matches for good."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from linkhall_service.databases import open_database
from linkhall_service.operations.failures import Failed, explained
from linkhall_service.operations.progress import Stages
from linkhall_service.operations.schemas import upgrade
from linkhall_service.operations.selection import Found, Selection, group_name, select
from linkhall_service.store import tables
from linkhall_service.store.database import Database
from linkhall_service.store.groups import feed, standings
from linkhall_service.store.groups.application import Groups

_AT_ONCE = 50
_REST_SECONDS = 0.1  # a server that waits for SQLite's lock tries again at least this often

# Takes the matches and the name of their group, and raises to stop the purge.
Confirm = Callable[[Sequence[Found], str | None], None]


def purge(location: str, match_ids: Sequence[str], stage: Stages, *, vacuum: bool) -> None:
    """All of them or none. Purging a match again does no harm, and repeats the vacuum."""
    with _opened(location) as database:
        groups = Groups(database)
        _finish(database, groups, _erase(database, groups, match_ids), stage, vacuum=vacuum)


def purge_selected(
    location: str, selection: Selection, confirm: Confirm, stage: Stages, *, vacuum: bool
) -> int:
    """Just those that were confirmed, a few at a time so that play goes on. Returns how many."""
    with _opened(location) as database:
        found = select(database, selection, stage("Finding matches"))
        confirm(found, selection.group and group_name(database, selection.group))
        groups, recounts = Groups(database), {}
        with stage("Purging matches")(len(found)) as advance:
            for start in range(0, len(found), _AT_ONCE):
                time.sleep(_REST_SECONDS if start else 0)
                some = [match.id for match in found[start : start + _AT_ONCE]]
                recounts.update(_erase(database, groups, some))
                advance(len(some))
        _finish(database, groups, recounts, stage, vacuum=vacuum)
        return len(found)


@contextmanager
def _opened(location: str) -> Iterator[Database]:
    with explained("Cannot purge"), closing(open_database(location, serving=False)) as database:
        upgrade(database)
        yield database


def _erase(database: Database, groups: Groups, match_ids: Sequence[str]) -> dict[str, int]:
    with database.transaction(write=True) as cursor:
        # In the order in which a server locks them.
        if unknown := [one for one in sorted(match_ids) if not tables.purge(cursor, one)]:
            raise Failed(f"{database.name} has no match {unknown[0]}. Nothing was purged.")
        return feed.purge(cursor, groups, match_ids)


def _finish(
    database: Database, groups: Groups, recounts: dict[str, int], stage: Stages, *, vacuum: bool
) -> None:
    with explained("Purged, but the text may be in the files until you purge it again"):
        # The standings hold members and names, and no server may be running to take them out.
        with stage("Counting the standings")(sum(recounts.values())) as advance:
            for events in standings.catch_up(groups):
                advance(events)
        if vacuum:
            database.vacuum()
