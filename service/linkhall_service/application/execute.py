"""The way of every request that changes a match: a command, a join, or replaced tokens."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.engine.dispatch import dispatch
from linkhall_domain.engine.records import Entry
from linkhall_domain.engine.umpire import Order, Transition
from linkhall_domain.engine.views import You
from linkhall_domain.refusals import Refusal
from linkhall_service.application.access import Credential, note_presence
from linkhall_service.application.idempotency import Attempt
from linkhall_service.application.services import Services
from linkhall_service.runtime.changes import Change
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.locked_match import LockedMatch
from linkhall_service.store.aggregate import CommandKey, Private, StoredMatch
from linkhall_service.store.errors import Stale


class Sender(Struct, frozen=True):
    you: You
    order: Order
    attempt: Attempt | None  # None without an idempotency key


class Request(ABC):
    """What a caller asks of a match. It may be judged more than once, so it changes nothing."""

    credential: Credential | None

    @abstractmethod
    def authorise(self, stored: StoredMatch) -> Sender:
        """Who sends it, and what they order. Raises a Refusal if they may not."""

    async def change(
        self, stored: StoredMatch, transition: Transition, key: CommandKey | None
    ) -> Change:
        """What to store. A request may add to the events, as a join adds its tokens' hashes."""
        private = None if key is None else Private(key=key)
        return Change(stored.match, transition.match, transition.entries, private)


class Outcome(Struct, frozen=True):
    """A request's events are those after the version `after`, up to `last`."""

    you: You
    after: int
    last: int
    entries: Sequence[Entry] = ()  # unless it is replayed
    replayed: bool = False
    refused: bool = False  # whether it repeats a request whose refusal was recorded


async def execute(services: Services, live: LiveMatch, request: Request) -> Outcome:
    """When this returns, the request's events are on disk and the subscribers have been told."""
    async with services.node.matches.locked(live) as match:
        while True:  # again whenever another node may have been first
            try:
                outcome = await _judge(services, match, request)
                if await match.was_current():
                    return outcome
            except Stale:
                continue
            except Refusal:
                if await match.was_current():
                    raise


async def _judge(services: Services, match: LockedMatch, request: Request) -> Outcome:
    now = await match.bring_up_to_date()
    stored = match.stored
    note_presence(services.node, stored, request.credential)
    sender = request.authorise(stored)
    if sender.attempt and (earlier := sender.attempt.earlier_in(stored)):
        return Outcome(sender.you, earlier.first - 1, earlier.last, (), True, earlier.refused)
    order = replace(sender.order, waited_ms=waited) if (waited := match.waited_ms) else sender.order
    transition = dispatch(stored.match, order, now)
    if not transition.entries:
        return Outcome(sender.you, stored.version, stored.version)
    key = sender.attempt.command_key(transition) if sender.attempt else None
    change = await match.save(await request.change(stored, transition, key))
    if transition.refusal is not None:
        raise transition.refusal
    return Outcome(sender.you, stored.version, change.match.version, change.entries)
