"""One budget for each address: what it may create, store, hold in memory and have queued.

The edge makes a request's budget the current one. The writer, the cache and the queues charge
whichever is current, so a new route is covered without knowing of it.
"""

import asyncio
import ipaddress
import time
from collections.abc import Callable
from contextlib import nullcontext
from contextvars import ContextVar
from enum import Enum
from math import ceil, inf
from typing import Protocol
from weakref import WeakValueDictionary

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.budget.buckets import Bucket

_KIB, _MIB = 1024, 1024 * 1024

STORED_A_SECOND = 128 * _KIB
STORED_BURST = 64 * _MIB
MOST_HELD = 64 * _MIB
MOST_QUEUED = 1_000
BEGUN_AT_ONCE = 8
OPENED_AT_ONCE = 4
_OVERDRAFT = 1.25
_TIDY_SECONDS = 60


class Counted(Enum):
    """What an address may ask for so many times a second, with a burst of so many."""

    CREATIONS = 10, 200, say("new matches or uploads")
    GROUP_MATCHES = 100, 2_000, say("new matches")
    GROUPS = 1, 20, say("new groups or keys")
    RECEIPTS = 20, 200, say("receipts")
    CALLS = 100, 200, say("calls")  # by the server, to its webhooks and subscriptions


class OverBudget(Refusal):
    pass


class Evictable(Protocol):
    def evict(self) -> None:
        """Gives back the memory that it holds, and leaves the budget's `evictable`."""


class Budget:
    """Every figure is multiplied by `scale`. Whatever it cannot cover raises OverBudget."""

    def __init__(self, scale: float, steady: Callable[[], float], address: str = "") -> None:
        self.address = address
        self.held = 0  # bytes
        self.queued = 0  # jobs
        self.evictable: dict[Evictable, None] = {}  # what nobody is using, oldest first
        # Held while a match is opened. Joins and a start follow each, so this paces them too.
        self.opening = (
            asyncio.Semaphore(ceil(OPENED_AT_ONCE * scale)) if scale < inf else nullcontext()
        )
        self._scale = scale
        self._beginning = asyncio.Semaphore(ceil(BEGUN_AT_ONCE * scale)) if scale < inf else None
        self._waiting = asyncio.Lock()
        self._most_held = MOST_HELD * scale
        self._stored = Bucket(STORED_A_SECOND * scale, STORED_BURST / STORED_A_SECOND, steady)
        self._counted = {
            kind: Bucket(kind.value[0] * scale, kind.value[1] / kind.value[0], steady)
            for kind in Counted
        }

    @property
    def is_unspent(self) -> bool:
        return all(bucket.is_full for bucket in (self._stored, *self._counted.values()))

    async def begin_request(self) -> None:
        """Only a few begin in one pass of the event loop, so that a burst holds up nobody else."""
        if (beginning := self._beginning) is not None:
            await beginning.acquire()
            asyncio.get_running_loop().call_soon(beginning.release)

    def count(self, kind: Counted) -> None:
        if not self._counted[kind].take():
            per_second, _, what = kind.value
            raise too_often(max(1, round(per_second * self._scale)), what)

    async def wait_for(self, kind: Counted) -> None:
        """Counts one more as soon as the rate allows. It is for work that no request waits for."""
        async with self._waiting:
            while not self._counted[kind].take():  # noqa: ASYNC110, as only time fills a bucket
                await asyncio.sleep(1 / (kind.value[0] * self._scale))

    def store(self, size: int, *, overdraw: bool = False) -> None:
        """Charges bytes on disk. A timer may `overdraw`, which leaves less for later requests."""
        if not self._stored.take(size, overdraw=overdraw):
            detail = say("Your address has stored too much on this server lately. Try again later.")
            raise OverBudget("rate_limited", detail, reason="stored_too_much")

    def hold(self, size: int, *, overdraw: bool = False) -> None:
        """Charges memory that is yet to be taken. Give it back by subtracting it from `held`.

        With `overdraw`, for a connection, there is room to tell its request why it is refused.
        """
        self.held += size
        fits = self.held <= self._most_held or self.make_room()
        if not fits and not (overdraw and self.held <= _OVERDRAFT * self._most_held):
            self.held -= size
            raise holds_too_much()

    def make_room(self) -> bool:
        """Evicts until what is held fits the budget. Returns whether it does."""
        while self.held > self._most_held and self.evictable:
            next(iter(self.evictable)).evict()
        return self.held <= self._most_held

    def enqueue(self) -> None:
        """Charges a job. Give it back by subtracting it from `queued`."""
        if self.queued >= MOST_QUEUED * self._scale:
            detail = say("Too many of your address's requests are waiting. Try again in a moment.")
            raise OverBudget("unavailable", detail, reason="too_much_queued")
        self.queued += 1


def too_often(most: int, what: str) -> OverBudget:
    detail = say("More than {most} {what} a second. Try again in a moment.", most=most, what=what)
    return OverBudget("rate_limited", detail, reason="rate_limited")


def holds_too_much() -> OverBudget:
    detail = say("Your address has too much open on this server. Close some of it, and try again.")
    return OverBudget("unavailable", detail, reason="holds_too_much")


UNLIMITED = Budget(inf, time.monotonic)  # the node's own
# A timer or a task keeps the budget of the request that started it.
BUDGET: ContextVar[Budget] = ContextVar("budget", default=UNLIMITED)


class Budgets:
    """A budget lasts while anything refers to it, and until what was spent has come back."""

    def __init__(self, scale: float, steady: Callable[[], float]) -> None:
        self._scale = scale
        self._steady = steady
        self._by_address: WeakValueDictionary[str, Budget] = WeakValueDictionary()
        self._kept: dict[str, Budget] = {}
        self._tidy_at = 0.0

    def of(self, host: str) -> Budget:
        if (budget := self._kept.get(host)) is None:
            self._tidy()
            address = address_of(host)
            budget = self._by_address.get(address) or Budget(self._scale, self._steady, address)
            self._by_address[address] = self._kept[address] = budget
        return budget

    def _tidy(self) -> None:
        if (now := self._steady()) > self._tidy_at:
            self._kept = {key: each for key, each in self._kept.items() if not each.is_unspent}
            self._tidy_at = now + _TIDY_SECONDS


def address_of(host: str) -> str:
    """An IPv4 address, or the /64 of an IPv6 address: one home or server has all of that."""
    try:
        ip = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(ip.ipv4_mapped) if ip.ipv4_mapped else f"{int(ip) >> 64:x}/64"
