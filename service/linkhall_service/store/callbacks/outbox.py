"""What a webhook has yet to be told: one row for each match, written with the match's events.

A row has a column for each type of delivery. A new turn takes the place of one that is waiting, so
the outbox never grows with the number of moves.
"""

from collections.abc import Sequence

from msgspec import Struct

from linkhall_domain.times import write_time
from linkhall_service.store import group_table, tables
from linkhall_service.store.database import Cursor
from linkhall_service.store.rows import GroupChange

LEASE_MS = 15_000
BATCH = 16
GIVE_UP_MS = 3 * 24 * 3_600_000
_LONGEST_WAIT_MS = 3_600_000
_LEAST_FAILURES = 10  # so that three days in which no server ran do not end a webhook

_COLUMNS = ("started", "turn", "ended")  # in the order of delivery
_ADD = """INSERT INTO webhook_outbox (match_id, group_id, due_at, started, turn, ended) VALUES {}
    ON CONFLICT (match_id) DO UPDATE SET
    started = COALESCE(excluded.started, webhook_outbox.started),
    turn = COALESCE(excluded.turn, webhook_outbox.turn),
    ended = COALESCE(excluded.ended, webhook_outbox.ended)"""


class Pending(Struct, frozen=True):
    """A match's next delivery."""

    match: str
    kind: str  # one of the columns
    cause: str  # the version that caused it, a space, and its time
    failures: int
    failing_since: int | None


class Batch(Struct, frozen=True):
    """Deliveries of different matches, which may therefore go out side by side."""

    url: str
    secret: str
    address: str  # whose budget pays for the calls
    pending: list[Pending]


class Tried(Struct, frozen=True):
    pending: Pending
    sent: bool = True  # False if the turn had passed, or the match was purged
    error: str | None = None
    gone: bool = False  # whether the receiver wants no more


def record(cursor: Cursor, changes: Sequence[GroupChange], now: int) -> bool:
    """Call it in the events' transaction, with the groups held. Returns if it added anything."""
    group_ids = list({change.membership.group for change in changes})
    sql = f"SELECT group_id FROM webhooks WHERE group_id IN ({tables.marks(group_ids)})"
    cursor.execute(sql, group_ids)
    listening = {row[0] for row in cursor.fetchall()}
    rows = [
        (change.match.id, change.membership.group, now, *causes)
        for change in changes
        if change.membership.group in listening and any(causes := _causes(change))
    ]
    tables.for_many(cursor, _ADD, rows)
    sql = "UPDATE webhooks SET due_at = 0 WHERE active = 1 AND lease IS NULL AND group_id IN ({})"
    tables.for_many(cursor, sql, list({(row[1],) for row in rows}))
    return bool(rows)


def settle_and_claim(
    cursor: Cursor,
    group_id: str,
    lease: str,
    now: int,
    last: Batch | None,
    tried: Sequence[Tried],
    *,
    stopping: bool = False,
) -> Batch | None:
    """Notes how the last batch went, and takes the next under a lease that keeps other nodes off.

    With nothing due, or on a node that is `stopping`, it gives the lease up and returns None.
    """
    group_table.hold(cursor, group_id)
    sql = "SELECT url, secret, address, active, lease, due_at FROM webhooks WHERE group_id = ?"
    cursor.execute(sql, [group_id])
    if not (rows := cursor.fetchall()):
        return None
    [(url, secret, address, active, holder, held_until)] = rows
    if holder not in (None, lease) and held_until > now:
        return None
    if last is not None and last.secret != secret:  # the failures are those of an earlier receiver
        tried = [each for each in tried if each.error is None]
    active = _settle(cursor, group_id, tried, now) and active
    pending = _due(cursor, group_id, now) if active and not stopping else []
    sql = "UPDATE webhooks SET active = ?, lease = ?, due_at = ? WHERE group_id = ?"
    if pending:
        cursor.execute(sql, [1, lease, now + LEASE_MS, group_id])
        return Batch(url, secret, address, pending)
    cursor.execute("SELECT MIN(due_at) FROM webhook_outbox WHERE group_id = ?", [group_id])
    [(next_at,)] = cursor.fetchall()
    cursor.execute(sql, [int(active), None, next_at if active else None, group_id])
    return None


def erase(cursor: Cursor, match_ids: Sequence[str]) -> None:
    rows = [(match_id,) for match_id in match_ids]
    tables.for_many(cursor, "DELETE FROM webhook_outbox WHERE match_id IN ({})", rows)


def _causes(change: GroupChange) -> tuple[str | None, ...]:
    before, match = change.before, change.match
    started = match.state is not None and (before is None or before.state is None)
    happened = started, _is_turn(change), change.ends_match
    cause = f"{match.version} {write_time(match.at)}"
    return tuple(cause if each else None for each in happened)


def _is_turn(change: GroupChange) -> bool:
    """Whether a seat has come to be `to_move`, or is so again after its own move."""
    before, match = change.before, change.match
    seats = set(match.to_move)
    if before is None or not seats.issubset(before.to_move):
        return bool(seats)
    # Only a move makes the wait for the same seats begin anew. Chat does not.
    return match.waiting is not before.waiting and any(
        entry.record.by != "host" and match.table.seat_of(entry.record.actor) in seats
        for entry in change.entries
        if type(entry.record.data) in match.game.events
    )


def _due(cursor: Cursor, group_id: str, now: int) -> list[Pending]:
    cursor.execute(
        """SELECT match_id, failures, failing_since, started, turn, ended FROM webhook_outbox
        WHERE group_id = ? AND due_at <= ? ORDER BY due_at LIMIT ?""",
        [group_id, now, BATCH],
    )
    return [
        Pending(row[0], *next(e for e in zip(_COLUMNS, row[3:], strict=True) if e[1]), *row[1:3])
        for row in cursor.fetchall()
    ]


def _settle(cursor: Cursor, group_id: str, tried: Sequence[Tried], now: int) -> bool:
    """Returns whether the webhook may go on."""
    failed = [each for each in tried if each.error is not None]
    for each in tried:
        (_mark_done if each.error is None else _postpone)(cursor, each.pending, now)
    if any(each.sent and each.error is None for each in tried):
        sql = "UPDATE webhooks SET last_delivered_at = ?, last_error = NULL WHERE group_id = ?"
        cursor.execute(sql, [write_time(now), group_id])
    if failed:
        sql = "UPDATE webhooks SET last_error = ? WHERE group_id = ?"
        cursor.execute(sql, [failed[0].error, group_id])
    return not any(each.gone or _has_failed_too_long(each.pending, now) for each in failed)


def _mark_done(cursor: Cursor, done: Pending, now: int) -> None:
    cursor.execute(
        f"""UPDATE webhook_outbox SET {done.kind} = NULLIF({done.kind}, ?), due_at = ?,
        failures = 0, failing_since = NULL WHERE match_id = ?""",
        [done.cause, now, done.match],
    )
    sql = "DELETE FROM webhook_outbox WHERE match_id = ? AND COALESCE(started, turn, ended) IS NULL"
    cursor.execute(sql, [done.match])


def _postpone(cursor: Cursor, failed: Pending, now: int) -> None:
    wait = min(1_000 << failed.failures, _LONGEST_WAIT_MS)
    cursor.execute(
        "UPDATE webhook_outbox SET due_at = ?, failures = ?, failing_since = ? WHERE match_id = ?",
        [now + wait, failed.failures + 1, failed.failing_since or now, failed.match],
    )


def _has_failed_too_long(failed: Pending, now: int) -> bool:
    return failed.failures >= _LEAST_FAILURES and now - (failed.failing_since or now) >= GIVE_UP_MS
