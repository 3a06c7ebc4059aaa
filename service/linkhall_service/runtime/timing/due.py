"""Fires what is due in a match, in such a way that no other match waits long.

One command can move a sandbox's manual clock past thousands of deadlines. Those are fired and
stored in parts. Until the last part the match is overdue, and takes no other command.
"""

import asyncio
from functools import partial
from itertools import islice

from linkhall_domain.engine.dispatch import fire_due, next_order
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Entry, Record
from linkhall_domain.engine.table.commands import FireTimer
from linkhall_domain.engine.umpire import Transition
from linkhall_service.store.store import Store

_ORDERS_AT_ONCE = 10
_ORDERS_A_PART = 50
_BYTES_A_PART = 100 * 1024


async def with_all_due(transition: Transition, now: int) -> Transition:
    """A transition, followed by all that the real clock has made due after it."""
    match = transition.match
    entries: list[Entry] = []
    for count, fired in enumerate(fire_due(match, now), 1):
        match = fired.match
        entries += fired.entries
        if count % _ORDERS_AT_ONCE == 0:
            await asyncio.sleep(0)
    return Transition(match, (*transition.entries, *entries)) if entries else transition


def is_overdue(match: Match) -> bool:
    """Whether its manual clock has passed a deadline that is still to be fired."""
    now = match.table.manual_now
    return now is not None and (upcoming := next_order(match)) is not None and upcoming[0] <= now


async def with_next_part(store: Store, transition: Transition) -> Transition:
    """A transition, followed by as much of what a manual clock has made due as one write holds."""
    return await store.threads.step(partial(_with_next_part, transition))


def was_fired(record: Record) -> bool:
    """Whether it goes on from the record before it, with no command of a person's."""
    return record.command is None or record.by == "bot" or isinstance(record.command, FireTimer)


def _with_next_part(transition: Transition) -> Transition:
    match, entries, size = transition.match, list(transition.entries), 0
    for fired in islice(fire_due(match, match.at), _ORDERS_A_PART):
        match = fired.match
        entries += fired.entries
        size += sum(len(entry.json) for entry in fired.entries)
        if size > _BYTES_A_PART:
            break
    return Transition(match, tuple(entries))
