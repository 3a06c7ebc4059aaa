"""A match whose lock is held: the one way in which it changes."""

from contextlib import suppress
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.engine.dispatch import dispatch
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.table.commands import CreditOutage
from linkhall_domain.engine.table_rules.clock import game_deadline
from linkhall_domain.engine.umpire import Order, Transition
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.runtime import loaders
from linkhall_service.runtime.changes import Change, with_lag, write_of
from linkhall_service.runtime.groups import LiveGroups
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.timing.due import is_overdue, with_all_due, with_next_part
from linkhall_service.runtime.timing.outages import Outages
from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.runtime.timing.timers import Timers
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.errors import Stale
from linkhall_service.store.rows import Write
from linkhall_service.store.store import Store


class NodeParts(Struct, frozen=True):
    """What all the matches of a node share."""

    store: Store
    timeline: Timeline
    outages: Outages
    timers: Timers
    groups: LiveGroups


class LockedMatch:
    """`async with` waits for the lock. That is fair, so requests are judged as they arrived."""

    __slots__ = (
        "_arrived",
        "_has_saved",
        "_lag",
        "_live",
        "_looks_before",
        "_node",
        "_timeouts_before",
        "_waited",
    )

    def __init__(self, node: NodeParts, live: LiveMatch) -> None:
        self._node = node
        self._live = live
        self._looks_before = live.looks_begun
        self._timeouts_before = node.store.threads.timeouts
        self._arrived = node.timeline.steady()
        self._waited = 0.0  # seconds
        self._has_saved = False
        self._lag = 0  # the match's, when its time was last read

    async def __aenter__(self) -> Self:
        await self._live.lock.acquire()
        self._waited = self._node.timeline.steady() - self._arrived
        try:
            self._node.store.threads.raise_if_timed_out(self._timeouts_before)
        except BaseException:
            self._live.lock.release()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._live.lock.release()

    @property
    def stored(self) -> StoredMatch:
        return self._live.stored

    @property
    def waited_ms(self) -> int:
        """How long it waited behind others. A manual clock stands still meanwhile."""
        if self._waited < 0.001 or self.stored.match.table.manual_now is not None:
            return 0
        return int(1000 * self._waited)

    async def bring_up_to_date(self) -> int:
        """Loads what is missing and fires what is due. Returns a time at which nothing is due."""
        live, node = self._live, self._node
        while True:
            if live.is_behind or live.loaded is None:
                await self.catch_up()
            now, self._lag = node.timeline.of_match(live.stored)
            if not live.may_be_due(now, self._lag, node.outages):
                live.waited_for_loader = 0
                return now
            with suppress(Stale):
                now, fired = await self._save_what_is_due()
                if not fired:
                    return now

    async def save(self, change: Change, *, is_due: bool = False) -> Change:
        """Stores a change, and only then shows it. Returns it with what a manual clock has added.

        If another node was first, it catches up and raises Stale. A change that `is_due` by a timer
        is stored whatever the budget.
        """
        live, node, before = self._live, self._node, self._live.stored
        if is_overdue(change.match):  # no timer comes for what a manual clock has made due
            due = await with_next_part(node.store, Transition(change.match, change.entries))
            change = replace(change, match=due.match, entries=due.entries)
        if self._lag or before.lag:
            change = with_lag(change, self._lag, before=before.lag)
        for loader in loaders.missing_after(change):
            await loaders.run(loader)
        write = write_of(change, membership=before.membership, rights=before.rights)
        saved = node.store.writer.save(write, overdraw=is_due)
        try:
            await saved
        except Stale:
            self._waited = node.timeline.steady() - self._arrived
            await self._catch_up_with_winner(change)
            raise
        except BaseException:
            live.mark_behind()  # it may have been stored all the same
            raise
        finally:
            node.groups.publish(before.membership)
        self._has_saved = True
        stored = before.after(change.match, change.entries, change.private)
        live.publish(stored, change.entries, write.rows[0])
        node.timers.set(live.id, live.due_at)
        return change

    async def was_current(self) -> bool:
        """Whether an answer made from the match in memory may be given. If not, it catches up.

        Among several nodes that needs proof: a save, or a look at the store since the request came.
        """
        proven = self._has_saved or self._live.last_look > self._looks_before
        if proven or not self._node.store.shared:
            return True
        await self.catch_up()
        return False

    async def catch_up(self) -> None:
        """Takes in what the store has, and writes nothing."""
        live, node = self._live, self._node
        live.mark_behind()  # until this is done, so that every answer waits for it
        await node.timeline.sync_once()
        look = live.looks_begun = live.looks_begun + 1
        if live.loaded is None:
            stored, events = await node.store.load(live.id), None
        else:
            stored, events = await node.store.catch_up(live.loaded)
        if stored is not None and stored is not live.loaded:
            await self._wait_for_loader(stored.match)
        if stored is not live.loaded:
            if stored and stored.version == live.version:  # only its rights have changed
                live.subscribers.wake_all()
            live.publish(stored, [event.entry for event in events or ()])
        if stored and not stored.match.table.over and stored.match.table.manual_now is None:
            node.timeline.reach(stored.match.at + stored.lag)
        live.last_look = look

    def write_for(self, change: Change) -> Write:
        """For another match's `save` to store with its own. Call `take_in` afterwards."""
        before = self._live.stored
        change = with_lag(change, self._lag, before=before.lag)
        return write_of(change, membership=before.membership, rights=before.rights)

    async def take_in(self) -> None:
        """Shows what another match's `save` may have stored here."""
        await self.catch_up()
        self._node.timers.set(self._live.id, self._live.due_at)

    async def _catch_up_with_winner(self, lost: Change) -> None:
        before = self._live.stored
        await self.catch_up()
        # With no news, another try would end the same way, for ever.
        if self._live.stored is before and lost.in_latest is None:
            detail = say("The rematch cannot be opened, since its id is taken.")
            raise Refusal("illegal_move", detail, reason="rematch_id_taken")

    async def _wait_for_loader(self, match: Match) -> None:
        if loader := loaders.missing(match):
            began = self._node.timeline.now()
            await loaders.run(loader)
            self._live.waited_for_loader += self._node.timeline.now() - began

    async def _save_what_is_due(self) -> tuple[int, bool]:
        """Credits outages and fires deadlines. Returns the match's time, and if there were any."""
        node, stored = self._node, self._live.stored
        await node.outages.learn()
        now, self._lag = node.timeline.of_match(stored)
        before, due = stored.match, Transition(stored.match, ())
        if before.table.manual_now is None:
            if owed := self._owed(now):
                due = dispatch(before, Order(CreditOutage(owed)), now)
            due = await with_all_due(due, now)
        if not due.entries and not is_overdue(before):
            return now, False
        await self.save(Change(before, due.match, due.entries), is_due=True)
        return now, True

    def _owed(self, now: int) -> int:
        """The outages to credit, and any wait for a loader in which a deadline has beaten a bot."""
        live, stored = self._live, self._live.stored
        waited, live.waited_for_loader = live.waited_for_loader, 0
        owed = self._node.outages.owed_to(stored, now, self._lag)
        deadline = game_deadline(stored.match) if waited else None
        if deadline is None or deadline + owed > now:
            return owed
        return min(owed + waited, now - stored.match.at)
