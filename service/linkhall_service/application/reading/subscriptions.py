"""A stream's subscription to a match: one update for every change, with no gaps."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from linkhall_service.application.access import Credential, admit, visit
from linkhall_service.application.reading.presence import Presence, as_known
from linkhall_service.application.reading.updates import PAGE_BYTES, check_version, next_update
from linkhall_service.application.services import Services
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.node import Node
from linkhall_service.runtime.rendering import PLAIN, Form, Rendering
from linkhall_service.runtime.subscribers import Subscriber

# Takes a cursor and an update, and says whether it could send them without waiting.
Push = Callable[[bytes, bytes], bool]


class Subscription(Subscriber):
    __slots__ = (
        "_credential",
        "_cursor",
        "_form",
        "_live",
        "_node",
        "_presence",
        "_you",
        "push",
    )

    def __init__(
        self,
        node: Node,
        live: LiveMatch,
        credential: Credential | None,
        cursor: int,
        form: Form = PLAIN,
    ) -> None:
        self._you = admit(live.stored, credential).you
        super().__init__(seated=self._you.seat is not None)
        self.push: Push | None = None
        self._node = node
        self._live = live
        self._credential = credential
        self._cursor = cursor
        self._presence: Presence | None = None  # as it was last given out
        self._form = form

    @property
    def must_end(self) -> bool:
        return self._node.closing

    @property
    def has_news(self) -> bool:
        return self._cursor < self._live.stored.version

    def now(self) -> int:
        return self._live.now()

    def new_presence(self) -> Presence | None:
        """Who is present, if this subscriber asked for that and has yet to be told."""
        if not self._node.presence.has_subscriber(self._live.id, self):
            return None
        admit(self._live.stored, self._credential)
        before, self._presence = self._presence, as_known(self._node, self._live.stored.match)
        return None if self._presence == before else self._presence

    async def next_update(self) -> tuple[bytes, bytes]:
        """The new cursor and the update. Raises a Refusal once the token has stopped working."""
        update, self._cursor = await next_update(
            self._node.store, self._live, self._credential, self._cursor, form=self._form
        )
        return b"%d" % self._cursor, update

    async def wait(self) -> None:
        """Waits until there is news that could not be pushed, or someone calls `wake`."""
        self._you = admit(self._live.stored, self._credential).you
        await self.sleep()

    def on_change(self, rendering: Rendering) -> None:
        """The common case, a move for a subscriber that keeps up, is pushed without waking it."""
        live, after = self._live, self._cursor
        can_push = self.is_asleep and live.reseated_at <= after
        if can_push and self.push and (records := live.recent(after, live.version)):
            update = rendering.in_form(self._form).update(self._you, records, rendering.version)
            if len(update) <= PAGE_BYTES and self.push(rendering.version, update):
                self._cursor = live.version
                return
        self.wake()


@asynccontextmanager
async def subscribe(
    services: Services,
    match_id: str,
    credential: Credential | None,
    after: int | None,
    called: str = "after",
    form: Form = PLAIN,
    *,
    presence: bool = False,
) -> AsyncIterator[Subscription]:
    """Subscribes from after a version, or from now. `called` is the caller's name for `after`."""
    node = services.node
    async with visit(node, match_id, credential) as (live, _):
        if presence:
            await node.presence.learn([match_id])
        cursor = live.stored.version if after is None else after
        subscription = Subscription(node, live, credential, cursor, form)
        check_version(called, cursor, live.version)
        live.subscribers.add(subscription)
        node.news.follow_match(live.stored)
        if presence:
            node.presence.subscribe(match_id, subscription)
        try:
            yield subscription
        finally:
            live.subscribers.remove(subscription)
            node.presence.unsubscribe(match_id, subscription)
            subscription.push = None  # which refers back to it
