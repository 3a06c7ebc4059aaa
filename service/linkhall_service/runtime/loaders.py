"""Loads what takes long, such as a game's dictionary: once for the process, and off the loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

from linkhall_domain.engine.match import Match
from linkhall_service.runtime.changes import Change

Loader = Callable[[], object]

# One thread, so that all who wait for the same loader share its work.
_thread = ThreadPoolExecutor(1, "loader")
_done: set[Loader] = set()


def missing(match: Match) -> Loader | None:
    """What must run before this match's bots are asked, or its views are made."""
    table = match.table
    loader = match.game.loader(table.settings.rules, table.has_bots and not table.over)
    return None if loader in _done else loader


def missing_after(change: Change) -> Iterator[Loader]:
    """A match's loader depends on its table alone, which most changes leave as it is."""
    same_table = change.before is not None and change.before.table is change.match.table
    if not same_table and (loader := missing(change.match)):
        yield loader
    if change.rematch is not None:
        yield from missing_after(change.rematch)


async def run(loader: Loader) -> None:
    if loader not in _done:
        await asyncio.get_running_loop().run_in_executor(_thread, run_once, loader)


def run_once(loader: Loader) -> None:
    if loader not in _done:
        loader()
        _done.add(loader)
