"""Wakes matches when something in them is due."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

from linkhall_domain.refusals import Refusal
from linkhall_service.budget.budget import OverBudget
from linkhall_service.runtime.timing.timeline import Timeline
from linkhall_service.store.errors import Unavailable, UnreadableData

# Later deadlines, such as expiry, are left to the sweep and take no memory.
_HORIZON_MS = 3_600_000
_FIRST_BACKOFF_MS = 5_000
_LONGEST_BACKOFF_MS = 600_000

log = structlog.get_logger()


class Timers:
    def __init__(self, timeline: Timeline, wake: Callable[[str], Awaitable[None]]) -> None:
        self._timeline = timeline
        self._wake = wake
        self._set: dict[str, tuple[int, asyncio.TimerHandle]] = {}
        self._firing: dict[asyncio.Task[None], str] = {}
        self._broken: dict[str, int] = {}  # each with its wait before the next try
        self._delayed = False

    def __len__(self) -> int:
        return len(self._set)

    def set(self, match_id: str, due_at: int | None) -> None:
        if (old := self._set.pop(match_id, None)) is not None:
            old[1].cancel()
        if due_at is not None and due_at - self._timeline.latest < _HORIZON_MS:
            loop, wait = asyncio.get_running_loop(), due_at - self._timeline.now()
            self._set[match_id] = due_at, loop.call_later(max(wait, 1) / 1000, self._fire, match_id)

    def set_missing(self, due: list[tuple[str, int]]) -> None:
        """Takes on deadlines from before a restart, or from a node that died."""
        firing = frozenset(self._firing.values())
        for match_id, due_at in due:
            ours = self._set.get(match_id)
            # Ours may be from before another node's move, which brought the deadline forward.
            late = ours is None or (ours[0] > due_at and match_id not in self._broken)
            if late and match_id not in firing:
                self.set(match_id, due_at)

    def stop(self) -> None:
        for task in self._firing:
            task.cancel()
        for _, handle in self._set.values():
            handle.cancel()

    def _fire(self, match_id: str) -> None:
        del self._set[match_id]
        task = asyncio.create_task(self._run(match_id))
        self._firing[task] = match_id
        task.add_done_callback(self._firing.pop)

    async def _run(self, match_id: str) -> None:
        backoff = self._broken.pop(match_id, 0)
        try:
            await self._wake(match_id)
        except UnreadableData as error:
            log.error("match_unreadable", match=match_id, cause=str(error))
            self._back_off(match_id, backoff)
        except (
            Unavailable,
            OverBudget,
        ) as error:  # the match's row stays due, so the sweep tries again
            if not self._delayed:
                log.warning("timers_delayed", cause=str(error))
            self._delayed = True
        except Exception as error:
            if not (isinstance(error, Refusal) and error.reason == "no_such_match"):  # purged
                log.exception("timer_failed", match=match_id)
                self._back_off(match_id, backoff)
        else:
            self._delayed = False

    def _back_off(self, match_id: str, backoff: int) -> None:
        backoff = min(max(2 * backoff, _FIRST_BACKOFF_MS), _LONGEST_BACKOFF_MS)
        self._broken[match_id] = backoff
        self.set(match_id, self._timeline.now() + backoff)
