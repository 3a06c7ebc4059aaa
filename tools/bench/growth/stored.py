"""A full database, against one that is nearly empty."""

import asyncio
import os
import secrets
import time
from contextlib import closing
from functools import partial
from statistics import median

from msgspec import json

from linkhall_domain.engine.dispatch import dispatch, order_from
from linkhall_domain.engine.ids import match_id
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table.state import Player, Settings
from linkhall_domain.engine.table_rules import opening
from linkhall_domain.games.linko.state import LinkoRules
from linkhall_service.runtime.changes import Change, write_of
from linkhall_service.store.aggregate import Private
from linkhall_service.store.sqlite.database import SQLite
from linkhall_service.store.store import Store
from tests.games import GAMES
from tools.bench import report
from tools.bench.linko import LinkoTable
from tools.bench.load import measure
from tools.bench.matches import NAMES
from tools.bench.servers import linkhall, scratch
from tools.bench.wire import Http

_FEW = 100
_BATCH = 1_000
_PAGES = 200
_SETTINGS = Settings(LinkoRules(), visibility="public", expires_after_days=14)
_PLAYERS = tuple(Player(f"p{seat + 1}", name) for seat, name in enumerate(NAMES))
_FATES = ((), (commands.Start(),), (commands.Abandon(),))
_LABELS = (
    "from start-up to a healthy answer, ms",
    "the lobby's first page, ms",
    "the server's CPU a move, ms",
    "p50 from a move to all four seats, ms",
)


async def stored(plan):
    report.heading(
        "A full database",
        "Public Linko matches of four players: a third each in the lobby, dealt and abandoned. "
        f"The moves are those of {plan.matches} new matches at full speed.",
    )
    few, many = [], []
    with scratch(plan) as folder:
        await _fill(folder / "full.db", plan.stored)
        for turn in range(plan.rounds):
            # The load adds matches, so that the small database would not stay small.
            await _fill(folder / f"few-{turn}.db", _FEW)
            sides = [(few, f"few-{turn}.db"), (many, "full.db")]
            for figures, name in reversed(sides) if turn % 2 else sides:
                os.sync()
                figures.append(await _measure(folder, str(folder / name), plan))
    few, many = zip(*few, strict=True), zip(*many, strict=True)
    columns = ["", f"{_FEW} matches", f"{plan.stored:,} matches", "ratio", "must"]
    report.table(columns, map(report.beside, _LABELS, few, many))


async def _measure(folder, database, plan):
    began = time.perf_counter()
    with linkhall(folder, database) as server:
        with closing(await Http().connect(server.url)) as http:
            await http.get("/health")
            start_up, pages = time.perf_counter() - began, []
            for _ in range(_PAGES):
                began = time.perf_counter()
                page = await http.get("/v1/matches")
                pages.append(time.perf_counter() - began)
            # Fails unless the server takes what was filled in for real matches.
            await http.get(f"/v1/matches/{json.decode(page)['matches'][0]['id']}")
        sample = await measure(partial(LinkoTable, [server.url]), [server.pid], plan)
    return 1000 * start_up, 1000 * median(pages), sample.cpu, sample.p50


async def _fill(file, count):
    database = SQLite(str(file), serving=True)
    with closing(Store(GAMES, database)) as store:
        for first in range(0, count, _BATCH):
            numbers = range(first, min(first + _BATCH, count))
            writes = [_new_match(_FATES[n % len(_FATES)], database.now()) for n in numbers]
            await asyncio.gather(*map(store.writer.save, writes))


def _new_match(fate, now):
    secret, salt = secrets.token_bytes(32), secrets.token_bytes(32)
    create = commands.Create(match_id(secrets.token_bytes(10)), _SETTINGS, None, _PLAYERS)
    transition = opening.create(GAMES, create, None, secret, now)
    entries = transition.entries
    for command in fate:
        transition = dispatch(transition.match, order_from(command, None, host=True), now)
        entries += transition.entries
    return write_of(Change(None, transition.match, entries, Private(secret, salt)))
