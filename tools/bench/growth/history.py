"""A command's cost late in a match, against early."""

import time
from contextlib import closing
from statistics import median

from tools.bench import report
from tools.bench.growth.cruel import COMMANDS_A_CYCLE, EndlessMatch
from tools.bench.load import cpu_seconds
from tools.bench.servers import fresh_linkhall
from tools.bench.wire import Http

_EARLY = 100
_YOUNG_MATCHES = 15
_COMMANDS = 2 * COMMANDS_A_CYCLE


async def history(plan):
    report.heading(
        "A long match",
        "Deals, shouts and hourglasses of Links Cruel, one command at a time, in turn to a long "
        "match and to young ones.",
    )
    early, late = [], []
    with fresh_linkhall(plan) as server, closing(await Http().connect(server.url)) as http:
        old = await EndlessMatch.start(http)
        await old.play_until(http, plan.events)
        for _ in range(plan.rounds * _YOUNG_MATCHES):
            young = await EndlessMatch.start(http)
            await young.play_until(http, _EARLY)
            early.append(await _cost(young, http, server.pid))
            late.append(await _cost(old, http, server.pid))
    labels = ("the server's CPU a command, ms", "from a command to its reply, ms")
    spans = (f"events {_EARLY} to {young.version}", f"events {plan.events:,} to {old.version:,}")
    report.table(
        ["", *spans, "ratio", "must"],
        map(report.beside, labels, zip(*early, strict=True), zip(*late, strict=True)),
    )


async def _cost(match, http, pid):
    cpu, delays = cpu_seconds(pid), []
    for _ in range(_COMMANDS):
        began = time.perf_counter()
        await match.move(http)
        delays.append(time.perf_counter() - began)
    return 1000 * (cpu_seconds(pid) - cpu) / _COMMANDS, 1000 * median(delays)
