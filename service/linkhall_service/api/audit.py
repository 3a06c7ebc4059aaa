"""The whole record of a match that is over."""

from collections.abc import Iterator

from litestar import get
from litestar.types import ASGIApp, Receive, Scope, Send

from linkhall_domain.engine.table.events import Ending
from linkhall_domain.refusals import Refusal
from linkhall_service.api.call import Call, Watch
from linkhall_service.api.operation import describe
from linkhall_service.api.replies import download
from linkhall_service.audit.file import entry_line, header_line
from linkhall_service.matches.tokens import admit
from linkhall_service.store.aggregate import Logged

_NDJSON = "application/x-ndjson"
_TEXT = "text/plain"  # for a caller who asks for it: code generators know no NDJSON
_CHUNK = 1_000


@get(
    "/v1/matches/{id:str}/audit",
    opt=describe(
        tag="history",
        query=Watch,
        other_replies={_NDJSON: str, _TEXT: str},
        token="optional",
        errors=(409,),
    ),
)
async def get_audit(request: Call) -> ASGIApp:
    """Download the audit.

    Once the match is over, this is its whole record with nothing hidden, for `linkhall verify`.
    The first line holds the secret, and each other line an event with the head after it.
    """
    credential = request.credential(request.read_query(Watch))
    with request.visit() as live:
        await request.hall.refresh(live)
        admit(live.stored, credential)
        match = live.stored.match
    if not match.table.over:
        raise Refusal("not_finished", "The audit shows every secret, so it comes after the end.")

    async def stream(scope: Scope, receive: Receive, send: Send) -> None:
        kind = f"{_TEXT}; charset=utf-8" if request.header(b"accept") == _TEXT else _NDJSON
        headers = [(b"content-type", kind.encode()), (b"cache-control", b"no-store")]
        headers.append(download(f"{match.game.id}-{match.id}.ndjson"))
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": header_line(match), "more_body": True})
        for after in range(0, match.version, _CHUNK):
            until = min(after + _CHUNK, match.version)
            lines, ended = await request.hall.store.study(match.id, after, until, _lines)
            await send({"type": "http.response.body", "body": lines, "more_body": not ended})
            if ended:
                return

    return stream


def _lines(events: Iterator[Logged]) -> tuple[bytes, bool]:
    """The lines up to the event that ends the match, and whether it is among them."""
    lines = []
    for event in events:
        lines.append(entry_line(event.entry))
        if isinstance(event.entry.record.data, Ending):
            return b"".join(lines), True
    return b"".join(lines), False


ROUTES = (get_audit,)
