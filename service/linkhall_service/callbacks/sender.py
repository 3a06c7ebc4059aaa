"""The one way out of the server, which webhooks and Web Push share."""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Literal, Protocol

from msgspec import Struct

from linkhall_service.budget.budget import Budgets, Counted
from linkhall_service.callbacks.destinations import Destinations

TIMEOUT_SECONDS = 10
_BUDGET_WAIT_SECONDS = 3  # with the timeout, less than a lease lasts

Kind = Literal["webhook", "push"]


class Call(Struct, frozen=True):
    """A POST. Its URL is a secret of its receiver's, and so never goes into a log or an error."""

    kind: Kind
    address: str  # of whoever asked for it
    url: str
    headers: Mapping[str, str]
    body: bytes


class Reply(Struct, frozen=True):
    status: int | None  # None if no reply came
    error: str | None  # None if the receiver took it


class NoReply(Exception):
    """Its message says why, and names no host."""


class Connections(Protocol):
    async def post(self, call: Call) -> int:
        """Returns the status, or raises NoReply."""

    async def aclose(self) -> None: ...


class Sender:
    def __init__(
        self,
        destinations: Destinations,
        budgets: Budgets,
        connect: Callable[[], Connections] | None = None,
    ) -> None:
        self.destinations = destinations
        self.counts: Counter[tuple[Kind, bool]] = Counter()  # by kind, and whether they were taken
        self._budgets = budgets
        self._connect = connect

    async def connections(self) -> Connections:
        """A pool for the caller alone, so that no receiver waits behind another. Close it."""
        if self._connect is None:
            # A server that calls nobody never loads an HTTP client and its certificates.
            module = await asyncio.to_thread(import_module, "linkhall_service.callbacks.https")
            self._connect = lambda: module.Pool(self.destinations)
        return self._connect()

    async def may_call(self, address: str) -> bool:
        """Waits a little for that address's budget to cover one more call."""
        try:
            async with asyncio.timeout(_BUDGET_WAIT_SECONDS):
                await self._budgets.of(address).wait_for(Counted.CALLS)
        except TimeoutError:
            return False
        return True

    async def send(self, connections: Connections, call: Call) -> Reply:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                status = await connections.post(call)
            reply = Reply(status, None if 200 <= status < 300 else f"It answered {status}.")
        except TimeoutError:
            reply = Reply(None, f"It did not answer within {TIMEOUT_SECONDS} s.")
        except NoReply as error:
            reply = Reply(None, str(error))
        self.counts[call.kind, reply.error is None] += 1
        return reply
