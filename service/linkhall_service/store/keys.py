"""The keys that sign receipts: the database's own, and the public half of each from a file."""

from linkhall_service.signing.signed_notes import SigningKey
from linkhall_service.store.database import Cursor


def own_key(cursor: Cursor, spare: SigningKey) -> SigningKey:
    """The first node to ask stores its `spare`, and every node gets that one."""
    sql = "INSERT INTO signing_key VALUES (1, ?, ?) ON CONFLICT DO NOTHING"
    cursor.execute(sql, [spare.name, spare.seed.hex()])
    [key] = stored(cursor)
    return key


def add_verifier(cursor: Cursor, verifier: str, now: int) -> None:
    sql = "INSERT INTO verifier_keys VALUES (?, ?) ON CONFLICT DO NOTHING"
    cursor.execute(sql, [verifier, now])


def verifiers(cursor: Cursor) -> list[str]:
    """Every key that a node has used: those from files, newest first, then the database's own."""
    cursor.execute("SELECT key FROM verifier_keys ORDER BY added_at DESC, key")
    from_files = [row[0] for row in cursor.fetchall()]
    return [*from_files, *(str(key.verifier) for key in stored(cursor))]


def stored(cursor: Cursor) -> list[SigningKey]:
    """The database's own key, if it has one."""
    cursor.execute("SELECT name, seed FROM signing_key")
    return [SigningKey(row[0], bytes.fromhex(row[1])) for row in cursor.fetchall()]
