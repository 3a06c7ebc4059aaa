"""The time, as a node is given it. Waits go by the event loop, which can be replaced as well."""

from collections.abc import Callable

from msgspec import Struct


class Clock(Struct, frozen=True):
    now: Callable[[], int]  # the date in milliseconds, on which all nodes agree; it may jump
    steady: Callable[[], float]  # seconds that only go forward, for how long something took
