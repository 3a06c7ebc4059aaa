"""The streams and long polls that wait for one match or group to change."""

import asyncio
from collections.abc import Callable, Collection

from linkhall_service.runtime.rendering import Rendering

# A crowd is told a few at a time, so that other matches can play in between.
_AT_ONCE = 16
_GAP_SECONDS = 0.001
_PLAYERS_AT_ONCE = 32  # one token can open any number of streams

# Gives a match as it is now, for subscribers to push. Without it they are only woken.
Present = Callable[[], Rendering] | None


class Subscriber:
    """A subscriber keeps only its place, so a slow one costs nobody anything."""

    __slots__ = ("_news", "is_asleep", "seated")

    def __init__(self, *, seated: bool) -> None:
        self.seated = seated
        self.is_asleep = False

    def sleep(self) -> "asyncio.Future[None]":
        self._news: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.is_asleep = True
        return self._news

    def wake(self) -> None:
        if self.is_asleep and not self._news.done():
            self._news.set_result(None)
        self.is_asleep = False

    def on_change(self, rendering: Rendering) -> None:
        self.wake()


class Subscribers(dict[Subscriber, None]):
    """A set that keeps the order in which they came."""

    __slots__ = ("_crowd", "_crowd_again")

    def __init__(self) -> None:
        self._crowd: list[Subscriber] = []  # those who have yet to be told
        self._crowd_again = False

    def add(self, subscriber: Subscriber) -> None:
        self[subscriber] = None

    def remove(self, subscriber: Subscriber) -> None:
        del self[subscriber]

    def notify(self, present: Present = None) -> None:
        """Tells them of a change. In a crowd, the players come first."""
        if len(self) <= _AT_ONCE:
            _notify(self, present)
            return
        _notify([each for each in self if each.seated][:_PLAYERS_AT_ONCE], present)
        self._crowd_again = True
        if not self._crowd:
            self._notify_crowd(present)

    def wake_all(self) -> None:
        for each in self:
            each.wake()

    def _notify_crowd(self, present: Present) -> None:
        if not self._crowd:
            self._crowd, self._crowd_again = list(self), False
        _notify(self._crowd[-_AT_ONCE:], present)
        del self._crowd[-_AT_ONCE:]
        if self._crowd or self._crowd_again:
            asyncio.get_running_loop().call_later(_GAP_SECONDS, self._notify_crowd, present)


def _notify(subscribers: Collection[Subscriber], present: Present) -> None:
    if present is not None and subscribers:
        try:
            rendering = present()
            for each in subscribers:
                each.on_change(rendering)
            return
        except Exception:
            pass  # each meets the fault again in its own request, not in the sender's
    for each in subscribers:
        each.wake()
