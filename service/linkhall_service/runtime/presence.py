"""When each player last made a request. It is kept for half a minute, and never in the log."""

from collections.abc import Sequence

from linkhall_service.runtime.scheduler import Scheduler
from linkhall_service.runtime.subscribers import Subscriber, Subscribers
from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.store.database import Peers
from linkhall_service.store.errors import Unavailable
from linkhall_service.store.rows import Sighting
from linkhall_service.store.store import Store

PRESENT_MS = 30_000
# A sighting takes one exchange to be saved, and one to be read by another node.
_EXCHANGE_SECONDS = 3


class PresenceTracker:
    """A request only touches memory. A job shares that with the other nodes, and forgets it."""

    def __init__(self, store: Store, timeline: Timeline, scheduler: Scheduler) -> None:
        # The players who have come back, each with their match. Web Push takes them out, and sets
        # `keeps_arrivals` while anyone subscribes.
        self.arrivals: set[tuple[str, str]] = set()
        self.keeps_arrivals = False
        self._began = timeline.now()
        self._store = store
        self._timeline = timeline
        self._seen: dict[str, dict[str, int]] = {}  # by match and player
        self._unsaved: set[str] = set()
        self._subscribers: dict[str, Subscribers] = {}
        scheduler.every(_EXCHANGE_SECONDS, "presence", self.exchange)

    def __len__(self) -> int:
        """The number of matches in which someone was seen lately."""
        return len(self._seen)

    @property
    def knows_who_is_away(self) -> bool:
        """Right after a start, those who are at a table have yet to make their next request."""
        return self._timeline.now() - self._began >= PRESENT_MS // 2

    def note(self, match_id: str, player: str) -> None:
        if self._take(match_id, player, self._timeline.latest) and self.keeps_arrivals:
            self.arrivals.add((match_id, player))
        if self._store.shared:
            self._unsaved.add(match_id)

    def last_sighting(self, match_id: str, player: str) -> tuple[int, int] | None:
        """When a player who is present was last seen, and when they will count as away."""
        at = self._seen.get(match_id, {}).get(player, 0)
        return (at, at + PRESENT_MS) if at > self._oldest() else None

    def seen_lately(self, match_id: str) -> set[str]:
        oldest = self._oldest()
        return {player for player, at in self._seen.get(match_id, {}).items() if at > oldest}

    async def learn(self, match_ids: Sequence[str]) -> None:
        """Takes in whom the other nodes have seen."""
        if (peers := self._store.database.peers) is not None and match_ids:
            for sighting in await self._store.look_up(peers.sightings, match_ids, self._oldest()):
                self._take(*sighting)

    def subscribe(self, match_id: str, subscriber: Subscriber) -> None:
        """The subscriber is woken whenever someone may have come or gone."""
        self._subscribers.setdefault(match_id, Subscribers()).add(subscriber)

    def unsubscribe(self, match_id: str, subscriber: Subscriber) -> None:
        if subscribers := self._subscribers.get(match_id):
            subscribers.pop(subscriber, None)
            if not subscribers:
                del self._subscribers[match_id]

    def has_subscriber(self, match_id: str, subscriber: Subscriber) -> bool:
        return subscriber in self._subscribers.get(match_id, ())

    async def exchange(self) -> None:
        try:
            if (peers := self._store.database.peers) is not None:
                await self._save(peers)
                await self.learn(list(self._subscribers))
        finally:
            self._forget_old()

    def _oldest(self) -> int:
        return self._timeline.now() - PRESENT_MS

    def _take(self, match_id: str, player: str, at: int) -> bool:
        """Returns whether the player was away before."""
        players = self._seen.setdefault(match_id, {})
        before = players.get(player)
        if before is None or at > before:
            players[player] = at
        if was_away := before is None or self._timeline.latest - before >= PRESENT_MS:
            self._wake_subscribers(match_id)
        return was_away

    async def _save(self, peers: Peers) -> None:
        match_ids, self._unsaved = self._unsaved, set()
        sightings = [
            Sighting(match_id, player, at)
            for match_id in match_ids
            for player, at in self._seen.get(match_id, {}).items()
        ]
        try:
            if sightings:
                # Not on the writer's thread, for which moves wait.
                await self._store.query(peers.save_sightings, sightings, self._oldest())
        except Unavailable:
            self._unsaved |= match_ids & self._seen.keys()
            raise

    def _forget_old(self) -> None:
        oldest = self._oldest()
        for match_id in [each for each, seen in self._seen.items() if min(seen.values()) <= oldest]:
            if recent := {p: at for p, at in self._seen.pop(match_id).items() if at > oldest}:
                self._seen[match_id] = recent
            self._wake_subscribers(match_id)

    def _wake_subscribers(self, match_id: str) -> None:
        for subscriber in self._subscribers.get(match_id, ()):
            subscriber.wake()
