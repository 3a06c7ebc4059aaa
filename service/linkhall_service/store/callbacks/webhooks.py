"""Each group's webhook. Whoever changes one holds its group's row, as a move does."""

from msgspec import Struct

from linkhall_domain.fields import Time
from linkhall_service.store import group_table
from linkhall_service.store.database import Cursor


class Webhook(Struct, frozen=True):
    """Where a group's deliveries go, and how that is going."""

    url: str  #: The receiver's URL.
    #: False after a 410, or three days of failures. Set the webhook again to go on.
    active: bool
    last_delivered_at: Time | None  #: When the receiver last took a delivery.
    last_error: str | None  #: Why the latest try failed; null if it did not.


def put(
    cursor: Cursor, group_id: str, keys_version: int, url: str, secret: str, address: str
) -> bool:
    """Sets a webhook, unless the group's keys were replaced meanwhile. Returns whether it did.

    The deliveries that have failed are tried again at once.
    """
    group_table.hold(cursor, group_id)
    if group_table.keys_version(cursor, group_id) != keys_version:
        return False
    # A node that is delivering keeps its lease, or a match's deliveries could cross.
    cursor.execute(
        """INSERT INTO webhooks (group_id, url, secret, address, active, due_at)
        VALUES (?, ?, ?, ?, 1, 0) ON CONFLICT (group_id) DO UPDATE SET
        url = excluded.url, secret = excluded.secret, address = excluded.address, active = 1,
        last_error = NULL,
        due_at = CASE WHEN webhooks.lease IS NULL THEN 0 ELSE webhooks.due_at END""",
        [group_id, url, secret, address],
    )
    cursor.execute(
        """UPDATE webhook_outbox SET due_at = 0, failures = 0, failing_since = NULL
        WHERE group_id = ? AND failures > 0""",
        [group_id],
    )
    return True


def read(cursor: Cursor, group_id: str) -> Webhook | None:
    sql = "SELECT url, active, last_delivered_at, last_error FROM webhooks WHERE group_id = ?"
    cursor.execute(sql, [group_id])
    return next((Webhook(row[0], bool(row[1]), row[2], row[3]) for row in cursor.fetchall()), None)


def remove(cursor: Cursor, group_id: str) -> None:
    group_table.hold(cursor, group_id)
    for table in ("webhooks", "webhook_outbox"):
        cursor.execute(f"DELETE FROM {table} WHERE group_id = ?", [group_id])


def soonest(cursor: Cursor, limit: int) -> list[tuple[str, int]]:
    """The groups that have something to deliver, each with the time at which that is due."""
    sql = "SELECT group_id, due_at FROM webhooks WHERE due_at IS NOT NULL ORDER BY due_at LIMIT ?"
    cursor.execute(sql, [limit])
    return [(row[0], row[1]) for row in cursor.fetchall()]
