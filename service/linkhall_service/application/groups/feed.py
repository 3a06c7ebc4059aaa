"""A group's feed: every match that has changed since a cursor."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec import Raw, Struct, json

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential
from linkhall_service.application.departure import Departure, until
from linkhall_service.application.groups.rights import admit_reader
from linkhall_service.application.reading.subscriptions import Push
from linkhall_service.application.services import Services
from linkhall_service.runtime.groups import FEED_PAGE
from linkhall_service.runtime.node import Node
from linkhall_service.runtime.subscribers import Subscriber
from linkhall_service.store.groups.shapes import ChangePage, GroupMatch


class Changes(Struct, frozen=True):
    """A page of a group's feed, and a message of its stream."""

    matches: list[GroupMatch]  #: Each as it is now, in the order of their last changes.
    cursor: int  #: The `after` to ask with next. You have it all once a page is empty.


class Feed(Subscriber):
    """One reader keeps its cursor and at most one page. The store has the rest."""

    def __init__(
        self, node: Node, group_id: str, credential: Credential | None, after: int, limit: int
    ) -> None:
        super().__init__(seated=False)
        self.push: Push | None = None  # a stream offers it, but pages are read from the store
        self._node = node
        self._group_id = group_id
        self._credential = credential
        self._tail = admit_reader(group_id, credential).feed
        self._cursor = after
        self._limit = limit
        self._page: list[Raw] = []
        self._latest = after  # the feed's last number, as far as this reader knows

    @property
    def must_end(self) -> bool:
        return self._node.closing

    @property
    def has_news(self) -> bool:
        return bool(self._page)

    def now(self) -> int:
        return self._node.clock.now()

    def new_presence(self) -> None:
        """A group's feed tells of no presence."""

    async def next_update(self) -> tuple[bytes, bytes]:
        """The new cursor, and the `Changes` that lead there."""
        page, self._page = self._page, []
        return b"%d" % self._cursor, json.encode({"matches": page, "cursor": self._cursor})

    async def wait(self) -> None:
        """Waits until there may be news, or `wake` is called. Raises once the key is replaced."""
        admit_reader(self._group_id, self._credential)
        if not self._is_behind():
            await self.sleep()
        if self.must_end or not self._is_behind():
            return
        if (page := self._tail.page_after(self._cursor, self._limit)) is None:
            await self.read()
        else:
            self._take(page)

    async def read(self) -> None:
        """Reads the store, and not what other readers have been given."""
        page = await self._node.groups.read_feed(self._group_id, self._cursor, self._limit)
        self._take(page)
        self._tail.begin_at(page.latest)

    def _is_behind(self) -> bool:
        known = self._tail.cursor
        return known is None or self._cursor < max(known, self._latest)

    def _take(self, page: ChangePage) -> None:
        admit_reader(self._group_id, self._credential)  # again, since the key may be replaced
        if self._cursor > max(page.latest, page.cursor - 1):
            detail = say("This cursor is ahead of the group's feed. Begin again without one.")
            raise Refusal("stale", detail, reason="cursor_from_future")
        self._page, self._cursor, self._latest = page.matches, page.cursor, page.latest


@asynccontextmanager
async def subscribe(
    services: Services,
    group_id: str,
    credential: Credential | None,
    after: int,
    limit: int = FEED_PAGE,
) -> AsyncIterator[Feed]:
    """A reader of the feed, with its first page read."""
    group = admit_reader(group_id, credential)
    feed = Feed(services.node, group_id, credential, after, limit)
    group.feed.readers.add(feed)
    services.node.news.follow_group(group_id)
    try:
        await feed.read()
        yield feed
    finally:
        group.feed.readers.remove(feed)
        feed.push = None  # which refers back to it


async def poll(
    services: Services,
    group_id: str,
    credential: Credential | None,
    after: int,
    limit: int,
    wait: float,
    departure: Departure,
) -> bytes:
    """The `Changes` after a cursor. If there are none yet, it waits so many seconds."""
    async with subscribe(services, group_id, credential, after, limit) as feed:
        if wait and not feed.has_news:
            with suppress(TimeoutError):
                async with until(departure), asyncio.timeout(wait):
                    while not (feed.has_news or feed.must_end):
                        await feed.wait()
        return (await feed.next_update())[1]
