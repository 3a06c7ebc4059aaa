"""Sends each worst input, and watches a playing table and the server's memory meanwhile."""

import asyncio
import time
from contextlib import ExitStack, closing, suppress
from functools import partial

import psutil

from tools.bench import report
from tools.bench.linko import LinkoTable
from tools.bench.load import Load
from tools.bench.servers import fresh_linkhall, linkhall, scratch
from tools.bench.wire import Http
from tools.bench.worst.client import Client
from tools.bench.worst.floods import FLOODS, Stranger
from tools.bench.worst.inputs import INPUTS
from tools.bench.worst.stock import Stock

_MOST_WAIT_MS = 100
_MOST_MEGABYTES = 300
_MOVES_A_SECOND = 100
_LOOK_SECONDS = 0.05


class _Table(LinkoTable):
    """It never makes up for lost time, so that a wait is that of one move alone."""

    def _move(self, state, due=None):
        self._due = time.perf_counter() + self.load.gap
        super()._move(state)


async def send_all(url, sends, stack):
    """The connections stay open until the stack is closed."""
    clients = [stack.enter_context(closing(Client(send))) for send in sends]
    await asyncio.gather(*(client.run(url) for client in clients))


async def routes(plan):
    report.heading(
        "The worst input for each route",
        f"The longest wait of a table that makes {_MOVES_A_SECOND} moves a second, and the "
        f"server's memory. At 10x, a long match has {plan.events:,} events.",
    )
    report.table(["route", "input", "size", "longest wait, ms", "MB before", "MB at most", "must"])
    for size in (1, 10):
        with (
            fresh_linkhall(plan, calling=True) as server,
            closing(await Http().connect(server.url)) as http,
        ):
            stock = Stock(http, size, plan.events)
            *baseline, _ = await _beside(
                server, partial(send_all, server.url, []), plan.seconds / 2
            )
            report.row("", "nothing: the baseline", f"{size}x", *baseline, "")
            for route, name, make in INPUTS:
                send = partial(send_all, server.url, await make(stock))
                wait, *memory, _ = await _beside(server, send, plan.seconds / 20)
                must = report.verdict(f"≤ {_MOST_WAIT_MS} ms", wait <= _MOST_WAIT_MS)
                report.row(f"`{route}`", name, f"{size}x", wait, *memory, must)


async def floods(plan):
    report.heading(
        "What one address can ask for",
        "Each flood has a new server with the usual budget. The table plays from another address.",
    )
    report.table(
        ["flood", "what came of it", "longest wait, ms", "MB at most", "MB stored", "must"]
    )
    for name, make in FLOODS:
        with scratch(plan) as folder:
            with linkhall(folder) as server, closing(await Http().connect(server.url)) as http:
                run = await make(Stock(http, 10 if plan.events >= 10_000 else 1, plan.events))
            before = _stored(folder)
            with linkhall(folder, limited=True) as server:
                wait, _, most, outcome = await _beside(
                    server,
                    lambda stack, run=run: run(Stranger(server.url, stack)),
                    plan.seconds / 5,
                )
            met = wait <= _MOST_WAIT_MS and most <= _MOST_MEGABYTES
            must = report.verdict(f"≤ {_MOST_WAIT_MS} ms, ≤ {_MOST_MEGABYTES} MB", met)
            report.row(name, outcome, wait, most, _stored(folder) - before, must)


def _stored(folder):
    return sum(file.stat().st_size for file in folder.glob("*.db*")) / 1e6


async def _beside(server, send, seconds):
    """Plays until `send(stack)` is done, and then for so many seconds."""
    async with Load(partial(_Table, [server.url]), 1, _MOVES_A_SECOND) as load:
        await load.warm_up(0)
        load.delays, memory = [], [_megabytes(server)]
        with ExitStack() as stack:
            sending = asyncio.create_task(send(stack))
            while not sending.done():
                await load.play(_LOOK_SECONDS)
                memory.append(_megabytes(server))
            outcome = await sending
            await load.play(seconds)
            moves = load.moves
            while load.moves == moves:  # or a move that still waits would not count
                await load.play(_LOOK_SECONDS)
            memory.append(_megabytes(server))
        return 1000 * max(load.delays), memory[0], max(memory), outcome


def _megabytes(server):
    process = psutil.Process(server.pid)
    total = process.memory_info().rss
    for child in process.children():
        with suppress(psutil.NoSuchProcess):
            total += child.memory_info().rss
    return total / 1e6
