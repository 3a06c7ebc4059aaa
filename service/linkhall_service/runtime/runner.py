"""One match's runner: the one way in which a match changes."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from linkhall_domain.engine.dispatch import dispatch, fire_due
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Entry, Record
from linkhall_domain.engine.table.commands import CreditOutage
from linkhall_domain.engine.table_rules.clock import game_deadline
from linkhall_domain.engine.umpire import Order, Transition
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.runtime import loaders
from linkhall_service.runtime.changes import Change, with_lag, write_of
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.timing.manual_clock import with_next_part
from linkhall_service.runtime.timing.outages import Outages
from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.runtime.timing.timers import Timers
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.errors import Silent, Stale, Unavailable, UnreadableData
from linkhall_service.store.interface import Store

T = TypeVar("T")


class Runner:
    def __init__(
        self,
        match_id: str,
        store: Store,
        timeline: Timeline,
        outages: Outages,
        timers: Timers,
        on_doubt: Callable[[str], None],
    ) -> None:
        """`on_doubt` is called after a write that may or may not have been stored."""
        self.id = match_id
        self.live = LiveMatch(timeline)
        self.behind = True  # whether the store may know more
        self._store = store
        self._timeline = timeline
        self._lag = 0  # the match's, when its time was last read within a turn
        self._waited = 0  # milliseconds, for a loader since the last turn
        self._outages = outages
        self._timers = timers
        self._on_doubt = on_doubt
        self._lock = asyncio.Lock()  # fair, so commands are taken in order of arrival
        self._checks = 0  # how often the store has been asked for news
        self._checked = 0  # the last of those that was answered

    def begin_with(self, stored: StoredMatch) -> None:
        """A match that this node has just stored needs no load."""
        if (
            self.live.loaded is None
            and not self._lock.locked()
            and not loaders.missing(stored.match)
        ):
            self.live.advance(stored, None)
            self.behind = False

    async def refresh(self) -> None:
        """For a reader: `fire_due`, but if only writes fail, what is overdue has to wait."""
        try:
            await self.fire_due()
        except (Silent, UnreadableData):
            raise  # a second try would fail too, or take too long
        except Unavailable:
            await self.follow()

    async def fire_due(self) -> None:
        """Afterwards the match knows every acknowledged command, and nothing in it is overdue."""
        if (
            self._store.shared
            or self.behind
            or self._may_be_due(*self._timeline.of_match(self.live.stored))
        ):
            await self.take_turn(_do_nothing)

    async def take_turn(self, act: Callable[[int], Awaitable[T]]) -> T:
        """Queue up, then call `act` with the match's time. It may commit, and may be run again."""
        store, live = self._store, self.live
        checks, timeouts = self._checks, store.timeouts
        async with self._lock:
            store.give_up_after(timeouts)
            # A commit proves that the cache was current. Any other answer must ask the store,
            # unless someone has asked it since this request came.
            unproven = store.shared and self._checked <= checks
            while True:
                try:
                    if self.behind:
                        await self._catch_up()
                        unproven = False
                    now, self._lag = self._timeline.of_match(live.stored)
                    if self._may_be_due(now, self._lag):
                        now = await self._commit_what_is_due()
                    version, self._waited = live.version, 0
                    answer = await act(now)
                    if not unproven or live.version != version:
                        return answer
                except Stale:
                    await self._lose_race()
                    unproven = False
                    continue
                except Refusal:
                    if not unproven:
                        raise
                self.behind = True

    async def commit(self, change: Change, *others: Change) -> None:
        """Store a change, and only then show it. Call it within a turn."""
        live, before = self.live, self.live.stored
        if self._lag or before.lag:
            change = with_lag(change, self._lag, before=before.lag)
        for each in (change, *others):
            same_table = each.before is not None and each.before.table is each.match.table
            if not same_table and (loader := loaders.missing(each.match)):
                await loaders.run(loader)
        write = write_of(change, *others, membership=before.membership)
        try:
            await self._store.commit(write)
        except BaseException as error:
            self.behind = True
            if isinstance(error, Unavailable):  # it may be stored, and nobody may ask again
                self._on_doubt(self.id)
            raise
        stored = before.after(change.match, change.entries, change.private)
        live.advance(stored, change.entries, write.rows[0])
        self._timers.set(self.id, live.due_at)

    async def follow(self) -> None:
        """Take in what the store has, and write nothing."""
        checks, timeouts = self._checks, self._store.timeouts
        async with self._lock:
            self._store.give_up_after(timeouts)
            if self._checked <= checks:
                await self._catch_up()

    async def records(self, after: int, until: int) -> list[Record]:
        records = self.live.recent(after, until)
        if records is None:
            history = await self._store.history(self.live.stored, after, until)
            records = [stored.entry.record for stored in history]
        return records

    async def _lose_race(self) -> None:
        version = self.live.stored.version
        await self._catch_up()
        if self.live.stored.version == version:  # another try would give the same, for ever
            raise Refusal(
                "illegal_move",
                say("The rematch cannot be opened, since its id is taken."),
                reason="rematch_id_taken",
            )

    async def _catch_up(self) -> None:
        live = self.live
        self.behind = True  # until it is done, so that every answer waits for it
        await self._timeline.sync_once()
        self._checks += 1
        news = None if live.loaded is None else await self._store.catch_up(live.loaded)
        if news is None:
            if loaded := await self._store.load(self.id):
                await self._wait_for_loader(loaded.match)
            live.advance(loaded, None)
        elif news[1]:
            await self._wait_for_loader(news[0].match)
            live.advance(news[0], [stored.entry for stored in news[1]])
        if (stored := live.loaded) is not None:
            table = stored.match.table
            if not table.over and table.manual_now is None:
                self._timeline.reach(stored.match.at + stored.lag)
        self.behind, self._checked = live.loaded is None, self._checks

    async def _wait_for_loader(self, match: Match) -> None:
        if loader := loaders.missing(match):
            began = self._timeline.now()
            await loaders.run(loader)
            self._waited += self._timeline.now() - began

    def _owed(self, now: int) -> int:
        """Outages, and a wait for a loader, or a deadline could beat the bot that had to wait."""
        stored, waited, self._waited = self.live.stored, self._waited, 0
        owed = self._outages.owed_to(stored, now, self._lag)
        deadline = game_deadline(stored.match) if waited else None
        if deadline is None or deadline + owed > now:
            return owed
        return min(owed + waited, now - stored.match.at)

    def _may_be_due(self, now: int, lag: int) -> bool:
        live, outages = self.live, self._outages
        if live.due_at is not None and live.due_at <= now + live.stored.lag:
            return True
        return live.timed and (
            not outages.are_known() or outages.owed_to(live.stored, now, lag) > 0
        )

    async def _commit_what_is_due(self) -> int:
        """Credit outages and fire deadlines. Returns a time at which nothing is due."""
        while True:
            stored = self.live.stored
            now, self._lag = self._timeline.of_match(stored)
            # So a match with no timer is credited only once it would expire.
            if not self._may_be_due(now, self._lag):
                return now
            if not self._outages.are_known():
                await self._outages.learn()
                now, self._lag = self._timeline.of_match(stored)
            before = stored.match
            transition = Transition(before, ())
            if before.table.manual_now is not None:
                transition = await with_next_part(self._store, transition)
            else:
                if owed := self._owed(now):
                    transition = dispatch(before, Order(CreditOutage(owed)), now)
                transition = await with_all_due(transition, now)
            if not transition.entries:
                return now
            await self.commit(Change(before, transition.match, transition.entries))


async def with_all_due(transition: Transition, now: int) -> Transition:
    """A transition, followed by all that is due after it."""
    match = transition.match
    entries: list[Entry] = []
    for count, fired in enumerate(fire_due(match, now), 1):
        match = fired.match
        entries += fired.entries
        if count % 10 == 0:
            await asyncio.sleep(0)
    return Transition(match, (*transition.entries, *entries)) if entries else transition


async def _do_nothing(now: int) -> None:
    return None
