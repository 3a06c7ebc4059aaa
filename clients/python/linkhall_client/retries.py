"""When to try again, and when to give up."""

import random
import time

import httpx

from linkhall_client.errors import LinkhallError

RETRIED = (429, 502, 503, 504)


class Backoff:
    """The pauses between the tries of one request. They grow, until `seconds` are spent."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._give_up_at: float | None = None
        self._pause = 0.05

    def pause_after(self, failure: httpx.Response | Exception) -> float:
        """Seconds to wait. Raises the failure instead if it is final."""
        now = time.monotonic()
        self._give_up_at = self._give_up_at or now + self._seconds
        self._pause = min(self._pause * 2, 2.0)
        pause = self._pause * random.uniform(0.5, 1)
        if isinstance(failure, Exception):
            if now + pause > self._give_up_at:
                detail = f"The server did not answer: {failure!r}"
                raise LinkhallError("unreachable", detail) from failure
            return pause
        if (asked := failure.headers.get("retry-after", "")).isdigit():
            pause = max(pause, int(asked))
        if failure.status_code not in RETRIED or now + pause > self._give_up_at:
            raise LinkhallError.of(failure)
        return pause
