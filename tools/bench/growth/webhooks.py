"""What a webhook adds to a move, and how soon a turn arrives."""

import asyncio
import time
from contextlib import ExitStack, closing
from functools import partial
from statistics import median

from httptools import HttpRequestParser

from tools.bench import report
from tools.bench.linko import LinkoTable
from tools.bench.load import measure
from tools.bench.matches import open_match
from tools.bench.servers import fresh_linkhall
from tools.bench.wire import Http

_QUIET_TURNS = 10


class _Receiver(asyncio.Protocol):
    def __init__(self, on_delivery):
        self._on_delivery = on_delivery
        self.data_received = HttpRequestParser(self).feed_data

    def connection_made(self, transport):
        self._transport = transport

    def on_body(self, body):
        self._on_delivery(body)

    def on_message_complete(self):
        self._transport.write(b"HTTP/1.1 204 No Content\r\n\r\n")


async def webhooks(plan):
    report.heading(
        "Webhooks",
        "Moves are sent with the group's key. The receiver is on loopback, over plain http.",
    )
    report.table(["", "no webhook", "a webhook", "ratio", "must"])
    turns = asyncio.Queue()

    def on_delivery(body):
        if body.startswith(b'{"type":"match.turn"'):
            turns.put_nowait(time.perf_counter())

    loop = asyncio.get_running_loop()
    receiver = await loop.create_server(partial(_Receiver, on_delivery), "127.0.0.1", 0)
    url = "http://{}:{}/".format(*receiver.sockets[0].getsockname())
    with closing(receiver), ExitStack() as stack:
        sides = []
        for has_webhook in (False, True):
            server = stack.enter_context(fresh_linkhall(plan, calling=True))
            with closing(await Http().connect(server.url)) as http:
                group = await http.post("/v1/groups", {"name": "Bench"})
                if has_webhook:
                    path = f"/v1/groups/{group['id']}/webhook"
                    await http.put(path, {"url": url}, group["key"])
                    delays = [await _delay(http, group, turns) for _ in range(_QUIET_TURNS)]
            table = type("Table", (LinkoTable,), {"group": group})
            sides.append(partial(measure, partial(table, [server.url]), [server.pid], plan))
        for label, rate in (("at full speed", None), (f"at {plan.rate} moves a second", plan.rate)):
            figures = {side: [] for side in sides}
            for turn in range(plan.rounds):
                for side in reversed(sides) if turn % 2 else sides:
                    figures[side].append((await side(rate)).cpu)
            report.row(*report.beside(f"CPU a move {label}, ms", *figures.values(), limit=1.5))
    verdict = report.verdict("≤ 1,000 ms", max(delays) <= 1_000)
    delay = f"{report.number(median(delays))}, at most {report.number(max(delays))}"
    report.row("from a start to its first turn in a quiet server, ms", "", delay, "", verdict)


async def _delay(http, group, turns):
    await asyncio.sleep(0.5)
    match = await open_match(http, {"game": "linko"}, 2, group)
    began = time.perf_counter()
    await match.start(http)
    arrived = await turns.get()
    return 1000 * (arrived - began)
