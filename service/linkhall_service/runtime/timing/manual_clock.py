"""A sandbox's manual clock, which one command can move past thousands of deadlines.

Those are fired and stored in parts, so that no other match waits long for the event loop or for
the writer. Until the last part the match is overdue, and every turn first fires what is due.
"""

from functools import partial
from itertools import islice

from linkhall_domain.engine.dispatch import fire_due, next_order
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.table.commands import FireTimer
from linkhall_domain.engine.umpire import Transition
from linkhall_service.store.interface import Store

_ORDERS_A_PART = 50
_BYTES_A_PART = 100 * 1024


def is_overdue(match: Match) -> bool:
    now = match.table.manual_now
    return now is not None and (upcoming := next_order(match)) is not None and upcoming[0] <= now


async def with_next_part(store: Store, transition: Transition) -> Transition:
    """A transition, followed by as much of what is due as one commit should hold."""
    if not is_overdue(transition.match):
        return transition
    return await store.compute(partial(_with_next_part, transition))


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
