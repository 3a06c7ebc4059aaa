"""Loads what takes long, such as a game's dictionary: once for the process, and off the loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from linkhall_domain.engine.match import Match
from linkhall_service.runtime.changes import Change

T = TypeVar("T")
Loader = Callable[[], object]

# One thread, so that all who wait for the same loader share its work.
_thread = ThreadPoolExecutor(1, "loader")
_results: dict[tuple[object, ...], Any] = {}  # by the function and its arguments


def missing(match: Match) -> Loader | None:
    """What must run before this match's bots are asked, or its views are made."""
    table = match.table
    loader = match.game.loader(table.settings.rules, table.has_bots and not table.over)
    return None if (loader,) in _results else loader


def missing_after(change: Change) -> Iterator[Loader]:
    """A match's loader depends on its table alone, which most changes leave as it is."""
    same_table = change.before is not None and change.before.table is change.match.table
    if not same_table and (loader := missing(change.match)):
        yield loader
    if change.rematch is not None:
        yield from missing_after(change.rematch)


async def run(load: Callable[..., T], *args: object) -> T:
    """Does `run_once` on the loader's thread."""
    if (load, *args) not in _results:
        await asyncio.get_running_loop().run_in_executor(_thread, run_once, load, *args)
    return run_once(load, *args)


def run_once(load: Callable[..., T], *args: object) -> T:
    if (key := (load, *args)) not in _results:
        _results[key] = load(*args)
    result: T = _results[key]
    return result
