"""What one address with no token can ask for in bulk, and what an honest community asks for.

A flood is a function that stocks a database, and returns the function that is then measured.
That one sends from the address `STRANGER`, and returns what came of it in a few words.
"""

import asyncio
import time
from collections import Counter
from contextlib import closing
from statistics import median

from msgspec import json

from tests.workbooks import ods, ods_content
from tools.bench.matches import open_match
from tools.bench.wire import EventStream, Failed, Http, request
from tools.bench.worst.client import Client, Send
from tools.bench.worst.stock import WIDE

STRANGER = "127.0.0.2"
FLOODS = []  # of (name, function)

_GROUPS = 20


def flood(make):
    FLOODS.append((make.__name__.replace("_", " "), make))
    return make


class Stranger:
    """Its connections stay open until the stack is closed."""

    def __init__(self, url, stack):
        self.url = url
        self._stack = stack

    async def http(self, source=STRANGER):
        return self._stack.enter_context(closing(await Http().connect(self.url, source)))

    async def stream(self, path, token=None, on_error=lambda _: None, source=STRANGER):
        stream = EventStream(lambda _: None, on_error)
        await stream.open(self.url, path, token, source)
        return self._stack.enter_context(closing(stream))

    async def send(self, requests, at_once, then="read"):
        """Returns how many got each status."""
        requests, statuses = iter(requests), Counter()

        async def one_by_one():
            for each in requests:
                client = Client(Send(each, None, then))
                try:
                    statuses[await client.run(self.url, STRANGER) or "sent"] += 1
                except (Failed, OSError):
                    statuses["cut"] += 1
                if then == "read":
                    client.close()
                else:
                    self._stack.callback(client.close)

        await asyncio.gather(*(one_by_one() for _ in range(at_once)))
        return ", ".join(f"{count:,} {status}" for status, count in statuses.most_common())


async def _large_rules(stock):
    return {"game": "rise", "playset": await stock.playset_id()}


@flood
async def matches_in_twenty_groups(stock):
    async def run(stranger):
        http = await stranger.http()
        keys = [(await http.post("/v1/groups", {"name": "G"}))["key"] for _ in range(_GROUPS)]
        body, began = {"rules": {"game": "linko"}}, time.perf_counter()
        asked = (request("POST", "/v1/matches", body, key) for key in keys * 15 * stock.size)
        return f"{await stranger.send(asked, _GROUPS)} in {time.perf_counter() - began:.1f} s"

    return run


@flood
async def matches_with_a_large_playset_eight_at_a_time(stock):
    body = {"rules": await _large_rules(stock)}
    asked = (request("POST", "/v1/matches", body) for _ in range(18 * stock.size))
    return lambda stranger: stranger.send(asked, 8)


@flood
async def rematches_with_a_large_playset(stock):
    body, asked = {"type": "table.rematch", "rules": await _large_rules(stock)}, []
    for _ in range(18 * stock.size):
        match = await open_match(stock.http, {"game": "rise"}, 0)
        await match.send(stock.http, {"type": "table.abandon"})
        asked.append(request("POST", f"{match.path}/commands", body, match.host_token))
    return lambda stranger: stranger.send(asked, 30)


@flood
async def slow_workbooks_and_hanging_up(stock):
    cell = "a" + "\u0301" * 235 + "\u0316" * 235
    file = ods(ods_content([[cell] * 100], repeats=700).encode())
    upload = b"POST /v1/decks HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%b" % (
        len(file),
        file,
    )

    async def run(stranger):
        await stranger.send([upload] * 32, 32, then="hang up")
        began = time.perf_counter()
        await (await stranger.http(None)).post("/v1/playsets", await stock.default_playset())
        return f"another's upload took {time.perf_counter() - began:.1f} s"

    await stock.default_playset()
    return run


@flood
async def unfinished_bodies(stock):
    head = b"POST /v1/referee HTTP/1.1\r\nHost: x\r\nContent-Length: 131072\r\n\r\n"
    unfinished = [head + b" " * 131_000] * 250 * stock.size
    return lambda stranger: stranger.send(unfinished, 10, then="wait")


@flood
async def unfinished_heads(stock):
    unfinished = [b"GET /health HTTP/1.1\r\nX: " + b"x" * 60_000] * 500 * stock.size
    return lambda stranger: stranger.send(unfinished, 10, then="wait")


@flood
async def notes_of_a_thousand_long_passages(stock):
    story = await stock.new_story(100 * stock.size, WIDE + '"' * 9_999)
    formats = ("html", "markdown", "json")
    asked = [request("GET", f"{story.path}/notes?format={each}") for each in formats]
    return lambda stranger: stranger.send(asked, 3)


@flood
async def streams_on_matches_with_a_large_playset(stock):
    rules = await _large_rules(stock)
    matches = [await open_match(stock.http, rules, 0) for _ in range(10 * stock.size)]
    asked = [request("GET", match.stream()) for match in matches]
    return lambda stranger: stranger.send(asked, 100, then="stop reading")


@flood
async def streams_on_one_group(stock):
    async def talker():
        group = await stock.new_group()
        return group, await open_match(stock.http, {"game": "linko"}, 1, group)

    (noisy, loud), (quiet, soft) = await talker(), await talker()
    chat, cut = {"type": "table.chat", "text": "Hello"}, []

    async def run(stranger):
        theirs, ours = await stranger.http(), await stranger.http(None)

        async def read_quiet_feed():
            await loud.send(theirs, chat, 0)
            await soft.send(ours, chat, 0)
            began = time.perf_counter()
            await ours.get(f"/v1/groups/{quiet['id']}/changes", quiet["key"])
            took = 1000 * (time.perf_counter() - began)
            await asyncio.sleep(0.1)
            return took

        async def usual_read():
            return median([await read_quiet_feed() for _ in range(2 * stock.size)])

        await stranger.stream(f"/v1/groups/{quiet['id']}/stream", quiet["key"], cut.append, None)
        before = await usual_read()
        for _ in range(120 * stock.size):
            await stranger.stream(f"/v1/groups/{noisy['id']}/stream", noisy["key"], cut.append)
        during = await usual_read()
        return f"another group's feed: {before:.1f} ms, then {during:.1f}; {len(cut)} streams cut"

    return run


@flood
async def all_that_takes_memory_at_once(stock):
    floods = (
        notes_of_a_thousand_long_passages,
        streams_on_matches_with_a_large_playset,
        unfinished_bodies,
    )
    runs = [await make(stock) for make in floods]
    pages = [request("GET", f"{(await stock.story()).path}/events?limit=1000")] * 30 * stock.size

    async def run(stranger):
        unread = stranger.send(pages, 10, then="stop reading")
        return "; ".join(await asyncio.gather(unread, *(each(stranger) for each in runs)))

    return run


@flood
async def honest_club_of_thirty(stock):
    async def play(stranger, seats):
        http = await stranger.http()
        match, moves = await open_match(http, {"game": "linko"}, seats), 0
        for _ in range(1 + stock.size // 5):
            for seat in range(seats):
                await stranger.stream(match.stream(seat))
            view = (await match.start(http))["match"]
            while view["result"] is None:
                [seat] = view["waiting_for"]
                listed = await http.get(f"{match.path}/actions", match.seats[seat]["token"])
                command = json.decode(listed)["actions"][0]["command"]
                view, moves = (await match.send(http, command, seat))["match"], moves + 1
                await asyncio.sleep(0.01)
            view = (await match.send(http, {"type": "table.rematch"}))["match"]
            match.path = f"/v1/matches/{view['next_match']}"
        return moves

    async def run(stranger):
        moves = await asyncio.gather(*(play(stranger, seats) for seats in [4] * 6 + [3] * 2))
        return f"{sum(moves):,} moves, and none refused"  # a refusal fails the run

    return run


@flood
async def honest_chat_bot(stock):
    async def open_one(stranger, group):
        with closing(await Http().connect(stranger.url, STRANGER)) as http:
            await (await open_match(http, {"game": "linko"}, 2, group)).start(http)

    async def run(stranger):
        group = await (await stranger.http()).post("/v1/groups", {"name": "A chat server"})
        await asyncio.gather(*(open_one(stranger, group) for _ in range(50 * stock.size)))
        return f"{50 * stock.size} matches at once, and none refused"

    return run
