"""The latest changes of a group's feed, read once for all who keep up with it."""

import asyncio
from bisect import bisect_right
from collections import deque
from collections.abc import Awaitable, Callable

from linkhall_service.budget.budget import BUDGET, Budget
from linkhall_service.runtime.subscribers import Subscribers
from linkhall_service.store.groups.shapes import ChangePage

_REST_SECONDS = 0.1  # between two reads, so that a busy group's moves share them
_KEEP_SECONDS = 1  # a reader that takes longer over a page reads the store by itself


class FeedTail:
    def __init__(self, read_after: Callable[[int], Awaitable[ChangePage]]) -> None:
        self.readers = Subscribers()
        # How far it has read. While this is None, each reader must read the store by itself.
        self.cursor: int | None = None
        self._read_after = read_after
        self._pages: deque[ChangePage] = deque()  # each begins where the one before ends
        self._has_news = False
        self._reading: asyncio.Task[None] | None = None

    def begin_at(self, latest: int) -> None:
        """Call it after a reader's own read, with the last number that the feed had."""
        if self.cursor is None:
            self.cursor = latest
            self.mark_changed()

    def mark_changed(self) -> None:
        self._has_news = True
        if not self.readers:
            self.cursor = None
        elif self._reading is None:
            self._reading = asyncio.create_task(self._read_news())

    def page_after(self, cursor: int, limit: int) -> ChangePage | None:
        """What follows a cursor, if that is still here."""
        for page in self._pages:
            if page.after <= cursor < page.cursor:
                first = bisect_right(page.numbers, cursor)
                numbers = page.numbers[first : first + limit]
                matches = page.matches[first : first + limit]
                return ChangePage(matches, numbers, cursor, numbers[-1], page.latest)
        return None

    def stop(self) -> None:
        if self._reading is not None:
            self._reading.cancel()

    async def _read_news(self) -> None:
        try:
            while self._has_news and self.readers and self.cursor is not None:
                self._has_news = False
                page = await self._read_after(self.cursor)
                self._keep(page)
                if page.cursor < page.latest:
                    self._has_news = True
                elif page.matches:
                    await asyncio.sleep(_REST_SECONDS)
        except Exception:  # each reader meets the fault again in its own request
            self._has_news = True
        finally:
            self._reading = None
        if self._has_news:
            self.cursor = None
            self.readers.notify()

    def _keep(self, page: ChangePage) -> None:
        if page.matches:
            budget, size = BUDGET.get(), sum(map(len, page.matches))
            budget.hold(size)
            self._pages.append(page)
            asyncio.get_running_loop().call_later(_KEEP_SECONDS, self._drop_oldest, budget, size)
            self.cursor = page.cursor
            self.readers.notify()

    def _drop_oldest(self, budget: Budget, size: int) -> None:
        self._pages.popleft()
        budget.held -= size
