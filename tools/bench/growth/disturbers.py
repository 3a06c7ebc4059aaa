"""Bad neighbours. Each runs in a process of its own, so that it cannot hold up the measuring.

One prepares, yields, and then yields after each step with what it has done so far.
"""

import asyncio
import multiprocessing
import os
import socket
from contextlib import contextmanager
from itertools import count, cycle
from urllib.parse import urlsplit

import uvloop

from tools.bench.growth.cruel import EndlessMatch
from tools.bench.matches import for_each
from tools.bench.wire import TIMEOUT_SECONDS, EventStream, Failed, Http, request


async def deaf_reader(url, http, plan):
    endless, address = await EndlessMatch.start(http), urlsplit(url)
    with socket.socket() as reader:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        reader.connect((address.hostname, address.port))
        reader.sendall(request("GET", endless.match.stream(0)))
        await endless.play_until(http, plan.events)  # megabytes, which fill the kernel's buffers
        for moves in count():
            yield f"{moves:,} moves, after {plan.events:,} unread events"
            await _move_at_pace(endless, http, plan)


async def spectators(url, http, plan):
    endless, errors, updates = await EndlessMatch.start(http), [], 0

    def see(_):
        nonlocal updates
        updates += 1

    async def watch(*_):
        await EventStream(see, errors.append).open(url, endless.match.stream())

    await for_each(url, range(plan.spectators), watch)
    for moves in count():
        yield f"{moves:,} moves, {updates:,} updates"
        await _move_at_pace(endless, http, plan)
        if errors:
            raise errors[0]


async def exports(url, http, plan):
    endless = await EndlessMatch.start(http)
    await endless.play_until(http, plan.events)
    await endless.match.send(http, {"type": "table.abandon"})
    routes = cycle((f"?at={endless.version}", "/audit", "/notes"))
    for done, route in enumerate(routes):
        yield f"{done:,} answers about {endless.version:,} events"
        await http.get(endless.match.path + route)


async def _move_at_pace(endless, http, plan):
    """As fast as each of the other matches."""
    await asyncio.gather(endless.move(http), asyncio.sleep(plan.matches / plan.rate))


@contextmanager
def disturbing(disturber, url, plan, deeds):
    """Disturbs for as long as it is entered, and then adds what it did to `deeds`."""
    processes = multiprocessing.get_context("spawn")
    ours, theirs = processes.Pipe()
    process = processes.Process(target=_run, args=(disturber, url, plan, theirs), daemon=True)
    process.start()
    theirs.close()

    def hear():
        if not ours.poll(TIMEOUT_SECONDS):
            raise Failed(f"{disturber.__name__} hangs.")
        return ours.recv()

    try:
        hear()
        yield
        ours.send("stop")
        deeds.append(hear())
    except (EOFError, BrokenPipeError):
        raise Failed(f"{disturber.__name__} failed.") from None
    finally:
        process.kill()
        process.join()
        ours.close()


def _run(disturber, url, plan, pipe):
    async def disturb():
        steps = disturber(url, await Http().connect(url), plan)
        await anext(steps)
        os.nice(19)
        pipe.send("ready")
        async for done in steps:
            if pipe.poll():  # also when the other end is gone
                pipe.send(done)
                return

    uvloop.run(disturb())
