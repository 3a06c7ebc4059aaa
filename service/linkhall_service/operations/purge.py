"""Erases matches for good."""

from collections.abc import Sequence
from contextlib import closing

from linkhall_service.databases import open_database
from linkhall_service.operations.failures import Failed, explained
from linkhall_service.operations.schemas import known_schema
from linkhall_service.store import tables


def purge(location: str, match_ids: Sequence[str], *, vacuum: bool) -> None:
    """All of them or none. Purging a match again does no harm, and repeats the vacuum."""
    with explained("Cannot purge"), closing(open_database(location, serving=False)) as database:
        pending = known_schema(database).pending
        if any(migration.locks_out_older_releases for migration in pending):
            raise Failed(f"Start this release's server on {database.name} first, to upgrade it.")
        database.migrate()
        with database.transaction(write=True) as cursor:
            # In the order in which a server locks them.
            if unknown := [one for one in sorted(match_ids) if not tables.purge(cursor, one)]:
                raise Failed(f"{database.name} has no match {unknown[0]}. Nothing was purged.")
        if vacuum:
            with explained("Purged, but the text may be in the files until you purge it again"):
                database.vacuum()
