"""A move in a group against one outside it, and a large group against a small one."""

import random
import time
from contextlib import ExitStack, closing
from functools import partial

from msgspec.structs import replace

from linkhall_domain.times import MINUTE, write_time
from linkhall_service.application.groups.keys import create_group
from linkhall_service.store.aggregate import Membership
from linkhall_service.store.groups import feed, standings
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.rows import GroupChange
from linkhall_service.store.sqlite.database import SQLite
from tests.domain.sitting import NOON, Sitting
from tests.service.in_process import services_on
from tools.bench import report
from tools.bench.linko import LinkoTable
from tools.bench.load import measure
from tools.bench.servers import fresh_linkhall, linkhall, scratch
from tools.bench.wire import EventStream, Failed, Http

_FEW = 1_000
_MEMBERS = [f"m{number}" for number in range(40)]
_SEASON_END = NOON + _FEW * MINUTE  # a match ends each minute
_READS = {
    "a page of changes, ms": "changes?after=500&limit=100",
    "a member's list, ms": "matches?member=m0&limit=20",
    "a list by metadata, ms": "matches?metadata=channel:first&limit=20",
    "a list by metadata, status and game, ms": (
        "matches?metadata=channel:first&status=finished&game=linko&limit=20"
    ),
    "a member's list by metadata, ms": "matches?metadata=channel:first&member=m0&limit=20",
    "one listed match, ms": f"matches/{500:010}",
    "the standings, ms": "standings",
    "a season of 1,000 matches, cached, ms": f"standings?until={write_time(_SEASON_END)}",
    # Each request has another `since`, before the first match, so none is found in the cache.
    "a season of 1,000 matches, counted, ms": (
        f"standings?since={{since}}&until={write_time(_SEASON_END)}"
    ),
}


async def groups(plan):
    report.heading(
        "Groups",
        "Moves are sent with the group's key, and its feed has one stream open. The reads are of "
        f"groups of {len(_MEMBERS)} members, with {_FEW:,} and {plan.stored:,} finished matches.",
    )
    report.table(["", "baseline", "grown", "ratio", "must"])
    report.row(*report.beside("the server's CPU a move, ms", *await _moves(plan), limit=1.15))
    with scratch(plan) as folder, ExitStack() as stack:
        sides = []
        for name, count in (("few.db", _FEW), ("many.db", plan.stored)):
            group = await _fill(folder / name, count)
            server = stack.enter_context(linkhall(folder, str(folder / name)))
            sides.append((stack.enter_context(closing(await Http().connect(server.url))), group))
        for label, route in _READS.items():
            times = [], []
            for turn in range(20 if "{since}" in route else 200):
                path = route.format(since=write_time(turn))
                for (http, group), own in zip(sides, times, strict=True):
                    began = time.perf_counter()
                    page = await http.get(f"/v1/groups/{group.id}/{path}", group.key)
                    own.append(1000 * (time.perf_counter() - began))
                    if b'"member":"m' not in page:
                        raise Failed(f"{route} is empty.")
            report.row(*report.beside(label, *times, limit=1.5))


async def _moves(plan):
    outside, inside, errors = [], [], []
    with fresh_linkhall(plan) as server:
        with closing(await Http().connect(server.url)) as http:
            group = await http.post("/v1/groups", {"name": "Bench"})
        sides = [(outside, LinkoTable), (inside, type("Table", (LinkoTable,), {"group": group}))]
        with closing(EventStream(lambda _: None, errors.append)) as stream:
            await stream.open(server.url, f"/v1/groups/{group['id']}/stream", group["key"])
            for turn in range(plan.rounds):
                for figures, table in reversed(sides) if turn % 2 else sides:
                    sample = await measure(partial(table, [server.url]), [server.pid], plan)
                    figures.append(sample.cpu)
    if errors:
        raise errors[0]
    return outside, inside


async def _fill(file, count):
    """With the group's rows and events. The matches' own are left out, since no read uses them."""
    async with services_on(file) as services:
        group, _ = await create_group(services, "Bench", None)
    sitting, chance = Sitting("linko"), random.Random(1)
    sitting.send(0, "table.resign")

    def change(number):
        members = dict(zip(("p1", "p2"), chance.sample(_MEMBERS, 2), strict=True))
        table = replace(sitting.match.table, ended_at=NOON + number * MINUTE)
        match = replace(sitting.match, id=f"{number:010}", table=table)
        # The channel that is asked for has only the oldest matches, which a scan would meet last.
        metadata = {"channel": "first" if number < 200 else f"later {number % 100}"}
        return GroupChange(Membership(group.id, metadata, members), None, match)

    with closing(SQLite(str(file), serving=False)) as database:
        log = Groups(database)
        for first in range(0, count, _FEW):
            with database.transaction(write=True) as cursor:
                feed.record(cursor, log, list(map(change, range(first, min(first + _FEW, count)))))
        for _ in standings.read_log(log):
            pass
    return group
