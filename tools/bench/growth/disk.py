"""The bytes that a Linko match leaves on disk."""

import asyncio
from contextlib import closing
from functools import partial

from tools.bench import report
from tools.bench.linko import LinkoTable
from tools.bench.load import Load
from tools.bench.matches import for_each
from tools.bench.servers import linkhall, scratch
from tools.bench.wire import TIMEOUT_SECONDS

_MATCHES_A_TABLE = 4


async def disk(plan):
    count = plan.matches * _MATCHES_A_TABLE
    report.heading(
        "On disk",
        f"What {count} whole Linko matches of four players add to an empty SQLite file, indexes "
        "and idempotency keys included, beside their audit files.",
    )
    with scratch(plan) as folder:
        with linkhall(folder):
            pass
        empty = _size(folder)
        with linkhall(folder) as server:
            load = Load(partial(LinkoTable, [server.url]), count)
            audits = await for_each(server.url, load.tables, _play_and_audit)
        size = _size(folder) - empty
    events = sum(table.version for table in load.tables)
    counts = {"a match": count, "a move": load.moves, "an event": events}
    report.table(
        ["", "in a match", "bytes in the database", "bytes in the audit"],
        ((name, round(n / count), size // n, sum(audits) // n) for name, n in counts.items()),
    )


async def _play_and_audit(http, table):
    with closing(table):
        await asyncio.wait_for(table.play_match(), TIMEOUT_SECONDS)
    return len(await http.get(f"{table.match.path}/audit"))


def _size(folder):
    return sum(file.stat().st_size for file in folder.glob("linkhall.db*"))
