"""Linkhall beside boardgame.io, and beside the most that its web framework could do."""

import os
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from statistics import median

from tools.bench import boardgame, report
from tools.bench.linko import LinkoTable
from tools.bench.load import Load
from tools.bench.servers import bare_litestar, linkhall, scratch

OURS = "Linkhall"
MEMORY = "boardgame.io in memory"
FLAT_FILE = "boardgame.io with FlatFile"
BARE = "bare Litestar"

# What is compared and with whom, then the ratios that we must reach and that we aim for.
_TARGETS = (
    ("moves a second", "rate", MEMORY, report.at_least, 1, 1.2),
    ("moves a second", "rate", FLAT_FILE, report.at_least, 4, 7),
    ("the server's CPU a move", "cpu", MEMORY, report.at_most, 1, 0.5),
    ("p99 to all four seats", "p99", MEMORY, report.at_most, 1, 0.5),
    ("resident memory", "megabytes", MEMORY, report.at_most, 0.6, 0.4),
)


@dataclass
class Side:
    new_table: object
    pids: list[int]
    database_cpu: object = None
    loads: int = 1  # how many times the plan's matches it plays at once
    samples: list = field(default_factory=list)


def linko_side(*servers, table=LinkoTable):
    return Side(partial(table, [s.url for s in servers]), [s.pid for s in servers])


async def warm_up(side, plan):
    async with Load(side.new_table, plan.matches * side.loads) as load:
        await load.warm_up(plan.warm_up)


async def take_turn(side, plan):
    os.sync()  # nobody pays for what the one before left unwritten
    async with Load(side.new_table, plan.matches * side.loads) as load:
        await load.warm_up(plan.ramp)
        side.samples.append(await load.sample(plan.seconds, side.pids, side.database_cpu))


async def alternate(sides, plan):
    """Servers stay up from round to round, so that a JIT compiler keeps what it has learnt."""
    sides = list(sides)
    for side in sides:
        await warm_up(side, plan)
    for _ in range(plan.rounds):
        for side in sides:
            await take_turn(side, plan)
        sides.append(sides.pop(0))


def method(plan):
    return (
        f"{plan.matches} matches of 4 connected seats, each moving when all four have seen the "
        f"last move. Medians of {plan.rounds} rounds of {plan.seconds:g} s, taken in turn."
    )


async def compare(plan):
    """Returns each side's medians."""
    boardgame.install()
    report.heading("Beside boardgame.io", f"{method(plan)} The peer is {boardgame.versions()}.")
    with scratch(plan) as folder, ExitStack() as running:
        sides = {OURS: linko_side(running.enter_context(linkhall(folder)))}
        for name in (MEMORY, FLAT_FILE):
            peer = running.enter_context(boardgame.server(folder, flat_file=name == FLAT_FILE))
            sides[name] = Side(partial(boardgame.BoardgameTable, peer.url), [peer.pid])
        sides[BARE] = linko_side(running.enter_context(bare_litestar(folder)))
        await alternate(sides.values(), plan)

    report.table(["", *sides], report.sample_rows([side.samples for side in sides.values()]))
    medians = {name: report.middle(side.samples) for name, side in sides.items()}
    report.table([f"{OURS}'s", "against", "ratio", "must", "aim"])
    for label, figure, peer, judge, must, aim in _TARGETS:
        found = ratio(sides[OURS], sides[peer], figure)
        report.row(label, peer, f"{found:.2f}x", judge(found, must), judge(found, aim))
    report.row("moves a second", BARE, f"{ratio(sides[OURS], sides[BARE], 'rate'):.2f}x", "", "")
    return medians


def ratio(ours, theirs, figure):
    """The median of the rounds' ratios, since a shared machine's speed drifts between rounds."""
    rounds = zip(ours.samples, theirs.samples, strict=True)
    return median(getattr(one, figure) / getattr(other, figure) for one, other in rounds)
