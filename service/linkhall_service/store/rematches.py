"""The rows of the chains of rematches. No statement grows with the length of a chain."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import DecodeError, json
from msgspec.structs import replace

from linkhall_service.store import tables
from linkhall_service.store.database import NEW_RIGHTS, Cursor, Peers
from linkhall_service.store.errors import Stale, UnreadableData
from linkhall_service.store.rights import INVITE, Replaced, Replacement, Rights
from linkhall_service.store.rows import ChainWrite

_read_replacement = json.Decoder(Replacement).decode


class Versions(NamedTuple):
    """How far all that a match depends on has come."""

    match: int  # as `tables.version` gives it
    chain: int
    keys: int | None  # of its group, if any


def versions(cursor: Cursor, match_id: str, chain_id: str, group_id: str | None) -> Versions:
    cursor.execute(
        """SELECT (SELECT version FROM matches WHERE id = ?),
        (SELECT version FROM chains WHERE id = ?),
        (SELECT keys_version FROM groups WHERE id = ?)""",
        [match_id, chain_id, group_id],
    )
    [(match, chain, keys)] = cursor.fetchall()
    return Versions(match or 0, chain or 0, keys)


def latest_match(cursor: Cursor, chain_id: str) -> str | None:
    """The last rematch that was opened. It may have been purged."""
    cursor.execute("SELECT latest_match FROM chains WHERE id = ?", [chain_id])
    return next((row[0] for row in cursor.fetchall()), None)


def with_replacements(cursor: Cursor, rights: Rights, version: int) -> Rights:
    """Adds what the chain has for one match's holders. `version` was read before this."""
    names = [INVITE, *replace(rights, aliases={}).holders().values()]
    cursor.execute(
        f"""SELECT alias.name, own.name, own.version, own.tokens FROM chain_tokens AS alias
        JOIN chain_tokens AS own ON own.chain_id = alias.chain_id AND own.name = alias.holder
        WHERE alias.chain_id = ? AND alias.name IN ({tables.marks(names)})""",
        [rights.chain_id, *names],
    )
    rows = cursor.fetchall()
    try:
        replaced = {row[1]: Replaced(row[2], _read_replacement(row[3])) for row in rows}
    except DecodeError as error:
        raise UnreadableData(f"a chain's tokens are damaged: {error}") from error
    aliases = {row[0]: row[1] for row in rows if row[0] != row[1]}
    return replace(rights, version=version, replaced=rights.replaced | replaced, aliases=aliases)


def record(cursor: Cursor, writes: Sequence[ChainWrite], peers: Peers | None) -> None:
    """Call it in the events' transaction. Raises Stale for a write that missed a revocation."""
    # In id order, or two nodes' batches would deadlock. No write loses to one of its own batch.
    in_order = sorted(writes, key=lambda write: (write.chain_id, write.revocation is not None))
    if stale := [write.match_id for write in in_order if not _record(cursor, write)]:
        raise Stale(stale)
    if peers is not None:
        peers.announce(cursor, [NEW_RIGHTS + each.chain_id for each in writes if each.revocation])


def _record(cursor: Cursor, write: ChainWrite) -> bool:
    chain_id, revocation = write.chain_id, write.revocation
    if revocation is None:
        if write.rematch is not None:
            put_latest_match(cursor, chain_id, write.rematch)
        cursor.execute("SELECT version FROM chains WHERE id = ?", [chain_id])
        return all(row[0] == write.expected for row in cursor.fetchall())
    cursor.execute(
        """INSERT INTO chains VALUES (?, ?, NULL) ON CONFLICT (id)
        DO UPDATE SET version = excluded.version WHERE chains.version = ?""",
        [chain_id, revocation.version, write.expected],
    )
    if cursor.rowcount != 1:
        return False
    for holder, replacement in revocation.replacements.items():
        _put_tokens(cursor, chain_id, holder, Replaced(revocation.version, replacement))
    return True


def put_latest_match(cursor: Cursor, chain_id: str, match_id: str) -> None:
    cursor.execute(
        """INSERT INTO chains VALUES (?, 0, ?) ON CONFLICT (id)
        DO UPDATE SET latest_match = excluded.latest_match""",
        [chain_id, match_id],
    )


def lacking(cursor: Cursor, rights: Rights) -> dict[str, Replaced]:
    """Those of a match's own replacements that the chain's rows lack, or hold wrongly."""
    found = {}
    for holder, own in rights.replaced.items():
        cursor.execute(
            """SELECT 1 FROM chain_tokens WHERE chain_id = ? AND name = ? AND holder = name
            AND (version > ? OR version = ? AND tokens = ?)""",
            [rights.chain_id, holder, own.version, own.version, json.encode(own.by).decode()],
        )
        if not cursor.fetchall():
            found[holder] = own
    return found


def is_behind(cursor: Cursor, chain_id: str) -> bool:
    """Whether the chain's own row hides some of its tokens' rows from the nodes."""
    cursor.execute(
        """SELECT 1 FROM chain_tokens WHERE chain_id = ?
        AND version > COALESCE((SELECT version FROM chains WHERE id = ?), 0) LIMIT 1""",
        [chain_id, chain_id],
    )
    return bool(cursor.fetchall())


def restore(cursor: Cursor, rights: Rights) -> None:
    """Writes what is `lacking`, and moves the chain on, so that running nodes read it again."""
    cursor.execute(
        """INSERT INTO chains VALUES (?, 0, NULL) ON CONFLICT (id)
        DO UPDATE SET version = chains.version""",
        [rights.chain_id],
    )
    for holder, replaced in lacking(cursor, rights).items():
        _put_tokens(cursor, rights.chain_id, holder, replaced)
    cursor.execute(
        """UPDATE chains SET version = 1 + (SELECT MAX(version) FROM (
            SELECT version FROM chain_tokens WHERE chain_id = ?
            UNION ALL SELECT version FROM chains WHERE id = ?
        ) AS known) WHERE id = ?""",
        [rights.chain_id] * 3,
    )


def _put_tokens(cursor: Cursor, chain_id: str, holder: str, replaced: Replaced) -> None:
    cursor.execute(
        """INSERT INTO chain_tokens VALUES (?, ?, ?, ?, ?) ON CONFLICT (chain_id, name) DO UPDATE
        SET holder = excluded.holder, version = excluded.version, tokens = excluded.tokens""",
        [chain_id, holder, holder, replaced.version, json.encode(replaced.by).decode()],
    )
