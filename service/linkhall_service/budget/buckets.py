"""A rate with a burst, as a token bucket."""

from collections.abc import Callable


class Bucket:
    """A bucket is kept as the time at which it will be full again."""

    __slots__ = ("_burst_seconds", "_full_at", "_per_second", "_steady")

    def __init__(
        self, per_second: float, burst_seconds: float, steady: Callable[[], float]
    ) -> None:
        self._per_second = per_second
        self._burst_seconds = burst_seconds
        self._steady = steady
        self._full_at = 0.0

    @property
    def is_full(self) -> bool:
        return self._full_at <= self._steady()

    def take(self, amount: float = 1, *, overdraw: bool = False) -> bool:
        """Takes that much if it is there. With `overdraw` it may owe as much as its burst."""
        now, cost = self._steady(), amount / self._per_second
        full_at = max(self._full_at, now) + cost
        # The margin keeps rounding from refusing the last unit of a burst.
        if full_at - now > self._burst_seconds + 0.5 / self._per_second and not overdraw:
            return False
        self._full_at = min(full_at, now + 2 * self._burst_seconds)
        return True
