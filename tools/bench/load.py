"""The load: tables of four connected seats, each moving when all four have seen the last move."""

import asyncio
import random
import sys
import time
from dataclasses import dataclass
from functools import partial
from operator import sub

import psutil

from tools.bench.wire import Failed

SEATS = 4
_TIMEOUT_SECONDS = 30


class Table:
    """Plays one match after another. A subclass speaks its server's protocol:

    `sit()` opens a match, and returns each seat's first update;
    `read(update)` gives the seat to act (None at the end), and the state to choose from;
    `send(seat, state)` makes a move.
    """

    replies = 0  # what a move brings beside an update for each seat

    def __init__(self, load, number):
        self.load = load
        self.random = random.Random(number)
        self.streams = []
        self.version = 0
        self._over = None

    async def keep_playing(self):
        while not self.load.stopping:
            await self.play_match()

    async def play_match(self):
        self._over = asyncio.get_running_loop().create_future()
        try:
            self._updates = await self.sit()
            self._seat = self._moves = 0
            self._due = time.perf_counter() + self.random.random() * self.load.gap
            self._take_turn()
            await self._over
        finally:
            self._over.cancel()
            self.leave()

    def leave(self):
        while self.streams:
            self.streams.pop().close()

    def close(self):
        """Let go of whatever outlives a match."""

    def fail(self, error):
        if not self._over.done():
            self._over.set_exception(error)

    def listener(self, seat):
        return partial(self._seen, seat)

    def _seen(self, seat, update):
        self._updates[seat] = update
        self.load.update_bytes += len(update[1])
        self._unseen -= 1
        if not self._unseen and self.load.delays is not None:
            self.load.delays.append(time.perf_counter() - self._sent_at)
        self.answered()

    def answered(self, _reply=None):
        self._awaited -= 1
        if not self._awaited:
            self.load.moves += 1
            self._moves += 1
            self._take_turn()

    def _take_turn(self):
        versions = {version for version, _ in self._updates}
        if len(versions) > 1 or (self._moves and versions == {self.version}):
            self.fail(Failed(f"After version {self.version}, the seats were shown {versions}."))
            return
        [self.version] = versions
        seat, state = self.read(self._updates[self._seat][1])
        if seat is None:
            self.load.finished += 1
        if seat is None or self.load.stopping:
            if not self._over.done():
                self._over.set_result(None)
            return
        if seat != self._seat:
            self._seat, state = self.read(self._updates[seat][1])
        if not self.load.gap:
            self._move(state)
            return
        due, self._due = self._due, self._due + self.load.gap
        if (wait := due - time.perf_counter()) > 0:
            asyncio.get_running_loop().call_later(wait, self._move, state)
        else:  # a stall must count against the moves that it held up, too
            self._move(state, due)

    def _move(self, state, due=None):
        if not self._over.done():
            self._unseen, self._awaited = SEATS, SEATS + self.replies
            self._sent_at = due or time.perf_counter()
            self.send(self._seat, state)


@dataclass
class Sample:
    """What a stretch of load measured. Times are in milliseconds, and CPU is for one move."""

    rate: float
    cpu: float
    database_cpu: float
    p50: float
    p99: float
    megabytes: float
    generator_cpu: float
    generator_busy: float  # the percentage of one core
    update_bytes: float
    finished: float  # matches, in 1,000 moves


class Load:
    """Plays for as long as it is entered. With a `rate`, it makes only so many moves a second."""

    def __init__(self, new_table, matches, rate=None):
        self.gap = matches / rate if rate else 0
        self.moves = self.update_bytes = self.finished = 0
        self.delays = None
        self.stopping = False
        self.tables = [new_table(self, number) for number in range(matches)]

    async def __aenter__(self):
        self._tasks = [asyncio.create_task(table.keep_playing()) for table in self.tables]
        return self

    async def __aexit__(self, failure, *_):
        self.stopping = True
        try:
            # boardgame.io refuses a move in silence, so every last one must be seen to land.
            if failure is None and await self.play(_TIMEOUT_SECONDS + self.gap):
                raise Failed("A move never reached all four seats.")
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            for table in self.tables:
                table.close()

    async def play(self, seconds):
        """Raises a table's failure at once. Returns the tables that still play."""
        ended, playing = await asyncio.wait(
            self._tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION
        )
        for task in ended:
            task.result()
        return playing

    async def warm_up(self, seconds):
        """Play on until moves flow, and then for so long."""
        give_up_at = time.monotonic() + _TIMEOUT_SECONDS
        while self.moves < len(self.tables):
            if time.monotonic() > give_up_at:
                raise Failed("Moves do not reach all four seats.")
            await self.play(0.05)
        await self.play(seconds)

    async def sample(self, seconds, pids, database_cpu=None):
        """`pids` are the server's processes, and `database_cpu` reads a database's CPU seconds."""

        def counters():
            clocks = time.perf_counter(), cpu_seconds(*pids), time.process_time()
            return (
                *clocks,
                database_cpu() if database_cpu else 0,
                self.moves,
                self.update_bytes,
                self.finished,
            )

        before, self.delays = counters(), []
        await self.play(seconds)
        took, cpu, own, database, moves, size, finished = map(sub, counters(), before)
        delays, self.delays = self.delays, None
        if not moves:
            raise Failed(f"No move was made in {seconds} s.")
        return Sample(
            rate=moves / took,
            cpu=1000 * cpu / moves,
            database_cpu=1000 * database / moves,
            p50=1000 * percentile(delays, 50),
            p99=1000 * percentile(delays, 99),
            megabytes=resident_bytes(*pids) / 1e6,
            generator_cpu=1000 * own / moves,
            generator_busy=100 * own / took,
            update_bytes=size / moves / SEATS,
            finished=1000 * finished / moves,
        )


async def measure(new_table, pids, plan, rate=None):
    async with Load(new_table, plan.matches, rate) as load:
        await load.warm_up(plan.ramp)
        return await load.sample(plan.seconds, pids)


def percentile(values, percent):
    return sorted(values)[len(values) * percent // 100]


def cpu_seconds(*pids):
    """User and system time, of every thread."""
    if sys.platform == "linux":  # a process's own CPU clock, since psutil counts in steps of 10 ms
        return sum(time.clock_gettime(~pid << 3 | 2) for pid in pids)
    return sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids)


def resident_bytes(*pids):
    return sum(psutil.Process(pid).memory_info().rss for pid in pids)
