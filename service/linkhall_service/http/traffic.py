"""Counts requests for the metrics. A request only adds to plain numbers."""

from bisect import bisect_left
from http import HTTPMethod

BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)
_METHODS = frozenset(method.value for method in HTTPMethod)


class Traffic:
    """Requests by method, route and status. No label holds anything that a caller chose."""

    def __init__(self) -> None:
        # A count for each bucket, one for the slower, and the sum of their seconds.
        self.tallies: dict[tuple[str, str, int], list[float]] = {}

    def count(self, method: str, route: str | None, status: int, seconds: float) -> None:
        key = method if method in _METHODS else "other", route or "other", status
        tally = self.tallies.get(key)
        if tally is None:
            tally = self.tallies[key] = [0.0] * (len(BOUNDS) + 2)
        tally[bisect_left(BOUNDS, seconds)] += 1
        tally[-1] += seconds
