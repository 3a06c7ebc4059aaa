"""Every live match, and the one way in which any of them changes."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from linkhall_domain.engine.dispatch import fire_due, dispatch
from linkhall_domain.engine.records import Entry
from linkhall_domain.engine.table.commands import CreditOutage
from linkhall_domain.engine.umpire import Transition, Order
from linkhall_domain.refusals import Refusal
from linkhall_service.matches.changes import Change, write_of
from linkhall_service.matches.follower import Follower
from linkhall_service.matches.live import LiveMatch
from linkhall_service.matches.outages import Outages
from linkhall_service.matches.timers import Timers
from linkhall_service.problems import Problem
from linkhall_service.store.aggregate import project
from linkhall_service.store.errors import Stale, Unavailable
from linkhall_service.store.store import Store

T = TypeVar("T")

_KEEP_ENDED_SECONDS = 2


class Hall:
    def __init__(self, store: Store, cache_seconds: float) -> None:
        self.store = store
        self.outages = Outages(store)
        self.timers = Timers(store.now, self.wake)
        self.follower = Follower(self._follow)
        self.live: dict[str, LiveMatch] = {}
        self.closing = False  # whether streams and long polls must end
        self._stopping = False
        self._cache_seconds = cache_seconds

    def visit(self, match_id: str) -> "Visit":
        """Use as `with hall.visit(id) as live`, which keeps the match in memory meanwhile."""
        live = self.live.get(match_id)
        if live is None:
            live = self.live[match_id] = LiveMatch(match_id, self.store.now)
        return Visit(self, live)

    async def refresh(self, live: LiveMatch) -> None:
        """Afterwards the match knows every acknowledged command, and nothing in it is overdue."""
        if self.store.shared or live.behind or self._needs_attention(live, self.store.now()):
            await self.take_turn(live, _look)

    async def take_turn(self, live: LiveMatch, act: Callable[[int], Awaitable[T]]) -> T:
        """Queue up, then call `act` with the match's time. It may commit, and may be run again."""
        checks, silences = live.checks, self.store.threads.silences
        async with live.queue:
            self.store.threads.give_up_after(silences)
            # A commit proves that the cache was current. Any other answer must ask the store,
            # unless someone has asked it since this request came.
            unproven = self.store.shared and live.checked <= checks
            while True:
                try:
                    if live.behind:
                        await self._catch_up(live)
                        unproven = False
                    now = live.stored.match.now(self.store.now())
                    if self._needs_attention(live, now):
                        now = await self._attend(live)
                    version = live.version
                    answer = await act(now)
                    if not unproven or live.version != version:
                        return answer
                except Stale:
                    await self._lose_race(live)
                    unproven = False
                    continue
                except (Refusal, Problem):
                    if not unproven:
                        raise
                live.behind = True

    async def commit(self, live: LiveMatch, change: Change, *others: Change) -> None:
        """Store a change, and only then show it. Call it within a turn."""
        write = write_of(change, *others)
        try:
            await self.store.commit(write)
        except BaseException as error:
            live.behind = True
            if isinstance(error, Unavailable):  # it may be stored, and nobody may ask again
                self.follower.follow(live.id, in_doubt=True)
            raise
        live.advance(live.stored.after(change.match, change.private), change.entries, write.rows[0])
        self.timers.set(live.id, live.due_at)

    async def wake(self, match_id: str) -> None:
        """Fire whatever is due in a match, with or without anyone connected."""
        with self.visit(match_id) as live:
            await self.refresh(live)
            self.timers.set(match_id, live.due_at)

    def hear(self, match_ids: Sequence[str] | None) -> None:
        """Those matches have changed elsewhere. With None, any match may have."""
        for match_id in list(self.live) if match_ids is None else match_ids:
            if (live := self.live.get(match_id)) is None:
                continue
            if live.users:  # not only readers: a stream that is opening has yet to become one
                self.follower.follow(match_id)
            else:
                live.behind = True

    def evict_idle(self) -> None:
        now = time.monotonic()
        for live in [live for live in self.live.values() if not live.users]:
            over = live.loaded is None or live.loaded.match.table.over
            if now - live.used_at > (_KEEP_ENDED_SECONDS if over else self._cache_seconds):
                del self.live[live.id]

    def release(self, live: LiveMatch) -> None:
        live.users -= 1
        live.used_at = time.monotonic()
        if not live.users and (live.loaded is None or not self._cache_seconds):
            del self.live[live.id]

    def close(self) -> None:
        """End every stream and long poll, so that the server can stop."""
        self._stopping = True
        self.store.database.hurry()
        self.turn_readers_away(True)

    def turn_readers_away(self, cut_off: bool) -> None:
        """A node that is cut off from the store must not pass for a table where nobody moves."""
        self.closing = cut_off or self._stopping
        if self.closing:
            for live in self.live.values():
                for reader in live.readers:
                    reader.wake()

    async def _follow(self, match_id: str, in_doubt: bool) -> None:
        with self.visit(match_id) as live:
            checks, silences = live.checks, self.store.threads.silences
            async with live.queue:
                self.store.threads.give_up_after(silences)
                if live.checked <= checks:
                    await self._catch_up(live)
                if in_doubt and live.loaded is not None:
                    self.timers.set(match_id, live.due_at)

    async def _lose_race(self, live: LiveMatch) -> None:
        version = live.stored.version
        await self._catch_up(live)
        if live.stored.version == version:  # judging it again would give the same, for ever
            raise Refusal("illegal_move", "The rematch cannot be opened, since its id is taken.")

    async def _catch_up(self, live: LiveMatch) -> None:
        live.behind = True  # until it is done, so that every answer waits for it
        live.checks += 1
        news = None if live.loaded is None else await self.store.news(live.id, live.loaded.version)
        if news is None:
            live.advance(await self.store.load(live.id), None)
        elif news:
            live.advance(project(live.loaded, news), [event.entry for event in news])
        live.behind, live.checked = live.loaded is None, live.checks

    def _needs_attention(self, live: LiveMatch, now: int) -> bool:
        if live.due_at is not None and live.due_at <= now:
            return True
        return live.timed and (
            not self.outages.are_known(now) or self.outages.owed_to(live.stored.match, now) > 0
        )

    async def _attend(self, live: LiveMatch) -> int:
        """Credit outages and fire deadlines. Returns a time at which nothing is due."""
        while True:
            before = live.stored.match
            now = before.now(self.store.now())
            transition = Transition(before, ())
            if live.timed:
                if not self.outages.are_known(self.store.now()):
                    await self.outages.learn()
                    now = before.now(self.store.now())
                if owed := self.outages.owed_to(before, now):
                    transition = dispatch(before, Order(CreditOutage(owed)), now)
            transition = await with_all_due(transition, now)
            if not transition.entries:
                return now
            await self.commit(live, Change(before, transition.match, transition.entries))


class Visit:
    __slots__ = ("_hall", "_live")

    def __init__(self, hall: Hall, live: LiveMatch) -> None:
        self._hall = hall
        self._live = live

    def __enter__(self) -> LiveMatch:
        self._live.users += 1
        return self._live

    def __exit__(self, *_: object) -> None:
        self._hall.release(self._live)


async def with_all_due(transition: Transition, now: int) -> Transition:
    """A judgement, followed by all that is due after it."""
    match = transition.match
    entries: list[Entry] = []
    for count, fired in enumerate(fire_due(match, now), 1):
        match = fired.match
        entries += fired.entries
        if count % 10 == 0:  # a manual clock can pass thousands of deadlines
            await asyncio.sleep(0)
    return Transition(match, (*transition.entries, *entries)) if entries else transition


async def _look(now: int) -> None:
    return None
