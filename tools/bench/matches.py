"""Opening matches on our server, many at a time."""

import asyncio
from contextlib import closing
from dataclasses import dataclass

from tools.bench.wire import Http

NAMES = ("North", "East", "South", "West")
_AT_ONCE = 32


@dataclass
class Match:
    path: str
    host_token: str
    seats: list[dict]

    def stream(self, seat=None):
        watch = "" if seat is None else f"?watch={self.seats[seat]['watch_token']}"
        return f"{self.path}/stream{watch}"

    async def send(self, http, command, seat=None):
        """From a seat, or else from the host."""
        token = self.host_token if seat is None else self.seats[seat]["token"]
        return await http.post(f"{self.path}/commands", command, token)

    async def start(self, http):
        return await self.send(http, {"type": "table.start"})


async def open_match(http, rules, players, group=None, **settings):
    """A match in its lobby, with its players seated."""
    key = group and group["key"]
    opened = await http.post("/v1/matches", {"rules": rules, **settings}, key)
    path = f"/v1/matches/{opened['id']}"
    bodies = [{"name": name} | ({"member": name} if group else {}) for name in NAMES[:players]]
    seats = [await http.post(f"{path}/players", body, key) for body in bodies]
    return Match(path, opened["host_token"], seats)


async def for_each(url, items, work):
    """Run `work(http, item)` for every item, over a few connections. Results come in any order."""
    items, results = iter(items), []

    async def worker():
        with closing(await Http().connect(url)) as http:
            for item in items:
                results.append(await work(http, item))

    await asyncio.gather(*(worker() for _ in range(_AT_ONCE)))
    return results
