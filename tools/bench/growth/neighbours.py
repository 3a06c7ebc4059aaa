"""Other matches' p99, alone and beside a bad neighbour."""

from functools import partial

from tools.bench import report
from tools.bench.growth import disturbers
from tools.bench.linko import LinkoTable
from tools.bench.load import measure
from tools.bench.servers import fresh_linkhall

_MOST = 2


async def deaf_reader(plan):
    await _beside(disturbers.deaf_reader, "a reader that never reads", plan)


async def spectators(plan):
    await _beside(disturbers.spectators, f"{plan.spectators:,} spectators on one match", plan)


async def exports(plan):
    await _beside(disturbers.exports, "a loop of `?at=`, audits and notes", plan)


async def _beside(disturber, name, plan):
    report.heading(
        f"Beside {name}",
        f"{plan.matches} Linko matches make {plan.rate} moves a second. Medians of {plan.rounds} "
        f"rounds of {plan.seconds:g} s, taken in turn.",
    )
    alone, beside, deeds = [], [], []
    with fresh_linkhall(plan) as server:
        sample = partial(measure, partial(LinkoTable, [server.url]), [server.pid], plan, plan.rate)
        for _ in range(plan.rounds):
            alone.append(await sample())
            with disturbers.disturbing(disturber, server.url, plan, deeds):
                beside.append(await sample())
    report.table(["", "alone", "beside it", "ratio", "must"])
    for figure, label in (("rate", "moves a second"), ("p50", "p50, ms"), ("p99", "p99, ms")):
        both = ([getattr(sample, figure) for sample in side] for side in (alone, beside))
        *cells, must = report.beside(label, *both, _MOST)
        report.row(*cells, must if figure == "p99" else "")
    print(f"\nThe neighbour's last round: {deeds[-1]}.")
