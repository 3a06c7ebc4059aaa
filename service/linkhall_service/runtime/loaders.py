"""Runs the games' loaders off the event loop, once for the whole process."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from linkhall_domain.engine.match import Match

Loader = Callable[[], None]

# One thread, so that all who wait for the same loader share its work.
_thread = ThreadPoolExecutor(1, "loader")
_done: set[Loader] = set()


def missing(match: Match) -> Loader | None:
    """What must run before this match's bots are asked, or its views are made."""
    table = match.table
    loader = match.game.loader(table.settings.rules, table.has_bots and not table.over)
    return None if loader in _done else loader


async def run(loader: Loader) -> None:
    if loader not in _done:
        await asyncio.get_running_loop().run_in_executor(_thread, run_once, loader)


def run_once(loader: Loader) -> None:
    if loader not in _done:
        loader()
        _done.add(loader)
