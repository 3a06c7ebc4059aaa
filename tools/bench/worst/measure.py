"""Sends each worst input, and watches a playing table and the server's memory meanwhile."""

import asyncio
import time
from contextlib import ExitStack, closing
from functools import partial

import psutil
from httptools import HttpResponseParser

from tools.bench import report
from tools.bench.linko import LinkoTable
from tools.bench.load import Load
from tools.bench.servers import fresh_linkhall
from tools.bench.wire import Connection, Failed, Http
from tools.bench.worst.inputs import INPUTS
from tools.bench.worst.stock import Stock

_MOST_WAIT_MS = 100
_MOVES_A_SECOND = 100
_LOOK_SECONDS = 0.05


class _Table(LinkoTable):
    """It never makes up for lost time, so that a wait is that of one move alone."""

    def _move(self, state, due=None):
        self._due = time.perf_counter() + self.load.gap
        super()._move(state)


class Client(Connection):
    """It keeps nothing of a reply, so that a large one does not hold up the measuring."""

    def __init__(self, send):
        super().__init__()
        self._send = send
        self._parser = HttpResponseParser(self)

    async def run(self, url):
        await self.connect(url)
        if self._send.then == "hang up":
            self.transport.write(self._send.request)
            await asyncio.sleep(_LOOK_SECONDS)
            self.close()
        elif (status := await self._ask(self._send.request)) != self._send.status:
            raise Failed(f"{self._send.request[:80]} got {status}, not {self._send.status}.")

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_headers_complete(self):
        if self._send.then == "stop reading":
            self.transport.pause_reading()
            self.on_message_complete()

    def on_message_complete(self):
        self._deliver(self._parser.get_status_code(), lambda _: None)


async def send_all(url, sends, stack):
    """The connections stay open until the stack is closed."""
    clients = [stack.enter_context(closing(Client(send))) for send in sends]
    await asyncio.gather(*(client.run(url) for client in clients))


async def worst(plan):
    report.heading(
        "The worst input for each route",
        f"The longest wait of a table that makes {_MOVES_A_SECOND} moves a second, and the "
        f"server's memory. At 10x, a long match has {plan.events:,} events.",
    )
    report.table(["route", "input", "size", "longest wait, ms", "MB before", "MB at most", "must"])
    for size in (1, 10):
        with fresh_linkhall(plan) as server, closing(await Http().connect(server.url)) as http:
            stock = Stock(http, size, plan.events)
            baseline = await _beside(server, [], plan.seconds / 2)
            report.row("", "nothing: the baseline", f"{size}x", *baseline, "")
            for route, name, make in INPUTS:
                wait, *memory = await _beside(server, await make(stock), plan.seconds / 20)
                must = report.verdict(f"≤ {_MOST_WAIT_MS} ms", wait <= _MOST_WAIT_MS)
                report.row(f"`{route}`", name, f"{size}x", wait, *memory, must)


async def _beside(server, sends, seconds):
    """Until all is answered, and then for so many seconds."""
    async with Load(partial(_Table, [server.url]), 1, _MOVES_A_SECOND) as load:
        await load.warm_up(0)
        load.delays, memory = [], [_megabytes(server)]
        with ExitStack() as stack:
            sending = asyncio.create_task(send_all(server.url, sends, stack))
            while not sending.done():
                await load.play(_LOOK_SECONDS)
                memory.append(_megabytes(server))
            await sending
            await load.play(seconds)
            moves = load.moves
            while load.moves == moves:  # or a move that still waits would not count
                await load.play(_LOOK_SECONDS)
            memory.append(_megabytes(server))
        return 1000 * max(load.delays), memory[0], max(memory)


def _megabytes(server):
    process = psutil.Process(server.pid)
    return sum(each.memory_info().rss for each in (process, *process.children())) / 1e6
