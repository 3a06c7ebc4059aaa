"""Faults to plant in the server, to show that each of the checks can fail."""

from contextlib import suppress
from unittest.mock import patch

from msgspec.structs import replace

from linkhall_service.application.reading.subscriptions import Subscription
from linkhall_service.runtime.locked_match import LockedMatch
from linkhall_service.runtime.news import News
from linkhall_service.runtime.rendering import Rendering
from linkhall_service.runtime.timing.outages import Outages
from linkhall_service.runtime.timing.timers import Timers
from linkhall_service.store.callbacks import outbox
from linkhall_service.store.errors import Unavailable
from linkhall_service.store.groups import pages, standings
from linkhall_service.store.mapper import MatchMapper
from linkhall_service.store.writer import Writer


def _around(owner, name, wrong):
    real = getattr(owner, name)
    return patch.object(owner, name, lambda *given, **_: wrong(real, *given))


async def _ignore_failure(save, writer, write):
    with suppress(Unavailable):
        await save(writer, write)


def _without_key(read, mapper, row):
    event = read(mapper, row)
    is_command = event.private and not event.private.grants
    return replace(event, private=replace(event.private, key=None)) if is_command else event


def _keep_cursor(on_change, subscription, rendering):
    cursor = subscription._cursor
    on_change(subscription, rendering)
    subscription._cursor = cursor


def _share_events(show, rendering, records, seat):
    rendering._public, rendering._events = records, show(rendering, records, seat)
    return rendering._events


def _leap_to_the_end(changes, *query):
    page = changes(*query)
    return replace(page, cursor=max(page.cursor, page.latest))


async def _two_seconds_on(bring_up_to_date, match):
    return await bring_up_to_date(match) + 2_000


# Each with the check that must catch it.
PLANTED = {
    "acknowledge-failed-commit": ("stored once", _around(Writer, "save", _ignore_failure)),
    "forget-keys-on-load": ("stored once", _around(MatchMapper, "to_domain_event", _without_key)),
    "push-twice": ("streams", _around(Subscription, "on_change", _keep_cursor)),
    "trust-every-notice": ("streams", patch.object(News, "_is_news", lambda *_: False)),
    "skip-in-feed": ("feed", _around(pages, "changes", _leap_to_the_end)),
    "never-recount": ("standings", patch.object(standings, "needs_recount", lambda _: False)),
    "drop-failed-deliveries": ("webhook", patch.object(outbox, "_postpone", outbox._mark_done)),
    "leave-dead-nodes-timers": ("deadlines", patch.object(Timers, "set_missing", lambda *_: None)),
    "charge-clock-jumps": ("deadlines", patch.object(Outages, "owed_to", lambda *_: 0)),
    "share-secret-events": ("secrets", _around(Rendering, "_show", _share_events)),
    "judge-past-a-deadline": ("audits", _around(LockedMatch, "bring_up_to_date", _two_seconds_on)),
}
