"""Following a match as a stream."""

from typing import Annotated

from litestar import get
from litestar.types import ASGIApp, Receive, Scope, Send
from msgspec import Meta

from linkhall_service.application.reading.subscriptions import subscribe
from linkhall_service.application.reading.updates import Update
from linkhall_service.http.call import Call, Watch
from linkhall_service.http.event_stream import EventStream
from linkhall_service.http.operation import describe


class Resume(Watch, frozen=True):
    #: Begin with the events after this version. The header `Last-Event-ID` wins over it.
    after: Annotated[int, Meta(ge=0)] | None = None
    #: Also send `event: presence`, with the body of `/presence`, at once and on each change.
    presence: bool = False


@get(
    "/v1/matches/{id:str}/stream",
    opt=describe(
        tag="history", query=Resume, other_replies={"text/event-stream": Update}, token="optional"
    ),
)
async def stream_updates(request: Call) -> ASGIApp:
    """Follow a match.

    Each message is an Update, with no event name and with its `cursor` as its id. The first comes
    at once. Every 15 s comes an `event: ping` with `now`. Ignore named events that you do not know.
    The stream ends when its token stops working.
    """
    query = request.read_query(Resume)
    credential, after, field = await request.credential(query), query.after, "after"
    if (last_id := request.last_event_id(most_digits=9)) is not None:
        after, field = last_id, "Last-Event-ID"
    subscribing = subscribe(
        request.services,
        request.match_id,
        credential,
        after,
        field,
        request.language,
        presence=query.presence,
    )

    async def follow(scope: Scope, receive: Receive, send: Send) -> None:
        async with subscribing as subscription:
            await EventStream(subscription, scope["state"].get("wire")).run(receive, send)

    return follow


ROUTES = (stream_updates,)
