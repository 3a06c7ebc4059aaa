"""Delivers what the groups' outboxes hold, by the Standard Webhooks specification."""

import asyncio
from collections.abc import Sequence
from contextlib import aclosing
from datetime import UTC, datetime
from typing import Literal

import structlog
from msgspec import Raw, Struct, json
from standardwebhooks.webhooks import Webhook as Signer

from linkhall_domain.fields import Time
from linkhall_service.callbacks.sender import TIMEOUT_SECONDS, Call, Connections, Sender
from linkhall_service.runtime.node import Node
from linkhall_service.store.callbacks import outbox, webhooks
from linkhall_service.store.callbacks.outbox import Batch, Pending, Tried
from linkhall_service.store.database import Cursor
from linkhall_service.store.errors import UnreadableData
from linkhall_service.store.groups import pages
from linkhall_service.store.groups.shapes import GroupMatch

_POLL_SECONDS = 0.5
_REST_SECONDS = 0.2  # between a group's batches, in which its turns take each other's place
_MOST_DUE = 500
_STOP_SECONDS = 1

log = structlog.get_logger()


class Delivery(Struct, frozen=True):
    """What a group's webhook is sent."""

    #: `match.turn` means that a seat has come to be `to_move`, or is so again after its own move.
    type: Literal["match.started", "match.turn", "match.ended"]
    timestamp: Time  #: When that happened.
    data: GroupMatch  #: The match as it is now, which may be further on.


class _Turn(Struct, frozen=True):
    to_move: list[int]


class Deliverer:
    """Each group with something due gets a task of its own, on whichever node takes its lease."""

    def __init__(self, node: Node, sender: Sender) -> None:
        self._node = node
        self._sender = sender
        self._delivering: dict[str, asyncio.Task[None]] = {}  # by group
        self._stopping = False
        self._job = node.scheduler.every(_POLL_SECONDS, "webhooks", self._find_due)
        node.store.writer.on_outbox = self.wake

    def wake(self) -> None:
        self._job.run_soon()

    async def finish(self) -> None:
        """Ends the batches that are under way, so that another node can go on at once.

        A group whose receiver is slow keeps its lease, since its call could cross a later one.
        """
        self._stopping = True
        if self._delivering:
            await asyncio.wait(self._delivering.values(), timeout=_STOP_SECONDS)

    async def _find_due(self) -> None:
        node, self._job.seconds = self._node, _POLL_SECONDS
        await node.timeline.sync_once()
        waiting = await node.store.query(webhooks.soonest, _MOST_DUE)
        if not waiting:
            self._job.seconds = node.idle_seconds
        for group_id, due_at in waiting:
            if due_at <= node.timeline.now() and group_id not in self._delivering:
                task = node.scheduler.spawn("webhook", self._deliver(group_id))
                self._delivering[group_id] = task

    async def _deliver(self, group_id: str) -> None:
        node, lease = self._node, self._node.random_bytes(8).hex()
        batch: Batch | None = None
        tried: Sequence[Tried] = ()
        try:
            async with aclosing(await self._sender.connections()) as connections:
                while True:
                    now = node.timeline.now()  # which leases go by, so a jump ahead ends them
                    # A call that begins later could outlast the lease, and cross another node's.
                    last_start = now + outbox.LEASE_MS - TIMEOUT_SECONDS * 1000
                    batch = await node.store.transact(
                        outbox.settle_and_claim,
                        group_id,
                        lease,
                        now,
                        batch,
                        tried,
                        stopping=self._stopping,
                    )
                    if batch is None:
                        return
                    tried = await self._send(connections, group_id, batch, last_start)
                    await asyncio.sleep(_REST_SECONDS)
        finally:
            del self._delivering[group_id]

    async def _send(
        self, connections: Connections, group_id: str, batch: Batch, last_start: int
    ) -> list[Tried]:
        listed = await self._node.store.look_up(_listed, group_id, batch.pending)

        async def send_one(pending: Pending) -> Tried | None:
            if pending.match not in listed:
                return Tried(pending, error="The server cannot read this match's listing.")
            data = listed[pending.match]
            if data is None or (pending.kind == "turn" and _has_passed(data)):
                return Tried(pending, sent=False)
            may_call = await self._sender.may_call(batch.address)
            if not may_call or self._stopping or self._node.timeline.now() > last_start:
                return None
            call = _call_for(batch, pending, data, self._node.clock.now())
            reply = await self._sender.send(connections, call)
            return Tried(pending, error=reply.error, gone=reply.status == 410)

        tried = list(filter(None, await asyncio.gather(*map(send_one, batch.pending))))
        if error := next((each.error for each in tried if each.error), None):
            log.info("webhook_failed", group=group_id, cause=error)
        return tried


def signed_headers(secret: str, delivery_id: str, seconds: int, body: bytes) -> dict[str, str]:
    signature = Signer(secret).sign(delivery_id, datetime.fromtimestamp(seconds, UTC), body)
    return {
        "Content-Type": "application/json",
        "webhook-id": delivery_id,
        "webhook-timestamp": str(seconds),
        "webhook-signature": signature,
    }


def _call_for(batch: Batch, pending: Pending, data: Raw, now: int) -> Call:
    version, at = pending.cause.split()
    body = json.encode({"type": f"match.{pending.kind}", "timestamp": at, "data": data})
    # The specification allows no full stop in an id.
    delivery_id = f"{pending.match}_{pending.kind}_{version}"
    headers = signed_headers(batch.secret, delivery_id, now // 1000, body)
    return Call("webhook", batch.address, batch.url, headers, body)


def _listed(cursor: Cursor, group_id: str, pending: Sequence[Pending]) -> dict[str, Raw | None]:
    """Each match's listing. A purged match has None, and one that cannot be read is left out."""
    found = {}
    for each in pending:
        try:
            found[each.match] = pages.match(cursor, group_id, each.match)
        except UnreadableData as error:
            log.error("match_unreadable", match=each.match, cause=str(error))
    return found


def _has_passed(listed: Raw) -> bool:
    return not json.decode(listed, type=_Turn).to_move
