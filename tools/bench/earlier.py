"""This checkout beside an earlier commit."""

import sys
from contextlib import ExitStack
from functools import partial
from statistics import median

from tests.earlier import PYTHON_FLAGS, RELEASE_1_1, install
from tests.server import PROGRAM
from tools.bench import report
from tools.bench.compare import linko_side, take_turn, warm_up
from tools.bench.legal_moves import AskingTable, ToldTable
from tools.bench.linko import LinkoTable
from tools.bench.servers import linkhall, scratch

BASELINE = RELEASE_1_1

# The ratios to the earlier commit's figures that we must reach, and that we aim for.
_MUSTS = {
    "rate": partial(report.at_least, limit=0.9),
    "megabytes": partial(report.at_most, limit=1.1),
}
_AIMS = {"rate": partial(report.at_least, limit=1.2)}
_AIMS_WITH_LEGAL_MOVES = {"rate": partial(report.at_least, limit=1.25)}

# In place of the usual sizes: many short rounds, since the machine's speed drifts.
SIZES = {"rounds": 30, "seconds": 3.0, "warm_up": 1.0, "ramp": 0.5}

# With the same flags, or a variable such as PYTHONUNBUFFERED would burden one side only.
_PRESENT = (sys.executable, *PYTHON_FLAGS, *PROGRAM[1:])
_FIGURES = {"cpu": "CPU a move, ms", "rate": "moves a second", "megabytes": "memory, MB"}


async def beside_earlier(commit, plan, *, legal_moves=False):
    earlier = install(commit)
    then = earlier.commit[:7]
    tables = {then: AskingTable, "now": ToldTable} if legal_moves else {}
    aims = _AIMS_WITH_LEGAL_MOVES if legal_moves else _AIMS
    report.heading(
        f"Beside {then}" + (", which is asked for the legal moves" if legal_moves else ""),
        f"{plan.matches} Linko matches of 4 connected seats, at full speed. Each of {plan.rounds} "
        f"rounds starts both servers anew, warms each for {plan.warm_up:g} s, and measures each "
        f"for {plan.seconds:g} s. A ratio is this checkout's figure over that of {then}.",
    )
    columns = [name for label in _FIGURES.values() for name in (f"{label}: then", "now", "ratio")]
    report.table(["round", "first", *columns])
    servers = {
        then: partial(linkhall, program=earlier.program),
        "now": partial(linkhall, program=_PRESENT),
    }
    rounds = []
    for number in range(1, plan.rounds + 1):
        order = list(servers) if number % 2 else list(reversed(servers))
        samples = await _round({name: servers[name] for name in order}, plan, tables)
        rounds.append((samples[then], samples["now"]))
        report.row(number, order[0], *_cells(rounds[-1:]))
    report.row("median", "", *_cells(rounds))

    report.table(["the rounds' ratios", "median", "lowest", "highest", "must", "aim"])
    for figure, label in _FIGURES.items():
        ratios = _ratios(rounds, figure)
        verdicts = (by[figure](median(ratios)) if figure in by else "" for by in (_MUSTS, aims))
        spread = (f"{pick(ratios):.3f}x" for pick in (median, min, max))
        report.row(label.partition(",")[0], *spread, *verdicts)


async def _round(servers, plan, tables):
    """New processes, since one process can be a few percent faster than its twin for life."""
    with scratch(plan) as folder, ExitStack() as running:
        sides = {
            name: linko_side(
                running.enter_context(start(folder, str(folder / f"{name}.db"))),
                table=tables.get(name, LinkoTable),
            )
            for name, start in servers.items()
        }
        for side in sides.values():
            await warm_up(side, plan)
        for side in sides.values():
            await take_turn(side, plan)
    return {name: side.samples[0] for name, side in sides.items()}


def _cells(rounds):
    """For each figure, its medians then and now, and the median of the rounds' ratios."""
    then, now = map(report.middle, zip(*rounds, strict=True))
    for figure in _FIGURES:
        for sample in (then, now):
            yield f"{sample.cpu:.3f}" if figure == "cpu" else getattr(sample, figure)
        yield f"{median(_ratios(rounds, figure)):.3f}x"


def _ratios(rounds, figure):
    return [getattr(now, figure) / getattr(then, figure) for then, now in rounds]
