"""Compares the rows of a match's chain with what the match's events say, and mends them."""

from collections.abc import Iterator

from linkhall_service.store import rematches, tables
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.database import Cursor


def faults(cursor: Cursor, stored: StoredMatch) -> Iterator[tuple[str, str]]:
    """`stored` must come from the events alone, and be no newer than what the cursor sees."""
    rights = stored.rights
    if not (rights.replaced or stored.match.table.follows):
        return
    if rematches.lacking(cursor, rights):
        yield "chain_tokens", "wrong"
    if rematches.is_behind(cursor, rights.chain_id) or _is_not_named(cursor, stored):
        yield "chains", "wrong"


def mend(cursor: Cursor, stored: StoredMatch) -> None:
    """Mends the rows of a match's chain. The caller must hold the match's row."""
    rematches.restore(cursor, stored.rights)
    if _is_not_named(cursor, stored):
        rematches.put_latest_match(cursor, stored.rights.chain_id, stored.id)


def _is_not_named(cursor: Cursor, stored: StoredMatch) -> bool:
    """Whether it is the latest rematch, and the chain's row says otherwise."""
    table = stored.match.table
    if table.follows is None or table.next_match is not None:
        return False
    named = rematches.latest_match(cursor, stored.rights.chain_id)
    # If it has moved on since it was read, it may have opened a rematch.
    return named != stored.id and tables.version(cursor, stored.id) <= stored.version
