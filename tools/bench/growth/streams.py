"""The memory that an open stream takes."""

from contextlib import ExitStack

from tools.bench import report
from tools.bench.load import SEATS, resident_bytes
from tools.bench.matches import for_each, open_match
from tools.bench.servers import bare_litestar, linkhall, scratch
from tools.bench.wire import EventStream

_MOST_KB = 40


async def streams(plan):
    report.heading(
        "Open streams",
        "The growth in resident memory when every seat of some dealt Linko matches opens a stream. "
        "The kernel's socket buffers are not in it.",
    )
    report.table(["", "streams", "MB before", "MB after", "KB a stream", "must"])
    with scratch(plan) as folder:
        for name, start in (("bare Litestar", bare_litestar), ("Linkhall", linkhall)):
            with start(folder) as server:
                count, before, after = await _open_streams(server, plan)
            each = (after - before) / count / 1e3
            must = report.verdict(f"< {_MOST_KB} KB", each < _MOST_KB) if start is linkhall else ""
            report.row(name, count, before / 1e6, after / 1e6, each, must)


async def _open_streams(server, plan):
    errors = []

    async def deal(http, _):
        match = await open_match(http, {"game": "linko"}, SEATS)
        await match.start(http)
        return match

    async def follow(_, match):
        for seat in range(SEATS):
            stream = EventStream(None, errors.append)
            await stream.open(server.url, match.stream(seat))
            opened.callback(stream.close)

    matches = await for_each(server.url, range(max(1, plan.streams // SEATS)), deal)
    before = resident_bytes(server.pid)
    with ExitStack() as opened:
        await for_each(server.url, matches, follow)
        after = resident_bytes(server.pid)
    if errors:
        raise errors[0]
    return len(matches) * SEATS, before, after
