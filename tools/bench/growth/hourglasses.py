"""How late hourglasses run out, when many run at once."""

import asyncio
import time
from contextlib import ExitStack
from datetime import datetime

from msgspec import Struct, json

from tools.bench import report
from tools.bench.load import percentile
from tools.bench.matches import for_each, open_match
from tools.bench.servers import fresh_linkhall
from tools.bench.wire import EventStream, Failed

_FEW = 20
_MOST_MS = 100
_BETWEEN_ROUNDS = 1  # seconds
_TIMEOUT_SECONDS = 60


class _Hourglass(Struct):
    ends_at: datetime


class _State(Struct):
    hourglass: _Hourglass | None


class _View(Struct):
    state: _State


class _Update(Struct):
    match: _View


_decode = json.Decoder(_Update).decode


class _Watcher:
    def __init__(self):
        self.lateness = []
        self._ends_at = None

    def see(self, update):
        now, text = time.time(), update[1]
        if b'"hourglass.ran_out"' in text:
            self.lateness.append(1000 * (now - self._ends_at))
        if hourglass := _decode(text).match.state.hourglass:
            self._ends_at = hourglass.ends_at.timestamp()


async def hourglasses(plan):
    report.heading(
        "Running hourglasses",
        f"Tables of Links Cruel, begun at even intervals, turn a {plan.hourglass} s hourglass "
        "again and again. Lateness runs from its `ends_at` until a stream shows the stored event.",
    )
    report.table(["tables", "ran out", "p50, ms", "p99, ms", "latest, ms", "must"])
    for tables in (_FEW, plan.tables):
        with fresh_linkhall(plan) as server:
            late = await _lateness(server.url, tables, plan)
        p99 = percentile(late, 99)
        must = report.verdict(f"p99 ≤ {_MOST_MS} ms", p99 <= _MOST_MS)
        report.row(tables, len(late), percentile(late, 50), p99, max(late), must)


async def _lateness(url, tables, plan):
    sand = {"hourglass_seconds": plan.hourglass, "ready_seconds": _BETWEEN_ROUNDS}
    period, watchers, errors = sum(sand.values()), [], []

    async def seat(http, _):
        match, watcher = await open_match(http, {"game": "links-cruel", **sand}, 4), _Watcher()
        stream = EventStream(watcher.see, errors.append)
        await stream.open(url, match.stream(0))
        opened.callback(stream.close)
        watchers.append(watcher)
        return match

    async def start(http, numbered):
        place, match = numbered
        await asyncio.sleep(max(0, began + period * place / tables - time.monotonic()))
        await match.start(http)

    with ExitStack() as opened:
        matches = await for_each(url, range(tables), seat)
        began = time.monotonic()
        await for_each(url, enumerate(matches), start)
        # Wait for every table, or the latest would go uncounted.
        give_up_at = time.monotonic() + period + _TIMEOUT_SECONDS
        while not all(watcher.lateness for watcher in watchers):
            if errors or time.monotonic() > give_up_at:
                raise errors[0] if errors else Failed("An hourglass never ran out.")
            await asyncio.sleep(0.1)
    if errors:
        raise errors[0]
    return [late for watcher in watchers for late in watcher.lateness]
