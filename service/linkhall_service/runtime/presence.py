"""When each player last made a request. It is kept for half a minute, and never in the log."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import structlog

from linkhall_service.runtime.subscribers import Subscriber, Subscribers
from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.store.errors import Unavailable
from linkhall_service.store.interface import Store
from linkhall_service.store.rows import Sighting

PRESENT_MS = 30_000
# News takes one round to be saved, and one to be read by another node.
_ROUND_SECONDS = 3

log = structlog.get_logger()


class PresenceTracker:
    """A request only touches memory. Rounds do the rest, and run only while there is any to do."""

    def __init__(self, store: Store, timeline: Timeline) -> None:
        self._store = store
        self._timeline = timeline
        self._now = timeline.now
        self._seen: dict[str, dict[str, int]] = {}  # by match and player
        self._unsaved: set[str] = set()
        self._followers: dict[str, Subscribers] = {}
        self._rounds: asyncio.Task[None] | None = None

    @property
    def is_idle(self) -> bool:
        return not (self._seen or (self._store.shared and self._followers))

    def note(self, match_id: str, player: str) -> None:
        self._take(match_id, player, self._timeline.latest)
        if self._store.shared:
            self._unsaved.add(match_id)

    def seen_lately(self, match_id: str) -> set[str]:
        oldest = self._now() - PRESENT_MS
        return {player for player, at in self._seen.get(match_id, {}).items() if at > oldest}

    async def learn(self, match_ids: Sequence[str]) -> None:
        """Take in whom the other nodes have seen."""
        if self._store.shared and match_ids:
            for sighting in await self._store.sightings(match_ids, self._now() - PRESENT_MS):
                self._take(*sighting)

    def follow(self, match_id: str, subscriber: Subscriber) -> None:
        """It is woken whenever someone may have come or gone."""
        self._followers.setdefault(match_id, Subscribers()).add(subscriber)
        self._start_rounds()

    def unfollow(self, match_id: str, subscriber: Subscriber) -> None:
        if followers := self._followers.get(match_id):
            followers.pop(subscriber, None)
            if not followers:
                del self._followers[match_id]

    def is_followed_by(self, match_id: str, subscriber: Subscriber) -> bool:
        return subscriber in self._followers.get(match_id, ())

    async def round(self) -> None:
        unsaved, self._unsaved = self._unsaved, set()
        try:
            if self._store.shared:
                await self._save(unsaved)
                await self.learn(list(self._followers))
        finally:
            self._forget_old()

    def stop(self) -> None:
        if self._rounds is not None:
            self._rounds.cancel()

    def _take(self, match_id: str, player: str, at: int) -> None:
        players = self._seen.setdefault(match_id, {})
        before = players.get(player)
        if before is None or at > before:
            players[player] = at
        if before is None or self._timeline.latest - before >= PRESENT_MS:
            self._wake_followers(match_id)
            self._start_rounds()

    async def _save(self, match_ids: set[str]) -> None:
        sightings = [
            Sighting(match_id, player, at)
            for match_id in match_ids
            for player, at in self._seen.get(match_id, {}).items()
        ]
        try:
            if sightings:
                await self._store.save_sightings(sightings, self._now() - PRESENT_MS)
        except Unavailable:
            self._unsaved |= match_ids & self._seen.keys()
            raise

    def _forget_old(self) -> None:
        oldest = self._now() - PRESENT_MS
        for match_id in [each for each, seen in self._seen.items() if min(seen.values()) <= oldest]:
            if recent := {p: at for p, at in self._seen.pop(match_id).items() if at > oldest}:
                self._seen[match_id] = recent
            self._wake_followers(match_id)

    def _wake_followers(self, match_id: str) -> None:
        for subscriber in self._followers.get(match_id, ()):
            subscriber.wake()

    def _start_rounds(self) -> None:
        if self._rounds is None or self._rounds.done():
            self._rounds = asyncio.create_task(self._run())

    async def _run(self) -> None:
        while not self.is_idle:
            await asyncio.sleep(_ROUND_SECONDS)
            try:
                with suppress(Unavailable):  # the sweep reports it
                    await self.round()
            except Exception:  # whatever it is, the rounds must go on
                log.exception("presence_failed")
