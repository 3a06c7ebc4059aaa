"""The browsers that want Web Push, each under the hash of its seat's token.

A row with a `due_at` is to be looked at then. One without waits for its match to change.
"""

from collections.abc import Sequence

from msgspec import Struct, json

from linkhall_service.store import tables
from linkhall_service.store.database import Cursor

MOST_A_SEAT = 5

_COLUMNS = "token, endpoint, browser, added_at, match_id, player, due_at"
_THAT_ONE = "token = ? AND endpoint = ?"


class Browser(Struct, frozen=True):
    """What it takes to write to a browser."""

    public_key: bytes
    auth_secret: bytes
    lang: str
    contact: str  # the URL by which a push service can find this server's operator
    address: str  # whose budget pays for the calls


class Subscription(Struct, frozen=True):
    token: str
    endpoint: str
    browser: Browser
    added_at: int  # on the nodes' timeline, as is `due_at`
    match_id: str  # it moves on to each rematch
    player: str
    due_at: int | None
    told: str = ""  # the turn or the end that the last message was about
    unseen: bool = False  # whether the player has yet to come back since that message
    failures: int = 0


def push_key(cursor: Cursor) -> bytes:
    cursor.execute("SELECT seed FROM push_key")
    return bytes.fromhex(cursor.fetchall()[0][0])


def put(cursor: Cursor, new: Subscription) -> bool:
    """Stores a subscription, and drops its seat's surplus. Returns False for a purged match."""
    cursor.execute(
        "UPDATE matches SET version = version WHERE id = ? AND version > 0", [new.match_id]
    )
    if not cursor.rowcount:
        return False
    browser = json.encode(new.browser).decode()
    place = new.added_at, new.match_id, new.player, new.due_at
    cursor.execute(
        f"""INSERT INTO push_subscriptions ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (token, endpoint) DO UPDATE SET browser = excluded.browser,
        added_at = excluded.added_at, match_id = excluded.match_id, player = excluded.player,
        due_at = excluded.due_at, unseen = 0, failures = 0""",
        [new.token, new.endpoint, browser, *place],
    )
    cursor.execute(
        """DELETE FROM push_subscriptions WHERE token = ? AND endpoint != ? AND endpoint NOT IN (
            SELECT endpoint FROM push_subscriptions WHERE token = ? AND endpoint != ?
            ORDER BY added_at DESC LIMIT ?
        )""",
        [new.token, new.endpoint, new.token, new.endpoint, MOST_A_SEAT - 1],
    )
    return True


def remove(cursor: Cursor, token: str, endpoint: str) -> None:
    cursor.execute(f"DELETE FROM push_subscriptions WHERE {_THAT_ONE}", [token, endpoint])


def mark_due(cursor: Cursor, match_ids: Sequence[str], now: int) -> None:
    """Call it in the transaction that changes those matches."""
    for start in range(0, len(match_ids), 500):
        some = match_ids[start : start + 500]
        among = f"due_at IS NULL AND match_id IN ({tables.marks(some)})"
        cursor.execute(f"UPDATE push_subscriptions SET due_at = ? WHERE {among}", [now, *some])


def due(cursor: Cursor, now: int, limit: int) -> list[Subscription] | None:
    """The subscriptions that are due, or None if nobody subscribes at all."""
    cursor.execute("SELECT 1 FROM push_subscriptions LIMIT 1")
    if not cursor.fetchall():
        return None
    return _select(cursor, "due_at <= ? ORDER BY due_at LIMIT ?", [now, limit])


def unseen_by(cursor: Cursor, players: Sequence[tuple[str, str]]) -> list[Subscription]:
    """The subscriptions whose last message is unseen, for each pair of a match and a player."""
    among = "unseen = 1 AND match_id = ? AND player = ?"
    return [each for player in players for each in _select(cursor, among, player)]


def mark_seen(cursor: Cursor, seen: Subscription, now: int) -> None:
    sql = "UPDATE push_subscriptions SET unseen = 0, due_at = COALESCE(due_at, ?) WHERE "
    cursor.execute(sql + _THAT_ONE, [now, seen.token, seen.endpoint])


def update(cursor: Cursor, old: Subscription, new: Subscription, version: int) -> bool:
    """Returns False if another node was first. `version` is the match's, as it was judged."""
    due_at = new.due_at
    # Holding the match's row keeps a move from slipping between this check and the commit.
    sql = "UPDATE matches SET version = version WHERE id = ? AND version = ?"
    cursor.execute(sql, [old.match_id, version])
    if not cursor.rowcount and due_at is None:
        due_at = 0
    changed = new.match_id, new.player, due_at, new.told, int(new.unseen), new.failures
    cursor.execute(
        f"""UPDATE push_subscriptions SET match_id = ?, player = ?, due_at = ?, told = ?,
        unseen = ?, failures = ? WHERE {_THAT_ONE} AND due_at = ?""",
        [*changed, old.token, old.endpoint, old.due_at],
    )
    return cursor.rowcount == 1


def _select(cursor: Cursor, where: str, values: Sequence[object]) -> list[Subscription]:
    sql = f"SELECT {_COLUMNS}, told, unseen, failures FROM push_subscriptions WHERE {where}"
    cursor.execute(sql, values)
    return [
        Subscription(token, endpoint, json.decode(browser, type=Browser), *rest)
        for token, endpoint, browser, *rest in cursor.fetchall()
    ]
