"""Updates: what has happened in a live match, and how it stands."""

from collections.abc import Sequence

from msgspec import Struct

from linkhall_domain.engine.records import Record
from linkhall_domain.engine.views import EventView, View
from linkhall_service.matches.hall import Hall
from linkhall_service.matches.live import LiveMatch
from linkhall_service.matches.tokens import Credential, admit
from linkhall_service.problems import Problem

PAGE = 200


class Update(Struct, frozen=True):
    """A command's reply, a page of history, a long poll's answer, and a stream's message."""

    events: Sequence[EventView]  #: What happened, in order.
    #: The `after` to ask with next. More events wait if it is below `match.version`.
    #: It is null in a command's reply.
    cursor: int | None
    match: View  #: The match as it is now.


async def records_of(hall: Hall, live: LiveMatch, after: int, until: int) -> list[Record]:
    records = live.recent(after, until)
    if records is None:
        records = [event.entry.record for event in await hall.store.history(live.id, after, until)]
    return records


async def next_update(
    hall: Hall, live: LiveMatch, credential: Credential | None, after: int, limit: int = PAGE
) -> tuple[bytes, int]:
    """The update that follows a version, and its cursor."""
    cursor = min(after + limit, live.stored.version)
    records = await records_of(hall, live, after, cursor)
    # Only now, since the token may have been replaced while the store was read.
    you = admit(live.stored, credential).you
    return live.present().update(you, records, cursor), cursor


def check_version(field: str, version: int, latest: int) -> None:
    if version > latest:
        raise Problem("invalid", f"{field} is beyond the match's version, which is {latest}.")
